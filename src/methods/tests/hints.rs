//! Whoever follows a hint or a remedy gets what it promised.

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

impl Question {
    /// With randomness of its own, as when somebody runs the command again.
    fn ask(&self, seed: u64) -> Result<Advice, PlanError> {
        let (mut group, years) = (Group::of(&self.family), &self.family.years);
        if self.is_party {
            return group.try_party(years, None, self.dealers, &self.options).map(|it| it.advice);
        }
        group.rules = group.rules.with_years(years);
        let options = Options { dealers: Dealers::Count(self.dealers), ..self.options.clone() };
        let (scheme, dealers) = choose(&group.names, &group.rules, &options, &mut rng(seed))?;
        Ok(group.lay_out(scheme, dealers).advice)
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

    /// Returns how many hints there were.
    fn check_hints(&self) -> usize {
        let about = format!("{:?} {:?} {}", self.family, self.options, self.dealers);
        match self.ask(1) {
            Ok(advice) => advice.notes.iter().filter(|note| self.check_note(note, &about)).count(),
            Err(PlanError::TooBig { remedies, .. }) => {
                for remedy in &remedies {
                    assert!(self.following(remedy).ask(2).is_ok(), "{remedy:?} {about}");
                }
                remedies.len()
            }
            Err(_) => 0,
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

#[test]
fn every_hint_is_the_result_of_planning_with_it() {
    let flags: [fn(&mut Options); 5] = [
        |o| o.narrow = true,
        |o| o.exact = true,
        |o| o.one_loop = true,
        |o| o.way = Some(Way::Candidates),
        |o| o.max_bytes = 300_000,
    ];
    let (count, mut hints) = (family_count(5), 0);
    for (family, flag) in families(2, 6..=30, 0..=3).take(count).zip(flags.iter().cycle()) {
        for is_party in [false, true] {
            let options = if is_party { Options::party() } else { Options::default() };
            let dealers = if is_party { 2 } else { family.names.len() };
            let mut question = Question { family: family.clone(), options, dealers, is_party };
            hints += question.check_hints();
            flag(&mut question.options);
            hints += question.check_hints();
        }
    }
    println!("{hints} hints in {count} families");
    assert!(hints >= count);
}

#[test]
fn fewer_dealers_can_make_a_file_larger_and_the_hint_says_so() {
    let family = Family::new(&[5, 4, 2, 2], 0, &mut rng(1)).unwrap();
    let question = Question { family, options: Options::default(), dealers: 13, is_party: false };
    assert_eq!(question.check_hints(), 2);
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
