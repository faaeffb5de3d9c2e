//! Making an edit, with what must follow from it.

mod belongings;
mod level_up;

use super::{
    Edit,
    advice::{Context, Goal, draft::OriginDraft},
    character::{Choices, ClassLevels, ClassPlan, Part, origin::Bonuses, scores::Pool},
    options::build_in,
    rules::{Ability, Class, Level, Score, Subclass, point_buy},
    setting::Setting,
};
use crate::{
    base::{
        catalogue::Listed,
        input::{Error, Result, whole_number},
    },
    games::dispatch::no_such_part,
    sheet::GamePart,
};

/// `entry`, if it is among those that are `allowed`.
fn among<T: Listed>(allowed: &[T], entry: T) -> Result<T> {
    match allowed.contains(&entry) {
        true => Ok(entry),
        false => Err(Error::unknown(T::KIND, &entry.id(), allowed.iter().map(|entry| entry.id()))),
    }
}

impl Choices {
    pub(super) fn apply(&mut self, edit: &Edit, context: Context) -> Result<()> {
        let edition = self.rules.row();
        let decided = OriginDraft::of(self);
        match edit.clone() {
            Edit::Class(class) => self.choose_class(class, context),
            Edit::Subclass(subclass) | Edit::OtherSubclass(subclass) => {
                let mut own = Subclass::of_edition(self.rules);
                own.retain(|subclass| self.class_plan.class_levels.has(subclass.class()));
                self.take_subclass(among(&own, subclass)?);
                self.complete_origin(decided.with_open_bonuses(context), context);
            }
            Edit::SuggestedSubclass(subclass) => {
                let subclass = among(&Subclass::of_edition(self.rules), subclass)?;
                if subclass.class() == self.main().class() {
                    self.class_plan = subclass.into();
                    self.complete_origin(decided.with_open_bonuses(context), context);
                } else {
                    self.take_suggestion(subclass.into(), context);
                }
            }
            Edit::SuggestedBuild(build) => {
                let build = build_in(self.rules, build)?;
                self.take_suggestion(ClassPlan::of_build(build, self.rules), context);
            }
            Edit::LevelIn { earlier, class } => self.take_step(earlier, class)?,
            Edit::Species(species) => {
                let species = Some(among(edition.species, species)?);
                self.complete_origin(decided.of_species(species, context), context);
            }
            Edit::Background(background) => {
                let background = Some(among(edition.backgrounds, background)?);
                self.complete_origin(OriginDraft { background, ..decided }, context);
            }
            Edit::Score(ability, score) => self.set_score(ability, score)?,
            Edit::Swap(first, second) => self.scores.seating.swap(first as usize, second as usize),
            Edit::BestSwap => {
                let (first, second) =
                    self.best_swap().ok_or_else(|| Error::new("No swap would help."))?;
                self.scores.seating.swap(first as usize, second as usize);
                self.place_bonuses(context);
            }
            Edit::BestBonuses => self.place_bonuses(context),
            Edit::MoveBonus { from, to } => {
                let to = among(&self.origin.open_abilities(self.rules, from), to)?;
                self.origin.bonuses.swap(from, to);
            }
            Edit::SpreadBonuses(_) if edition.bonuses_from_species => return Err(no_such_part()),
            Edit::SpreadBonuses(false) => self.place_bonuses(context),
            Edit::SpreadBonuses(true) => {
                self.origin.bonuses = Bonuses::spread(self.origin.background.row())
            }
            Edit::Alignment(alignment) => self.alignment = alignment,
            Edit::Age(age) => self.age = age,
            Edit::Pick(id, answer) => self.take_answer(id, answer, context)?,
            Edit::LevelUp => self.level_up()?,
            Edit::HitDie(roll) => self.set_hit_die(roll),
            Edit::RollHitDie => self.roll_hit_die(context.seed),
            Edit::Acquire(goods) => self.acquire(goods)?,
            Edit::Item(goods, edit) => self.change_item(goods, edit)?,
            Edit::Gold(gold) => self.inventory.spent = self.derive().gold - gold,
            Edit::AddExtra(extra) => self.add_extra(extra)?,
            Edit::Extra(position, edit) => self.change_extra(position, edit)?,
            Edit::Setting(setting) => self.take_setting(setting, context),
        }
        Ok(())
    }

    /// Puts the origin's bonuses where they help most.
    fn place_bonuses(&mut self, context: Context) {
        self.complete_origin(OriginDraft { bonuses: None, ..OriginDraft::of(self) }, context);
    }

