//! Spells, and the slots that cast them.

mod list;
mod set;
mod slots;

use super::{
    Ability::{self, *},
    Class, Rules,
};
pub(crate) use {
    list::Spell,
    set::Spells,
    slots::{PactSlots, highest_level, shared_slots},
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum School {
    Abjuration,
    Conjuration,
    Divination,
    Enchantment,
    Evocation,
    Illusion,
    Necromancy,
    Transmutation,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Damage,
    Defence,
    Healing,
    Control,
    Support,
    Utility,
}

pub(crate) struct Row {
    pub level: u8,
    pub purpose: Purpose,
    forms: [Form; 2],
}

/// A spell as one edition has it.
#[derive(Clone, Copy)]
pub(crate) struct Form {
    pub school: School,
    /// A bit for each class that has it on its list.
    lists: u16,
    /// How readily the generator takes it, from 0 to 3.
    pub appeal: u8,
    pub is_ritual: bool,
}

const ART: u16 = 1 << Class::Artificer as u16;
const BRD: u16 = 1 << Class::Bard as u16;
const CLR: u16 = 1 << Class::Cleric as u16;
const DRD: u16 = 1 << Class::Druid as u16;
const PAL: u16 = 1 << Class::Paladin as u16;
const RGR: u16 = 1 << Class::Ranger as u16;
const SOR: u16 = 1 << Class::Sorcerer as u16;
const WLK: u16 = 1 << Class::Warlock as u16;
const WIZ: u16 = 1 << Class::Wizard as u16;

const ABSENT: Form = form(School::Abjuration, 0, 0);

const fn form(school: School, lists: u16, appeal: u8) -> Form {
    Form { school, lists, appeal, is_ritual: false }
}

const fn ritual(school: School, lists: u16, appeal: u8) -> Form {
    Form { is_ritual: true, ..form(school, lists, appeal) }
}

const fn spell(level: u8, purpose: Purpose, forms: [Form; 2]) -> Row {
    Row { level, purpose, forms }
}

/// The save that resists a cantrip, or `None` for an attack roll, and the sides of its die.
type Bolt = (Option<Ability>, u8);

#[rustfmt::skip]
const ATTACK_CANTRIPS: &[(Spell, [Bolt; 2], &str)] = &[
    (Spell::AcidSplash, [(Some(Dex), 6), (Some(Dex), 6)], "acid"),
    (Spell::ChillTouch, [(None, 8), (None, 10)], "necrotic"),
    (Spell::EldritchBlast, [(None, 10), (None, 10)], "force"),
    (Spell::FireBolt, [(None, 10), (None, 10)], "fire"),
    (Spell::PoisonSpray, [(Some(Con), 12), (None, 12)], "poison"),
    (Spell::ProduceFlame, [(None, 8), (None, 8)], "fire"),
    (Spell::RayOfFrost, [(None, 8), (None, 8)], "cold"),
    (Spell::SacredFlame, [(Some(Dex), 8), (Some(Dex), 8)], "radiant"),
    (Spell::ShockingGrasp, [(None, 8), (None, 8)], "lightning"),
    (Spell::SorcerousBurst, [(None, 8), (None, 8)], "of a type you choose"),
    (Spell::StarryWisp, [(None, 8), (None, 8)], "radiant"),
    (Spell::ViciousMockery, [(Some(Wis), 4), (Some(Wis), 6)], "psychic"),
];

impl Spell {
    pub fn level(self) -> i32 {
        self.row().level.into()
    }

    pub fn form(self, rules: Rules) -> Form {
        rules.of(self.row().forms)
    }

    /// Whether it is on one of `lists`, or with none named on any.
    pub fn is_on(self, lists: &[Class], rules: Rules) -> bool {
        let wanted = lists.iter().fold(0, |bits, &class| bits | 1 << class as u16);
        self.form(rules).lists & if lists.is_empty() { u16::MAX } else { wanted } != 0
    }

    /// Whether it is a cantrip that deals this type of damage.
    pub fn deals(self, harm: &str) -> bool {
        ATTACK_CANTRIPS.iter().any(|&(spell, _, dealt)| spell == self && dealt == harm)
    }

    /// For a cantrip that deals damage, how it does and of what type.
    pub fn attack(self, rules: Rules) -> Option<(Bolt, &'static str)> {
        let &(_, bolts, harm) = ATTACK_CANTRIPS.iter().find(|(spell, ..)| *spell == self)?;
        Some((rules.of(bolts), harm))
    }
}
