//! Tables whose headers are written freely, as forms and other programs export them.

use crate::{json, read, reads_as, refused, shape};

/// Four people, with this header over a column in which Ada's cell is `cell`.
fn with(header: &str, cell: &str) -> String {
    format!("name,\"{header}\"\nAda,\"{cell}\"\nBo,\nCy,\nDi,")
}

#[track_caller]
fn each_reads_as(headers: &[&str], cell: &str, expected: &str) {
    for header in headers {
        reads_as(with(header, cell), expected, &[]);
    }
}

#[test]
fn a_header_that_forbids_is_a_rule() {
    let headers = [
        "Can't give to",
        "Restrictions",
        "do_not_match",
        "doNotPairWith",
        "No match",
        "People to avoid",
        "Keep apart from",
        "Restricted from drawing",
        "Is there somebody whom you'd rather not buy a gift for? (e.g. your partner)",
        "Who should not be assigned to you?",
        "Who should we not pair you with?",
        "Anyone you can’t draw!",
        "Wie wil je liever niet trekken?",
        "Mag niet geven aan",
        "Uitzonderingen",
        "Geen lootje van",
        "Wie mag niet aan jou gekoppeld worden?",
    ];
    each_reads_as(&headers, "Bo, cy", "Ada!Bo!Cy Bo Cy Di");
}

#[test]
fn a_header_may_speak_of_the_other_direction() {
    let headers = [
        "Cannot receive from",
        "Who must not draw you?",
        "Not drawn by",
        "Mag niet getrokken worden door",
        "Wie mag jou niet trekken?",
        "Who was your Secret Santa last year?",
        "Vorig jaar gekregen van",
    ];
    each_reads_as(&headers, "Bo", "Ada Bo!Ada Cy Di");
}

#[test]
fn partners_earlier_years_and_forced_cards_are_known_by_their_words() {
    let partners = [
        "Name of your partner",
        "Who is your spouse? (so that you do not draw them)",
        "Lives with",
        "Who else is in your household?",
        "Getrouwd met",
        "Huisgenoten",
    ];
    each_reads_as(&partners, "Bo", "Ada!Bo Bo!Ada Cy Di");
    let years = [
        "Who did you have last year?",
        "Recipient 2030",
        "Previous matches",
        "Wie had je vorig jaar?",
        "Lootje 2029",
    ];
    each_reads_as(&years, "Bo", "Ada!Bo Bo Cy Di");
    for header in years {
        reads_as(with(header, "Gus, Bo"), "Ada!Bo Bo Cy Di", &["absent_this_year"]);
    }
    each_reads_as(&["Must", "Has to buy for", "Moet geven aan"], "Bo", "Ada!Cy!Di Bo Cy Di");
}

#[test]
fn households_and_departments_are_known_by_their_words() {
    let table = |header| format!("naam;{header}\nAda;7\nBo;7\nCy;8");
    for header in
        ["Family ID", "Which household do you belong to?", "Gezinsnummer", "Exclusion group"]
    {
        assert_eq!(reads_as(table(header), "Ada!Bo Bo!Ada Cy", &[]).group_word(), None);
    }
    for (header, word) in [
        ("Dept", "department"),
        ("What team are you in?", "team"),
        ("Op welke afdeling werk je?", "afdeling"),
    ] {
        let roster = reads_as(table(header), "Ada!Bo Bo!Ada Cy", &["column_as_household"]);
        assert_eq!(roster.group_word(), Some(word));
    }
    reads_as(table("Family size"), "Ada Bo Cy", &["ignored_columns", "unused_labels"]);
}

#[test]
fn names_and_wishes_are_known_by_their_words() {
    for header in
        ["Please enter your full name", "Voor- en achternaam", "Hoe heet je?", "Guest name"]
    {
        let table = format!("{header},Wat wil je graag krijgen?\nAda Li,thee\nBo Vos,");
        assert_eq!(reads_as(table, "Ada Li Bo Vos", &[]).wishes(0), "thee");
    }
    reads_as("Your first name,Wat is je achternaam?\nAda,Li\nBo,Vos", "Ada Li Bo Vos", &[]);
    reads_as("Name,First name\nAda Li,Ada\nBo Vos,Bo", "Ada Li Bo Vos", &["ignored_columns"]);
    reads_as("Id,Name,What is your name?\n1,,Ada\n2,,Bo", "Ada Bo", &["ignored_columns"]);
    reads_as("Participants\nName,Size\nAda,S\nBo,M", "Ada Bo", &["ignored_columns"]);
    let address = read(with("Where would you like to receive your gift?", "1 Elm Street"));
    assert_eq!(address.wishes(0), "");
}

#[test]
fn an_answer_may_be_in_peoples_own_words() {
    let question = "Is there anyone you should not draw?";
    for answer in ["Yes, Bo", "my wife Bo", "Bo (partner)", "Liever niet Bo."] {
        reads_as(with(question, answer), "Ada!Bo Bo Cy Di", &[]);
    }
    for answer in ["No", "Nope!", "nee", "n.v.t."] {
        reads_as(with(question, answer), "Ada Bo Cy Di", &[]);
    }
    for answer in ["Bo, and my boss", "Bo, though Cy would be fine"] {
        reads_as(with(question, answer), "Ada!Bo Bo Cy Di", &["unused_rule"]);
    }
    let roster =
        reads_as(with(question, "my wife"), "Ada Bo Cy Di", &["ignored_columns", "unused_rule"]);
    assert!(roster.warnings()[1].to_string().contains("line 2: \"my wife\""));
    assert_eq!(json(refused(with(question, "Cy, Boo"), "unknown_name", 2))["suggestion"], "Bo");
}

