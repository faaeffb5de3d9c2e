//! How well a feat, an ability increase or a feature's option serves a character.

use super::{DECISIVE, Preferences, when};
use crate::games::dnd::{
    advice::styles::ArmorStyle,
    character::{answers::Answer, derived::Derived, resolver::asks::or_all},
    rules::{
        Ability::{self, *},
        ability::CAP,
        feats::Feat,
        feature::{Ask, Effect, FeatKind, FeatRow, Taste, Wearing},
        proficiencies::Training,
    },
};

impl Preferences {
    pub(super) fn increase_score(&self, derived: &Derived, ability: Ability) -> i32 {
        let score = derived.score(ability);
        match self.needs[ability] {
            _ if ability == self.style.main && score < CAP => 2 * DECISIVE,
            0 => when(ability == Wis, 5) + when(score % 2 == 1, 10),
            weight => weight.min(40) + when(score % 2 == 1, 40),
        }
    }

    pub(super) fn appeal(&self, derived: &Derived, appeal: u8, effects: &[Effect]) -> i32 {
        let casts = matches!(self.style.main, Int | Wis | Cha);
        let adjustment = |effect: &Effect| match *effect {
            Effect::Suits(tastes)
                if tastes.contains(&self.taste) || casts && tastes.contains(&Taste::Spells) =>
            {
                0
            }
            // A caster holds one weapon and a shield, so what serves those is the next best.
            Effect::Suits(tastes)
                if self.taste == Taste::Spells && tastes.contains(&Taste::SwordAndShield) =>
            {
                -60
            }
            Effect::Suits(_) => -DECISIVE,
            Effect::ArmorClass(_, Wearing::Armor) => {
                -when(self.taste == Taste::Fists, 2 * DECISIVE)
            }
            Effect::Unarmored(..) => -when(self.has_better_armor(derived), DECISIVE),
            Effect::Skills(all) => {
                let held = all.iter().filter(|&&skill| derived.has.contains(&Answer::Skill(skill)));
                -when(2 * held.count() >= all.len(), DECISIVE)
            }
            Effect::Concentrates => {
                -when(derived.any(&|effect| matches!(effect, Effect::Concentrates)), DECISIVE)
            }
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
            Effect::Grants(spells) => -when(
                spells.iter().any(|&spell| {
                    derived.knows(spell) || self.future_grants.contains(&Answer::Spell(spell))
                }),
                DECISIVE,
            ),
            Effect::PotentCantrips(_) => when(self.taste == Taste::Spells, 2 * DECISIVE),
            Effect::Archery
            | Effect::TwoWeaponFighting
            | Effect::AttacksWith(_)
            | Effect::Attacks(_) => 15,
            _ => 0,
        };
        10 * i32::from(appeal) + effects.iter().map(adjustment).sum::<i32>()
    }

    /// The main ability comes first: by an increase, or if it is odd by a feat that rounds it up.
    pub(super) fn feat_score(&self, derived: &Derived, row: &FeatRow) -> i32 {
        let main = derived.score(self.style.main);
        let raises = row.effects.iter().find_map(|effect| match *effect {
            Effect::Choose(_, Ask::Raise(listed, _)) => Some(listed),
            _ => None,
        });
        let can_raise = |wanted: &dyn Fn(Ability) -> bool| {
            raises.is_some_and(|listed| or_all(listed).any(wanted))
        };
        let raises_main =
            row.feat != Feat::Resilient && can_raise(&|ability| ability == self.style.main);
        let is_wasted = raises.is_some()
            && !can_raise(&|ability| self.needs[ability] > 0 && derived.score(ability) < CAP);
        let appeal = self.appeal(derived, row.appeal, row.effects)
            + when(self.favourites.contains(&row.feat), 20);
        let serves_main = match row.feat {
            Feat::AbilityScoreImprovement => true,
            _ => raises_main && main % 2 == 1 && appeal >= 20,
        };
        let is_second_best = row.feat == Feat::AbilityScoreImprovement && main % 2 == 1;
        let is_skilled =
            |answer: &Answer| matches!(answer, Answer::Feat(feat) if feat.feat == Feat::Skilled);
        let is_skilled_again = row.feat == Feat::Skilled && derived.has.iter().any(is_skilled);
        let is_a_boon = row.kind == FeatKind::EpicBoon;
        appeal + when(main < CAP && serves_main, DECISIVE) + when(is_a_boon, 3 * DECISIVE)
            - when(is_second_best, 20)
            - when(is_wasted && !is_a_boon, 12)
            - when(is_skilled_again, DECISIVE)
    }
}
