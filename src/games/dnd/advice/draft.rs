//! Choosing an origin, and a class to go with it, around what is already decided.

use super::{Aim, Ranked, Wants};
use crate::{
    base::{
        catalogue::Listed,
        dice::{Seed, best_of, one_of_the_best, pick},
    },
    games::{
        Context,
        dnd::{
            advice,
            character::{Choices, Origin, Scores, origin::Bonuses},
            rules::{Class, Rules, Subclass, backgrounds::Background, species::Species},
        },
    },
    parts::Part,
};

/// How much fit the generator gives up for variety: about a step in a lesser modifier.
const LEEWAY: i32 = 250;

/// Stands in where a list of candidates could be empty, which the tables rule out.
const FALLBACK: (Species, Background, Subclass) =
    (Species::Human, Background::Soldier, Subclass::Champion);

/// What is decided about an origin. `None` is left to the generator.
#[derive(Clone, Copy)]
pub(crate) struct Draft {
    pub rules: Rules,
    pub species: Option<Species>,
    pub background: Option<Background>,
    /// Given up if no origin that fits the rest allows them.
    pub bonuses: Option<Bonuses>,
    pub movable: bool,
    /// What is left open must differ from this.
    pub unlike: Option<Origin>,
}

impl Draft {
    /// Everything is decided as it is in `choices`.
    pub fn of(choices: &Choices) -> Self {
        let Origin { species, background, bonuses, movable } = choices.origin;
        let (species, background, bonuses) = (Some(species), Some(background), Some(bonuses));
        Self { rules: choices.rules, species, background, bonuses, movable, unlike: None }
    }

    /// Lets the bonuses move, unless a lock on the scores keeps them.
    pub fn with_loose_bonuses(self, context: Context) -> Self {
        Self { bonuses: self.bonuses.filter(|_| context.held.has(Part::Scores)), ..self }
    }

    /// A race brings its own increases.
    pub fn of_species(self, species: Option<Species>, context: Context) -> Self {
        let draft = Self { species, ..self };
        if self.rules.row().bonuses_from_species {
            draft.with_loose_bonuses(context)
        } else {
            draft
        }
    }

    /// Opens whichever of species and background gives the bonuses, unless it is held.
    pub fn with_loose_giver(self, context: Context) -> Self {
        match self.giver() {
            giver if context.held.has(giver) => self,
            Part::Species => Self { species: None, ..self },
            _ => Self { background: None, ..self },
        }
    }

    fn giver(&self) -> Part {
        if self.rules.row().bonuses_from_species { Part::Species } else { Part::Background }
    }

    /// An origin for each giver of bonuses that is still open, with the placements it allows.
    /// The other half of an origin has no bearing on the scores, so it is simply drawn.
    fn candidates(&self, seed: Seed) -> Vec<(Origin, Vec<Bonuses>)> {
        let edition = self.rules.row();
        let species = self.species.map(|species| self.rules.nearest(species));
        let species = open(edition.species, species, self.unlike.map(|old| old.species));
        let backgrounds =
            open(edition.backgrounds, self.background, self.unlike.map(|old| old.background));

        let drawn = Origin {
            species: pick(&species, &mut Part::Species.stream(seed)).unwrap_or(FALLBACK.0),
            background: pick(&backgrounds, &mut Part::Background.stream(seed))
                .unwrap_or(FALLBACK.1),
            bonuses: self.bonuses.unwrap_or_default(),
            movable: self.movable,
        };
        let origins: Vec<_> = match self.giver() {
            Part::Species => {
                species.into_iter().map(|species| Origin { species, ..drawn }).collect()
            }
            _ => backgrounds.into_iter().map(|background| Origin { background, ..drawn }).collect(),
        };

        let keeps =
            |origin: &&Origin| self.bonuses.is_some() && origin.bonuses_are_legal(self.rules);
        let keeping: Vec<_> = origins.iter().filter(keeps).map(|&o| (o, vec![o.bonuses])).collect();
        if keeping.is_empty() {
            origins.into_iter().map(|origin| (origin, origin.offered(self.rules))).collect()
        } else {
            keeping
        }
    }

    /// Each candidate with its bonuses where they do most for `aim`, and how well it then fits.
    fn rated(&self, aim: &Aim, scores: &Scores, seed: Seed) -> Vec<(Origin, i32)> {
        let rate = |(origin, placements): (Origin, Vec<Bonuses>)| {
            let best = aim.at_best(scores.base(), &placements)?;
            Some((Origin { bonuses: best.bonuses, ..origin }, best.points))
        };
        self.candidates(seed).into_iter().filter_map(rate).collect()
    }

