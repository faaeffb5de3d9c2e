//! The legal answers to what a feature asks, and what each answer gives.

use super::{Resolver, Scope, fixed_grants};
use crate::{
    base::catalogue::Listed,
    games::dnd::{
        character::answers::{Answer, Owner, Topic},
        rules::{
            Ability,
            feats::Feat,
            feature::{Alternative, Ask, Effect, FeatKind, FeatRow},
            proficiencies::{Language, Rarity, Skill, Tool},
        },
    },
};

/// The entries of `listed`, or every entry if it is empty.
pub(crate) fn or_all<T: Listed>(listed: &'static [T]) -> impl Iterator<Item = T> {
    if listed.is_empty() { T::ALL } else { listed }.iter().copied()
}

impl Resolver<'_> {
    /// Asks one question of a feature that has `effects`.
    pub(super) fn choose(&mut self, ask: Ask, effects: &[Effect], scope: &mut Scope) {
        let derived = &self.derived;
        let is_new =
            |answer: &Answer| !derived.has.contains(answer) && !self.reserved.contains(answer);
        let (topic, options): (_, Vec<_>) = match ask {
            Ask::Skill(listed) => {
                let open = |listed| or_all::<Skill>(listed).map(Answer::Skill).filter(is_new);
                // Once the character has every listed skill, any other skill is allowed.
                (
                    Topic::Skill,
                    open(if open(listed).next().is_some() { listed } else { &[] }).collect(),
                )
            }
            Ask::Expertise(listed) => {
                let open = or_all(listed).filter(|&skill| derived.can_be_expert(skill));
                (Topic::Expertise, open.map(Answer::Skill).collect())
            }
            Ask::Tool(kinds) => {
                let tools =
                    Tool::all().filter(|tool| kinds.is_empty() || kinds.contains(tool.row()));
                (Topic::Tool, tools.map(Answer::Tool).filter(is_new).collect())
            }
            Ask::Language => {
                let allows_rare =
                    derived.rules.row().rare_languages || scope.owner != Owner::Species;
                let is_taught = |language: &Language| match language.row() {
                    // Only the 2024 rules have Common Sign Language, and they alone deny rare
                    // languages to a species.
                    Rarity::Standard => {
                        *language != Language::CommonSignLanguage
                            || !derived.rules.row().rare_languages
                    }
                    Rarity::Rare => allows_rare,
                    Rarity::Secret => false,
                };
                (
                    Topic::Language,
                    Language::all()
                        .filter(is_taught)
                        .map(Answer::Language)
                        .filter(is_new)
                        .collect(),
                )
            }
            Ask::OneOf(all) => {
                let open = all.iter().filter(|alternative| self.can_take(alternative, *scope));
                (Topic::Alternative, open.map(Answer::Alternative).collect())
            }
            Ask::Feat(kind) => {
                let open = derived
                    .rules
                    .tables()
                    .feats
                    .iter()
                    .filter(|row| self.can_take_feat(row, kind, *scope));
                (Topic::Feat, open.map(Answer::Feat).collect())
            }
            Ask::Raise(listed, cap) => {
                let brings_save =
                    effects.iter().any(|effect| matches!(effect, Effect::SaveOfRaised));
                let is_open = |ability: &Ability| match brings_save {
                    true => !derived.saves.contains(ability),
                    false => derived.score(*ability) < cap.into(),
                };
                (Topic::Raise, or_all(listed).filter(is_open).map(Answer::Ability).collect())
            }
            Ask::CastingAbility => (
                Topic::CastingAbility,
                [Ability::Int, Ability::Wis, Ability::Cha].map(Answer::Ability).into(),
            ),
            Ask::Mastery => return self.masteries.push(*scope),
            _ => return self.choose_spell(ask, *scope),
        };
        let Some(pick) = self.ask(scope.question(topic), *scope, &options) else { return };
        match (ask, pick.answer) {
            (Ask::Expertise(_), skill) => self.derived.expertise.push(skill),
            (Ask::Raise(_, cap), Answer::Ability(ability)) => {
                self.raise(ability, 1, cap.into(), *scope);
                scope.raised = Some(ability);
            }
            (_, Answer::Ability(ability)) => scope.casts_with = Some(ability),
            (_, Answer::Feat(row)) => self.gain_feat(row.feat, *scope, Some(pick.pick_id)),
            (_, Answer::Alternative(taken)) => {
                self.derived.has.push(pick.answer);
                self.gain(taken.feature.name, taken.feature.effects, *scope, Some(pick.pick_id));
            }
            (_, proficiency) => self.derived.has.push(proficiency),
        }
    }

    fn can_take(&self, alternative: &'static Alternative, scope: Scope) -> bool {
        let (derived, feature) = (&self.derived, &alternative.feature);
        let is_held_tool = matches!(feature.effects, &[Effect::Tools(&[tool])]
            if derived.has.iter().chain(&self.reserved).any(|held| *held == Answer::Tool(tool)));
        // An option that only leads on to a feat can be taken again by another class.
        let is_gateway =
            matches!(feature.effects, [Effect::Choose(_, Ask::Feat(FeatKind::FightingStyle))]);
        i32::from(feature.level) <= scope.asks_at
            && (is_gateway || !derived.has.contains(&Answer::Alternative(alternative)))
            && !is_held_tool
            && derived.meets(feature.effects)
    }

    fn can_take_feat(&self, row: &'static FeatRow, asked: FeatKind, scope: Scope) -> bool {
        let is_of_kind = match (asked, row.kind) {
            (FeatKind::General, FeatKind::Origin)
            | (FeatKind::EpicBoon, FeatKind::Origin | FeatKind::General) => true,
            (asked, kind) => asked == kind,
        };
        let is_open = match row.feat {
            Feat::AbilityScoreImprovement => scope.owner != Owner::Species,
            Feat::Skilled if row.kind == FeatKind::Origin => true,
            _ => !self.derived.has.contains(&Answer::Feat(row)),
        };
        is_of_kind && is_open && self.derived.meets(row.effects)
    }

    /// Takes the proficiencies and spells that `effect` gives with no choice.
    pub(super) fn take_fixed_grants(&mut self, effect: &Effect, mut scope: Scope) {
        let mut given = Vec::new();
        fixed_grants(std::slice::from_ref(effect), scope.level, &mut given);
        let trades = self.derived.rules.row().replaces_duplicates
            && matches!(scope.owner, Owner::Species | Owner::Background);
        for answer in given {
            match answer {
                Answer::Spell(spell) => self.grant(spell, scope),
                _ if !self.derived.has.contains(&answer) => self.derived.has.push(answer),
                Answer::Skill(_) if trades => self.choose(Ask::Skill(&[]), &[], &mut scope),
                Answer::Tool(_) if trades => self.choose(Ask::Tool(&[]), &[], &mut scope),
                _ => {}
            }
        }
    }
}
