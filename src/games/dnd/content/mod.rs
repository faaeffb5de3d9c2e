//! The tables of each edition.

pub(crate) mod spells;
pub(crate) mod srd2014;
pub(crate) mod srd2024;
pub(crate) mod vocabulary;
