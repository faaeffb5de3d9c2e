//! The rule tables of 2024.

mod backgrounds;
mod barbarian;
mod bard;
mod cleric;
mod druid;
mod feats;
pub(super) mod fighter;
mod monk;
mod paladin;
mod ranger;
mod rogue;
mod sorcerer;
mod species;
mod warlock;
mod wizard;

use crate::games::dnd::rules::feature::Tables;

pub(crate) static TABLES: Tables = Tables {
    classes: [
        &super::srd2014::artificer::TABLE,
        &barbarian::TABLE,
        &bard::TABLE,
        &cleric::TABLE,
        &druid::TABLE,
        &fighter::TABLE,
        &monk::TABLE,
        &paladin::TABLE,
        &ranger::TABLE,
        &rogue::TABLE,
        &sorcerer::TABLE,
        &warlock::TABLE,
        &wizard::TABLE,
    ],
    species: species::SPECIES,
    backgrounds: backgrounds::BACKGROUNDS,
    feats: feats::FEATS,
};
