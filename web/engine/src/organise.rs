//! Rosters and choices as the organiser's screen holds them.

use lootjes::{Dealers, Error, Options, Outcome, Person, Plan, Roster, Transcript};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::report::{Refusal, Result, reports};
use crate::{rng, view};

/// Few enough for few hops, and enough that one of them is likely to be honest.
const FEW_DEALERS: usize = 3;

#[derive(Deserialize)]
struct Draft {
    people: Vec<Person>,
    households: Vec<Vec<String>>,
    note: String,
}

#[derive(Deserialize, Serialize)]
pub struct Choices {
    everybody_deals: bool,
    one_loop: bool,
    narrow: bool,
}

impl Choices {
    pub fn of(plan: &Plan) -> Choices {
        let Options { one_loop, narrow, .. } = plan.options();
        let people = plan.people().len();
        let everybody_deals = people > FEW_DEALERS && plan.dealers().len() == people;
        Choices { everybody_deals, one_loop, narrow }
    }
}

pub fn options(choices: &str) -> Result<Options> {
    let Choices { everybody_deals, one_loop, narrow } = serde_json::from_str(choices)?;
    let mut options = Options::default();
    options.dealers =
        if everybody_deals { Dealers::Everybody } else { Dealers::Count(FEW_DEALERS) };
    options.one_loop = one_loop;
    options.narrow = narrow;
    Ok(options)
}

pub fn roster(draft: &str) -> Result<Roster> {
    let Draft { mut people, households, note } = serde_json::from_str(draft)?;
    for person in &mut people {
        let household = households.iter().position(|members| members.contains(&person.name));
        person.household = household.map(|number| number.to_string());
    }
    let mut roster = Roster::from_people(people)?;
    roster.set_note(&note)?;
    Ok(roster)
}

/// The reverse of [`roster`].
pub fn draft(roster: &Roster) -> Value {
    let person = |(k, name)| {
        let key = roster.key(k).map(|key| key.to_string());
        json!({ "name": name, "not": roster.excluded(k), "wishes": roster.wishes(k), "key": key })
    };
    let people: Value = roster.people().iter().enumerate().map(person).collect();
    json!({ "people": people, "households": roster.households(), "note": roster.note() })
}

fn with_warnings(roster: &Roster) -> String {
    json!({ "roster": draft(roster), "warnings": reports(roster.warnings()) }).to_string()
}

/// Reads typed names, or a roster in any format.
#[wasm_bindgen]
pub fn read_roster(file: &[u8]) -> Result<String> {
    Ok(with_warnings(&Roster::read(file)?))
}

/// Refuses a draft that no roster could hold, such as one with a name twice.
#[wasm_bindgen]
pub fn check_roster(draft: &str) -> Result<String> {
    Ok(with_warnings(&roster(draft)?))
}

/// Excludes the pairs that were revealed in an earlier draw.
#[wasm_bindgen]
pub fn exclude_last_year(draft: &str, file: &[u8]) -> Result<String> {
    let audit = Transcript::from_bytes(file)?.audit();
    match (audit.fault, audit.outcome) {
        (Some(fault), _) => Err(Error::Unsound(fault).into()),
        (None, Outcome::Draw { revealed, .. }) if !revealed.is_empty() => {
            let mut roster = roster(draft)?;
            for (giver, recipient) in &revealed {
                roster.exclude_last_year(giver, recipient);
            }
            Ok(with_warnings(&roster))
        }
        _ => Err(Refusal(json!({ "kind": "no_history", "english": "" }))),
    }
}

/// What a draw of this draft would cost and give away.
#[wasm_bindgen]
pub fn advise(draft: &str, choices: &str) -> Result<String> {
    let plan = Plan::draw(&roster(draft)?, &options(choices)?, &mut rng())?;
    Ok(view::advice(&plan).to_string())
}
