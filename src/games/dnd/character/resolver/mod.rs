//! Goes through a character's origin and levels in order, and asks each question as it comes up.
//!
//! The generator, the editor and the check for broken rules all use this resolver, so they cannot
//! disagree about what is legal.

pub(crate) mod asks;
mod gear;
mod magic;
mod possessions;
mod question;
#[cfg(test)]
mod tests;

use super::{
    Choices, Problem,
    answers::{Answer, Answers, Key, Owner, PickId},
    derived::{ActiveEffect, Caster, Derived, GainedFeature},
};
use crate::{
    base::{catalogue::Listed, sum::Sum},
    games::dnd::rules::{
        Ability, Class, Subclass,
        ability::CAP,
        classes::PREREQUISITE,
        feats::Feat,
        feature::{Effect, Feature, FeatureId},
    },
};
pub(crate) use {
    gear::{Obstacle, earned, go_together},
    question::{HeldPick, Mode, Question, Scorer},
};

pub(crate) struct Resolver<'a> {
    pub derived: Derived<'a>,
    pub answers: Answers,
    /// The options that [`Mode::List`] asked for, each with its score.
    pub listed: Vec<(Answer, i32)>,
    /// The legal answers to each question, under [`Mode::Survey`].
    pub offered: Vec<(PickId, Vec<Answer>)>,
    mode: Mode<'a>,
    /// The held picks that no question has taken yet.
    held: Vec<HeldPick>,
    /// What the origin grants without a choice, which is therefore not a legal pick.
    reserved: Vec<Answer>,
    /// Every question so far, with the place of its answer if it has one.
    asked: Vec<(Key, Option<usize>)>,
    /// Weapon masteries wait until the weapons are chosen.
    masteries: Vec<Scope>,
}

/// Where an effect comes from.
#[derive(Clone, Copy)]
struct Scope {
    owner: Owner,
    /// The owner's level at which the effect is gained. `level` is the owner's current level.
    asks_at: i32,
    level: i32,
    /// The position of the feature.
    feature: usize,
    of_subclass: bool,
    of_feat: bool,
    casts_with: Option<Ability>,
    raised: Option<Ability>,
}

/// Adds to `given` the proficiencies and spells that `effects` grant by `level` without a choice.
pub(crate) fn fixed_grants(effects: &[Effect], level: i32, given: &mut Vec<Answer>) {
    for effect in effects {
        match *effect {
            Effect::Skills(all) => given.extend(all.iter().copied().map(Answer::Skill)),
            Effect::Tools(all) => given.extend(all.iter().copied().map(Answer::Tool)),
            Effect::Speaks(all) => given.extend(all.iter().copied().map(Answer::Language)),
            Effect::Wields(all) => given.extend(all.iter().copied().map(Answer::Weapon)),
            Effect::Grants(all) => given.extend(all.iter().copied().map(Answer::Spell)),
            Effect::GrantsFrom(steps) => {
                let reached = steps.iter().filter(|(from, _)| i32::from(*from) <= level);
                given.extend(reached.flat_map(|(_, all)| *all).copied().map(Answer::Spell));
            }
            _ => {}
        }
    }
}

impl Choices {
    /// The background's effects, its features and the species' features.
    fn origin_rows(&self) -> (&'static [Effect], &'static [Feature], &'static [Feature]) {
        let tables = self.rules.tables();
        let background =
            tables.backgrounds.iter().find(|(listed, ..)| *listed == self.origin.background);
        let species = tables.species.iter().find(|(listed, _)| *listed == self.origin.species);
        let (effects, features) =
            background.map(|&(_, effects, features)| (effects, features)).unwrap_or_default();
        (effects, features, species.map_or(&[], |(_, features)| features))
    }

    /// Stores the usual answers that stand in for missing ones, so that no change moves them.
    pub fn settle(&mut self) {
        self.answers = self.resolve(Mode::Check).answers;
    }

