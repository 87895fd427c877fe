//! The top of an e-mail, as mail programs let people copy it.

use crate::{reads_as, refused};

const THREE: &str = "Ada Li Bo Vos Cy Kok";

#[test]
fn recipients_are_read_however_they_are_wrapped_or_linked() {
    for list in [
        "To: Ada Li <a@example.org>, Bo\n Vos <b@example.org>, Cy Kok <\nc@example.org>",
        "Ada Li <a@example.org>, Bo Vos\n<b@example.org>,\nCy Kok <c@example.org>",
        "> Ada Li <a@example.org>\n> Bo Vos\n>> Cy Kok",
        "Ada Li <a@example.org>; Bo Vos; Cy Kok <c@example.org>",
        "Ada Li; Bo Vos <b@example.org>; Cy Kok",
        "Ada Li <a@example.org<mailto:a@example.org>>; 'Bo Vos' <b@example.org>; Cy Kok",
        "Von: Ada Li <a@example.org>\nAn: Bo Vos <b@example.org>\nCc: Cy Kok <c@example.org>",
    ] {
        reads_as(list, THREE, &[]);
    }
    reads_as("Li, Ada <a@example.org>, Vos, Bo <b@example.org>", "Li, Ada Vos, Bo", &[]);
}

#[test]
fn other_fields_are_skipped_and_the_sender_counts_once() {
    let mail = "-----Original Message-----\nFrom: Ada Li <a@example.org>\n\
                Sent: Monday, 3 November 2031 10:02\n\
                To: Bo Vos <b@example.org>; \"Ada Li\" <a@example.org>\n\
                Cc: Cy Kok <c@example.org>\nSubject: Presents!";
    reads_as(mail, THREE, &["skipped_line"; 3]);
    refused("To: Ada <a@example.org>, Ada <other@example.org>", "twice", 1);
}

#[test]
fn a_comma_that_may_or_may_not_end_a_name_is_refused() {
    refused("Ada <a@example.org>, Bo, Cy <c@example.org>", "commas", 1);
    refused("Ada <a@example.org>, Bo\nCy <c@example.org>", "commas", 1);
}

#[test]
fn a_joined_line_leaves_later_lines_their_numbers() {
    refused("Ada <\na@example.org>\nBo !Gus", "unknown_name", 3);
}

#[test]
fn a_line_above_a_list_of_addresses_may_be_a_title() {
    let list = "Ada Li;a@example.org\nBo Vos;b@example.org\nCy Kok;c@example.org";
    reads_as(format!("sep=;\n{list}"), THREE, &[]);
    reads_as(format!("Our office\n\n{list}"), &format!("Our office {THREE}"), &["odd_name"]);
    reads_as(format!("Di\n{list}\nEd"), &format!("Di {THREE} Ed"), &[]);
}
