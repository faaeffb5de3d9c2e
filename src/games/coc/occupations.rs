//! The occupations of the core book, and whom each suits.

use std::ops::RangeInclusive;

use super::{
    Age,
    Characteristic::{self, *},
    Era,
};
use crate::{
    catalogue::{Listed, catalogue},
    dice::ranking,
};

/// The points and the Credit Rating are rules. Whom it suits is our own view.
pub(crate) struct Trade {
    /// Skill points are twice EDU, plus twice the best of these.
    pub points: &'static [Characteristic],
    pub credit_rating: RangeInclusive<i32>,
    pub only_in: Option<Era>,
    /// What makes someone good at it, the greater first.
    pub talents: [Characteristic; 2],
    pub ages: RangeInclusive<i32>,
    /// How readily the generator takes it when it suits.
    pub appeal: u32,
}

const fn trade(
    points: &'static [Characteristic],
    credit_rating: RangeInclusive<i32>,
    talents: [Characteristic; 2],
    ages: RangeInclusive<i32>,
    appeal: u32,
) -> Trade {
    Trade { points, credit_rating, only_in: None, talents, ages, appeal }
}

catalogue! {
    enum Occupation("occupation") -> Trade {
        Antiquarian = 0, "Antiquarian" => trade(&[Edu], 30..=70, [Edu, Int], 25..=89, 2);
        Artist = 1, "Artist" => trade(&[Dex, Pow], 9..=50, [Pow, Dex], 16..=89, 3);
        Athlete = 2, "Athlete" => trade(&[Dex, Str], 9..=70, [Str, Con], 15..=44, 3);
        Author = 3, "Author" => trade(&[Edu], 9..=30, [Int, Pow], 20..=89, 3);
        Clergy = 4, "Clergy" => trade(&[Edu], 9..=60, [Pow, Edu], 25..=89, 3);
        Hacker = 5, "Hacker" => Trade { only_in: Some(Era::Modern), ..trade(&[Edu], 10..=70, [Int, Dex], 15..=64, 3) };
        Criminal = 6, "Criminal" => trade(&[Dex, Str], 5..=65, [Dex, Siz], 15..=74, 3);
        Dilettante = 7, "Dilettante" => trade(&[App], 50..=99, [App, Edu], 18..=89, 3);
        DoctorOfMedicine = 8, "Doctor of Medicine" => trade(&[Edu], 30..=80, [Edu, Dex], 27..=84, 3);
        Drifter = 9, "Drifter" => trade(&[App, Dex, Str], 0..=5, [Con, Dex], 15..=79, 2);
        Engineer = 10, "Engineer" => trade(&[Edu], 30..=60, [Int, Edu], 23..=79, 3);
        Entertainer = 11, "Entertainer" => trade(&[App], 9..=70, [App, Dex], 15..=84, 3);
        Farmer = 12, "Farmer" => trade(&[Dex, Str], 9..=30, [Con, Siz], 15..=89, 2);
        Journalist = 13, "Journalist" => trade(&[Edu], 9..=30, [Int, App], 19..=79, 3);
        Lawyer = 14, "Lawyer" => trade(&[Edu], 30..=80, [Edu, App], 25..=84, 3);
        Librarian = 15, "Librarian" => trade(&[Edu], 9..=35, [Edu, Int], 20..=84, 3);
        MilitaryOfficer = 16, "Military Officer" => trade(&[Dex, Str], 20..=70, [Pow, Str], 22..=66, 3);
        Missionary = 17, "Missionary" => trade(&[Edu], 0..=30, [Con, Pow], 20..=79, 2);
        Musician = 18, "Musician" => trade(&[Dex, Pow], 9..=30, [Dex, Pow], 15..=89, 3);
        Parapsychologist = 19, "Parapsychologist" => trade(&[Edu], 9..=30, [Int, Pow], 23..=89, 3);
        Pilot = 20, "Pilot" => trade(&[Dex], 20..=70, [Dex, Int], 20..=59, 3);
        PoliceDetective = 21, "Police Detective" => trade(&[Dex, Str], 20..=50, [Int, Str], 26..=64, 3);
        PoliceOfficer = 22, "Police Officer" => trade(&[Dex, Str], 9..=30, [Siz, Str], 20..=59, 3);
        PrivateInvestigator = 23, "Private Investigator" => trade(&[Dex, Str], 9..=30, [Int, Con], 22..=74, 3);
        Professor = 24, "Professor" => trade(&[Edu], 20..=70, [Edu, Int], 30..=89, 4);
        Soldier = 25, "Soldier" => trade(&[Dex, Str], 9..=30, [Str, Con], 18..=49, 3);
        TribeMember = 26, "Tribe Member" => trade(&[Dex, Str], 0..=15, [Con, Str], 15..=89, 1);
        Zealot = 27, "Zealot" => trade(&[App, Pow], 0..=30, [Pow, App], 17..=89, 2);
    }
}

impl Occupation {
    pub fn of_era(era: Era) -> Vec<Self> {
        Self::all().filter(|occupation| occupation.exists_in(era)).collect()
    }

    pub fn exists_in(self, era: Era) -> bool {
        self.row().only_in.is_none_or(|only| only == era)
    }

    pub fn suits(self, age: Age) -> bool {
        self.row().ages.contains(&age.get())
    }

    /// The characteristic that the formula takes beside EDU.
    pub fn second(self, characteristics: [i32; 8]) -> Characteristic {
        self.row().points.iter().copied().max_by_key(|&c| characteristics[c]).unwrap_or(Edu)
    }

    /// Those that suit the era and the age, best first for the characteristics.
    pub fn ranked(era: Era, age: Age, characteristics: [i32; 8]) -> Vec<Self> {
        let mut open = Self::of_era(era);
        open.retain(|occupation| occupation.suits(age));
        let above_average = |c: Characteristic| characteristics[c] - c.dice().average();
        let fit = |occupation: &Self| {
            let [greater, lesser] = occupation.row().talents.map(above_average);
            3 * greater + 2 * lesser + above_average(occupation.second(characteristics))
        };
        ranking(&open.iter().map(fit).collect::<Vec<_>>()).into_iter().map(|i| open[i]).collect()
    }
}
