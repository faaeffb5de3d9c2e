//! The spells of the Player's Handbooks that change a character's own numbers in play.

use crate::{
    base::dice::d,
    games::dnd::{
        content::spells::SpellEffect,
        rules::{
            DamageType::{self, *},
            Rules,
            feature::{
                Amount::From,
                Change::{Bonus, Damage, Disadvantage, Incapacitated, NoSpeed, Resists},
                Hits,
                Term::{self, BySlot, Listed, Number},
                Tests::Attacks,
                WEAPON_DAMAGE,
            },
            spells::{Spell, flat},
        },
    },
};

const ELEMENTAL_BONUS: Term = Number(From(&[(3, 1), (5, 2), (7, 3)]));
const ELEMENTAL_DICE: Term = BySlot(&[(3, d(1, 4)), (5, d(2, 4)), (7, d(3, 4))]);
#[rustfmt::skip]
const ALL_BUT_PSYCHIC: &[DamageType] = &[Bludgeoning, Piercing, Slashing, Acid, Cold, Fire, Force, Lightning, Necrotic, Poison, Radiant, Thunder];

#[rustfmt::skip]
pub(crate) fn effect(spell: Spell, rules: Rules) -> Option<SpellEffect> {
    use {Rules::*, SpellEffect::*};
    Some(match (spell, rules) {
        (Spell::ArmorOfAgathys, _) => TemporaryHitPoints(flat(5).points_per_slot(5)),
        (Spell::AuraOfLife, _) => Helps(&[Resists(&[Necrotic])]),
        (Spell::AuraOfPurity, _) => Helps(&[Resists(&[Poison])]),
        (Spell::BanishingSmite, Of2014) => Smites(Hits::Weapon),
        (Spell::BanishingSmite, Of2024) => Smites(Hits::Melee),
        (Spell::BladeWard, Of2014) => Helps(&[Resists(WEAPON_DAMAGE)]),
        (Spell::BlindingSmite | Spell::StaggeringSmite | Spell::ThunderousSmite | Spell::WrathfulSmite, _) => Smites(Hits::Melee),
        (Spell::CrusadersMantle, _) => Helps(&[Damage(Hits::Weapon, Listed)]),
        (Spell::ElementalWeapon, _) => Helps(&[Bonus(Attacks(Hits::Weapon), ELEMENTAL_BONUS), Damage(Hits::Weapon, ELEMENTAL_DICE)]),
        (Spell::FeignDeath, _) => Helps(&[Incapacitated, NoSpeed, Disadvantage(Attacks(Hits::Any)), Resists(ALL_BUT_PSYCHIC)]),
        (Spell::FountOfMoonlight, Of2024) => Helps(&[Resists(&[Radiant]), Damage(Hits::Melee, Listed)]),
        (Spell::HailOfThorns, _) => Smites(Hits::Ranged),
        (Spell::LightningArrow | Spell::WitchBolt, _) => RollsOnce,
        _ => return None,
    })
}
