//! The method as the plan records it (`protocol.md`, section 4.3).

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::size::Load;
use super::{Method, m1, m2, m3, m4};
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Scheme {
    M1,
    M2,
    M3,
    M4(m4::Choices),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LayoutError {
    /// The scheme is malformed, or could break a rule.
    Invalid(&'static str),
    /// The scheme asks for more than `limits` allows.
    Limit(&'static str),
}

pub(super) fn require(holds: bool, otherwise: &'static str) -> Result<(), LayoutError> {
    if holds { Ok(()) } else { Err(LayoutError::Invalid(otherwise)) }
}

impl Scheme {
    pub fn method(&self) -> Method {
        match self {
            Scheme::M1 => Method::M1,
            Scheme::M2 => Method::M2,
            Scheme::M3 => Method::M3,
            Scheme::M4(_) => Method::M4,
        }
    }

    /// Whether `--one-loop` shaped this scheme. M1 is one loop unasked, and does not record it.
    pub fn is_one_loop(&self) -> bool {
        matches!(self, Scheme::M4(choices) if choices.one_loop)
    }

    /// Whether the organiser allowed narrowing. Only the advice tells whether it happened.
    pub fn is_narrow(&self) -> bool {
        matches!(self, Scheme::M4(choices) if choices.narrow)
    }

    /// The table for these canonical rules. The scheme itself may be hostile.
    pub fn layout(&self, rules: &Rules, dealers: usize) -> Result<Layout, LayoutError> {
        let layout = match self {
            Scheme::M1 => m1::layout(rules)?,
            Scheme::M2 => m2::layout(rules)?,
            Scheme::M3 => m3::layout(rules)?,
            Scheme::M4(choices) => return choices.layout(rules, dealers),
        };
        Load::of(&layout).check(dealers)?;
        Ok(layout)
    }
}
