//! Where an investigator comes from, which settles their names and their own language.

use super::{
    Era,
    skills::Skill::{self, *},
};
use crate::base::{
    catalogue::{Listed, catalogue},
    dice::{Stream, pick_weighted},
};

pub(crate) struct HomelandRow {
    /// Its rule in the name grammars, and its tag in the story tables.
    pub people: &'static str,
    /// In the 1920s and today. The names of India are Bengali in the one and Hindi in the other.
    languages: [Skill; 2],
    /// How often the generator takes it in each era.
    weights: [u8; 2],
}

const fn homeland(people: &'static str, language: Skill, weight: u8) -> HomelandRow {
    HomelandRow { people, languages: [language; 2], weights: [weight; 2] }
}

catalogue! {
    enum Homeland("homeland") -> HomelandRow {
        Britain = 0, "Britain" => homeland("british", English, 6);
        China = 1, "China" => homeland("chinese", Chinese, 1);
        Egypt = 2, "Egypt" => homeland("egyptian", Arabic, 1);
        France = 3, "France" => homeland("french", French, 1);
        Germany = 4, "Germany" => homeland("german", German, 1);
        India = 5, "India" => HomelandRow { languages: [Bengali, Hindi], ..homeland("indian", Hindi, 1) };
        Ireland = 6, "Ireland" => homeland("irish", English, 2);
        Italy = 7, "Italy" => homeland("italian", Italian, 1);
        Japan = 8, "Japan" => homeland("japanese", Japanese, 1);
        Mexico = 9, "Mexico" => homeland("mexican", Spanish, 1);
        Nigeria = 10, "Nigeria" => HomelandRow { weights: [0, 1], ..homeland("nigerian", English, 1) };
        Poland = 11, "Poland" => homeland("polish", Polish, 1);
        UnitedStates = 12, "United States" => homeland("american", English, 18);
    }
}

impl Homeland {
    /// Those for which the era has names and places.
    pub fn of_era(era: Era) -> Vec<Self> {
        Self::all().filter(|homeland| homeland.row().weights[era as usize] > 0).collect()
    }

    pub fn draw(era: Era, rng: &mut Stream) -> Self {
        let weigh = |homeland: Self| (homeland, homeland.row().weights[era as usize].into());
        pick_weighted(&Self::all().map(weigh).collect::<Vec<_>>(), rng)
            .unwrap_or(Self::UnitedStates)
    }

    pub fn language(self, era: Era) -> Skill {
        self.row().languages[era as usize]
    }
}
