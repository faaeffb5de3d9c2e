//! Reading the parameters of a D&D character.

use enumset::EnumSet;

use super::{
    character::{
        Build, ClassLevels, ClassPlan, Filters, Part,
        scores::{Arrange, Method, Pool, ScoreOptions},
    },
    rules::{
        Array, Arrays, Class, Level, Rules, Score, Subclass, backgrounds::Background, books::Books,
        house_rules::HouseRules, species::Species,
    },
    setting::{MOVABLE, MUNDANE, REROLL_ONES, SIMPLE, parse_floor, parse_level, parse_role},
};
use crate::{
    base::{
        catalogue::Listed,
        input::{self, Error, Result},
    },
    games::Parameters,
    sheet::list,
};

pub(crate) const KEYS: &[&str] = &[
    "rules",
    "level",
    "class",
    "subclass",
    "build",
    "species",
    "background",
    "method",
    "scores",
    "arrays",
    "reroll",
    "floor",
    "arrange",
    "increases",
    "role",
    "play",
    "books",
    "magic-items",
];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Options {
    pub rules: Rules,
    pub level: Level,
    /// Unless it is a build, its subclasses only stand for their classes.
    pub class_plan: Option<ClassPlan>,
    /// Whether a class or a build is asked for, and not just implied by a subclass.
    pub names_class: bool,
    pub subclasses: Vec<Subclass>,
    pub species: Option<Species>,
    pub background: Option<Background>,
    pub movable: bool,
    pub scoring: ScoreOptions,
    /// Scores that are given in place of the method.
    pub scores: Option<Array>,
    /// Whether a method is named too, which those scores must then be legal under.
    pub names_method: bool,
    /// A list that is drawn from in place of the user's own.
    pub arrays: Option<Arrays>,
    pub filters: Filters,
    /// Whether characters above level 1 start without magic items.
    pub is_mundane: bool,
}

/// `build`, if it works under `rules`.
pub(super) fn build_in(rules: Rules, build: Build) -> Result<Build> {
    match build.edition(rules) {
        other if other == rules => Ok(build),
        other => Err(Error::new(format!("The build “{}” needs rules={}.", build.id(), other.id()))),
    }
}

/// Reads `wizard`, or levels in the order taken such as `fighter:2,wizard:3`, and gives the total
/// level too. The last class may leave its levels to `level`.
fn parse_classes(rules: Rules, text: &str, level: Option<Level>) -> Result<(ClassLevels, Level)> {
    let (mut stages, mut is_open) = (Vec::new(), false);
    for stage in text.split(',') {
        if is_open {
            return Err(Error::new("Give each class its levels, as in fighter:2,wizard:3."));
        }
        is_open = !stage.contains(':');
        let (class, levels) = stage.split_once(':').unwrap_or((stage, "1"));
        stages.push((Class::parse(class)?.typical(rules), parse_level(levels)?));
    }
    let total: i32 = stages.iter().map(|(_, levels)| levels.get()).sum();
    let total = Level::parse("The sum of the levels", &total.to_string())?;
    match level {
        Some(level) if level != total && !is_open => Err(Error::new(format!(
            "The level is {level}, but the classes have {total} levels. Give one, or make them agree."
        ))),
        _ => Ok((ClassLevels::new(stages), level.unwrap_or(total))),
    }
}

/// The class plan that `class`, `subclass` and `build` agree on.
fn class_plan(
    rules: Rules,
    class_levels: Option<ClassLevels>,
    subclasses: &[Subclass],
    build: Option<Build>,
) -> Result<Option<ClassPlan>> {
    if let Some(build) = build {
        return match class_levels.is_none() && subclasses.is_empty() {
            true => Ok(Some(ClassPlan::of_build(build, rules))),
            false => Err(Error::new("A build has its own classes. Leave out class and subclass.")),
        };
    }
    let Some(mut class_levels) = class_levels.or(subclasses.first().map(|&only| only.into()))
    else {
        return Ok(None);
    };
    subclasses.iter().for_each(|&subclass| class_levels.take(subclass));
    let planned = class_levels.planned();
    if let Some(stray) = subclasses.iter().find(|subclass| !planned.contains(subclass)) {
        let allowed = Subclass::of_edition(rules)
            .into_iter()
            .filter(|subclass| class_levels.has(subclass.class()));
        return Err(Error::new(format!(
            "The subclass “{}” does not go with this class. Allowed, one for each class: {}.",
            stray.id(),
            list(allowed.map(Subclass::id))
        )));
    }
    Ok(Some(ClassPlan { class_levels, build: None }))
}

