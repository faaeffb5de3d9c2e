//! The parameters of a D&D character, and how the options drawer offers them.

use super::{
    character::{
        Build, ClassLevels, ClassPlan, Filters,
        scores::{Arrange, Method, STANDARD_ARRAY, ScoreOptions},
    },
    rules::{
        Array, Arrays, Class, Level, Rules, Score, Subclass,
        backgrounds::Background,
        house_rules::{Floor, HouseRules, ONES},
        species::Species,
    },
};
use crate::{
    base::{
        catalogue::{Listed, slug},
        input::{self, Error, Result},
    },
    games::{Chip, Setting, recipe::Parameters},
    parts::Field,
    sheet::{Choice, Input, Question, Suggestion, list},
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
];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Recipe {
    pub rules: Rules,
    pub level: Level,
    /// Unless it is a build, its subclasses only stand for their classes.
    pub class_plan: Option<ClassPlan>,
    pub subclasses: Vec<Subclass>,
    pub species: Option<Species>,
    pub background: Option<Background>,
    pub movable: bool,
    pub options: ScoreOptions,
    /// In place of the method.
    pub scores: Option<Array>,
    /// In place of the user's own list.
    pub arrays: Option<Arrays>,
    pub filters: Filters,
}

pub(crate) fn parse_level(text: &str) -> Result<Level> {
    Level::parse("The level", text)
}

const MOVABLE: &str = "movable";

pub(crate) fn parse_movable(text: &str) -> Result<bool> {
    match slug(text).as_str() {
        word @ (MOVABLE | "own" | "") => Ok(word == MOVABLE),
        _ => Err(Error::unknown("increases", text, ["own", "movable"])),
    }
}

pub(crate) fn level_question(level: Level) -> Question {
    let input = Input::Number { value: level.get(), range: Level::RANGE, step: 1 };
    Question::new(Field::Setting("level"), "Level", input)
}

fn house_rule_questions(house_rules: HouseRules) -> Vec<Question> {
    let ones = Choice::new(ONES, "Reroll ones").noted("Until each die shows 2 or more.");
    let ones = Input::switch(ones, house_rules.reroll_ones);
    let floor = Input::Number { value: house_rules.floor.get(), range: Floor::RANGE, step: 5 };
    vec![
        Question::new(Field::Setting("reroll"), "Dice", ones),
        Question::new(Field::Setting("floor"), "Lowest total", floor)
            .noted("A set that adds up to less is rolled again. The average is 73."),
    ]
}

pub(crate) fn parse_build(rules: Rules, text: &str) -> Result<Build> {
    let build = Build::parse(text)?;
    match build.edition(rules) {
        other if other == rules => Ok(build),
        other => Err(Error::new(format!("The build “{}” needs rules={}.", build.id(), other.id()))),
    }
}

/// `wizard`, or levels in the order taken, `fighter:2,wizard:3`, with the level that they make.
/// The last class may leave its levels to `level`.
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

/// The calling that `class`, `subclass` and `build` agree on.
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

/// One of the edition's own list. What only the other edition has gets a message of its own.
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

impl Recipe {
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
        let build = given.read("build", |id| parse_build(rules, id))?;

        let (mut filters, mut house_rules) = (Filters::default(), HouseRules::default());
        for key in Filters::KEYS {
            given.read(key, |text| filters.set(key, text))?;
        }
        for key in HouseRules::KEYS {
            given.read(key, |text| house_rules.set(key, text))?;
        }
        let arrays = given.read("arrays", Arrays::parse)?;
        let implied = match &arrays {
            Some(_) => Method::Array,
            None if house_rules != HouseRules::default() => Method::Dice,
            None => Method::default(),
        };
        Ok(Self {
            rules,
            level,
            class_plan: class_plan(rules, class_levels, &subclasses, build)?,
            subclasses,
            species: given.read("species", |id| parse_in_edition(rules, edition.species, id))?,
            background: given
                .read("background", |id| parse_in_edition(rules, edition.backgrounds, id))?,
            movable: given.read("increases", parse_movable)?.unwrap_or_default(),
            options: ScoreOptions {
                method: given.read("method", Method::parse)?.unwrap_or(implied),
                arrange: given.read("arrange", Arrange::parse)?.unwrap_or_default(),
                house_rules,
            },
            scores: given.read("scores", input::scores)?,
            arrays,
            filters,
        })
    }

    /// The method, unless scores stand in its place.
    fn method(&self) -> Option<Method> {
        Some(self.options.method).filter(|_| self.scores.is_none())
    }

    pub fn options(&self) -> Vec<Setting> {
        let written = |scores: [i32; 6]| list(scores.map(|score| score.to_string()));
        let mut scores =
            Setting::among("method", "Ability scores", self.method(), |method| method.row());
        let typing = Choice::new(&written(STANDARD_ARRAY), "Typed in")
            .noted("Takes the real dice on your table, but nothing checks that they are fair.");
        scores.alternatives.push(Suggestion::new(
            Field::Setting("scores"),
            typing,
            self.scores.is_some(),
        ));
        if let Some(typed) = self.scores {
            let input = Input::Line(written(typed.map(Score::get)));
            let question = Question::new(Field::Setting("scores"), "Six scores", input);
            scores.questions.push(question.noted("From 3 to 20, before bonuses."));
        } else if self.options.method == Method::Dice {
            scores.questions = house_rule_questions(self.options.house_rules);
        }
        let mut rules =
            Setting::among("rules", "Rules", Some(self.rules), |rules| rules.row().blurb);
        if self.rules.row().bonuses_from_species {
            let option = Choice::new(MOVABLE, "Let a race’s increases move")
                .noted("An optional rule: ask your table.");
            let input = Input::switch(option, self.movable);
            rules.questions.push(Question::new(Field::Setting("increases"), "Increases", input));
        }
        vec![
            Setting::asking("Experience", vec![level_question(self.level)]),
            scores,
            Setting::among("arrange", "Placing them", Some(self.options.arrange), |arrange| {
                arrange.row()
            }),
            rules,
        ]
    }

    pub fn chips(&self) -> Vec<Option<Chip>> {
        let level = Some(self.level).filter(|level| level.get() > 1);
        let classes = |class_plan: &ClassPlan| {
            list(class_plan.class_levels.planned().iter().map(|subclass| subclass.class().name()))
        };
        let is_house_ruled = self.method() == Some(Method::Dice)
            && self.options.house_rules != HouseRules::default();
        let method = if is_house_ruled {
            "4d6, house rules"
        } else {
            self.method().map_or("Typed in", Method::name)
        };
        vec![
            Chip::option(format!("{} rules", self.rules.name())),
            Chip::option(method),
            Chip::option(self.options.arrange.name()),
            Chip::fixed("level", level.map(|level| format!("Level {level}"))),
            Chip::fixed("class", self.class_plan.as_ref().map(classes)),
            Chip::fixed(
                "subclass",
                Some(list(self.subclasses.iter().map(|subclass| subclass.name()))),
            ),
            Chip::fixed(
                "build",
                self.class_plan.as_ref().and_then(|class_plan| class_plan.build).map(Build::name),
            ),
            Chip::fixed("species", self.species.map(Species::name)),
            Chip::fixed("background", self.background.map(Background::name)),
            Chip::fixed("arrays", Some("The table’s arrays")),
            Chip::fixed("role", self.filters.role.map(Listed::name)),
            Chip::fixed("play", self.filters.simple.then_some("Simple to play")),
            Chip::fixed(
                "books",
                (self.filters.books != Default::default()).then_some("Our books only"),
            ),
        ]
    }
}
