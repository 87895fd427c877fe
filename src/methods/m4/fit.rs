//! The organiser's side of M4: finding, for each part, the first way that fits the file.

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Choices, PartWay, most_listed, teams};
use crate::limits;
use crate::methods::load::Load;
use crate::methods::size::Format;
use crate::methods::{Options, Way};
use crate::rules::{Board, LIST_GIVERS, Orders, Pool, Rules};

/// Halves of fewer givers would be forced cards.
const SMALLEST_SPLIT: usize = 4;

/// One way to draw a part.
struct Offer {
    /// Its number of candidates is still open.
    way: PartWay,
    pool: Pool,
    /// Of one candidate.
    load: Load,
    /// The chance that one candidate is permitted.
    share: f64,
}

impl Offer {
    /// The fewest candidates that are all vetoed with a chance of at most `risk`.
    fn count(&self, risk: f64) -> u32 {
        let needed = if self.share > 0.0 { risk.ln() / (-self.share).ln_1p() } else { f64::MAX };
        (needed.ceil() as u32).max(1)
    }

    fn load(&self, risk: f64) -> Load {
        self.load.times(self.count(risk))
    }
}

/// What can be tried for a part after its exact ways, from harmless to most telling.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    EvenQuotas,
    NarrowQuotas,
    Piles,
}

struct Item {
    pool: Pool,
    offers: Vec<Offer>,
    steps: &'static [Step],
}

/// All parts of a draw, each with the ways that have been tried for it.
pub(in crate::methods) struct Fitting<'a> {
    names: &'a [String],
    rules: &'a Rules,
    options: &'a Options,
    items: Vec<Item>,
    forced: Vec<Pool>,
    has_piles: bool,
}

impl<'a> Fitting<'a> {
    /// Starts every part of `whole` on its exact ways, or on the way that the options force.
    pub fn new(names: &'a [String], rules: &'a Rules, options: &'a Options, whole: Pool) -> Self {
        use Step::{EvenQuotas, NarrowQuotas, Piles};
        let steps: &[Step] = match (options.way, options.narrow) {
            _ if options.one_loop => &[],
            (None, true) => &[EvenQuotas, NarrowQuotas, Piles],
            (Some(Way::Quotas), true) => &[EvenQuotas, NarrowQuotas],
            (None | Some(Way::Quotas), false) => &[EvenQuotas],
            (Some(Way::Piles), _) => &[Piles],
            (Some(Way::Catalogue | Way::Candidates | Way::Sieve), _) => &[],
        };
        let (items, forced) = (Vec::new(), Vec::new());
        let mut fitting = Fitting { names, rules, options, items, forced, has_piles: false };
        let parts = if options.one_loop { vec![whole] } else { whole.split(rules) };
        for part in parts {
            let must_step = options.way == Some(Way::Quotas)
                || options.way == Some(Way::Piles) && part.len() >= SMALLEST_SPLIT;
            fitting.add(part, steps, !must_step);
        }
        fitting
    }

    fn add(&mut self, pool: Pool, steps: &'static [Step], exact: bool) {
        if pool.len() == 1 {
            return self.forced.push(pool);
        }
        let offers = if exact { self.exact_offers(&pool) } else { Vec::new() };
        let has_steps = steps != [Step::Piles] || pool.len() >= SMALLEST_SPLIT;
        self.items.push(Item { pool, offers, steps: if has_steps { steps } else { &[] } });
    }

    fn exact_offers(&self, pool: &Pool) -> Vec<Offer> {
        let orders = if self.options.one_loop { Orders::Loops } else { Orders::All };
        let board = Board::new(self.rules, pool, orders);
        let load = Load::candidate(&board);
        let odds = Format::Transcript.check(&load, 2).is_ok().then(|| board.odds());
        let mut offers = Vec::new();
        let most = most_listed(self.rules);
        // Estimates can be far off under tight rules, so listing has the last word.
        let few = odds.as_ref().is_none_or(|odds| odds.log10 < 7.0);
        if self.options.way != Some(Way::Candidates) && pool.len() <= LIST_GIVERS && few {
            let known = odds.as_ref().and_then(|odds| odds.exact.as_ref());
            let draws = match known.and_then(|count| usize::try_from(count).ok()) {
                Some(count) if count > most.min(limits::ROWS) => None,
                Some(count) if !board.one_loop => Some(count),
                _ => board.list(most).map(|draws| draws.len()),
            };
            offers.extend(draws.map(|draws| Offer {
                way: PartWay::Catalogue,
                pool: pool.clone(),
                load: Load::catalogue(pool.len(), draws),
                share: 1.0,
            }));
        }
        if let Some(odds) = odds.filter(|_| self.options.way != Some(Way::Catalogue)) {
            let way = PartWay::Candidates { count: 0 };
            offers.push(Offer { way, pool: pool.clone(), load, share: odds.share });
        }
        offers
    }

