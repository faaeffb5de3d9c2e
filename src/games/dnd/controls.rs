//! The options as the page shows them: controls in the drawer, and their values as chips.

use super::{
    Options,
    character::{
        Build, ClassPlan,
        scores::{Method, STANDARD_ARRAY},
    },
    rules::{Level, Score, backgrounds::Background, house_rules::HouseRules, species::Species},
    setting::{Setting, write_scores},
};
use crate::{
    base::{catalogue::Listed, input},
    games::{self, Chip},
    sheet::{Choice, Input, Question, list},
};

pub(super) fn level_question(level: Level) -> Question {
    Question::new("Level", Input::number("The level", level, Setting::Level))
}

fn house_rule_questions(rules: HouseRules) -> Vec<Question> {
    let ones = Input::switch(
        "Reroll ones",
        "Until each die shows 2 or more.",
        rules.reroll_ones,
        Setting::RerollOnes,
    );
    let floor = Input::number("The floor", rules.floor, Setting::Floor).in_steps_of(5);
    vec![
        Question::new("Dice", ones),
        Question::new("Lowest total", floor)
            .noted("A set that adds up to less is rolled again. The average is 73."),
    ]
}

impl Options {
    /// The method, unless scores stand in its place.
    fn method(&self) -> Option<Method> {
        Some(self.scoring.method).filter(|_| self.scores.is_none())
    }

    fn score_controls(&self) -> games::Setting {
        let mut controls =
            games::Setting::among("method", "Ability scores", self.method(), |method| method.row());
        let start = Setting::Scores(STANDARD_ARRAY.map(Score::clamped));
        let typing =
            Choice::new(&write_scores(STANDARD_ARRAY), "Typed in", start, self.scores.is_some())
                .noted("Takes the real dice on your table, but nothing checks that they are fair.");
        controls.alternatives.push(typing);
        if let Some(typed) = self.scores {
            let read = |text: &str| input::scores(text).map(Setting::Scores);
            let question =
                Question::new("Six scores", Input::line(write_scores(typed.map(Score::get)), read));
            controls.questions.push(question.noted("From 3 to 20, before bonuses."));
        } else if self.scoring.method == Method::Dice {
            controls.questions = house_rule_questions(self.scoring.house_rules);
        }
        controls
    }

    pub fn controls(&self) -> Vec<games::Setting> {
        let arrange = games::Setting::among(
            "arrange",
            "Placing them",
            Some(self.scoring.arrange),
            |arrange| arrange.row(),
        );
        let mut rules =
            games::Setting::among("rules", "Rules", Some(self.rules), |rules| rules.row().blurb);
        if self.rules.row().bonuses_from_species {
            let input = Input::switch(
                "Let a race’s increases move",
                "An optional rule: ask your table.",
                self.movable,
                Setting::MovableIncreases,
            );
            rules.questions.push(Question::new("Increases", input));
        }
        let items = Input::switch(
            "Start with magic items",
            "Above level 1: those usual for the level, with potions and spell components.",
            !self.is_mundane,
            |is_on| Setting::Mundane(!is_on),
        );
        let level = games::Setting::asking("Experience", vec![level_question(self.level)]);
        let treasure =
            games::Setting::asking("Treasure", vec![Question::new("Magic items", items)]);
        vec![level, self.score_controls(), arrange, rules, treasure]
    }

    pub fn chips(&self) -> Vec<Chip> {
        let level = Some(self.level).filter(|level| level.get() > 1);
        let classes = |class_plan: &ClassPlan| {
            list(class_plan.class_levels.planned().iter().map(|subclass| subclass.class().name()))
        };
        let is_house_ruled = self.method() == Some(Method::Dice)
            && self.scoring.house_rules != HouseRules::default();
        let method = if is_house_ruled {
            "4d6, house rules"
        } else {
            self.method().map_or("Typed in", Method::name)
        };
        let chips = [
            Chip::option(format!("{} rules", self.rules.name())),
            Chip::option(method),
            Chip::option(self.scoring.arrange.name()),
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
            Chip::fixed("magic-items", self.is_mundane.then_some("No magic items")),
            Chip::fixed("role", self.filters.role.map(Listed::name)),
            Chip::fixed("play", self.filters.simple.then_some("Simple to play")),
            Chip::fixed(
                "books",
                (self.filters.books != Default::default()).then_some("Our books only"),
            ),
        ];
        chips.into_iter().flatten().collect()
    }
}
