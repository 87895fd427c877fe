//! Where the command line's randomness comes from.

/// The operating system's random generator: the only one that the command line has.
pub fn rng() -> impl rand_core::CryptoRng {
    rand_core::UnwrapErr(getrandom::SysRng)
}
