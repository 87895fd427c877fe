//! The rules and the method of a draw (`protocol.md`, sections 4.2 and 4.3).

use serde::{Deserialize, Serialize};

use crate::format::codec::tagged;
use crate::methods::m4::{Choices, PartWay};
use crate::{methods, rules};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rules {
    household: Vec<u32>,
    excluded: Vec<Vec<u32>>,
}

tagged! {
    #[derive(Clone, Debug)]
    pub enum Scheme {
        0 => M1,
        1 => M2,
        2 => M3,
        3 => M4 { one_loop: bool, narrow: bool, draw: Vec<u32>, piles: Vec<u32>, ways: Vec<Way> },
    }
}

tagged! {
    #[derive(Clone, Debug)]
    pub enum Way {
        0 => Catalogue,
        1 => Candidates { count: u32 },
        2 => Quotas { count: u32, teams: Vec<u32> },
    }
}

impl From<&rules::Rules> for Rules {
    fn from(rules: &rules::Rules) -> Rules {
        let (household, excluded) = rules.lists();
        Rules { household: household.into(), excluded: excluded.into() }
    }
}

impl From<Rules> for rules::Rules {
    /// The result is not checked: ask `is_canonical` first.
    fn from(Rules { household, excluded }: Rules) -> rules::Rules {
        rules::Rules::from_lists(household, excluded)
    }
}

impl Scheme {
    /// `None` for a scheme that format 1 cannot hold.
    pub fn of(scheme: &methods::Scheme) -> Option<Scheme> {
        Some(match scheme.clone() {
            methods::Scheme::M1 => Scheme::M1,
            methods::Scheme::M2 => Scheme::M2,
            methods::Scheme::M3 => Scheme::M3,
            methods::Scheme::M4(Choices { one_loop, narrow, draw, piles, ways }) => {
                let ways = ways.into_iter().map(Way::of).collect::<Option<_>>()?;
                Scheme::M4 { one_loop, narrow, draw, piles, ways }
            }
        })
    }
}

impl From<Scheme> for methods::Scheme {
    fn from(scheme: Scheme) -> methods::Scheme {
        match scheme {
            Scheme::M1 => methods::Scheme::M1,
            Scheme::M2 => methods::Scheme::M2,
            Scheme::M3 => methods::Scheme::M3,
            Scheme::M4 { one_loop, narrow, draw, piles, ways } => {
                let ways = ways.into_iter().map(PartWay::from).collect();
                methods::Scheme::M4(Choices { one_loop, narrow, draw, piles, ways })
            }
        }
    }
}

impl Way {
    fn of(way: PartWay) -> Option<Way> {
        match way {
            PartWay::Catalogue => Some(Way::Catalogue),
            PartWay::Candidates { count } => Some(Way::Candidates { count }),
            PartWay::Quotas { count, teams } => Some(Way::Quotas { count, teams }),
            PartWay::Sieve { .. } => None,
        }
    }
}

impl From<Way> for PartWay {
    fn from(way: Way) -> PartWay {
        match way {
            Way::Catalogue => PartWay::Catalogue,
            Way::Candidates { count } => PartWay::Candidates { count },
            Way::Quotas { count, teams } => PartWay::Quotas { count, teams },
        }
    }
}
