//! One walk through a character's origin and levels, asking each question as it comes up.
//!
//! The generator, the editor and the check for broken rules all take this resolver, so they cannot
//! disagree about what is legal.

pub(crate) mod asks;
mod gear;
mod magic;

use super::{
    Choices,
    answers::{Answer, Answers, Key, Owner, Topic},
    calling::PREREQUISITE,
    derived::{Active, Caster, Derived, Held, Pick},
    extras::Total,
};
use crate::games::dnd::advice::preferences::{HINDRANCE, Preferences, leeway};
use crate::{
    base::{
        catalogue::Listed,
        dice::{Seed, one_of_the_best},
        sum::Sum,
    },
    games::dnd::rules::{
        Ability, Class, Subclass,
        ability::CAP,
        feats::Feat,
        feature::{Effect, Feature, FeatureId},
    },
    parts::Field,
};

/// What a walk does besides taking the answers that there are.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    Check,
    /// Answers whatever is open, if it can with something other than what the user has just dropped.
    Fill(Seed, Option<Answer>),
    /// Notes the options for one question, each with its merit.
    List(Field),
}

pub(crate) struct Resolver<'a> {
    pub derived: Derived<'a>,
    pub answers: Answers,
    pub listed: Vec<(Answer, i32)>,
    mode: Mode,
    /// The generator's leanings, which a mere check does without.
    preferences: Option<Preferences>,
    /// What the origin gives outright, which is therefore no legal pick.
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
    /// The owner's level when it asks, and now.
    asks_at: i32,
    level: i32,
    /// The position of the feature.
    feature: usize,
    of_subclass: bool,
    of_feat: bool,
    casts_with: Option<Ability>,
    raised: Option<Ability>,
}

