//! A party with the verdict that the specification gives it. Each is also written out as a vector.

use std::path::Path;

use serde_json::{Value, json};

use super::group::Group;
use crate::Error;
use crate::party::{self, Member, Offence, Party, Record};

#[path = "../../../tests/vectors/party_verdict.rs"]
mod verdict;

pub struct Case {
    pub name: &'static str,
    bytes: Vec<u8>,
    /// Those whose stores go with the vector.
    members: Vec<Member>,
}

/// A party with one more record, which is what the case is about.
pub struct Forged(pub Party, pub Record);

impl Case {
    /// Asserts that the file is damaged, and that the reason has `words` in it.
    pub fn damaged(name: &'static str, bytes: Vec<u8>, words: &str) -> Case {
        match Party::from_bytes(&bytes).and_then(|party| party.view()) {
            Err(Error::Unsound(fault))
                if fault.culprit.is_none() && fault.reason.contains(words) => {}
            other => panic!("{name}: {other:?}"),
        }
        Case { name, bytes, members: Vec::new() }
    }

    /// Writes the files, and gives the entry for `index.json`.
    pub fn write(self, folder: &Path) -> Value {
        let file = format!("{}.lootjes", self.name);
        std::fs::write(folder.join(&file), &self.bytes).unwrap();
        let party = Party::from_bytes(&self.bytes);
        let member = |(k, member): (usize, &Member)| {
            let store = format!("{}.{k}.store", self.name);
            // The file has a dealer's steps already.
            let member = Member { records: Vec::new(), ..member.draft() };
            std::fs::write(folder.join(&store), member.to_bytes()).unwrap();
            let reads = verdict::reads(&member, party.as_ref().unwrap());
            json!({"store": store, "ticket": member.ticket(), "name": member.name(), "reads": reads})
        };
        let members: Vec<Value> = self.members.iter().enumerate().map(member).collect();
        json!({"name": self.name, "file": file, "verdict": verdict::of(&self.bytes), "members": members})
    }

    /// The same with only these people's stores.
    pub fn only(mut self, names: &[&str]) -> Case {
        self.members.retain(|member| names.contains(&member.name()));
        self
    }

    /// The same with everybody's store.
    pub fn with_members(self, group: &Group) -> Case {
        Case { members: group.room.members.iter().map(Member::draft).collect(), ..self }
    }
}

impl Forged {
    fn audit(mut self, name: &'static str) -> (party::View, Record, Case) {
        self.0.merge([&self.1]).unwrap();
        let bytes = self.0.to_bytes();
        let view = Party::from_bytes(&bytes).unwrap().view().unwrap();
        (view, self.1, Case { name, bytes, members: Vec::new() })
    }

    fn blames(self, name: &'static str, culprit: &str, cause: Offence, words: &str) -> Case {
        let (view, record, case) = self.audit(name);
        let cheat = view.fault.unwrap_or_else(|| panic!("{name} passes: {:?}", view.strays));
        assert_eq!(
            (cheat.culprit.as_str(), cheat.key, cheat.cause),
            (culprit, record.key(), cause),
            "{name}"
        );
        assert!(cheat.reason.contains(words), "{name}: {cheat}");
        case
    }

    /// Asserts that the record names its author, for a reason with `words` in it.
    pub fn wrong(self, name: &'static str, culprit: &str, words: &str) -> Case {
        self.blames(name, culprit, Offence::Wrong, words)
    }

    pub fn doubled(self, name: &'static str, culprit: &str) -> Case {
        self.blames(name, culprit, Offence::Doubled, "")
    }

    /// Asserts that the record counts for nothing and blames nobody, for a reason with `words` in it.
    pub fn stray(self, name: &'static str, words: &str) -> Case {
        let (view, record, case) = self.audit(name);
        assert_eq!(view.fault, None, "{name}");
        let stray = view.strays.iter().find(|stray| stray.id == record.id());
        assert!(stray.is_some_and(|stray| stray.reason.contains(words)), "{name}: {stray:?}");
        case
    }
}

impl Group {
    /// Asserts that every record is sound, and that the view is as `expected`.
    pub fn sound(&self, name: &'static str, expected: impl FnOnce(&party::View) -> bool) -> Case {
        let view = self.audit();
        assert!(
            view.fault.is_none() && view.strays.is_empty() && expected(&view),
            "{name}: {view:?}"
        );
        Case { name, bytes: self.room.party.to_bytes(), members: Vec::new() }.with_members(self)
    }
}
