//! The user's own changes, and what must follow from them.

use super::{
    Ageing, Books, Characteristic, Choices, Era, Homeland, Method, Rolled, Skill, methods,
    recipe::{check_age, parse_age, parse_cap, parse_dice, parse_occupation},
    skills::HOBBIES,
};
use crate::{
    base::{
        catalogue::Listed,
        input::{self, Result, whole_number},
    },
    games::{Context, entry_at, not_on_the_sheet},
    parts::{Budget, Field, Part},
};

impl Choices {
    pub(super) fn change(&mut self, field: Field, text: &str, context: Context) -> Result<()> {
        let before = self.clone();
        match field {
            Field::Part(Part::Age) => self.age = parse_age(text)?,
            Field::Part(Part::Occupation) | Field::Suggestion(Part::Occupation) => {
                self.occupation = parse_occupation(self.era, text)?;
            }
            Field::Part(Part::Luck) => self.luck = [Rolled::parse("Luck", text)?; 2],
            Field::Part(Part::Culture) => {
                self.homeland = Homeland::parse_among(&Homeland::of_era(self.era), text)?
            }
            Field::Part(Part::Hobby) => self.take_hobby(Skill::parse_among(&HOBBIES, text)?),
            Field::Score(position) => self.set_characteristic(entry_at(position)?, text)?,
            Field::Swap(first, second) => {
                let (first, second): (Characteristic, Characteristic) =
                    (entry_at(first)?, entry_at(second)?);
                self.rolled.swap(first as usize, second as usize);
            }
            Field::Deduction(position) => {
                let (band, rolled) = (self.band(), self.rolls());
                let payer = entry_at(position).ok().filter(|payer| band.payers.contains(payer));
                let payer = payer.ok_or_else(not_on_the_sheet)?;
                let amount =
                    whole_number("The deduction", text, Ageing::share(band, rolled, payer))?;
                self.ageing.move_deduction(band, rolled, payer, amount);
            }
            Field::Points(budget, position) => {
                let skill: Skill = entry_at(position)?;
                let what = format!("With what is left and the cap, the points in {}", skill.name());
                let points = whole_number(
                    &what,
                    text,
                    self.limits().allowed_points(&self.training, budget, skill),
                )?;
                self.training.set(budget, skill, points);
            }
            Field::Slot(slot) => {
                let skill = Skill::parse_among(&self.skills_for(field), text)?;
                let pick = self.training.picks.get_mut(slot).ok_or_else(not_on_the_sheet)?;
                let old = std::mem::replace(pick, skill);
                if old != skill {
                    self.training.transfer(Budget::Occupation, old, skill);
                    self.limits().trim(&mut self.training, Budget::Occupation);
                }
            }
            Field::Interest => {
                let skill = Skill::parse_among(&self.skills_for(field), text)?;
                let points =
                    *self.limits().allowed_points(&self.training, Budget::Interest, skill).end();
                self.training.set(Budget::Interest, skill, points);
            }
            Field::Setting(key) => self.take_setting(key, text, context)?,
            _ => return Err(not_on_the_sheet()),
        }
        check_age(self.occupation, self.age)?;
        self.repair_skills(Some(&before), context.seed);
        Ok(())
    }

    /// The skills that a slot of the occupation can have, or that interest points can start.
    pub(super) fn skills_for(&self, field: Field) -> Vec<Skill> {
        let (limits, listed) = (self.limits(), self.training.listed(Budget::Interest));
        let is_legal = |skill: &Skill| match field {
            Field::Slot(slot) => {
                let holder = self.training.picks.iter().position(|pick| pick == skill);
                limits.can_pick(slot, *skill) && holder.is_none_or(|holder| holder == slot)
            }
            _ => limits.is_open(*skill) && !listed.contains(skill),
        };
        Skill::all().filter(is_legal).collect()
    }

    /// Bought values stay bought. Any others count as given from here on.
    fn set_characteristic(&mut self, characteristic: Characteristic, text: &str) -> Result<()> {
        let value = match self.method {
            Some(Method::PointBuy) => {
                let what = format!("With these points, {}", characteristic.name());
                Rolled::clamped(whole_number(
                    &what,
                    text,
                    methods::affordable(self.rolls(), characteristic),
                )?)
            }
            _ => Rolled::parse(characteristic.name(), text)?,
        };
        if std::mem::replace(&mut self.rolled[characteristic], value) != value {
            self.method.take_if(|method| *method != Method::PointBuy);
        }
        Ok(())
    }

    fn take_setting(&mut self, key: &str, text: &str, context: Context) -> Result<()> {
        match key {
            "scores" => (self.rolled, self.method) = (input::scores(text)?, None),
            "dice" => (self.rolled, self.method) = (parse_dice(text)?, None),
            "method" => match (self.method, Method::parse(text)?) {
                (Some(Method::Roll), Method::Place) => self.method = Some(Method::Place),
                (old, new) if old == Some(new) => {}
                (_, new) => self.redraw_characteristics(new, context),
            },
            "cap" => self.cap = parse_cap(text)?,
            "books" => self.books = Books::parse(text)?,
            "era" => {
                self.era = Era::parse(text)?;
                if !self.occupation.exists_in(self.era) {
                    self.draw_occupation(context.seed);
                }
                if !Homeland::of_era(self.era).contains(&self.homeland) {
                    self.homeland =
                        Homeland::draw(self.era, &mut Part::Culture.stream(context.seed));
                }
            }
            _ => return Err(not_on_the_sheet()),
        }
        Ok(())
    }
}
