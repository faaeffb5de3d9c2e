//! How well what a feat or a feature's option does serves a character.

use super::{DECISIVE, Preferences, when};
use crate::base::catalogue::Listed;
use crate::games::dnd::{
    advice::styles::ArmorStyle,
    character::{answers::Answer, derived::Derived},
    rules::{
        Ability::*,
        Subclass,
        feats::Feat,
        feature::{Ask, Effect, Sense, Taste, Wearing},
        proficiencies::Training,
        spells::Spell,
    },
};

impl Preferences {
    /// Whether the character has what `effect` gives, or a planned level will bring it.
    fn repeats(&self, derived: &Derived, effect: &Effect) -> bool {
        let has = |answer| derived.has.contains(&answer) || self.future_grants.contains(&answer);
        let expects = |is_wanted: &dyn Fn(&Effect) -> bool| self.expects(derived, is_wanted);
        match *effect {
            Effect::Unarmored(..) => self.has_better_armor(derived),
            Effect::Skills(all) => {
                2 * all.iter().filter(|&&skill| has(Answer::Skill(skill))).count() >= all.len()
            }
            Effect::Tools(&[tool]) => has(Answer::Tool(tool)),
            Effect::Wields(&[weapon]) => derived.proficient_weapons().contains(&weapon),
            Effect::Grants(all) => {
                all.iter().any(|&spell| derived.knows(spell) || has(Answer::Spell(spell)))
            }
            Effect::Trains(&[best, ..]) => {
                expects(&|other| matches!(other, Effect::Trains(all) if all.contains(&best)))
            }
            Effect::Concentrates => {
                self.build_feats.contains(&Feat::WarCaster)
                    || expects(&|other| matches!(other, Effect::Concentrates))
            }
            Effect::Attacks(count) => {
                expects(&|other| matches!(*other, Effect::Attacks(own) if own >= count))
            }
            // The shortest lists run out of cantrips.
            Effect::Choose(_, Ask::Spell(0, lists @ [_], _)) => {
                let is_held = |spell: &Spell| derived.knows(*spell) || has(Answer::Spell(*spell));
                let cantrips = Spell::all().filter(|spell| spell.level() == 0);
                cantrips.filter(|spell| spell.is_on(lists, derived.rules)).filter(is_held).count()
                    > 3
            }
            Effect::AttacksWith(ability) => ability != self.style.main,
            Effect::Senses(Sense::Truesight, _) => {
                expects(&|other| matches!(other, Effect::Senses(Sense::Truesight, _)))
            }
            _ => false,
        }
    }

    pub(super) fn appeal(&self, derived: &Derived, appeal: u8, effects: &[Effect]) -> i32 {
        let adjustment = |effect: &Effect| match *effect {
            _ if self.repeats(derived, effect) => -DECISIVE,
            // A caster who fights with a weapon is offered both kinds, and leans to the weapon.
            Effect::Suits(tastes) if tastes.contains(&self.taste) => {
                when(self.casts() && !tastes.contains(&Taste::Spells), 15)
            }
            Effect::Suits(tastes) if self.casts() && tastes.contains(&Taste::Spells) => 0,
            // A caster holds one weapon and a shield, so what serves those is the next best.
            Effect::Suits(tastes)
                if self.taste == Taste::Spells && tastes.contains(&Taste::SwordAndShield) =>
            {
                -60
            }
            Effect::Suits(_) => -DECISIVE,
            Effect::ArmorClass(_, Wearing::Armor) => -when(self.is_unarmored, 2 * DECISIVE),
            Effect::CastsWith(ability) => -when(derived.modifier(ability) < 2, 20),
            Effect::Element(damage_type) => when(
                derived
                    .spells
                    .iter()
                    .any(|known| known.ability == Cha && known.spell.deals(damage_type)),
                DECISIVE,
            ),
            Effect::Dueling if self.uses_nick => -DECISIVE,
            Effect::TwoWeaponFighting if self.uses_nick => 2 * DECISIVE,
            Effect::TwoWeaponFighting if self.taste != Taste::TwoWeapons => -DECISIVE,
            Effect::Trains(all) if all.contains(&Training::HeavyArmor) => {
                when(self.style.armor == ArmorStyle::Heavy && appeal > 0, DECISIVE)
            }
            Effect::Trains(all) => when(
                all.contains(&Training::MediumArmor)
                    && self.style.armor == ArmorStyle::Medium
                    && appeal > 0,
                8,
            ),
            // A beast casts no cantrips, and its attacks gain from Primal Strike.
            Effect::PotentCantrips([]) if derived.choices.main() == Subclass::CircleOfTheMoon => {
                -DECISIVE
            }
            Effect::PotentCantrips(named) => {
                when(self.taste == Taste::Spells || self.casts() && !named.is_empty(), 2 * DECISIVE)
            }
            Effect::Archery
            | Effect::TwoWeaponFighting
            | Effect::AttacksWith(_)
            | Effect::Attacks(_) => 15,
            _ => 0,
        };
        10 * i32::from(appeal) + effects.iter().map(adjustment).sum::<i32>()
    }
}
