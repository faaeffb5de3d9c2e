//! The user's own changes, and what must follow from them.

use super::{
    advice::{Aim, Wants, draft::Draft, suggestions},
    character::{
        Calling, Choices, ClassLevels,
        origin::Bonuses,
        person::{Age, Alignment},
        scores::{Arrange, Method, Pool},
    },
    recipe::{parse_build, parse_level, parse_movable},
    rules::{
        Ability, Array, Class, Level, Rules, Score, Subclass, backgrounds::Background, odds::House,
        point_buy, species::Species,
    },
};
use crate::{
    base::{
        catalogue::Listed,
        input::{self, Error, Result, whole_number},
    },
    games::{Context, entry_at, not_on_the_sheet},
    parts::{Field, Part},
};

impl Choices {
    pub fn change(&mut self, field: Field, text: &str, context: Context) -> Result<()> {
        let edition = self.rules.row();
        let decided = Draft::of(self);
        match field {
            Field::Part(Part::Class) => self.choose_class(Class::parse(text)?, context),
            Field::Part(Part::Subclass) | Field::OtherSubclass => {
                let mut own = Subclass::of_edition(self.rules);
                own.retain(|subclass| self.calling.class_levels.has(subclass.class()));
                self.take_subclass(Subclass::parse_among(&own, text)?);
                self.settle(decided.with_loose_bonuses(context), context);
            }
            suggestions::SUBCLASS => {
                let subclass = Subclass::parse_among(&Subclass::of_edition(self.rules), text)?;
                self.take_suggestion(subclass.into(), context);
            }
            suggestions::BUILD => {
                let build = parse_build(self.rules, text)?;
                self.take_suggestion(Calling::of_build(build, self.rules), context);
            }
            suggestions::SWAP => {
                let (first, second) =
                    self.best_swap().ok_or_else(|| Error::new("No swap would help."))?;
                self.scores.seating.swap(first as usize, second as usize);
                self.settle(Draft { bonuses: None, ..decided }, context);
            }
            Field::Part(Part::Species) => {
                let species = Species::parse_among(edition.species, text)?;
                self.settle(decided.of_species(Some(species), context), context);
            }
            Field::Part(Part::Background) => {
                let background = Some(Background::parse_among(edition.backgrounds, text)?);
                self.settle(Draft { background, ..decided }, context);
            }
            Field::Score(position) => self.set_score(entry_at(position)?, text)?,
            Field::Swap(first, second) => {
                let (first, second): (Ability, Ability) = (entry_at(first)?, entry_at(second)?);
                self.scores.seating.swap(first as usize, second as usize);
            }
            Field::Bonus(position) => {
                let from = entry_at(position)?;
                let to = Ability::parse_among(&self.origin.open_abilities(self.rules, from), text)?;
                self.origin.bonuses.swap(from, to);
            }
            Field::Spread if self.rules.row().bonuses_from_species => {
                return Err(not_on_the_sheet());
            }
            Field::Spread if text.is_empty() => {
                self.settle(Draft { bonuses: None, ..decided }, context)
            }
            Field::Spread => self.origin.bonuses = Bonuses::spread(self.origin.background.row()),
            Field::Part(Part::Alignment) => self.alignment = Alignment::parse(text)?,
            Field::Part(Part::Age) => self.age = Age::parse("The age", text)?,
            Field::Step(step) => self.take_step(step, text)?,
            Field::Pick(..) => self.take_answer(field, text, context)?,
            Field::Own(at, what) => self.change_extra(at, what, text)?,
            Field::Setting(key) => self.take_setting(key, text, context)?,
            _ => return Err(not_on_the_sheet()),
        }
        Ok(())
    }

    /// The same dice are seated for `class`, unless they are held.
    fn choose_class(&mut self, class: Class, context: Context) {
        if class == self.main().class() {
            return;
        }
        let typical = class.typical(self.rules);
        if !context.held.has(Part::Scores) {
            self.scores
                .seat(Some(&Aim::of(typical.row().styles)), &mut Part::Scores.stream(context.seed));
        }
        let draft = Draft::of(self).with_loose_bonuses(context).with_loose_giver(context);
        self.calling =
            draft.draw_subclass(&self.scores, self.wants, typical, false, context.seed).into();
        self.refit_origin(context);
    }

