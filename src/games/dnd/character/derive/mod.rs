//! The numbers that follow from a character's choices. Each keeps its parts, which are its
//! explanation.

mod attacks;
mod best_attacks;
mod defence;
pub(crate) mod features;
mod hit_points;
mod inventory;
mod spell_attacks;
#[cfg(test)]
mod tests;
pub(crate) mod wielded;

use super::{
    Choices, Problem,
    answers::Answer,
    derived::{ActiveEffect, Derived},
    resolver::Mode,
};
use crate::{
    base::{catalogue::Listed, sum::Sum},
    games::dnd::rules::{
        Ability::{self, *},
        feature::{Effect, Plain, Sense, Slots, Total},
        proficiencies::Skill,
        spells::{PactSlots, shared_slots},
    },
};
pub(crate) use attacks::{Attack, AttackNote, AttackSource};
pub(crate) use inventory::{CARRIED, Possession};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SkillRank {
    None,
    Half,
    Proficient,
    Expert,
}

impl Choices {
    pub fn derive(&self) -> Derived<'_> {
        let mut derived = self.resolve(Mode::Check).derived;
        let (edition, origin) = (self.rules.row(), self.origin);
        let classes = self.class_plan.class_levels.classes(self.level).into_iter();
        let names =
            classes.map(|(subclass, _)| (subclass.name(), subclass.is_in(self.rules))).chain([
                (origin.species.name(), edition.species.contains(&origin.species)),
                (origin.background.name(), edition.backgrounds.contains(&origin.background)),
            ]);
        for (name, _) in names.filter(|(_, is_there)| !is_there) {
            derived.problems.push(Problem::NotInEdition { rules: self.rules, name });
        }
        if !origin.bonuses_are_legal(self.rules) {
            derived
                .problems
                .push(Problem::IllegalBonuses { origin: origin.bonus_source(self.rules) });
        }
        let method = self.scores.options.method;
        if self.scores.came_from(method) && !method.can_give(self.scores.base()) {
            let is_bought = self.scores.are_bought();
            derived.problems.push(if is_bought {
                Problem::OverBudget
            } else {
                Problem::NotOfMethod(method)
            });
        }
        derived
    }
}