    fn quota_offer(&self, teams: Vec<u32>, pool: Pool) -> Option<Offer> {
        let board = Board::new(self.rules, &pool, Orders::Quotas(&teams));
        let load = Load { stages: 2, ..Load::candidate(&board) };
        Format::Transcript.check(&load, 2).ok()?;
        let share = if load.judges == 0 { 1.0 } else { board.odds().share };
        Some(Offer { way: PartWay::Quotas { count: 0, teams }, pool, load, share })
    }

    /// Moves the largest part that allows it on by one step, until the file fits or none can.
    pub fn shrink(&mut self, dealers: usize, rng: &mut impl Rng) {
        while !self.fits(dealers) {
            let risk = self.options.risk / self.items.len().max(1) as f64;
            let bulk = |item: &Item| {
                let loads = item
                    .offers
                    .iter()
                    .map(|offer| Format::Transcript.bulk(&offer.load(risk), dealers));
                loads.min().unwrap_or(u64::MAX)
            };
            let movable = (0..self.items.len()).filter(|&at| !self.items[at].steps.is_empty());
            let Some(largest) = movable.max_by_key(|&at| bulk(&self.items[at])) else { return };
            let item = self.items.swap_remove(largest);
            self.step(item, rng);
        }
    }

    fn step(&mut self, mut item: Item, rng: &mut impl Rng) {
        let Some((step, later)) = item.steps.split_first() else { return self.items.push(item) };
        item.steps = later;
        let (teams, pool) = match step {
            Step::EvenQuotas => teams::even(self.rules, &item.pool, rng),
            Step::NarrowQuotas => teams::narrow(self.rules, &item.pool, rng),
            Step::Piles if item.pool.len() >= SMALLEST_SPLIT => return self.halve(item.pool, rng),
            Step::Piles => return self.items.push(item),
        };
        // Without teams, quotas are just candidates with a needless stage.
        if !teams.is_empty() || item.offers.is_empty() {
            item.offers.extend(self.quota_offer(teams, pool));
        }
        self.items.push(item);
    }

    fn halve(&mut self, mut pool: Pool, rng: &mut impl Rng) {
        self.has_piles = true;
        pool.stir(self.rules, rng);
        let mut places: Vec<usize> = (0..pool.len()).collect();
        places.shuffle(rng);
        for half in places.chunks(pool.len().div_ceil(2)) {
            for part in pool.select(half).split(self.rules) {
                self.add(part, &[Step::Piles], true);
            }
        }
    }

    /// The smallest offer for each part, and the risk that each of them may take.
    fn best(&self, dealers: usize) -> Option<(Vec<&Offer>, f64)> {
        let risk = self.options.risk / self.items.len().max(1) as f64;
        let bulk = |offer: &&Offer| Format::Transcript.bulk(&offer.load(risk), dealers);
        let offers = self.items.iter().map(|item| item.offers.iter().min_by_key(bulk));
        let offers: Vec<&Offer> = offers.collect::<Option<_>>()?;
        let risky = offers.iter().filter(|offer| offer.load.judges > 0).count();
        Some((offers, self.options.risk / risky.max(1) as f64))
    }

    /// `None` if some part has no way at all.
    pub fn load(&self, dealers: usize) -> Option<Load> {
        let (offers, risk) = self.best(dealers)?;
        Some(offers.iter().fold(Load::default(), |sum, offer| sum + offer.load(risk)))
    }

    pub fn fits(&self, dealers: usize) -> bool {
        let fits = |load: Load| load.fits(self.names, self.rules, dealers, self.options.max_bytes);
        self.load(dealers).is_some_and(fits)
    }

    /// `None` unless the file fits.
    pub fn choices(&self, dealers: usize) -> Option<Choices> {
        let (mut offers, risk) = self.best(dealers).filter(|_| self.fits(dealers))?;
        offers.sort_by_key(|offer| offer.pool.givers[0]);
        let people = self.rules.people();
        let (mut draw, mut piles) = (vec![0; people], vec![0; people]);
        for pool in offers.iter().map(|offer| &offer.pool).chain(&self.forced) {
            for (place, &giver) in pool.givers.iter().enumerate() {
                (draw[giver], piles[giver]) = (pool.drawn(place) as u32, pool.givers[0] as u32);
            }
        }
        let way = |offer: &&Offer| {
            let mut way = offer.way.clone();
            if let PartWay::Candidates { count } | PartWay::Quotas { count, .. } = &mut way {
                *count = offer.count(risk);
            }
            way
        };
        Some(Choices {
            one_loop: self.options.one_loop,
            narrow: self.options.narrow,
            draw,
            piles: if self.has_piles { piles } else { Vec::new() },
            ways: offers.iter().map(way).collect(),
        })
    }
}