    pub fn resolve<'a>(&'a self, mode: Mode<'a>) -> Resolver<'a> {
        let mut resolver = Resolver::new(self, mode);
        let (steps, classes) = (
            self.class_plan.class_levels.steps(self.level),
            self.class_plan.class_levels.classes(self.level),
        );
        for (step, &subclass) in steps.iter().enumerate() {
            let reached = steps[..=step].iter().filter(|&&taken| taken == subclass).count() as i32;
            let level = classes
                .iter()
                .find(|(taken, _)| *taken == subclass)
                .map_or(reached, |entry| entry.1);
            resolver.check_entry(&steps[..step], subclass.class());
            resolver.gain_level(
                subclass,
                Scope::new(Owner::Class(subclass.class()), reached, level),
                step as i32 + 1,
            );
        }
        resolver.gain_possessions();
        resolver.prepare_spells();
        resolver.equip();
        resolver
    }
}

impl Scope {
    fn new(owner: Owner, asks_at: i32, level: i32) -> Self {
        Self {
            owner,
            asks_at,
            level,
            feature: 0,
            of_subclass: false,
            of_feat: false,
            casts_with: None,
            raised: None,
        }
    }
}

impl<'a> Resolver<'a> {
    fn new(choices: &'a Choices, mode: Mode<'a>) -> Self {
        let base = choices.scores.base();
        let score = |ability| {
            let bonus = choices.origin.bonuses.on(ability);
            Sum::of("", base[ability]).plus("", bonus.min(CAP - base[ability]))
        };
        let (background, _, species) = choices.origin_rows();
        let mut reserved = Vec::new();
        fixed_grants(background, 1, &mut reserved);
        species.iter().for_each(|feature| fixed_grants(feature.effects, 1, &mut reserved));
        let derived = Derived {
            choices,
            rules: choices.rules,
            scores: Ability::each(score),
            features: Vec::new(),
            effects: Vec::new(),
            has: Vec::new(),
            expertise: Vec::new(),
            saves: Vec::new(),
            casters: Vec::new(),
            spells: Vec::new(),
            picks: Vec::new(),
            class_options: Vec::new(),
            gold: 0,
            problems: Vec::new(),
        };
        let answers = choices.answers.clone();
        Self {
            derived,
            answers,
            listed: Vec::new(),
            offered: Vec::new(),
            mode,
            held: if let Mode::Fill(_, _, held) = mode { held.to_vec() } else { Vec::new() },
            reserved,
            asked: Vec::new(),
            masteries: Vec::new(),
        }
    }

    /// Notes which classes the next level could be in, and any rule that taking `class` breaks.
    fn check_entry(&mut self, earlier: &[Subclass], class: Class) {
        let derived = &mut self.derived;
        let is_taken = |class| earlier.iter().any(|subclass| subclass.class() == class);
        let lack = |class: Class| {
            let is_lacking = |any: &&&[Ability]| {
                any.iter().all(|&ability| derived.score(ability) < PREREQUISITE)
            };
            class.row().prerequisites.iter().find(is_lacking).map(|any| (class, *any))
        };
        let blocker = |new: Class| {
            let involved = Class::all().filter(|&other| other == new || is_taken(other));
            involved.filter(|_| !earlier.is_empty() && !is_taken(new)).find_map(lack)
        };
        let problem =
            blocker(class).map(|(class, abilities)| Problem::Prerequisite { class, abilities });
        let open = Class::all().filter(|&other| blocker(other).is_none()).collect();
        derived.class_options.push(open);
        derived.problems.extend(problem.filter(|problem| !derived.problems.contains(problem)));
    }

    /// Gives one level in a class, which is the character's level `total`.
    fn gain_level(&mut self, subclass: Subclass, scope: Scope, total: i32) {
        let (choices, class) = (self.derived.choices, subclass.class());
        let (table, (effects, background, species)) =
            (choices.rules.class(class), choices.origin_rows());
        let origin = |owner| Scope::new(owner, total, choices.level.get());
        if scope.asks_at == 1 {
            self.gain(
                class.name(),
                if total == 1 { table.first } else { table.later },
                scope,
                None,
            );
        }
        if total == 1 {
            self.gain(choices.origin.background.name(), effects, origin(Owner::Background), None);
        }
        self.gain_rows(background, 1, origin(Owner::Background));
        self.gain_rows(species, 1, origin(Owner::Species));
        for rows in choices.rules.class_features(class) {
            self.gain_rows(rows, 1, scope);
        }
        let from = choices.rules.subclass_level(class);
        self.gain_rows(
            choices.rules.features_of(subclass),
            from,
            Scope { of_subclass: true, ..scope },
        );
        for caster in self.derived.casters.iter_mut().filter(|caster| caster.class == class) {
            caster.level = scope.asks_at;
        }
        self.learn_spells();
    }

