//! The user's own changes, and what must follow from them.

use std::{mem, ops::RangeInclusive};

use super::{
    Age, Ageing, Books, Budget, Cap, Characteristic, Choices, Era, Homeland, Method, Occupation,
    Part, Rolled, Skill, methods,
    options::{check_age, check_era, parse_cap, parse_dice},
};
use crate::{
    base::{
        catalogue::Listed,
        input::{self, Error, Result, number_within},
    },
    games::Context,
    sheet::{GameEdit, GamePart},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edit {
    Age(Age),
    Luck(Rolled),
    Homeland(Homeland),
    Hobby(Skill),
    Occupation(Occupation),
    /// One that suits the characteristics as they stand. It is not locked.
    SuggestedOccupation(Occupation),
    Number(Adjustable, i32),
    Swap(Characteristic, Characteristic),
    /// The skill that the occupation has at this slot.
    OccupationSkill(usize, Skill),
    /// One more skill, with as many interest points as it can take.
    NewInterest(Skill),
    /// The generator spends the points that are left over.
    SpendLeftovers,
    /// The generator spends all the interest points anew.
    RespendInterests,
    Scores([Rolled; 8]),
    Method(Method),
    Cap(Cap),
    Books(Books),
    Era(Era),
}

/// A number whose range depends on the rest of the investigator.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Adjustable {
    /// Before ageing.
    Score(Characteristic),
    /// How much of what age takes comes from this characteristic.
    Deduction(Characteristic),
    Points(Budget, Skill),
}

impl Edit {
    pub(super) fn for_setting(key: &str, value: &str) -> Result<Option<Self>> {
        Ok(Some(match key {
            "scores" => Self::Scores(input::scores(value)?),
            "dice" => Self::Scores(parse_dice(value)?),
            "method" => Self::Method(Method::parse(value)?),
            "cap" => Self::Cap(parse_cap(value)?),
            "books" => Self::Books(Books::parse(value)?),
            "era" => Self::Era(Era::parse(value)?),
            _ => return Ok(None),
        }))
    }
}

impl GameEdit for Edit {
    type Part = Part;

    fn part(&self) -> Option<Part> {
        Some(match self {
            Self::Age(_) => Part::Age,
            Self::Luck(_) => Part::Luck,
            Self::Homeland(_) => Part::Homeland,
            Self::Hobby(_) => Part::Hobby,
            Self::Occupation(_) | Self::SuggestedOccupation(_) => Part::Occupation,
            Self::Number(Adjustable::Points(..), _)
            | Self::OccupationSkill(..)
            | Self::NewInterest(_)
            | Self::SpendLeftovers
            | Self::RespendInterests => Part::Skills,
            Self::Number(..) | Self::Swap(..) | Self::Scores(_) | Self::Method(_) => Part::Scores,
            Self::Cap(_) | Self::Books(_) | Self::Era(_) => return None,
        })
    }

    fn locks(&self) -> bool {
        matches!(
            self,
            Self::Age(_)
                | Self::Luck(_)
                | Self::Homeland(_)
                | Self::Hobby(_)
                | Self::Occupation(_)
                | Self::Number(..)
                | Self::Swap(..)
                | Self::OccupationSkill(..)
                | Self::NewInterest(_)
        )
    }

    fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            // Each of these builds on what the one before did.
            (
                Self::Swap(..) | Self::NewInterest(_) | Self::Number(Adjustable::Deduction(_), _),
                _,
            ) => false,
            (Self::Number(number, _), Self::Number(earlier, _)) => number == earlier,
            (Self::OccupationSkill(slot, _), Self::OccupationSkill(earlier, _)) => slot == earlier,
            _ => mem::discriminant(self) == mem::discriminant(earlier),
        }
    }
}

/// For an option that was offered before the investigator changed.
fn check_offered<T: Listed>(entry: T, offered: &[T]) -> Result<T> {
    let refusal = || Error::new(format!("{} is not open to this investigator.", entry.name()));
    offered.contains(&entry).then_some(entry).ok_or_else(refusal)
}

