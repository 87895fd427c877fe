//! The words of a header or an answer, to be looked up in lists.
//!
//! A list is one string of words with spaces between them. In it, `avoid*` stands for any word that
//! starts so, and `*naam` for any that ends so.

use crate::text;

/// No header or answer that is worth reading is longer than this many characters.
const LONGEST: usize = 300;

pub(super) struct Words(Vec<String>);

impl Words {
    /// `Can't giveTo_2024` has the words "cant", "give", "to" and "2024".
    pub fn of(phrase: &str) -> Words {
        let (mut spaced, mut last) = (String::new(), ' ');
        for c in phrase.chars().take(LONGEST).filter(|c| !matches!(c, '\'' | '’')) {
            if last.is_lowercase() && c.is_uppercase() || last.is_numeric() != c.is_numeric() {
                spaced.push(' ');
            }
            spaced.push(if c.is_alphanumeric() { c } else { ' ' });
            last = c;
        }
        Words(text::fold(&spaced).split_whitespace().map(str::to_owned).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// Whether any word is in the list.
    pub fn has(&self, list: &str) -> bool {
        self.iter().any(|word| is_in(word, list))
    }

    /// Whether every word is in one of the lists.
    pub fn only(&self, lists: &[&str]) -> bool {
        self.iter().all(|word| lists.iter().any(|list| is_in(word, list)))
    }

    /// Whether a word of the first list stands right before one of the second.
    pub fn follow(&self, first: &str, second: &str) -> bool {
        self.0.windows(2).any(|pair| is_in(&pair[0], first) && is_in(&pair[1], second))
    }

    pub fn starts_with(&self, list: &str) -> bool {
        self.0.first().is_some_and(|word| is_in(word, list))
    }

    pub fn ends_in(&self, list: &str) -> bool {
        self.0.last().is_some_and(|word| is_in(word, list))
    }
}

fn is_in(word: &str, list: &str) -> bool {
    list.split(' ').any(|entry| match (entry.strip_suffix('*'), entry.strip_prefix('*')) {
        (Some(start), _) => word.starts_with(start),
        (_, Some(end)) => word.ends_with(end),
        _ => word == entry,
    })
}