#[test]
fn a_question_about_something_else_is_no_rule() {
    for header in ["Dietary restrictions", "What do you not want to get?", "Phone no"] {
        reads_as(with(header, "nuts"), "Ada Bo Cy Di", &["ignored_columns"]);
    }
}

#[test]
fn an_unused_column_of_names_or_labels_is_quoted() {
    for (header, cell) in [("Gives to", "Bo"), ("Remarks", "Is married to Bo."), ("", "bo; cy")] {
        let roster =
            reads_as(with(header, cell), "Ada Bo Cy Di", &["ignored_columns", "unused_names"]);
        assert_eq!(json(&roster.warnings()[1])["text"], cell);
    }
    let table = "name,Street,Paid,Budget\nAda,Elm 1,yes,20\nBo,elm 1,yes,20\nCy,Oak 2,no,20";
    let roster = reads_as(table, "Ada Bo Cy", &["ignored_columns", "unused_labels"]);
    assert!(
        roster.warnings()[1]
            .to_string()
            .contains("\"Street\" is not used, but several people share \"Elm 1\"")
    );
    reads_as("name,Ada,Bo\nAda,,x\nBo,,", "Ada Bo", &["ignored_columns", "unused_names"]);
}

#[test]
fn a_label_that_may_be_meant_otherwise_is_warned_of() {
    let table = "gezin;naam\nLi;Ada\n;Bo\nVos;Cy\n;Di";
    let roster = reads_as(table, "Ada Bo Cy Di", &["label_on_first_row"]);
    assert_eq!(json(&roster.warnings()[0])["household"], "Li");
    reads_as(table.replace("\n;", "\nidem;"), "Ada!Bo Bo!Ada Cy!Di Di!Cy", &[]);
    reads_as("name,family\nAda,Bo & Cy\nBo,x\nCy,y", "Ada Bo Cy", &["lone_household"]);
    for label in ["0", "Single", "2031-02-01", "1-feb"] {
        let table = format!("name,household\nAda,{label}\nBo,{label}");
        reads_as(table, "Ada!Bo Bo!Ada", &["odd_household"]);
    }
}

#[test]
fn a_first_name_or_address_stands_for_its_only_bearer() {
    let table = |not| {
        format!("first name,last name,mail,not\nAda,Li,,{not}\nBob,Li,b@example.org\nCy,Li\nCy,Vos")
    };
    for not in ["bob", "B@example.org", "Bob Li <b@example.org>"] {
        assert_eq!(shape(&read(table(not))), "Ada Li!Bob Li Bob Li Cy Li Cy Vos");
    }
    assert!(refused(table("Cy"), "ambiguous_name", 2).to_string().contains("Cy Li or Cy Vos"));
    refused(table("Bo"), "unknown_name", 2);
    refused("name,not\nAda Li,Bob\nBob Li,", "unknown_name", 2);
}

#[test]
fn a_header_without_rows_is_an_empty_roster() {
    for header in ["Name", "name,not", "Name,Buddy\n,\n", "Timestamp,Your name?", "email;budget"] {
        assert!(refused(header, "empty", 0).to_string().contains("empty"));
    }
}

#[test]
fn a_form_may_number_its_questions_and_split_a_name() {
    for table in [
        "Q1: Name,Q2: Who can you not draw?\nAda Li,Bo Vos\nBo Vos,",
        "1. What should we call you?,2. Skip\nAda Li,Bo Vos\nBo Vos,",
        "Name (First),Name (Last),Unable to buy for\nAda,Li,Bo\nBo,Vos,",
    ] {
        reads_as(table, "Ada Li!Bo Vos Bo Vos", &[]);
    }
    reads_as("ID,Name,Name2\n1,,Ada\n2,,Bo", "Ada Bo", &["ignored_columns"]);
    let table = "Name,Family name\nAda Li,Li\nBo Li,Li\nCy Vos,Vos";
    reads_as(table, "Ada Li Bo Li Cy Vos", &["ignored_columns", "unused_labels"]);
}

#[test]
fn usual_headers_are_known_in_german_french_and_spanish() {
    for header in [
        "Vorname;Nachname;Haushalt;Darf nicht ziehen;Letztes Jahr",
        "Prénom;Nom;Foyer;Exclusions;L’année dernière",
        "Nombre;Apellidos;Familia;Excluir;Año pasado",
    ] {
        let table = format!("{header}\nAda;Li;1;;\nBo;Li;1;;\nCy;Vos;2;Ada;Bo");
        reads_as(table, "Ada Li!Bo Li Bo Li!Ada Li Cy Vos!Ada Li!Bo Li", &[]);
    }
    reads_as("Nom\nAda\nBo", "Ada Bo", &[]);
    reads_as(
        with("Nie może wylosować", "Bo"),
        "Ada Bo Cy Di",
        &["ignored_columns", "unused_names"],
    );
}

#[test]
fn whoever_declines_on_a_form_is_named() {
    for question in ["Do you want to take part?", "Doe je mee?", "RSVP"] {
        let table = format!("name,{question}\nAda,yes\nBo,No\nCy,nee");
        let roster = reads_as(table, "Ada Bo Cy", &["ignored_columns", "said_no", "said_no"]);
        assert!(roster.warnings()[1].to_string().starts_with("line 3: Bo takes part, but"));
    }
    reads_as(with("Is your partner joining the dinner?", "no"), "Ada Bo Cy Di", &[]);
}

#[test]
fn a_rule_among_the_wishes_is_quoted() {
    reads_as(with("wishes", "Tea. And please not Bo!"), "Ada Bo Cy Di", &["rule_in_wishes"]);
    for wish in ["Tea, but not green", "The book that Bo has"] {
        reads_as(with("wishes", wish), "Ada Bo Cy Di", &[]);
    }
}
