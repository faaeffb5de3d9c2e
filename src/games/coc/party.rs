//! Teams of investigators.

use super::{
    Choices, Edit, Era, Skill,
    skills::{PROFESSIONAL, TALKING},
};
use crate::{
    base::catalogue::Listed,
    games::{PartyInfo, PartyRules},
    sheet::{self, Input, Question},
};

/// For each of the roles, the skills of which any one fills it.
const ROLE_SKILLS: [&[Skill]; Choices::PARTY.roles.len()] = [
    &[Skill::LibraryUse],
    &TALKING,
    &[Skill::FirstAid],
    &[Skill::Brawl, Skill::Handgun, Skill::RifleShotgun],
];

impl PartyRules for Choices {
    const PARTY: PartyInfo = PartyInfo {
        sizes: 2..=8,
        title: |count| format!("{count} investigators"),
        roles: &["research", "talking", "first aid", "fighting"],
        alike: &["occupation"],
        origins: &["homeland"],
        rows: None,
    };

    fn table_settings(&self) -> Vec<Question> {
        let era = Input::pick(Era::ALL, self.era, |era| sheet::Edit::setting("era", era.id()));
        vec![Question::new("Era", era)]
    }

    fn callings(&self) -> Vec<String> {
        vec![self.occupation.id()]
    }

    fn covers(&self) -> Vec<bool> {
        let limits = self.limits();
        let is_good_at =
            |&skill: &Skill| limits.value(&self.training, skill).total() >= PROFESSIONAL;
        ROLE_SKILLS.iter().map(|skills| skills.iter().any(is_good_at)).collect()
    }

    fn retraining(&self, taken: &[String]) -> Option<Edit> {
        let mut ranked = self.ranked_occupations().into_iter().map(|(occupation, _)| occupation);
        ranked.find(|occupation| !taken.contains(&occupation.id())).map(Edit::SuggestedOccupation)
    }
}
