//! Random Decembers: leaves, drops, newcomers, hand-backs, mends and new phones, on copies that lack
//! any of the records.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::group::Group;
use crate::Trouble;
use crate::party::room::unstored;
use crate::party::*;

const ROSTERS: [&str; 3] = [
    "Ada\nBo\nCy\nDi\nEd\nFlo\nGus\nHal",
    "Ada & Al\nBo & Bea\nCy & Cas\nDi & Dex",
    "Ada & Al\nBo !Ada\nCy !Di\nDi\nEd =Cy\nFlo",
];

struct December {
    group: Group,
    /// Where each giver's card led when nothing was last awaited.
    cards: BTreeMap<String, String>,
    /// Those who have handed back since, or before and not been mended.
    volunteers: BTreeSet<String>,
    mends: usize,
}

impl December {
    /// A copy that lacks some of the records. Its device puts back only what it signed itself.
    fn act(&mut self, device: usize, request: Request) -> bool {
        let Group { room, rng } = &mut self.group;
        let mut copy = Party::new(room.party.records().next().unwrap().clone()).unwrap();
        let loss = *[0.0, 0.0, 0.05, 0.3].choose(rng).unwrap();
        copy.merge(room.party.records().filter(|_| !rng.random_bool(loss))).unwrap();
        let pending = room.members[device].act(&copy, request, rng);
        pending.map(|pending| room.party.merge(&unstored(pending).added).unwrap()).is_ok()
    }

    fn something_happens(&mut self, day: usize) {
        let view = self.group.view();
        let guests: Vec<&Attendee> =
            view.people.iter().filter(|person| person.role != Role::Left).collect();
        let name = guests.choose(&mut self.group.rng).unwrap().name.clone();
        let device = self.group.room.members.iter().rposition(|member| member.name() == name);
        let dealers = self.group.dealers();
        let is_guest = device.is_none_or(|device| !dealers.contains(&device)) && guests.len() > 5;
        match (self.group.rng.random_range(0..10), device) {
            (_, None) if self.group.rng.random_bool(0.7) => _ = self.group.join(&name),
            (0, Some(device)) if is_guest => _ = self.act(device, Request::Leave),
            (1, _) if is_guest => {
                dealers.into_iter().for_each(|d| _ = self.act(d, Request::Drop(name.clone())))
            }
            (2..=5, Some(device)) => {
                if self.act(device, Request::HandBack) {
                    self.volunteers.insert(name);
                }
            }
            (6, Some(_)) if is_guest => {
                let new = self.group.join(&name);
                self.group.admit(new);
            }
            (7 | 8, _) => {
                let newcomer = format!("New {}", char::from(b'A' + day as u8));
                let with =
                    if self.group.rng.random() { vec![newcomer.as_str()] } else { Vec::new() };
                self.mends += usize::from(self.group.start_mend(&with).is_ok());
            }
            _ => dealers.into_iter().for_each(|dealer| _ = self.act(dealer, Request::Turn)),
        }
    }

    /// Next year's history is who really gave to whom.
    fn reveal_all(&mut self) {
        for dealer in self.group.dealers() {
            self.group.try_on(dealer, Request::RevealAll).unwrap();
        }
        let view = self.group.view();
        self.cards.retain(|giver, recipient| giver != recipient);
        assert_eq!(
            (BTreeMap::from_iter(view.gifts), view.silent),
            (self.cards.clone(), Vec::new())
        );
    }

    fn check(&mut self) {
        for name in self.group.view().not_signed_up {
            self.group.join(&name);
        }
        self.group.settle();
        let view = self.group.view();
        assert!(
            view.fault.is_none() && view.waiting_for.is_empty() && view.contested.is_empty(),
            "{view:?}"
        );
        let mut cards = BTreeMap::new();
        for person in
            view.people.iter().filter(|p| matches!(p.role, Role::Drawn | Role::HandedBack))
        {
            let envelope = self.group.open(&person.name);
            let is_alone = envelope.trouble == Some(Trouble::LeftWithSelf);
            let recipient =
                envelope.recipient.or(envelope.forbidden).or(is_alone.then(|| person.name.clone()));
            cards.insert(person.name.clone(), recipient.unwrap());
        }
        assert!(cards.keys().eq(cards.values().collect::<BTreeSet<_>>()), "{cards:?}");
        for (giver, before) in &self.cards {
            let may_change = self.volunteers.contains(giver) || view.left.contains(before);
            assert!(may_change || cards.get(giver).is_none_or(|now| now == before), "{giver}");
        }
        (self.cards, self.volunteers) = (cards, view.handed_back.into_iter().collect());
    }
}

#[test]
fn whoever_is_still_in_gives_once_and_gets_once() {
    let (mut mends, mut leaves) = (0, 0);
    let seeds = std::env::var("LOOTJES_DECEMBERS").map_or(9, |count| count.parse().unwrap());
    for seed in 0..seeds {
        println!("seed {seed}");
        let group = Group::drawn(ROSTERS[seed as usize % 3], seed);
        let mut december =
            December { cards: group.cards(), group, volunteers: BTreeSet::new(), mends: 0 };
        for day in 0..25 {
            december.something_happens(day);
            if day % 6 == 0 {
                december.check();
            }
        }
        december.reveal_all();
        let view = december.group.audit();
        assert!(view.fault.is_none() && view.strays.is_empty());
        (mends, leaves) = (mends + december.mends, leaves + view.left.len());
    }
    assert!(mends >= seeds as usize && leaves >= seeds as usize, "{mends} mends, {leaves} leaves");
}
