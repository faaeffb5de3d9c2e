//! Choosing an origin, and a class to go with it, around what is already decided.

use super::{
    Context, Fit, Goal,
    ranking::{Ranked, leaders, rank},
    styles::ArmorStyle,
};
use crate::{
    base::dice::{Seed, best_of, one_of_the_best, pick},
    games::dnd::{
        character::{Choices, Filters, Origin, Part, Scores, origin::Bonuses},
        rules::{
            Ability::{Dex, Str},
            Class, Rules, Subclass,
            backgrounds::Background,
            species::Species,
        },
    },
    sheet::GamePart,
};

/// How much fit the generator gives up for variety: about a step in a lesser modifier.
const LEEWAY: i32 = 250;

/// The same among the subclasses of one class, whose needs differ less.
const SUBCLASS_LEEWAY: i32 = 130;

/// Used if a list of candidates is empty, which the tables rule out.
const FALLBACK: (Species, Background, Subclass) =
    (Species::Human, Background::Soldier, Subclass::Champion);

/// What is decided about an origin. `None` is left to the generator.
#[derive(Clone, Copy)]
pub(crate) struct OriginDraft {
    pub rules: Rules,
    pub species: Option<Species>,
    pub background: Option<Background>,
    /// The bonuses are dropped if no origin that fits the rest offers them.
    pub bonuses: Option<Bonuses>,
    pub movable: bool,
    /// An origin that the undecided parts must differ from.
    pub unlike: Option<Origin>,
}

impl OriginDraft {
    /// Everything is decided as it is in `choices`.
    pub fn of(choices: &Choices) -> Self {
        let Origin { species, background, bonuses, movable } = choices.origin;
        let (species, background, bonuses) = (Some(species), Some(background), Some(bonuses));
        Self { rules: choices.rules, species, background, bonuses, movable, unlike: None }
    }

    /// Lets the bonuses move, unless a lock on the scores keeps them.
    pub fn with_open_bonuses(self, context: Context) -> Self {
        Self { bonuses: self.bonuses.filter(|_| context.held.contains(Part::Scores)), ..self }
    }

    /// Sets or opens the species. Under the 2014 rules its increases come with it.
    pub fn of_species(self, species: Option<Species>, context: Context) -> Self {
        let draft = Self { species, ..self };
        if self.rules.row().bonuses_from_species { draft.with_open_bonuses(context) } else { draft }
    }

    /// Opens the species or the background, whichever gives the bonuses, unless it is locked.
    pub fn with_open_bonus_source(self, context: Context) -> Self {
        match self.bonus_source() {
            bonus_source if context.held.contains(bonus_source) => self,
            Part::Species => Self { species: None, ..self },
            _ => Self { background: None, ..self },
        }
    }

    pub fn bonus_source(&self) -> Part {
        if self.rules.row().bonuses_from_species { Part::Species } else { Part::Background }
    }

