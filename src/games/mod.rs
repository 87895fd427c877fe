//! The rules of the games. No cryptography.
