//! The organiser's side: from rules and options to a scheme and its dealers.

use rand::Rng;
use rand_core::CryptoRng;

use super::load::Load;
use super::m4::fit::Fitting;
use super::{LayoutError, Method, Options, PlanError, Scheme, Way, dealers, m4, remedy};
use crate::limits;
use crate::rules::{NoLoop, Pool, Rules, find_draw, find_loop};

/// Below this, M2 and M3 make a loop of two.
const FEWEST_FOR_TWO_LOOPS: usize = 6;

/// The scheme for a new plan, and its dealers in order.
pub(crate) fn choose(
    names: &[String],
    rules: &Rules,
    options: &Options,
    rng: &mut impl CryptoRng,
) -> Result<(Scheme, Vec<u32>), PlanError> {
    match names.len() {
        people @ ..3 => return Err(PlanError::TooFewPeople { people }),
        people if people > limits::PEOPLE => return Err(PlanError::TooManyPeople { people }),
        _ => check(options)?,
    }
    let draw = find_draw(rules).map_err(|clash| remedy::impossible(names, rules, &clash))?;
    let dealers = dealers::pick(names, rules, &options.dealers)?;
    let scheme = match options.method.unwrap_or_else(|| auto(rules, options)) {
        Method::M1 => Scheme::M1,
        Method::M2 => Scheme::M2,
        Method::M3 => Scheme::M3,
        Method::M4 => {
            let choices = fit_m4(names, rules, options, Pool::whole(draw), dealers.len(), rng)?;
            return Ok((Scheme::M4(choices), dealers));
        }
    };
    // The table does not depend on the dealers, and with two it is always within the limits.
    let layout = scheme.layout(rules, 2);
    let wrong = |_: LayoutError| PlanError::WrongMethod { method: scheme.method() };
    let load = Load::of(&layout.map_err(wrong)?);
    if !load.fits(names, rules, dealers.len(), options.max_bytes) {
        return Err(remedy::too_big(
            names,
            rules,
            options,
            dealers.len(),
            |_| Some(load),
            Vec::new(),
        ));
    }
    Ok((scheme, dealers))
}

fn check(options: &Options) -> Result<(), PlanError> {
    let conflict = |first: String, second: String| Err(PlanError::Conflict { first, second });
    let one_loop = || "--one-loop".to_owned();
    match (options.method, options.way) {
        _ if !(options.risk > 0.0 && options.risk < 1.0) => Err(PlanError::BadRisk),
        (Some(method), Some(way)) if method != Method::M4 => {
            conflict(format!("--method {method}"), format!("--way {way}"))
        }
        (Some(method @ (Method::M2 | Method::M3)), _) if options.one_loop => {
            conflict(format!("--method {method}"), one_loop())
        }
        (_, Some(way @ (Way::Quotas | Way::Piles))) if options.one_loop => {
            conflict(format!("--way {way}"), one_loop())
        }
        (_, Some(Way::Piles)) if !options.narrow => Err(PlanError::NeedsNarrow),
        _ => Ok(()),
    }
}

fn auto(rules: &Rules, options: &Options) -> Method {
    match rules.couples().map(|couples| couples.len()).filter(|_| options.way.is_none()) {
        Some(0) => Method::M1,
        _ if options.one_loop || rules.people() < FEWEST_FOR_TWO_LOOPS => Method::M4,
        Some(1) => Method::M2,
        Some(_) => Method::M3,
        None => Method::M4,
    }
}

fn fit_m4(
    names: &[String],
    rules: &Rules,
    options: &Options,
    mut whole: Pool,
    dealers: usize,
    rng: &mut impl Rng,
) -> Result<m4::Choices, PlanError> {
    if options.way == Some(Way::Quotas) && m4::teams::large_households(rules).is_empty() {
        return Err(PlanError::NoTeams);
    }
    if options.one_loop {
        whole =
            find_loop(rules, whole, m4::most_listed(rules), rng).map_err(|none| match none {
                NoLoop::Exists => PlanError::NoLoopExists,
                NoLoop::Found => PlanError::NoLoopFound,
            })?;
    }
    let mut fitting = Fitting::new(names, rules, options, whole.clone());
    fitting.shrink(dealers, rng);
    fitting.choices(dealers).ok_or_else(|| {
        let others = remedy::for_m4(names, rules, options, &whole, dealers, rng);
        remedy::too_big(names, rules, options, dealers, |dealers| fitting.load(dealers), others)
    })
}