    /// The origin changes, if it is not held and another serves the calling better.
    fn refit_origin(&mut self, context: Context) {
        let same = Draft::of(self).with_loose_bonuses(context);
        let any = same.with_loose_giver(context);
        let stays = same.is_as_good_as(&any, &self.aim(), &self.scores, context.seed);
        self.settle(if stays { same } else { any }, context);
    }

    /// Takes the origin that was suggested with `calling` too, as far as it is not held.
    fn take_suggestion(&mut self, calling: Calling, context: Context) {
        if calling == self.calling {
            return;
        }
        self.calling = calling;
        let (build, class) = (self.calling.build, self.calling.class_levels.first().class());
        let Some(fit) = self.aim().at_best(self.scores.base(), &self.placements_for(build)) else {
            return;
        };
        let suited = self.suited_origin(class, build.and_then(|it| it.species(self.rules)), &fit);
        let origin = |part| if context.held.has(part) { self.origin } else { suited };
        let (species, background) =
            (origin(Part::Species).species, origin(Part::Background).background);
        let keeps_bonuses = (species, background) == (suited.species, suited.background)
            || context.held.has(Part::Scores);
        let bonuses = keeps_bonuses.then_some(origin(Part::Scores).bonuses);
        let draft = Draft {
            species: Some(species),
            background: Some(background),
            bonuses,
            ..Draft::of(self)
        };
        self.settle(draft, context);
    }

    /// Takes the level after `step` others in another class, and if it is the latest, all later ones.
    fn take_step(&mut self, step: usize, text: &str) -> Result<()> {
        let open = self.derive().openings.get(step).cloned().ok_or_else(not_on_the_sheet)?;
        let mut steps = self.calling.class_levels.steps(Level::clamped(20));
        if Class::parse(text)? == steps[step].class() {
            return Ok(());
        }
        let class = Class::parse_among(&open, text)?;
        let subclass = steps
            .iter()
            .copied()
            .find(|it| it.class() == class)
            .unwrap_or(class.typical(self.rules));
        let end = if step + 1 == self.level.get() as usize { steps.len() } else { step + 1 };
        steps[step..end].fill(subclass);
        let legs =
            steps.chunk_by(|a, b| a == b).map(|leg| (leg[0], Level::clamped(leg.len() as i32)));
        self.calling = Calling { class_levels: ClassLevels::new(legs.collect()), build: None };
        Ok(())
    }

    fn set_score(&mut self, ability: Ability, text: &str) -> Result<()> {
        let mut score = Score::parse(ability.name(), text)?;
        if self.scores.are_bought() {
            let affordable = point_buy::affordable(self.scores.base(), ability as usize);
            let hint = "Lower another score first, or choose “Typed in” under Options.";
            score =
                whole_number(&format!("With these points, {}", ability.name()), text, affordable)
                    .map(Score::clamped)
                    .map_err(|error| Error::new(format!("{error} {hint}")))?;
        }
        self.scores.set(ability, score);
        Ok(())
    }

    fn take_setting(&mut self, key: &str, text: &str, context: Context) -> Result<()> {
        match key {
            "level" => self.level = parse_level(text)?,
            "rules" if Rules::parse(text)? == self.rules => {}
            "rules" => {
                self.rules = Rules::parse(text)?;
                self.calling.move_to(self.rules);
                self.settle(Draft { bonuses: None, ..Draft::of(self) }, context);
                self.refit_origin(context);
            }
            "method" if self.scores.came_by(Method::parse(text)?) => {}
            "method" => {
                self.scores.way.method = Method::parse(text)?;
                self.take_scores(None, context);
            }
            "scores" => {
                let typed: Array = input::scores(text)?;
                self.take_scores(Some(Pool::Typed(typed)), context);
            }
            "arrange" if Arrange::parse(text)? == self.scores.way.arrange => {}
            "arrange" => {
                self.scores.way.arrange = Arrange::parse(text)?;
                self.take_scores(Some(self.scores.pool), context);
            }
            "increases" => {
                self.origin.movable = parse_movable(text)?;
                if self.rules.row().bonuses_from_species {
                    self.settle(Draft { bonuses: None, ..Draft::of(self) }, context);
                }
            }
            _ if Wants::KEYS.contains(&key) => self.wants.set(key, text)?,
            _ if House::KEYS.contains(&key) => {
                self.scores.way.house.set(key, text)?;
                if matches!(self.scores.pool, Pool::Rolled(dice) if !self.scores.way.house.allows(dice))
                {
                    self.take_scores(None, context);
                }
            }
            _ => return Err(not_on_the_sheet()),
        }
        Ok(())
    }
}