    /// Gains the features of this level. Those of a level below `from` are gained at `from`.
    fn gain_rows(&mut self, rows: &'static [Feature], from: i32, scope: Scope) {
        for row in rows.iter().filter(|row| i32::from(row.level).max(from) == scope.asks_at) {
            let is_double =
                row.is_unique() && self.derived.features.iter().any(|held| held.id == row.id());
            if !(is_double && (scope.of_subclass || self.derived.rules.row().replaces_duplicates)) {
                self.gain(row.name, row.effects, scope, None);
            }
        }
    }

    fn gain_feat(&mut self, feat: Feat, scope: Scope, pick_id: Option<PickId>) {
        let Some(row) = self.derived.rules.tables().feats.iter().find(|row| row.feat == feat)
        else {
            return;
        };
        self.derived.has.push(Answer::Feat(row));
        let (level, feature) = (self.derived.choices.level.get(), self.derived.features.len());
        self.derived.features.push(GainedFeature {
            of_subclass: scope.of_subclass,
            of_feat: true,
            feat: Some(feat),
            pick_id,
            ..GainedFeature::new(feat.name(), scope.owner)
        });
        self.apply(
            row.effects,
            Scope { level, feature, of_feat: true, casts_with: None, raised: None, ..scope },
        );
    }

    /// Puts a feature on the sheet, unless it is there, and applies its effects.
    fn gain(
        &mut self,
        name: &'static str,
        effects: &[Effect],
        scope: Scope,
        pick_id: Option<PickId>,
    ) {
        let features = &mut self.derived.features;
        let id = FeatureId::of(name);
        let is_same = |held: &GainedFeature| {
            held.id == id && held.owner == scope.owner && held.feat.is_none()
        };
        let feature = features.iter().position(is_same).unwrap_or_else(|| {
            features.push(GainedFeature {
                of_subclass: scope.of_subclass,
                of_feat: scope.of_feat,
                pick_id,
                ..GainedFeature::new(name, scope.owner)
            });
            features.len() - 1
        });
        self.apply(effects, Scope { feature, ..scope });
    }

    fn apply(&mut self, effects: &[Effect], mut scope: Scope) {
        for effect in effects {
            let derived = &mut self.derived;
            derived.effects.push(ActiveEffect {
                effect: *effect,
                feature: scope.feature,
                level: scope.level,
            });
            match (*effect, scope.owner) {
                (Effect::Saves(all), _) => derived.saves.extend(all),
                (Effect::SaveOfRaised, _) => derived.saves.extend(scope.raised),
                (Effect::Raises(ability, by, cap), _) => {
                    self.raise(ability, by.into(), cap.into(), scope)
                }
                (Effect::CastsWith(ability), _) => scope.casts_with = Some(ability),
                (Effect::Casts(casting), Owner::Class(class)) => {
                    derived.casters.push(Caster {
                        class,
                        casting,
                        level: scope.asks_at,
                        feature: scope.feature,
                    });
                }
                (Effect::Has(feat), Owner::Own | Owner::Gear)
                    if derived.features.iter().any(|held| held.feat == Some(feat)) => {}
                (Effect::Has(feat), _) => self.gain_feat(feat, scope, None),
                (Effect::Choose(count, ask), _) => {
                    (0..count).for_each(|_| self.choose(ask, effects, &mut scope))
                }
                _ => self.take_fixed_grants(effect, scope),
            }
        }
    }

    fn raise(&mut self, ability: Ability, by: i32, cap: i32, scope: Scope) {
        let by = by.min(cap - self.derived.score(ability)).max(0);
        let held = &self.derived.features[scope.feature];
        let label = match held.owner {
            Owner::Gear | Owner::Own => held.name,
            _ if held.feat.is_some() => "levels",
            _ => "class",
        };
        self.derived.scores[ability].add_to(label, by);
    }
}
