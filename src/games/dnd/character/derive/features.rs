//! What each feature comes to at the character's level: its cost, its uses and its numbers.

use crate::{
    base::{
        catalogue::Listed,
        counter::{Counter, Recharge},
        dice::Dice,
    },
    games::dnd::{
        character::{
            answers::{Answer, Owner, Topic},
            derived::{ActiveEffect, Derived, GainedFeature},
        },
        rules::{
            Ability, ActionCost, Class, Rules, Subclass,
            backgrounds::Background,
            feats::Feat,
            feature::{Addend, Ask, Challenge, Effect, FeatKind, FeatureId, Forms, Unit, reached},
            species::Species,
        },
    },
};

/// A feature, an option or a feat as one character has it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Description {
    pub id: FeatureId,
    pub name: String,
    pub source: Source,
    /// What each way of using it takes from a turn, the main one first.
    pub costs: Vec<ActionCost>,
    pub uses: Option<Uses>,
    pub figures: Vec<Figure>,
}

/// What gave a feature.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Source {
    Class(Class),
    Subclass(Subclass),
    Species(Species),
    Background(Background),
    Feat(Feat),
    Item,
    Own,
}

impl Source {
    pub fn id(self) -> String {
        match self {
            Self::Class(class) => class.id(),
            Self::Subclass(subclass) => subclass.id(),
            Self::Species(species) => species.id(),
            Self::Background(background) => background.id(),
            Self::Feat(feat) => feat.id(),
            Self::Item => "item".to_owned(),
            Self::Own => "own".to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Uses {
    Limited(Counter),
    /// This many of the unit, spent in any amounts. A long rest refills it.
    Pool(i32, Unit),
    /// It had a limit at a lower level.
    Unlimited,
}

impl Uses {
    fn counter(self) -> Option<Counter> {
        match self {
            Self::Limited(counter) => Some(counter),
            Self::Pool(max, _) => Some(Counter { max, recharge: Recharge::Long }),
            Self::Unlimited => None,
        }
    }
}

/// One of a feature's numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Figure {
    Count(i32, Unit),
    /// A number, and what is added to it.
    Sum(i32, &'static [Addend], Option<Unit>),
    Dice(Dice),
    /// Dice, and a number that is added to them.
    Throw(Dice, i32),
    /// A die with this many sides.
    Die(i32),
    Challenge(Challenge),
    Forms(Forms),
    SaveDc(i32),
    /// The player chose to raise this score by this much.
    Increase(Ability, i32),
}

/// Something that a feature lets the character spend, and that a rest brings back.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Resource {
    /// The feature's id. No two resources of a character share one.
    pub id: FeatureId,
    pub name: String,
    pub counter: Counter,
}

impl Derived<'_> {
    /// The positions of the features that are worth a line. Others only hold proficiencies or a
    /// counter, or lead to a feat that has its own line.
    pub fn listed_features(&self) -> impl Iterator<Item = usize> {
        (0..self.features.len()).filter(|&position| {
            let held = &self.features[position];
            // The proficiencies of a class or a background are held under its own id.
            let is_proficiencies = held.own.is_none() && held.id.as_str() == self.source(held).id();
            let is_unlisted = self.effects_of(position).any(|active| {
                matches!(
                    active.effect,
                    Effect::Unlisted
                        | Effect::Choose(_, Ask::Feat(FeatKind::General | FeatKind::EpicBoon))
                )
            });
            !is_proficiencies && !is_unlisted
        })
    }

    pub fn feature(&self, position: usize) -> Description {
        let held = &self.features[position];
        let (mut costs, mut figures) = (Vec::new(), Vec::new());
        for active in self.effects_of(position) {
            match active.effect {
                Effect::Takes(cost) => costs.push(cost),
                Effect::TakesInstead(cost) => costs = vec![cost],
                Effect::Shapes(_) => figures.retain(|figure| !matches!(figure, Figure::Forms(_))),
                _ => {}
            }
            figures.extend(self.figure(active));
        }
        figures.extend(self.increases(position));
        Description {
            id: held.id.clone(),
            name: held.name.to_owned(),
            source: self.source(held),
            costs,
            uses: self.uses(position),
            figures,
        }
    }

    /// Every counter but hit points, hit dice and spell slots.
    pub fn resources(&self) -> Vec<Resource> {
        let mut resources: Vec<Resource> = Vec::new();
        for (position, held) in self.features.iter().enumerate() {
            let Some(counter) = self.counter(position) else { continue };
            match resources.iter_mut().find(|resource| resource.id == held.id) {
                // Channel Divinity from a second class brings its own uses only in 2024.
                Some(Resource { counter: first, .. }) => match self.rules {
                    Rules::Of2014 if !matches!(held.owner, Owner::Gear | Owner::Own) => {
                        first.max = first.max.max(counter.max)
                    }
                    _ => first.max += counter.max,
                },
                None => resources.push(Resource {
                    id: held.id.clone(),
                    name: held.name.to_owned(),
                    counter,
                }),
            }
        }
        resources.extend(self.effects.iter().filter_map(|active| match active.effect {
            Effect::AlsoTracks(name, amount, recharge) => {
                let counter = Counter { max: self.amount(amount, active.level), recharge };
                Some(Resource { id: FeatureId::of(name), name: name.to_owned(), counter })
            }
            _ => None,
        }));
        resources
    }

    pub fn effects_of(&self, position: usize) -> impl DoubleEndedIterator<Item = &ActiveEffect> {
        self.effects.iter().filter(move |active| active.feature == position)
    }

    /// The position of the feature among whose options it was picked.
    pub fn offered_by(&self, held: &GainedFeature) -> Option<usize> {
        self.picks.iter().find(|pick| Some(pick.pick_id) == held.pick_id).map(|pick| pick.feature)
    }

    pub fn source(&self, held: &GainedFeature) -> Source {
        let choices = self.choices;
        if let Some(feat) = self.offered_by(held).and_then(|asker| self.features[asker].feat) {
            return Source::Feat(feat);
        }
        match held.owner {
            Owner::Species => Source::Species(choices.origin.species),
            Owner::Background => Source::Background(choices.origin.background),
            Owner::Gear => Source::Item,
            Owner::Own => Source::Own,
            Owner::Class(class) => {
                let mut subclasses = choices.class_plan.class_levels.planned().into_iter();
                let bonus_source =
                    subclasses.find(|subclass| held.of_subclass && subclass.class() == class);
                bonus_source.map_or(Source::Class(class), Source::Subclass)
            }
        }
    }

    fn uses(&self, position: usize) -> Option<Uses> {
        self.effects_of(position).rev().find_map(|active| match active.effect {
            Effect::Uses(amount, recharge) => {
                Some(Uses::Limited(Counter { max: self.amount(amount, active.level), recharge }))
            }
            Effect::Pool(amount, unit) => Some(Uses::Pool(self.amount(amount, active.level), unit)),
            Effect::Unlimited => Some(Uses::Unlimited),
            _ => None,
        })
    }

    pub fn counter(&self, position: usize) -> Option<Counter> {
        let tracked = self.effects_of(position).find_map(|active| match active.effect {
            Effect::Tracks(amount, recharge) => {
                Some(Counter { max: self.amount(amount, active.level), recharge })
            }
            _ => None,
        });
        tracked.or_else(|| self.uses(position)?.counter()).filter(|counter| counter.max > 0)
    }

    fn figure(&self, &ActiveEffect { effect, level, .. }: &ActiveEffect) -> Option<Figure> {
        match effect {
            Effect::Counts(amount, unit) => Some(Figure::Count(self.amount(amount, level), unit)),
            Effect::Adds(amount, addends, unit) => {
                Some(Figure::Sum(self.amount(amount, level), addends, unit))
            }
            Effect::Rolls(steps) => reached(steps, level).map(Figure::Dice),
            Effect::Throws(dice, plus) => Some(Figure::Throw(dice, plus.into())),
            Effect::Die(steps) => reached(steps, level).map(|sides| Figure::Die(sides.into())),
            Effect::Destroys(steps) => reached(steps, level).map(Figure::Challenge),
            Effect::Shapes(steps) => reached(steps, level).map(Figure::Forms),
            Effect::SaveDc(ability) => Some(Figure::SaveDc(self.save_dc(ability).total())),
            Effect::BestSaveDc(any) => Some(Figure::SaveDc(self.save_dc(self.best(any)).total())),
            _ => None,
        }
    }

    fn increases(&self, position: usize) -> Vec<Figure> {
        let picks = self.picks.iter().filter(|pick| pick.feature == position);
        let raised: Vec<_> = picks
            .filter_map(|pick| match (pick.topic, pick.answer) {
                (Topic::Raise, Answer::Ability(ability)) => Some(ability),
                _ => None,
            })
            .collect();
        let runs = raised.chunk_by(PartialEq::eq);
        runs.map(|run| Figure::Increase(run[0], run.len() as i32)).collect()
    }
}
