//! One person with their rules, as TOML and programs give them.

use std::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::crypto::PublicKey;

/// Somebody who takes part, for [`Roster::from_people`](super::Roster::from_people).
///
/// It deserialises from a `[[person]]` table of a TOML roster, or the same in JSON. Only `name` is
/// needed, one string may stand for a list, and unknown keys are refused.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Person {
    /// Their name.
    pub name: String,
    /// Any label. People who share one do not draw each other.
    #[serde(default, deserialize_with = "label")]
    pub household: Option<String>,
    /// Whom they must not draw. A name that is not in the roster is an error.
    #[serde(default, deserialize_with = "list")]
    pub not: Vec<String>,
    /// Whom they drew before. A name that is not in the roster is a warning.
    #[serde(default, deserialize_with = "list")]
    pub last_year: Vec<String>,
    /// Whom they must draw. Everybody can see that, so their card is no secret.
    #[serde(default, alias = "must_draw", deserialize_with = "recipient")]
    pub must: Option<String>,
    /// What they would like to get.
    #[serde(default, deserialize_with = "lines")]
    pub wishes: String,
    /// The only identity key that may take their seat; in a file, as `lootjes key` prints it.
    #[serde(default, deserialize_with = "key")]
    pub key: Option<PublicKey>,
}

impl Person {
    /// Somebody without rules, wishes or key.
    pub fn new(name: impl Into<String>) -> Person {
        Person {
            name: name.into(),
            household: None,
            not: Vec::new(),
            last_year: Vec::new(),
            must: None,
            wishes: String::new(),
            key: None,
        }
    }
}

/// Takes a string, a whole number or a list of strings.
struct Words;

impl<'de> Visitor<'de> for Words {
    type Value = Vec<String>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text in quotes, or a list of such texts")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Vec<String>, E> {
        Ok(vec![text.to_owned()])
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Vec<String>, E> {
        Ok(vec![number.to_string()])
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Vec<String>, E> {
        Ok(vec![number.to_string()])
    }

    fn visit_unit<E: Error>(self) -> Result<Vec<String>, E> {
        Ok(Vec::new())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<String>, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect()
    }
}

fn list<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    from.deserialize_any(Words)
}

fn lines<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    Ok(list(from)?.join("\n"))
}

fn label<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    let mut labels = list(from)?;
    if labels.len() > 1 {
        return Err(Error::custom("a household is one label, which its members share"));
    }
    Ok(labels.pop())
}

/// A list of several is kept whole, so that the draft refuses it with the names.
fn recipient<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    Ok(Some(lines(from)?).filter(|names| !names.is_empty()))
}

fn key<'de, D: Deserializer<'de>>(from: D) -> Result<Option<PublicKey>, D::Error> {
    let text = Option::<String>::deserialize(from)?;
    text.map(|text| text.parse().map_err(Error::custom)).transpose()
}
