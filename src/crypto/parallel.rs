//! Loops that use every core where the `parallel` feature is on, and one where it is off.

use std::ops::Range;
use std::sync::OnceLock;

/// `f(0), f(1), ..` up to `count`.
pub fn map<T: Send>(count: usize, f: impl Fn(usize) -> T + Sync + Send) -> Vec<T> {
    #[cfg(feature = "parallel")]
    if count > 1 {
        use rayon::prelude::*;
        return (0..count).into_par_iter().map(f).collect();
    }
    (0..count).map(f).collect()
}

/// `f` of each item.
pub fn each<I: Sync, T: Send>(items: &[I], f: impl Fn(&I) -> T + Sync + Send) -> Vec<T> {
    map(items.len(), |i| f(&items[i]))
}

/// `f` of each of the even pieces, none longer than `most`, that make up `0..count`.
pub fn pieces<T: Send>(
    count: usize,
    most: usize,
    f: impl Fn(Range<usize>) -> T + Sync + Send,
) -> Vec<T> {
    let pieces = count.div_ceil(most);
    let size = count.div_ceil(pieces.max(1));
    map(pieces, |i| f((i * size).min(count)..((i + 1) * size).min(count)))
}

/// Does `work`, while `chore` fills the cores that it leaves idle.
pub fn beside(work: impl FnOnce() + Send, chore: impl FnOnce() + Send) {
    #[cfg(feature = "parallel")]
    rayon::join(work, chore);
    #[cfg(not(feature = "parallel"))]
    {
        work();
        chore();
    }
}

/// `OnceLock::get_or_init` for an `f` that runs loops of this module. A thread that waits for
/// such a loop takes up other jobs, and would wait for itself if one of them wanted this cell.
pub fn remember<T>(cell: &OnceLock<T>, f: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let value = f();
        cell.get_or_init(|| value)
    })
}