    /// One origin for each source of bonuses that is still open, with the placements that it
    /// allows. The other half of an origin does not affect the scores, so it is drawn at random.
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
        let origins: Vec<_> = match self.bonus_source() {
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

    /// Each candidate with its bonuses where they do most for `goal`, and how well it then fits.
    fn rated(&self, goal: &Goal, scores: &Scores, seed: Seed) -> Vec<(Origin, i32)> {
        let rate = |(origin, placements): (Origin, Vec<Bonuses>)| {
            let best = goal.at_best(scores.base(), &placements)?;
            Some((Origin { bonuses: best.bonuses, ..origin }, best.points))
        };
        self.candidates(seed).into_iter().filter_map(rate).collect()
    }

    /// Races need leeway for variety, as often only one gives the best bonuses. Backgrounds do not.
    fn leeway(&self) -> i32 {
        if self.bonus_source() == Part::Species { LEEWAY } else { 0 }
    }

    /// Whether this draft leads to an origin that the generator might have chosen from `wider`.
    pub fn is_as_good_as(&self, wider: &Self, goal: &Goal, scores: &Scores, seed: Seed) -> bool {
        let best = |draft: &Self| best_of(&draft.rated(goal, scores, seed));
        best(self) >= best(wider) - self.leeway()
    }

    pub fn finish(&self, goal: &Goal, scores: &Scores, seed: Seed) -> Origin {
        let rated = self.rated(goal, scores, seed);
        let (species, background, _) = FALLBACK;
        one_of_the_best(&rated, self.leeway(), &mut self.bonus_source().stream(seed)).unwrap_or(
            Origin { species, background, bonuses: Bonuses::default(), movable: self.movable },
        )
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

    /// Whether some origin that is still open lets `scores` reach the minimums of `goal`.
    pub fn can_reach(&self, goal: &Goal, scores: &Scores, seed: Seed) -> bool {
        let reaches = |bonuses: Bonuses| goal.shortfall(bonuses.raise(scores.base())) == 0;
        goal.least.is_empty() || self.placements(seed).into_iter().any(reaches)
    }

    /// Ranks the subclasses that are `possible`. The filters are relaxed if nothing passes them.
    fn ranked(
        &self,
        scores: &Scores,
        filters: Filters,
        possible: &dyn Fn(Subclass) -> bool,
        seed: Seed,
    ) -> Vec<Ranked<Subclass>> {
        let placements = self.placements(seed);
        let lesser =
            [filters, Filters { books: filters.books, ..Filters::default() }, Filters::default()];
        let mut rankings = lesser.into_iter().map(|filters| {
            rank(self.rules, scores, &placements, &|subclass| {
                possible(subclass) && filters.allows(subclass, self.rules)
            })
        });
        rankings.find(|ranked| !ranked.is_empty()).unwrap_or_default()
    }

    /// Draws one of the three classes, other than `except`, that suit these origins best, and one
    /// of its subclasses.
    pub fn draw_class(
        &self,
        scores: &Scores,
        filters: Filters,
        except: Option<Class>,
        seed: Seed,
    ) -> Subclass {
        let possible =
            |subclass: Subclass| Some(subclass.class()) != except && self.rules.favours(subclass);
        let ranked = self.ranked(scores, filters, &possible, seed);
        let best = leaders(&ranked).iter().take(3);
        let base = scores.base();
        let rate = |&Ranked { option, points, fit: Fit { style, .. }, .. }: &Ranked<Subclass>| {
            let wastes_strength = base[Str] > base[Dex].max(12)
                && style.main != Str
                && style.armor != ArmorStyle::Heavy;
            (option.class(), points - 2 * LEEWAY * i32::from(wastes_strength))
        };
        let rated: Vec<_> = best.map(rate).collect();
        one_of_the_best(&rated, LEEWAY, &mut Part::Class.stream(seed))
            .and_then(|class| draw_among(&ranked, class, filters, seed))
            .unwrap_or(FALLBACK.2)
    }

    /// Draws a subclass for the class of `like`. With `other` it is not `like` itself.
    pub fn draw_subclass(
        &self,
        scores: &Scores,
        filters: Filters,
        like: Subclass,
        other: bool,
        seed: Seed,
    ) -> Subclass {
        // Without the Handbooks' tables, a class may have no whole subclass to change to.
        let draw = |must_be_whole: bool| {
            let possible = |subclass: Subclass| {
                subclass.class() == like.class()
                    && !(other && subclass == like)
                    && (!must_be_whole || self.rules.favours(subclass))
            };
            draw_among(&self.ranked(scores, filters, &possible, seed), like.class(), filters, seed)
        };
        draw(true).or_else(|| draw(false)).unwrap_or(like)
    }
}

/// Goes by fit alone, so that subclasses with the same needs come up equally often. A player who
/// asks for something simple gets the simplest, even of a class that has nothing simple.
fn draw_among(
    ranked: &[Ranked<Subclass>],
    class: Class,
    filters: Filters,
    seed: Seed,
) -> Option<Subclass> {
    let rate = |&Ranked { option, fit, .. }: &Ranked<Subclass>| {
        let effort = if filters.simple { option.profile().difficulty as i32 } else { 0 };
        (option.class() == class).then_some((option, fit.points - 10 * LEEWAY * effort))
    };
    let rated: Vec<_> = ranked.iter().filter_map(rate).collect();
    one_of_the_best(&rated, SUBCLASS_LEEWAY, &mut Part::Subclass.stream(seed))
}

/// Just `decided` if it is legal, and otherwise every legal option but `except`.
fn open<T: Copy + PartialEq>(legal: &[T], decided: Option<T>, except: Option<T>) -> Vec<T> {
    match decided.filter(|decided| legal.contains(decided)) {
        Some(decided) => vec![decided],
        None => legal.iter().copied().filter(|&option| Some(option) != except).collect(),
    }
}
