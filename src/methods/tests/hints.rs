//! Whoever follows a hint or a remedy gets what it promised.

use std::collections::BTreeMap;

use super::*;
use crate::methods::families::{Family, families};
use crate::methods::{Note, Remedy};

/// A question to the planner that a hint can change.
#[derive(Clone)]
struct Question {
    family: Family,
    options: Options,
    dealers: usize,
    is_party: bool,
}

fn kind(hint: impl serde::Serialize) -> String {
    serde_json::to_value(hint).unwrap()["kind"].as_str().unwrap().to_owned()
}

impl Question {
    /// With randomness of its own, as when somebody runs the command again.
    fn choose(&self, seed: u64) -> Result<Scheme, PlanError> {
        let (Family { names, years, .. }, rules) = (&self.family, &self.family.rules());
        if self.is_party {
            let group = crate::methods::Group { names, rules, years, mend: None };
            return choose_party(&group, self.dealers, &self.options);
        }
        let options = Options { dealers: Dealers::Count(self.dealers), ..self.options.clone() };
        Ok(choose(names, &rules.with_years(years), &options, &mut rng(seed))?.0)
    }

    fn ask(&self, seed: u64) -> Result<Advice, PlanError> {
        let Family { names, years, .. } = &self.family;
        if self.is_party {
            let plan = Group::of(&self.family).try_party(years, None, self.dealers, &self.options);
            return Ok(plan?.advice);
        }
        let (rules, scheme) = (self.family.rules().with_years(years), self.choose(seed)?);
        let layout = scheme.layout(&rules, self.dealers).unwrap();
        let dealers = Vec::from_iter(0..self.dealers as u32);
        Ok(advise(names, &rules, &scheme, &dealers, &layout, Some(&self.options)))
    }

    fn with_dealers(&self, dealers: usize) -> Advice {
        Question { dealers, ..self.clone() }.ask(2).expect("a plan with fewer dealers")
    }

    fn following(&self, remedy: &Remedy) -> Question {
        let mut changed = self.clone();
        let Question { family, options, .. } = &mut changed;
        match *remedy {
            Remedy::FewerDealers { dealers } => changed.dealers = dealers,
            Remedy::LargerFile { megabytes } => options.max_bytes = megabytes * 1_000_000,
            Remedy::AnyWay { .. } => options.way = None,
            Remedy::AnyLoops => options.one_loop = false,
            Remedy::NotExact => options.exact = false,
            Remedy::DefaultRisk => options.risk = if self.is_party { 1e-3 } else { 1e-4 },
            Remedy::Narrow => options.narrow = true,
            Remedy::FewerYears { years } => family.years.truncate(years),
            Remedy::FewerExclusions { most } => family.years.truncate(most),
            Remedy::DropAllRules => (family.households, family.years) = (Vec::new(), Vec::new()),
            Remedy::DropExclusion { .. }
            | Remedy::DropExclusions { .. }
            | Remedy::SplitHousehold { .. } => panic!("a generated family has a draw"),
        }
        changed
    }

    /// Returns the kind of each hint.
    fn check_hints(&self) -> Vec<String> {
        let about = format!("{:?} {:?} {}", self.family, self.options, self.dealers);
        match self.ask(1) {
            Ok(advice) => {
                advice.notes.iter().filter(|note| self.check_note(note, &about)).map(kind).collect()
            }
            Err(PlanError::TooBig { remedies, .. }) => {
                for remedy in &remedies {
                    assert!(self.following(remedy).choose(2).is_ok(), "{remedy:?} {about}");
                }
                remedies.iter().map(kind).collect()
            }
            Err(_) => Vec::new(),
        }
    }

    fn check_note(&self, note: &Note, about: &str) -> bool {
        if let &Note::FewerDealers { dealers, hand_offs, bytes } = note {
            let advice = self.with_dealers(dealers);
            assert_eq!((advice.hand_offs, advice.bytes), (hand_offs, bytes), "{about}");
            return true;
        }
        let &Note::ExactWithFewerDealers { dealers } = note else { return false };
        let ways = self.with_dealers(dealers).ways;
        assert!(ways.iter().all(|way| matches!(way, Way::Catalogue | Way::Candidates)), "{about}");
        true
    }
}

/// Asks for each family's draw in both formats, with each flag in turn. Every kind of hint that
/// came up is returned, with how often.
fn check_families(
    families: impl Iterator<Item = Family>,
    max_bytes: Option<u64>,
) -> BTreeMap<String, usize> {
    let flags: [fn(&mut Options); 7] = [
        |_| (),
        |o| o.narrow = true,
        |o| o.exact = true,
        |o| o.one_loop = true,
        |o| o.way = Some(Way::Candidates),
        |o| o.risk = 1e-12,
        |o| o.max_bytes /= 4,
    ];
    let mut kinds = BTreeMap::new();
    for (family, flag) in families.zip(flags.iter().cycle()) {
        for is_party in [false, true] {
            let mut options = if is_party { Options::party() } else { Options::default() };
            options.max_bytes = max_bytes.unwrap_or(options.max_bytes);
            flag(&mut options);
            let dealers = if is_party { 2 } else { family.names.len() };
            let question = Question { family: family.clone(), options, dealers, is_party };
            question.check_hints().into_iter().for_each(|it| *kinds.entry(it).or_default() += 1);
        }
    }
    println!("{kinds:?}");
    kinds
}

/// Small families are quick to plan, and with a small file they need every kind of hint too.
#[test]
fn every_hint_is_the_result_of_planning_with_it() {
    assert_eq!(check_families(families(2, 6..=10, 0..=2).take(200), Some(150_000)).len(), 11);
}

#[test]
fn the_hints_of_large_families_hold_too() {
    assert!(
        !check_families(families(3, 6..=30, 0..=3).take(family_count(2, 200)), None).is_empty()
    );
}

#[test]
fn fewer_dealers_can_make_a_file_larger_and_the_hint_says_so() {
    let family = Family::new(&[5, 4, 2, 2], 0, &mut rng(1)).unwrap();
    let question = Question { family, options: Options::default(), dealers: 13, is_party: false };
    assert_eq!(question.check_hints().len(), 2);
    assert!(question.with_dealers(3).bytes > question.ask(1).unwrap().bytes);
}

#[test]
fn tangled_rules_are_mended_in_one_round() {
    // Three people may draw nobody, so no single exclusion is the cause.
    let stuck = only(8, |giver, _| giver > 2);
    let PlanError::TooFewRecipients { remedy: Remedy::DropExclusions { pairs }, .. } =
        stuck.refusal(&Options::default())
    else {
        panic!("no list of exclusions")
    };
    assert_eq!(pairs.len(), 3);
    let dropped = |a, b| pairs.contains(&(format!("P{a}"), format!("P{b}")));
    only(8, |a, b| a > 2 || dropped(a, b)).plan(&Options::default());
}
