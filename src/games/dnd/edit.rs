//! The user's own changes, and what must follow from them.

use super::{
    advice::{Goal, draft::OriginDraft, suggestions},
    character::{
        Choices, ClassLevels, ClassPlan, Filters,
        origin::Bonuses,
        person::{Age, Alignment},
        scores::{Arrange, Method, Pool},
    },
    recipe::{parse_build, parse_level, parse_movable},
    rules::{
        Ability, Array, Class, Level, Rules, Score, Subclass, backgrounds::Background,
        house_rules::HouseRules, point_buy, species::Species,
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
        let decided = OriginDraft::of(self);
        match field {
            Field::Part(Part::Class) => self.choose_class(Class::parse(text)?, context),
            Field::Part(Part::Subclass) | Field::OtherSubclass => {
                let mut own = Subclass::of_edition(self.rules);
                own.retain(|subclass| self.class_plan.class_levels.has(subclass.class()));
                self.take_subclass(Subclass::parse_among(&own, text)?);
                self.complete_origin(decided.with_open_bonuses(context), context);
            }
            suggestions::SUBCLASS => {
                let subclass = Subclass::parse_among(&Subclass::of_edition(self.rules), text)?;
                self.take_suggestion(subclass.into(), context);
            }
            suggestions::BUILD => {
                let build = parse_build(self.rules, text)?;
                self.take_suggestion(ClassPlan::of_build(build, self.rules), context);
            }
            suggestions::SWAP => {
                let (first, second) =
                    self.best_swap().ok_or_else(|| Error::new("No swap would help."))?;
                self.scores.seating.swap(first as usize, second as usize);
                self.complete_origin(OriginDraft { bonuses: None, ..decided }, context);
            }
            Field::Part(Part::Species) => {
                let species = Species::parse_among(edition.species, text)?;
                self.complete_origin(decided.of_species(Some(species), context), context);
            }
            Field::Part(Part::Background) => {
                let background = Some(Background::parse_among(edition.backgrounds, text)?);
                self.complete_origin(OriginDraft { background, ..decided }, context);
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
                self.complete_origin(OriginDraft { bonuses: None, ..decided }, context)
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
            self.scores.seat(
                Some(&Goal::of(typical.profile().styles)),
                &mut Part::Scores.stream(context.seed),
            );
        }
        let draft =
            OriginDraft::of(self).with_open_bonuses(context).with_open_bonus_source(context);
        self.class_plan =
            draft.draw_subclass(&self.scores, self.filters, typical, false, context.seed).into();
        self.refit_origin(context);
    }

    /// The origin changes, if it is not held and another serves the calling better.
    fn refit_origin(&mut self, context: Context) {
        let same = OriginDraft::of(self).with_open_bonuses(context);
        let any = same.with_open_bonus_source(context);
        let stays = same.is_as_good_as(&any, &self.goal(), &self.scores, context.seed);
        self.complete_origin(if stays { same } else { any }, context);
    }

    /// Takes the origin that was suggested with `calling` too, as far as it is not held.
    fn take_suggestion(&mut self, class_plan: ClassPlan, context: Context) {
        if class_plan == self.class_plan {
            return;
        }
        self.class_plan = class_plan;
        let (build, class) = (self.class_plan.build, self.class_plan.class_levels.first().class());
        let Some(fit) = self.goal().at_best(self.scores.base(), &self.placements_for(build)) else {
            return;
        };
        let suited =
            self.suited_origin(class, build.and_then(|build| build.species(self.rules)), &fit);
        let origin = |part| if context.held.has(part) { self.origin } else { suited };
        let (species, background) =
            (origin(Part::Species).species, origin(Part::Background).background);
        let keeps_bonuses = (species, background) == (suited.species, suited.background)
            || context.held.has(Part::Scores);
        let bonuses = keeps_bonuses.then_some(origin(Part::Scores).bonuses);
        let draft = OriginDraft {
            species: Some(species),
            background: Some(background),
            bonuses,
            ..OriginDraft::of(self)
        };
        self.complete_origin(draft, context);
    }

    /// Takes the level after `step` others in another class, and if it is the latest, all later ones.
    fn take_step(&mut self, step: usize, text: &str) -> Result<()> {
        let open = self.derive().class_options.get(step).cloned().ok_or_else(not_on_the_sheet)?;
        let mut steps = self.class_plan.class_levels.steps(Level::clamped(20));
        if Class::parse(text)? == steps[step].class() {
            return Ok(());
        }
        let class = Class::parse_among(&open, text)?;
        let subclass = steps
            .iter()
            .copied()
            .find(|subclass| subclass.class() == class)
            .unwrap_or(class.typical(self.rules));
        let end = if step + 1 == self.level.get() as usize { steps.len() } else { step + 1 };
        steps[step..end].fill(subclass);
        let stages = steps
            .chunk_by(|a, b| a == b)
            .map(|stage| (stage[0], Level::clamped(stage.len() as i32)));
        self.class_plan =
            ClassPlan { class_levels: ClassLevels::new(stages.collect()), build: None };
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
                self.class_plan.move_to(self.rules);
                self.complete_origin(
                    OriginDraft { bonuses: None, ..OriginDraft::of(self) },
                    context,
                );
                self.refit_origin(context);
            }
            "method" if self.scores.came_from(Method::parse(text)?) => {}
            "method" => {
                self.scores.options.method = Method::parse(text)?;
                self.take_scores(None, context);
            }
            "scores" => {
                let typed: Array = input::scores(text)?;
                self.take_scores(Some(Pool::Typed(typed)), context);
            }
            "arrange" if Arrange::parse(text)? == self.scores.options.arrange => {}
            "arrange" => {
                self.scores.options.arrange = Arrange::parse(text)?;
                self.take_scores(Some(self.scores.pool), context);
            }
            "increases" => {
                self.origin.movable = parse_movable(text)?;
                if self.rules.row().bonuses_from_species {
                    self.complete_origin(
                        OriginDraft { bonuses: None, ..OriginDraft::of(self) },
                        context,
                    );
                }
            }
            _ if Filters::KEYS.contains(&key) => self.filters.set(key, text)?,
            _ if HouseRules::KEYS.contains(&key) => {
                self.scores.options.house_rules.set(key, text)?;
                if matches!(self.scores.pool, Pool::Rolled(dice) if !self.scores.options.house_rules.allows(dice))
                {
                    self.take_scores(None, context);
                }
            }
            _ => return Err(not_on_the_sheet()),
        }
        Ok(())
    }
}
