//! The lootjes library as the page's worker sees it: bytes and JSON in, bytes and JSON out.
//!
//! `web/src/engine/types.ts` describes the same JSON. Every error is a [`report::Refusal`].
#![deny(missing_docs, clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod draw;
mod organise;
mod report;
mod seat;
mod sniff;
mod view;

fn rng() -> impl rand_core::CryptoRng {
    rand_core::UnwrapErr(getrandom::SysRng)
}