    /// Changes the class, and places the same scores for it unless they are held.
    fn choose_class(&mut self, class: Class, context: Context) {
        if class == self.main().class() {
            return;
        }
        let typical = class.typical(self.rules);
        if !context.held.contains(Part::Scores) {
            self.scores.seat(
                Some(&Goal::of(typical.profile().styles)),
                &mut Part::Scores.stream(context.seed),
            );
        }
        let draft =
            OriginDraft::of(self).with_open_bonuses(context).with_open_bonus_source(context);
        let drawn = draft.draw_subclass(&self.scores, self.filters, typical, false, context.seed);
        self.take_only_class(drawn, context);
        self.refit_origin(context);
    }

    /// Changes the origin if it is not held and another serves the classes better.
    fn refit_origin(&mut self, context: Context) {
        let same = OriginDraft::of(self).with_open_bonuses(context);
        let any = same.with_open_bonus_source(context);
        let stays = same.is_as_good_as(&any, &self.goal(), &self.scores, context.seed);
        self.complete_origin(if stays { same } else { any }, context);
    }

    /// Takes a suggested class plan, and the origin that was suggested with it as far as that is
    /// not held.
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
        let mut held = context.held;
        if held.contains(Part::Scores) {
            // Another origin might not give the bonuses that go with the scores.
            held |= OriginDraft::of(self).bonus_source();
        }
        let origin = |part| if held.contains(part) { self.origin } else { suited };
        let (species, background) =
            (origin(Part::Species).species, origin(Part::Background).background);
        let keeps_bonuses = (species, background) == (suited.species, suited.background)
            || context.held.contains(Part::Scores);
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
    fn take_step(&mut self, step: usize, class: Class) -> Result<()> {
        let open = self.derive().class_options.get(step).cloned().ok_or_else(no_such_part)?;
        let mut steps = self.class_plan.class_levels.steps(Level::clamped(20));
        if class == steps[step].class() {
            return Ok(());
        }
        let class = among(&open, class)?;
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

    fn set_score(&mut self, ability: Ability, score: Score) -> Result<()> {
        if self.scores.are_bought() {
            let affordable = point_buy::affordable(self.scores.base(), ability as usize);
            let hint = "Lower another score first, or choose “Typed in” under Options.";
            whole_number(
                &format!("With these points, {}", ability.name()),
                &score.to_string(),
                affordable,
            )
            .map_err(|error| Error::new(format!("{error} {hint}")))?;
        }
        self.scores.set(ability, score);
        Ok(())
    }

    fn take_setting(&mut self, setting: Setting, context: Context) {
        if self.own_settings().contains(&setting) {
            return;
        }
        match setting {
            Setting::Level(level) => self.level = level,
            Setting::Rules(rules) => {
                self.origin.species = self.lineage_as_race(rules).unwrap_or(self.origin.species);
                self.rules = rules;
                self.class_plan.move_to(rules);
                self.complete_origin(OriginDraft::of(self).with_open_bonuses(context), context);
            }
            Setting::Method(method) => {
                self.scores.options.method = method;
                self.take_scores(None, context);
            }
            Setting::Scores(typed) => self.take_scores(Some(Pool::Typed(typed)), context),
            Setting::Arrange(arrange) => {
                self.scores.options.arrange = arrange;
                self.take_scores(Some(self.scores.pool), context);
            }
            Setting::RerollOnes(is_on) => {
                self.scores.options.house_rules.reroll_ones = is_on;
                self.enforce_house_rules(context);
            }
            Setting::Floor(floor) => {
                self.scores.options.house_rules.floor = floor;
                self.enforce_house_rules(context);
            }
            Setting::MovableIncreases(is_on) => {
                self.origin.movable = is_on;
                if self.rules.row().bonuses_from_species {
                    self.complete_origin(OriginDraft::of(self).with_open_bonuses(context), context);
                }
            }
            Setting::Role(role) => self.filters.role = role,
            Setting::Simple(is_on) => self.filters.simple = is_on,
            Setting::Books(books) => self.filters.books = books,
            Setting::Mundane(is_on) => self.inventory.is_mundane = is_on,
        }
    }

    /// Rolls again if the house rules forbid the dice that the character has.
    fn enforce_house_rules(&mut self, context: Context) {
        if let Pool::Rolled(dice) = self.scores.pool
            && !self.scores.options.house_rules.allows(dice)
        {
            self.take_scores(None, context);
        }
    }
}