    /// Several backgrounds always give the very best bonuses, where often just one race would.
    fn leeway(&self) -> i32 {
        if self.giver() == Part::Species { LEEWAY } else { 0 }
    }

    /// Whether this draft leads to an origin that the generator might have chosen from `wider`.
    pub fn is_as_good_as(&self, wider: &Self, aim: &Aim, scores: &Scores, seed: Seed) -> bool {
        let best = |draft: &Self| best_of(&draft.rated(aim, scores, seed));
        best(self) >= best(wider) - self.leeway()
    }

    pub fn finish(&self, aim: &Aim, scores: &Scores, seed: Seed) -> Origin {
        let rated = self.rated(aim, scores, seed);
        let (species, background, _) = FALLBACK;
        one_of_the_best(&rated, self.leeway(), &mut self.giver().stream(seed)).unwrap_or(Origin {
            species,
            background,
            bonuses: Bonuses::default(),
            movable: self.movable,
        })
    }

    fn placements(&self, seed: Seed) -> Vec<Bonuses> {
        let mut placements = Vec::new();
        for bonuses in self.candidates(seed).into_iter().flat_map(|(_, all)| all) {
            if !placements.contains(&bonuses) {
                placements.push(bonuses);
            }
        }
        placements
    }

    /// Whether some origin that is still open lets `scores` reach what `aim` must.
    pub fn can_reach(&self, aim: &Aim, scores: &Scores, seed: Seed) -> bool {
        let reaches = |bonuses: Bonuses| aim.shortfall(bonuses.raise(scores.base())) == 0;
        aim.least.is_empty() || self.placements(seed).into_iter().any(reaches)
    }

    /// The subclasses that are `possible`, ranked. They are as the player `wants`, if any is.
    fn ranked(
        &self,
        scores: &Scores,
        wants: Wants,
        possible: &dyn Fn(Subclass) -> bool,
        seed: Seed,
    ) -> Vec<Ranked<Subclass>> {
        let placements = self.placements(seed);
        let lesser = [wants, Wants { books: wants.books, ..Wants::default() }, Wants::default()];
        let mut rankings = lesser.into_iter().map(|wants| {
            advice::rank(scores, &placements, &|it| possible(it) && wants.allows(it, self.rules))
        });
        rankings.find(|ranked| !ranked.is_empty()).unwrap_or_default()
    }

    /// One of the three classes, other than `except`, that suit best with these origins, with
    /// the subclass that the sheet can show in full.
    pub fn draw_class(
        &self,
        scores: &Scores,
        wants: Wants,
        except: Option<Class>,
        seed: Seed,
    ) -> Subclass {
        let typical: Vec<_> = Class::all().map(|class| class.typical(self.rules)).collect();
        let is_wanted = |it: Subclass| wants.allows(it, self.rules);
        let is_any_wanted =
            typical.iter().any(|&it| it.row().open && is_wanted(it) && Some(it.class()) != except);
        let possible = |it: Subclass| {
            Some(it.class()) != except
                && (!is_any_wanted || is_wanted(typical[it.class() as usize]))
        };
        let ranked = self.ranked(scores, wants, &possible, seed);
        let best = advice::leaders(&ranked)
            .iter()
            .take(3)
            .map(|it| (typical[it.option.class() as usize], it.points));
        let rated: Vec<_> = best.filter(|(it, _)| it.row().open).collect();
        one_of_the_best(&rated, LEEWAY, &mut Part::Class.stream(seed)).unwrap_or(FALLBACK.2)
    }

    /// The subclass of `like`'s class that the sheet can show in full. If it has none, or `other`
    /// asks for one that is not `like`, then one of those that suit best.
    pub fn draw_subclass(
        &self,
        scores: &Scores,
        wants: Wants,
        like: Subclass,
        other: bool,
        seed: Seed,
    ) -> Subclass {
        let typical = like.class().typical(self.rules);
        if typical.row().open && !other {
            return typical;
        }
        let possible = |it: Subclass| it.class() == like.class() && !(other && it == like);
        let ranked = self.ranked(scores, wants, &possible, seed);
        let rated: Vec<_> = ranked.iter().map(|it| (it.option, it.points)).collect();
        one_of_the_best(&rated, LEEWAY / 3, &mut Part::Subclass.stream(seed)).unwrap_or(like)
    }
}

/// Just `decided` if it is legal, and otherwise every legal option but `except`.
fn open<T: Copy + PartialEq>(legal: &[T], decided: Option<T>, except: Option<T>) -> Vec<T> {
    match decided.filter(|decided| legal.contains(decided)) {
        Some(decided) => vec![decided],
        None => legal.iter().copied().filter(|&option| Some(option) != except).collect(),
    }
}
