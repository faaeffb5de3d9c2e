//! The user's own changes, and what must follow from them.

use super::{
    Ageing, Characteristic, Choices, Era, Rolled,
    recipe::{parse_age, parse_occupation},
};
use crate::{
    catalogue::Listed,
    games::{Context, entry_at, not_on_the_sheet},
    input::{self, Result, whole_number},
    parts::{Field, Part},
};

impl Choices {
    pub(super) fn change(&mut self, field: Field, text: &str, context: Context) -> Result<()> {
        match field {
            Field::Part(Part::Age) => self.age = parse_age(text)?,
            Field::Part(Part::Occupation) | Field::Suggestion(Part::Occupation) => {
                self.occupation = parse_occupation(self.era, text)?;
            }
            Field::Part(Part::Luck) => self.luck = [Rolled::parse("Luck", text)?; 2],
            Field::Score(position) => {
                let characteristic: Characteristic = entry_at(position)?;
                self.rolled[characteristic] = Rolled::parse(characteristic.name(), text)?;
            }
            Field::Deduction(position) => {
                let (band, rolled) = (self.band(), self.rolls());
                let payer = entry_at(position).ok().filter(|payer| band.payers.contains(payer));
                let payer = payer.ok_or_else(not_on_the_sheet)?;
                let amount =
                    whole_number("The deduction", text, Ageing::share(band, rolled, payer))?;
                self.ageing.move_deduction(band, rolled, payer, amount);
            }
            Field::Setting("scores") => self.rolled = input::scores(text)?,
            Field::Setting("era") => {
                self.era = Era::parse(text)?;
                if !self.occupation.exists_in(self.era) {
                    self.draw_occupation(context.seed);
                }
            }
            _ => return Err(not_on_the_sheet()),
        }
        Ok(())
    }
}
