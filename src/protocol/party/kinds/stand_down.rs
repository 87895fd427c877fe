//! A dealer says that it handed out nothing in a plan, and never will
//! (`docs/party-protocol.md`, section 6.2).

use crate::crypto::wire::Flaw;
use crate::format::v2::record::kind;
use crate::protocol::party::plan::Plan;
use crate::protocol::party::reading::Reading;
use crate::protocol::party::record::{Author, Id, Record};

pub struct StandDown {
    pub plan: Id,
    pub dealer: usize,
}

pub fn make(author: &Author, plan: Id) -> Record {
    author.draft(kind::STAND_DOWN, [plan]).sign()
}

pub fn read(reading: &mut Reading) -> Result<StandDown, Flaw> {
    let plan = reading.parent::<Plan>()?;
    let dealer = plan.dealer(reading.record.key()).ok_or(Flaw("it is not signed by a dealer"))?;
    Ok(StandDown { plan: plan.id, dealer })
}
