//! A card table for the examples. Here one program plays every device. At a real table each
//! member's secrets stay on their own, and only records travel.

use std::collections::HashMap;
use std::convert::Infallible;

use lootjes::party::{Joining, Listing, Member, NewHand, Party, Play, Request, Visit, Whom};
use lootjes::{Error, Pending};

pub struct Table {
    pub party: Party,
    host: String,
    members: HashMap<String, Member>,
}

fn rng() -> impl rand_core::CryptoRng {
    rand_core::UnwrapErr(getrandom::SysRng)
}

/// New records are released only once the member is stored. A real store must be durable by then,
/// or a crash could make a player sign twice.
fn store(pending: Pending<Visit>) -> Party {
    let Ok(visit) = pending.commit(|_member_bytes| Ok::<(), Infallible>(()));
    visit.party
}

impl Table {
    /// The first invites, and the others add their own names.
    pub fn new(names: &[&str]) -> Result<Table, Error> {
        let (host, pending) =
            Member::host(&Listing::default(), &Joining::new(names[0]), &mut rng())?;
        let members = HashMap::from([(names[0].to_owned(), host)]);
        let mut table = Table { party: store(pending), host: names[0].into(), members };
        for &name in &names[1..] {
            let (member, pending) = Member::join(&table.party, &Joining::new(name), &mut rng())?;
            table.party = store(pending);
            table.members.insert(name.into(), member);
        }
        Ok(table)
    }

    fn act(&mut self, name: &str, request: Request) -> Result<(), Error> {
        let member = self.members.get_mut(name).expect("the examples name only their own players");
        self.party = store(member.act(&self.party, request, &mut rng())?);
        Ok(())
    }

    pub fn play(&mut self, name: &str, play: Play) -> Result<(), Error> {
        self.act(name, Request::Play(self.party.hand(None)?.id, play))
    }

    /// The host starts a hand. A real player looks at its cards before agreeing to shuffle.
    pub fn start(&mut self, new: NewHand) -> Result<(), Error> {
        self.act(&self.host.clone(), Request::StartHand(Box::new(new)))?;
        self.party.hand(None)?.players.iter().try_for_each(|name| self.play(name, Play::Shuffle))
    }

    /// One player asks, the others agree, and everybody takes turns until the cards are out.
    pub fn take(&mut self, name: &str, count: usize, whom: Whom) -> Result<(), Error> {
        self.play(name, Play::Take(count, whom))?;
        let hand = self.party.hand(None)?;
        for other in &hand.must_agree {
            self.play(other, Play::Agree(hand.asks_of(other).iter().map(|ask| ask.id).collect()))?;
        }
        while let Some(awaited) = self.party.hand(None)?.must_turn.first() {
            self.act(awaited, Request::Turn)?;
        }
        Ok(())
    }

    /// Only this player's own secrets can read these.
    pub fn cards(&self, name: &str) -> Result<Vec<String>, Error> {
        Ok(self.members[name].holding(&self.party, self.party.hand(None)?.id)?.hand)
    }
}