impl<'a> Derived<'a> {
    /// `sum`, with what each effect adds under its feature's name, and the user's own adjustments.
    fn total(
        &self,
        sum: Sum<'a>,
        totals: &[Total],
        adds: &dyn Fn(&ActiveEffect) -> i32,
    ) -> Sum<'a> {
        let sum = self
            .effects
            .iter()
            .fold(sum, |sum, active| sum.plus(self.features[active.feature].name, adds(active)));
        self.adjusted(sum, totals)
    }

    /// `sum`, with what items and the user's own additions give to any of `totals`.
    pub fn adjusted(&self, sum: Sum<'a>, totals: &[Total]) -> Sum<'a> {
        self.effects.iter().fold(sum, |sum, active| match active.effect {
            Effect::Adjusts(total, by) if totals.contains(&total) => {
                sum.plus(self.features[active.feature].name, by.into())
            }
            _ => sum,
        })
    }

    fn of(&self, ability: Ability) -> Sum<'a> {
        Sum::of(ability.short(), self.modifier(ability))
    }

    pub fn save(&self, ability: Ability) -> Sum<'a> {
        let trained = if self.saves.contains(&ability) { self.proficiency() } else { 0 };
        let totals = [Total::Save(ability), Total::Plain(Plain::Saves)];
        self.total(self.of(ability).plus("proficiency", trained), &totals, &|active| match active
            .effect
        {
            Effect::SaveBonus(from) => self.modifier(from).max(1),
            _ => 0,
        })
    }

    /// What the user's own additions give to any save, even one with no ability.
    pub fn bonus_to_all_saves(&self) -> Sum<'a> {
        self.adjusted(Sum::default(), &[Total::Plain(Plain::Saves)])
    }

    /// The best half proficiency on a check of `ability`, with its source.
    fn half_proficiency(&self, ability: Ability, is_skill: bool) -> Option<(&'a str, i32)> {
        let athlete = self.source_of(&|effect| {
            matches!(effect, Effect::RemarkableAthlete) && matches!(ability, Str | Dex | Con)
        });
        let jack = self.source_of(&|effect| match effect {
            Effect::JackOfAllTrades => is_skill,
            Effect::HalfProficientInitiative => !is_skill,
            _ => false,
        });
        let bonus = self.proficiency();
        athlete.map(|name| (name, (bonus + 1) / 2)).or(jack.map(|name| (name, bonus / 2)))
    }

    pub fn skill(&self, skill: Skill) -> (Sum<'a>, SkillRank) {
        let (ability, answer, bonus) = (skill.ability(), Answer::Skill(skill), self.proficiency());
        let (grade, (label, added)) = if self.expertise.contains(&answer) {
            (SkillRank::Expert, ("expertise", 2 * bonus))
        } else if self.has.contains(&answer) {
            (SkillRank::Proficient, ("proficiency", bonus))
        } else {
            self.half_proficiency(ability, true)
                .map_or((SkillRank::None, ("", 0)), |half| (SkillRank::Half, half))
        };
        let totals = [Total::Skill(skill), Total::Plain(Plain::Skills)];
        let sum = self.total(self.of(ability).plus(label, added), &totals, &|active| match active
            .effect
        {
            Effect::SkillBonus(skills, from) if skills.contains(&skill) => {
                self.modifier(from).max(1)
            }
            _ => 0,
        });
        (sum, grade)
    }

    pub fn passive_perception(&self) -> Sum<'a> {
        let sum = Sum::of("", 10).plus("Perception", self.skill(Skill::Perception).0.total());
        self.total(sum, &[Total::Plain(Plain::PassivePerception)], &|active| match active.effect {
            Effect::PassivePerception(bonus) => bonus.into(),
            _ => 0,
        })
    }

    /// For a check with no skill.
    pub fn check(&self, ability: Ability) -> Sum<'a> {
        let (label, half) = self.half_proficiency(ability, false).unwrap_or_default();
        self.of(ability).plus(label, half)
    }

    pub fn initiative(&self) -> Sum<'a> {
        self.total(self.check(Dex), &[Total::Plain(Plain::Initiative)], &|active| match active
            .effect
        {
            Effect::Initiative(amount) => self.amount(amount, active.level),
            _ => 0,
        })
    }

    pub fn speed(&self) -> Sum<'a> {
        let species = self.choices.origin.species;
        self.total(
            Sum::of(species.name(), species.row().speed),
            &[Total::Plain(Plain::Speed)],
            &|active| match active.effect {
                Effect::Speed(amount, wearing) if self.is(wearing) => {
                    self.amount(amount, active.level)
                }
                _ => 0,
            },
        )
    }

    /// The name of each special sense, with its range in feet.
    pub fn senses(&self) -> Vec<(&'static str, i32)> {
        let mut senses: Vec<(&str, i32)> = Vec::new();
        for active in &self.effects {
            let (name, least, more) = match active.effect {
                Effect::Senses(sense, feet) => (sense.name(), feet.into(), 0),
                Effect::SeesFurther(feet) => (Sense::Darkvision.name(), 60, feet.into()),
                _ => continue,
            };
            match senses.iter_mut().find(|(known, _)| *known == name) {
                Some((_, feet)) => *feet = (*feet + more).max(least),
                None => senses.push((name, least)),
            }
        }
        senses
    }

    pub fn slots(&self) -> ([i32; 9], Option<PactSlots>) {
        let casters: Vec<_> =
            self.casters.iter().map(|caster| (caster.casting.slots, caster.level)).collect();
        let pact = casters.iter().find(|(slots, _)| *slots == Slots::Pact);
        (shared_slots(&casters, self.rules), pact.map(|&(_, level)| PactSlots::at(level)))
    }

    pub fn spell_attack(&self, ability: Ability) -> Sum<'a> {
        self.adjusted(
            self.of(ability).plus("proficiency", self.proficiency()),
            &[Total::Plain(Plain::SpellAttack)],
        )
    }

    pub fn save_dc(&self, ability: Ability) -> Sum<'a> {
        Sum::of("", 8)
            .plus(ability.short(), self.modifier(ability))
            .plus("proficiency", self.proficiency())
    }

    pub fn spell_dc(&self, ability: Ability) -> Sum<'a> {
        self.adjusted(self.save_dc(ability), &[Total::Plain(Plain::SpellDc)])
    }
}
