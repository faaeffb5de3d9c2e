//! The user's own changes, and what must follow from them.

use super::{
    Ability, Array, Choices, Class, Rules, Score,
    backgrounds::Background,
    draft::Draft,
    point_buy,
    recipe::parse_level,
    scores::{Arrange, Method, Pool},
    species::Species,
};
use crate::{
    catalogue::Listed,
    games::{Context, entry_at, not_on_the_sheet},
    input::{self, Error, Result, whole_number},
    parts::{Field, Part},
};

impl Choices {
    pub(super) fn change(&mut self, field: Field, text: &str, context: Context) -> Result<()> {
        let edition = self.rules.row();
        let decided = Draft::of(self);
        match field {
            Field::Part(Part::Class) => {
                let class = Class::parse(text)?;
                if class != self.class {
                    if !context.held.has(Part::Scores) {
                        self.scores.seat(Some(class), &mut Part::Scores.stream(context.seed));
                    }
                    self.take_class(class, context);
                }
            }
            Field::Suggestion(Part::Class) => self.take_class(Class::parse(text)?, context),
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
                let target = Ability::parse_among(self.origin.open_abilities(self.rules), text)?;
                self.origin.bonuses.swap(entry_at(position)?, target);
            }
            Field::Setting(key) => self.take_setting(key, text, context)?,
            _ => return Err(not_on_the_sheet()),
        }
        Ok(())
    }

    /// The origin changes too, if it is not held and another serves `class` better.
    fn take_class(&mut self, class: Class, context: Context) {
        self.class = class;
        let same = Draft::of(self).with_loose_bonuses(context);
        let any = same.with_loose_giver(context);
        let stays = same.is_as_good_as(&any, class, &self.scores, context.seed);
        self.settle(if stays { same } else { any }, context);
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
                self.settle(Draft { bonuses: None, ..Draft::of(self) }, context);
                self.take_class(self.class, context);
            }
            "method" if self.scores.came_by(Method::parse(text)?) => {}
            "method" => {
                self.scores.method = Method::parse(text)?;
                self.take_scores(None, context);
            }
            "scores" => {
                let typed: Array = input::scores(text)?;
                self.take_scores(Some(Pool::Typed(typed)), context);
            }
            "arrange" if Arrange::parse(text)? == self.scores.arrange => {}
            "arrange" => {
                self.scores.arrange = Arrange::parse(text)?;
                self.take_scores(Some(self.scores.pool), context);
            }
            _ => return Err(not_on_the_sheet()),
        }
        Ok(())
    }
}
