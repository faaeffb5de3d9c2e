//! The user's own changes, and what must follow from them.

use std::ops::RangeInclusive;

use super::{Ability, Bonus, Choices, Class, Origin, Priorities, Race, recipe::parse_bonus};
use crate::{
    base::{
        catalogue::{Listed, NONE},
        input::{Result, whole_number},
    },
    games::{Context, entry_at, not_on_the_sheet},
    parts::{Field, Part},
};

fn parse_origin(defined: &[Origin], id: &str) -> Result<Option<Origin>> {
    let found = defined.iter().enumerate().find(|(position, _)| Origin::id(*position) == id);
    match found {
        None if id != NONE => Err(not_on_the_sheet()),
        found => Ok(found.map(|(_, origin)| origin.clone())),
    }
}

impl Choices {
    pub(super) fn change(&mut self, field: Field, text: &str, context: Context) -> Result<()> {
        let Context { seed, homebrew, .. } = context;
        match field {
            Field::Part(Part::Class) => self.take_class(Class::parse_or(NONE, text)?, context),
            Field::Part(Part::Species) => self.race = Race::parse_or(NONE, text)?,
            Field::Part(Part::Priorities) => self.take_priorities(Priorities::parse(text)?, seed),
            Field::Part(Part::Background) => {
                self.background = parse_origin(&homebrew.backgrounds, text)?
            }
            Field::Part(Part::Culture) => self.culture = parse_origin(&homebrew.cultures, text)?,
            Field::Score(position) => {
                let ability: Ability = entry_at(position)?;
                let wanted = whole_number(ability.name(), text, self.reach(ability))?;
                self.by_hand[ability] = Bonus::clamped(wanted - self.unadjusted(ability));
            }
            Field::Swap(first, second) => {
                let (first, second): (Ability, Ability) = (entry_at(first)?, entry_at(second)?);
                self.rolls.swap(first as usize, second as usize);
            }
            Field::Setting("bonus") => self.bonus = parse_bonus(text)?,
            _ => return Err(not_on_the_sheet()),
        }
        Ok(())
    }

    /// What the score can be made by hand. The dice stay as they fell.
    pub(super) fn reach(&self, ability: Ability) -> RangeInclusive<i32> {
        let score = self.unadjusted(ability);
        score + Bonus::RANGE.start()..=score + Bonus::RANGE.end()
    }

    fn unadjusted(&self, ability: Ability) -> i32 {
        self.score(ability).total() - self.by_hand[ability].get()
    }
}
