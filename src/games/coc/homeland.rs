//! Where an investigator comes from, which settles their names and their own language.

use super::{
    Era,
    skills::Skill::{self, *},
};
use crate::base::{
    catalogue::{Listed, catalogue},
    dice::{Stream, pick_weighted},
};

pub(crate) struct Roots {
    /// Its rule in the name grammars, and its tag in the story tables.
    pub people: &'static str,
    /// In the 1920s and today. The names of India are Bengali in the one and Hindi in the other.
    languages: [Skill; 2],
    /// How often the generator takes it in each era.
    weights: [u8; 2],
}

const fn roots(people: &'static str, language: Skill, weight: u8) -> Roots {
    Roots { people, languages: [language; 2], weights: [weight; 2] }
}

catalogue! {
    enum Homeland("homeland") -> Roots {
        Britain = 0, "Britain" => roots("british", English, 6);
        China = 1, "China" => roots("chinese", Chinese, 1);
        Egypt = 2, "Egypt" => roots("egyptian", Arabic, 1);
        France = 3, "France" => roots("french", French, 1);
        Germany = 4, "Germany" => roots("german", German, 1);
        India = 5, "India" => Roots { languages: [Bengali, Hindi], ..roots("indian", Hindi, 1) };
        Ireland = 6, "Ireland" => roots("irish", English, 2);
        Italy = 7, "Italy" => roots("italian", Italian, 1);
        Japan = 8, "Japan" => roots("japanese", Japanese, 1);
        Mexico = 9, "Mexico" => roots("mexican", Spanish, 1);
        Nigeria = 10, "Nigeria" => Roots { weights: [0, 1], ..roots("nigerian", English, 1) };
        Poland = 11, "Poland" => roots("polish", Polish, 1);
        UnitedStates = 12, "United States" => roots("american", English, 18);
    }
}

impl Homeland {
    /// Those for which the era has names and places.
    pub fn of_era(era: Era) -> Vec<Self> {
        Self::all().filter(|it| it.row().weights[era as usize] > 0).collect()
    }

    pub fn draw(era: Era, rng: &mut Stream) -> Self {
        let weigh = |it: Self| (it, it.row().weights[era as usize].into());
        pick_weighted(&Self::all().map(weigh).collect::<Vec<_>>(), rng)
            .unwrap_or(Self::UnitedStates)
    }

    pub fn language(self, era: Era) -> Skill {
        self.row().languages[era as usize]
    }
}