impl Choices {
    pub(super) fn apply(&mut self, edit: Edit, context: Context<Self>) -> Result<()> {
        let before = self.clone();
        match edit {
            Edit::Age(age) => self.age = age,
            Edit::Luck(luck) => self.luck = [luck; 2],
            Edit::Homeland(homeland) => {
                self.homeland = check_offered(homeland, &Homeland::of_era(self.era))?;
            }
            Edit::Hobby(hobby) => self.take_hobby(hobby, context),
            Edit::Occupation(occupation) | Edit::SuggestedOccupation(occupation) => {
                self.occupation = check_era(occupation, self.era)?;
            }
            Edit::Number(number, value) => self.adjust(number, value)?,
            Edit::Swap(first, second) => self.rolled.swap(first as usize, second as usize),
            Edit::OccupationSkill(slot, skill) => {
                self.take_skill(slot, check_offered(skill, &self.skills_for_slot(slot))?);
            }
            Edit::NewInterest(skill) => {
                check_offered(skill, &self.new_interests())?;
                let points = self.limits().allowed_points(&self.training, Budget::Interest, skill);
                self.training.set(Budget::Interest, skill, *points.end());
            }
            Edit::SpendLeftovers => self.spend_leftovers(context.seed),
            Edit::RespendInterests => self.respend_interests(context.seed),
            Edit::Scores(scores) => (self.rolled, self.method) = (scores, None),
            Edit::Method(method) => self.take_method(method, context),
            Edit::Cap(cap) => self.cap = cap,
            Edit::Books(books) => self.books = books,
            Edit::Era(era) => self.take_era(era, context),
        }
        check_age(self.occupation, self.age)?;
        self.repair(&before, context);
        Ok(())
    }

    /// What `number` can be, and the words that start the message for any other value.
    pub(super) fn bounds(&self, number: Adjustable) -> (String, RangeInclusive<i32>) {
        match number {
            Adjustable::Score(characteristic) if self.method == Some(Method::PointBuy) => (
                format!("With these points, {}", characteristic.name()),
                methods::affordable(self.rolls(), characteristic),
            ),
            Adjustable::Score(characteristic) => (characteristic.name().to_owned(), Rolled::RANGE),
            Adjustable::Deduction(payer) => {
                ("The deduction".to_owned(), Ageing::share(self.band(), self.rolls(), payer))
            }
            Adjustable::Points(budget, skill) => (
                format!("With what is left and the cap, the points in {}", skill.name()),
                self.limits().allowed_points(&self.training, budget, skill),
            ),
        }
    }

    /// The skills that the occupation can have at `slot`, the present one among them.
    pub(super) fn skills_for_slot(&self, slot: usize) -> Vec<Skill> {
        let (limits, picks) = (self.limits(), &self.training.picks);
        let is_free = |skill| {
            picks.get(slot) == Some(&skill) || !picks.contains(&skill) && skill != Skill::Instrument
        };
        Skill::all().filter(|&skill| limits.can_pick(slot, skill) && is_free(skill)).collect()
    }

    /// The skills that interest points can start.
    pub(super) fn new_interests(&self) -> Vec<Skill> {
        let (limits, listed) = (self.limits(), self.training.listed(Budget::Interest));
        let is_new = |skill| skill != Skill::Instrument && !listed.contains(&skill);
        Skill::all().filter(|&skill| limits.is_open(skill) && is_new(skill)).collect()
    }

    fn adjust(&mut self, number: Adjustable, value: i32) -> Result<()> {
        let (what, range) = self.bounds(number);
        let value = number_within(&what, value, range)?;
        match number {
            Adjustable::Score(characteristic) => {
                let value = Rolled::clamped(value);
                // Bought values stay bought. Any others count as given once one is changed.
                if mem::replace(&mut self.rolled[characteristic], value) != value {
                    self.method.take_if(|method| *method != Method::PointBuy);
                }
            }
            Adjustable::Deduction(payer) => {
                let (band, rolled) = (self.band(), self.rolls());
                check_offered(payer, band.payers)?;
                self.ageing.move_deduction(band, rolled, payer, value);
            }
            Adjustable::Points(budget, skill) => self.training.set(budget, skill, value),
        }
        Ok(())
    }

    /// The new skill takes over as many of the old one's occupation points as it can hold.
    fn take_skill(&mut self, slot: usize, skill: Skill) {
        if let Some(pick) = self.training.picks.get_mut(slot).filter(|pick| **pick != skill) {
            let old = mem::replace(pick, skill);
            self.training.transfer(Budget::Occupation, old, skill);
            self.limits().trim(&mut self.training, Budget::Occupation);
        }
    }

    fn take_method(&mut self, method: Method, context: Context<Self>) {
        match (self.method, method) {
            // The same rolls stay, and can then be swapped.
            (Some(Method::Roll), Method::Place) => self.method = Some(method),
            (Some(old), _) if old == method => {}
            _ => self.redraw_characteristics(method, context),
        }
    }

    fn take_era(&mut self, era: Era, Context { seed, .. }: Context<Self>) {
        self.era = era;
        if !self.occupation.exists_in(era) {
            self.draw_occupation(seed);
        }
        if !Homeland::of_era(era).contains(&self.homeland) {
            self.homeland = Homeland::draw(era, &mut Part::Homeland.stream(seed));
        }
    }
}