/// Reads an entry of the edition's own list. One that only the other edition has gets its own
/// message.
fn parse_in_edition<T: Listed>(rules: Rules, legal: &[T], text: &str) -> Result<T> {
    T::parse_among(legal, text).map_err(|unknown| match T::parse(text) {
        Ok(entry) => Error::new(format!(
            "The {} rules have no {} “{}”. Allowed: {}.",
            rules.name(),
            T::KIND,
            entry.id(),
            list(legal.iter().map(|entry| entry.id()))
        )),
        Err(_) => unknown,
    })
}

impl Options {
    pub fn read(given: &Parameters) -> Result<Self> {
        let rules = given.read("rules", Rules::parse)?.unwrap_or_default();
        let edition = rules.row();
        let level = given.read("level", parse_level)?;
        let (class_levels, reached) =
            given.read("class", |text| parse_classes(rules, text, level))?.unzip();
        let level = reached.or(level).unwrap_or_default();
        let subclass = |id| parse_in_edition(rules, &Subclass::of_edition(rules), id);
        let subclasses =
            given.get("subclass").into_iter().flat_map(|ids| ids.split(',')).map(subclass);
        let subclasses: Vec<_> = subclasses.collect::<Result<_>>()?;
        let build = given.read("build", |id| build_in(rules, Build::parse(id)?))?;

        let filters = Filters {
            role: given.read("role", parse_role)?.flatten(),
            simple: given.read("play", |text| SIMPLE.parse(text))?.unwrap_or_default(),
            books: given.read("books", Books::parse)?.unwrap_or_default(),
        };
        let house_rules = HouseRules {
            reroll_ones: given.read("reroll", |text| REROLL_ONES.parse(text))?.unwrap_or_default(),
            floor: given.read("floor", parse_floor)?.unwrap_or_default(),
        };
        let arrays = given.read("arrays", Arrays::parse)?;
        let implied = match &arrays {
            Some(_) => Method::Array,
            None if house_rules != HouseRules::default() => Method::Dice,
            None => Method::default(),
        };
        Ok(Self {
            rules,
            level,
            names_class: class_levels.is_some() || build.is_some(),
            class_plan: class_plan(rules, class_levels, &subclasses, build)?,
            subclasses,
            species: given.read("species", |id| parse_in_edition(rules, edition.species, id))?,
            background: given
                .read("background", |id| parse_in_edition(rules, edition.backgrounds, id))?,
            movable: given.read("increases", |text| MOVABLE.parse(text))?.unwrap_or_default(),
            scoring: ScoreOptions {
                method: given.read("method", Method::parse)?.unwrap_or(implied),
                arrange: given.read("arrange", Arrange::parse)?.unwrap_or_default(),
                house_rules,
            },
            scores: given.read("scores", input::scores)?,
            names_method: given.get("method").is_some(),
            arrays,
            filters,
            is_mundane: given.read("magic-items", |text| MUNDANE.parse(text))?.unwrap_or_default(),
        })
    }

    /// Scores that their named method cannot give are put down to it, and so become a problem.
    pub fn given_pool(&self) -> Option<Pool> {
        let scores = self.scores?;
        let is_legal = !self.names_method || self.scoring.method.can_give(scores.map(Score::get));
        Some(if is_legal { Pool::Typed(scores) } else { Pool::Taken(scores) })
    }

    pub fn asked_for(&self) -> EnumSet<Part> {
        let asked = [
            self.names_class.then_some(Part::Class),
            self.subclasses.first().map(|_| Part::Subclass),
            self.species.map(|_| Part::Species),
            self.background.map(|_| Part::Background),
        ];
        asked.into_iter().flatten().collect()
    }
}

/// Drops or changes the parameters that would stand in the way of a new value for `key`.
pub(super) fn make_room(parameters: &mut Parameters, key: &str) {
    match (key, parameters.get("class").and_then(|classes| classes.rsplit_once(':'))) {
        // The last class takes whatever levels a new level leaves it.
        ("level", Some((classes, levels))) if !levels.contains(',') => {
            let classes = classes.to_owned();
            parameters.set("class", classes);
        }
        // Given scores stand in place of a method, so choosing either ends the other.
        ("method", _) => parameters.remove("scores"),
        ("scores", _) => parameters.remove("method"),
        _ => {}
    }
}
