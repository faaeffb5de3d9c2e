//! The spells that change a character's own numbers in play.

use super::books;
use crate::{
    base::dice::d,
    games::dnd::rules::{
        Ability::*,
        Rules,
        conditions::Condition,
        feature::{
            Amount::{From, Just},
            Change::{self, *},
            Hits,
            Term::{self, Dice, Listed, Number},
            Tests::{self, *},
            WEAPON_DAMAGE,
        },
        proficiencies::Skill,
        spells::{Amount, Spell, roll},
    },
};

#[derive(Clone, Copy)]
pub(crate) enum SpellEffect {
    /// While it lasts on a friend, who may be the caster.
    Helps(&'static [Change]),
    Hinders(&'static [Change]),
    /// While it lasts, its damage is added to such hits on one target.
    Marks(Hits),
    /// It is cast on such a hit, and adds its damage to that.
    Smites(Hits),
    TemporaryHitPoints(Amount),
    /// It takes hold of creatures whose hit points add up to this.
    Overcomes(Amount),
    /// Though it lasts, its dice are rolled only as it is cast.
    RollsOnce,
}

const ATTACKS: Tests = Attacks(Hits::Any);
const D4: Term = Dice(d(1, 4));

impl Spell {
    #[rustfmt::skip]
    pub fn effect(self, rules: Rules) -> Option<SpellEffect> {
        use {Rules::*, SpellEffect::*};
        Some(match (self, rules) {
            (Self::Aid, _) => Helps(&[HitPoints(From(&[(2, 5), (3, 10), (4, 15), (5, 20), (6, 25), (7, 30), (8, 35), (9, 40)]))]),
            (Self::Bane, _) => Hinders(&[Penalty(ATTACKS, D4), Penalty(Saves, D4)]),
            (Self::Barkskin, Of2014) => Helps(&[ArmorClassAtLeast(16)]),
            (Self::Barkskin, Of2024) => Helps(&[ArmorClassAtLeast(17)]),
            (Self::BeaconOfHope, _) => Helps(&[Advantage(SavesOf(Wis)), Advantage(DeathSaves)]),
            (Self::Bless, _) => Helps(&[Bonus(ATTACKS, D4), Bonus(Saves, D4)]),
            (Self::BrandingSmite, _) => Smites(Hits::Weapon),
            (Self::ColorSpray, Of2014) => Overcomes(roll(6, 10).dice_per_slot(2)),
            (Self::ConjureMinorElementals, Of2024) | (Self::Hex, _) | (Self::HuntersMark, Of2024) => Marks(Hits::Any),
            (Self::DivineFavor, _) => Helps(&[Damage(Hits::Weapon, Listed)]),
            (Self::DivineSmite | Self::SearingSmite | Self::ShiningSmite, _) => Smites(Hits::Melee),
            (Self::EnlargeReduce, _) => Helps(&[Advantage(ChecksOf(Str)), Advantage(SavesOf(Str)), Damage(Hits::Weapon, D4)]),
            (Self::FalseLife, _) => TemporaryHitPoints(roll(rules.of([1, 2]), 4).plus(4).points_per_slot(5)),
            (Self::Foresight, _) => Helps(&[Advantage(All)]),
            (Self::GreaterInvisibility, _) => Helps(Condition::Invisible.changes(rules)),
            (Self::Guidance, Of2014) => Helps(&[Bonus(Checks, D4), EndsWith(Checks)]),
            (Self::Guidance, Of2024) => Helps(&[Bonus(Skills, D4)]),
            (Self::Haste, _) => Helps(&[ArmorClass(2), DoubleSpeed, Advantage(SavesOf(Dex))]),
            (Self::HuntersMark, Of2014) => Marks(Hits::Weapon),
            (Self::Invisibility, Of2014) => Helps(&[Advantage(ATTACKS), EndsWith(ATTACKS)]),
            (Self::Invisibility, Of2024) => Helps(&[Advantage(ATTACKS), Advantage(Initiative), EndsWith(ATTACKS)]),
            (Self::Longstrider, _) => Helps(&[Speed(10)]),
            (Self::MageArmor, _) => Helps(&[BaseArmorClass(13)]),
            (Self::MagicWeapon, Of2014) => Helps(&[Bonus(Attacks(Hits::Weapon), Number(From(&[(2, 1), (4, 2), (6, 3)]))), Damage(Hits::Weapon, Number(From(&[(2, 1), (4, 2), (6, 3)])))]),
            (Self::MagicWeapon, Of2024) => Helps(&[Bonus(Attacks(Hits::Weapon), Number(From(&[(2, 1), (3, 2), (6, 3)]))), Damage(Hits::Weapon, Number(From(&[(2, 1), (3, 2), (6, 3)])))]),
            (Self::PassWithoutTrace, _) => Helps(&[Bonus(Tests::Skill(Skill::Stealth), Number(Just(10)))]),
            (Self::Resistance, Of2014) => Helps(&[Bonus(Saves, D4), EndsWith(Saves)]),
            (Self::Shield, _) => Helps(&[ArmorClass(5)]),
            (Self::ShieldOfFaith, _) => Helps(&[ArmorClass(2)]),
            (Self::Sleep, Of2014) => Overcomes(roll(5, 8).dice_per_slot(2)),
            (Self::Slow, _) => Hinders(&[ArmorClass(-2), HalfSpeed, Penalty(SavesOf(Dex), Number(Just(2)))]),
            (Self::Stoneskin, _) => Helps(&[Resists(WEAPON_DAMAGE)]),
            (Self::WardingBond, _) => Helps(&[ArmorClass(1), Bonus(Saves, Number(Just(1))), ResistsAll]),
            _ => return books::effect(self, rules),
        })
    }
}