/// What `effects` give outright by `level`, apart from choices.
pub(crate) fn outright(effects: &[Effect], level: i32, given: &mut Vec<Answer>) {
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
        let background = tables.backgrounds.iter().find(|(it, ..)| *it == self.origin.background);
        let species = tables.species.iter().find(|(it, _)| *it == self.origin.species);
        let (effects, features) =
            background.map(|&(_, effects, features)| (effects, features)).unwrap_or_default();
        (effects, features, species.map_or(&[], |(_, features)| features))
    }

    pub fn resolve(&self, mode: Mode) -> Resolver<'_> {
        let mut resolver = Resolver::new(self, mode);
        let (steps, classes) = (
            self.calling.class_levels.steps(self.level),
            self.calling.class_levels.classes(self.level),
        );
        for (step, &subclass) in steps.iter().enumerate() {
            let reached = steps[..=step].iter().filter(|&&it| it == subclass).count() as i32;
            let level = classes.iter().find(|(it, _)| *it == subclass).map_or(reached, |it| it.1);
            resolver.check_entry(&steps[..step], subclass.class());
            resolver.gain_level(
                subclass,
                Scope::new(Owner::Class(subclass.class()), reached, level),
                step as i32 + 1,
            );
        }
        for ability in Ability::all() {
            resolver.derived.scores[ability] =
                self.adjusted(resolver.derived.scores[ability].clone(), &[Total::Score(ability)]);
        }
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
    fn new(choices: &'a Choices, mode: Mode) -> Self {
        let base = choices.scores.base();
        let score = |ability| {
            let bonus = choices.origin.bonuses.on(ability);
            Sum::of("", base[ability]).plus("", bonus.min(CAP - base[ability]))
        };
        let (background, _, species) = choices.origin_rows();
        let mut reserved = Vec::new();
        outright(background, 1, &mut reserved);
        species.iter().for_each(|feature| outright(feature.effects, 1, &mut reserved));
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
            openings: Vec::new(),
            coins: 0,
            problems: Vec::new(),
        };
        let preferences = if mode == Mode::Check { None } else { Preferences::of(choices) };
        let answers = choices.answers.clone();
        Self {
            derived,
            answers,
            listed: Vec::new(),
            mode,
            preferences,
            reserved,
            asked: Vec::new(),
            masteries: Vec::new(),
        }
    }

    /// Notes which classes the next level could be in, and any rule that taking `class` breaks.
    fn check_entry(&mut self, earlier: &[Subclass], class: Class) {
        let derived = &mut self.derived;
        let is_taken = |class| earlier.iter().any(|it| it.class() == class);
        let lack = |class: Class| {
            let is_lacking =
                |any: &&&[Ability]| any.iter().all(|&it| derived.score(it) < PREREQUISITE);
            class.row().prerequisites.iter().find(is_lacking).map(|any| (class, *any))
        };
        let blocker = |new: Class| {
            let involved = Class::all().filter(|&it| it == new || is_taken(it));
            involved.filter(|_| !earlier.is_empty() && !is_taken(new)).find_map(lack)
        };
        let problem = blocker(class).map(|(class, any)| {
            let any = any.iter().map(|it| it.short()).collect::<Vec<_>>().join(" or ");
            format!("{} needs {any} {PREREQUISITE} to go with another class.", class.name())
        });
        let open = Class::all().filter(|&it| blocker(it).is_none()).collect();
        derived.openings.push(open);
        derived.problems.extend(problem.filter(|it| !derived.problems.contains(it)));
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
        self.gain_rows(table.features, 1, scope);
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

    /// Gives the rows of this level. Those of a level before `from` wait until then.
    fn gain_rows(&mut self, rows: &'static [Feature], from: i32, scope: Scope) {
        for row in rows.iter().filter(|row| i32::from(row.level).max(from) == scope.asks_at) {
            let is_double =
                row.is_unique() && self.derived.features.iter().any(|held| held.id == row.id());
            if !(is_double && self.derived.rules.row().refuses_doubles) {
                self.gain(row.name, row.effects, scope, None);
            }
        }
    }

    fn gain_feat(&mut self, feat: Feat, scope: Scope, field: Option<Field>) {
        let Some(row) = self.derived.rules.tables().feats.iter().find(|row| row.feat == feat)
        else {
            return;
        };
        self.derived.has.push(Answer::Feat(row));
        let (level, feature) = (self.derived.choices.level.get(), self.derived.features.len());
        self.derived.features.push(Held {
            id: FeatureId::of(feat.name()),
            name: feat.name(),
            owner: scope.owner,
            of_subclass: scope.of_subclass,
            of_feat: true,
            feat: Some(feat),
            field,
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
        effects: &'static [Effect],
        scope: Scope,
        field: Option<Field>,
    ) {
        let features = &mut self.derived.features;
        let id = FeatureId::of(name);
        let is_same =
            |held: &Held| held.id == id && held.owner == scope.owner && held.feat.is_none();
        let feature = features.iter().position(is_same).unwrap_or_else(|| {
            features.push(Held {
                id,
                name,
                owner: scope.owner,
                of_subclass: scope.of_subclass,
                of_feat: scope.of_feat,
                feat: None,
                field,
            });
            features.len() - 1
        });
        self.apply(effects, Scope { feature, ..scope });
    }

    fn apply(&mut self, effects: &'static [Effect], mut scope: Scope) {
        for effect in effects {
            let derived = &mut self.derived;
            derived.effects.push(Active { effect, feature: scope.feature, level: scope.level });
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
                (Effect::Has(feat), _) => self.gain_feat(feat, scope, None),
                (Effect::Choose(count, ask), _) => {
                    (0..count).for_each(|_| self.choose(ask, effects, &mut scope))
                }
                _ => self.take_outright(effect, scope),
            }
        }
    }

    fn raise(&mut self, ability: Ability, by: i32, cap: i32, scope: Scope) {
        let by = by.min(cap - self.derived.score(ability)).max(0);
        let is_chosen = self.derived.features[scope.feature].feat.is_some();
        self.derived.scores[ability].add_to(if is_chosen { "levels" } else { "class" }, by);
    }

    /// Takes the first answer under the key that is among `options`, or else does the mode.
    /// `None` if there is no answer.
    fn ask(
        &mut self,
        topic: Topic,
        scope: Scope,
        options: &[Answer],
        merit: &dyn Fn(&Preferences, &Derived, Answer) -> i32,
    ) -> Option<Pick> {
        // A class's spells run on from level to level.
        let level = if matches!(topic, Topic::Cantrip | Topic::Spell | Topic::Book) {
            0
        } else {
            scope.asks_at
        };
        let key = Key::new(scope.owner, level, topic);
        let turn = self.asked.iter().filter(|(asked, _)| *asked == key).count();
        let field = Field::Pick(key.0, turn);
        let rated = || -> Vec<_> {
            let rate = |&it: &Answer| {
                let merit = self
                    .preferences
                    .as_ref()
                    .map_or(0, |preferences| merit(preferences, &self.derived, it));
                let is_dropped = matches!(self.mode, Mode::Fill(_, Some(old)) if old == it);
                (it, if is_dropped { merit - HINDRANCE } else { merit })
            };
            options.iter().map(rate).collect()
        };
        let codes = self.answers.under(key);
        let mut found = codes.iter().enumerate().find_map(|(place, &code)| {
            let is_free = !self.asked.contains(&(key, Some(place)));
            Some((place, *options.iter().find(|it| is_free && it.code() == code)?))
        });
        match self.mode {
            Mode::List(wanted) if wanted == field => self.listed = rated(),
            Mode::Fill(seed, _) if found.is_none() => {
                // Each question has its own dice, so one more level shifts nothing.
                let rng = &mut seed.stream(1 << 24 | u32::from(key.0) << 8 | turn as u32);
                if let Some(answer) = one_of_the_best(&rated(), leeway(topic), rng) {
                    found = Some((codes.len(), answer));
                    self.answers.set(key, &[codes, &[answer.code()]].concat());
                }
            }
            _ => {}
        }
        self.asked.push((key, found.map(|(place, _)| place)));
        let Some((place, answer)) = found else {
            let name = self.derived.features[scope.feature].name;
            if !options.is_empty() {
                self.derived.problems.push(format!("A choice for {name} is missing."));
            } else if topic == Topic::Expertise {
                self.derived
                    .problems
                    .push(format!("{name} has no skill left to give expertise in."));
            }
            return None;
        };
        let pick = Pick { key, topic, field, feature: scope.feature, answer, place };
        self.derived.picks.push(pick);
        Some(pick)
    }
}
