//! What every game is built from.

pub(crate) mod catalogue;
pub(crate) mod counter;
pub(crate) mod dice;
pub(crate) mod erased;
pub(crate) mod input;
pub(crate) mod prose;
pub(crate) mod record;
pub(crate) mod sum;
