//! Rosters: who takes part, and who must not draw whom.

use crate::crypto::PublicKey;
use crate::rules::Rules;

/// The people of a draw and its rules.
#[derive(Clone, Debug)]
pub struct Roster {
    pub(crate) names: Vec<String>,
    pub(crate) rules: Rules,
    /// For each person; empty if they have none.
    pub(crate) wishes: Vec<String>,
    /// For each person, their pinned identity key.
    pub(crate) keys: Vec<Option<PublicKey>>,
    pub(crate) note: String,
}

impl Roster {
    /// A roster without warnings, from parts that have been checked.
    pub(crate) fn from_parts(
        names: Vec<String>,
        rules: Rules,
        wishes: Vec<String>,
        keys: Vec<Option<PublicKey>>,
        note: String,
    ) -> Roster {
        Roster { names, rules, wishes, keys, note }
    }
}
