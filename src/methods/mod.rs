//! The methods: each turns a plan into a layout. No cryptography.

pub(crate) mod layout;
