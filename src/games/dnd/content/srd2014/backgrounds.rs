//! What the 2014 backgrounds give.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;

#[rustfmt::skip]
pub(super) static BACKGROUNDS: &[(Background, &[Effect], &[Feature])] = &[
    (Background::Acolyte, &[Skills(&[Insight, Religion]), Choose(2, Ask::Language)], &[at(1, "Shelter of the Faithful", &[])]),
    (Background::Charlatan, &[Skills(&[Deception, SleightOfHand]), Tools(&[Tool::DisguiseKit, Tool::ForgeryKit])], &[at(1, "False Identity", &[])]),
    (Background::Criminal, &[Skills(&[Deception, Stealth]), Tools(&[Tool::ThievesTools]), Choose(1, Ask::Tool(&[ToolKind::Game]))], &[at(1, "Criminal Contact", &[])]),
    (Background::Entertainer, &[Skills(&[Acrobatics, Performance]), Tools(&[Tool::DisguiseKit]), Choose(1, Ask::Tool(&[ToolKind::Instrument]))], &[at(1, "By Popular Demand", &[])]),
    (Background::FolkHero, &[Skills(&[AnimalHandling, Survival]), Tools(&[Tool::LandVehicles]), Choose(1, Ask::Tool(&[ToolKind::Artisan]))], &[at(1, "Rustic Hospitality", &[])]),
    (Background::GuildArtisan, &[Skills(&[Insight, Persuasion]), Choose(1, Ask::Tool(&[ToolKind::Artisan])), Choose(1, Ask::Language)], &[at(1, "Guild Membership", &[])]),
    (Background::Hermit, &[Skills(&[Medicine, Religion]), Tools(&[Tool::HerbalismKit]), Choose(1, Ask::Language)], &[at(1, "Discovery", &[])]),
    (Background::Noble, &[Skills(&[History, Persuasion]), Choose(1, Ask::Tool(&[ToolKind::Game])), Choose(1, Ask::Language)], &[at(1, "Position of Privilege", &[])]),
    (Background::Outlander, &[Skills(&[Athletics, Survival]), Choose(1, Ask::Tool(&[ToolKind::Instrument])), Choose(1, Ask::Language)], &[at(1, "Wanderer", &[])]),
    (Background::Sage, &[Skills(&[Arcana, History]), Choose(2, Ask::Language)], &[at(1, "Researcher", &[])]),
    (Background::Sailor, &[Skills(&[Athletics, Perception]), Tools(&[Tool::NavigatorsTools, Tool::WaterVehicles])], &[at(1, "Ship’s Passage", &[])]),
    (Background::Soldier, &[Skills(&[Athletics, Intimidation]), Tools(&[Tool::LandVehicles]), Choose(1, Ask::Tool(&[ToolKind::Game]))], &[at(1, "Military Rank", &[])]),
    (Background::Urchin, &[Skills(&[SleightOfHand, Stealth]), Tools(&[Tool::DisguiseKit, Tool::ThievesTools])], &[at(1, "City Secrets", &[])]),
];
