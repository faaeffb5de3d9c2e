//! What the 2024 backgrounds give.

use crate::games::dnd::content::vocabulary::*;
use Skill::*;

#[rustfmt::skip]
pub(super) static BACKGROUNDS: &[(Background, &[Effect], &[Feature])] = &[
    (Background::Acolyte, &[Skills(&[Insight, Religion]), Has(Feat::MagicInitiateCleric), Tools(&[Tool::CalligraphersSupplies])], &[]),
    (Background::Artisan, &[Skills(&[Investigation, Persuasion]), Has(Feat::Crafter), Choose(1, Ask::Tool(&[ToolKind::Artisan]))], &[]),
    (Background::Charlatan, &[Skills(&[Deception, SleightOfHand]), Has(Feat::Skilled), Tools(&[Tool::ForgeryKit])], &[]),
    (Background::Criminal, &[Skills(&[SleightOfHand, Stealth]), Has(Feat::Alert), Tools(&[Tool::ThievesTools])], &[]),
    (Background::Entertainer, &[Skills(&[Acrobatics, Performance]), Has(Feat::Musician), Choose(1, Ask::Tool(&[ToolKind::Instrument]))], &[]),
    (Background::Farmer, &[Skills(&[AnimalHandling, Nature]), Has(Feat::Tough), Tools(&[Tool::CarpentersTools])], &[]),
    (Background::Guard, &[Skills(&[Athletics, Perception]), Has(Feat::Alert), Choose(1, Ask::Tool(&[ToolKind::Game]))], &[]),
    (Background::Guide, &[Skills(&[Stealth, Survival]), Has(Feat::MagicInitiateDruid), Tools(&[Tool::CartographersTools])], &[]),
    (Background::Hermit, &[Skills(&[Medicine, Religion]), Has(Feat::Healer), Tools(&[Tool::HerbalismKit])], &[]),
    (Background::Merchant, &[Skills(&[AnimalHandling, Persuasion]), Has(Feat::Lucky), Tools(&[Tool::NavigatorsTools])], &[]),
    (Background::Noble, &[Skills(&[History, Persuasion]), Has(Feat::Skilled), Choose(1, Ask::Tool(&[ToolKind::Game]))], &[]),
    (Background::Sage, &[Skills(&[Arcana, History]), Has(Feat::MagicInitiateWizard), Tools(&[Tool::CalligraphersSupplies])], &[]),
    (Background::Sailor, &[Skills(&[Acrobatics, Perception]), Has(Feat::TavernBrawler), Tools(&[Tool::NavigatorsTools])], &[]),
    (Background::Scribe, &[Skills(&[Investigation, Perception]), Has(Feat::Skilled), Tools(&[Tool::CalligraphersSupplies])], &[]),
    (Background::Soldier, &[Skills(&[Athletics, Intimidation]), Has(Feat::SavageAttacker), Choose(1, Ask::Tool(&[ToolKind::Game]))], &[]),
    (Background::Wayfarer, &[Skills(&[Insight, Stealth]), Has(Feat::Lucky), Tools(&[Tool::ThievesTools])], &[]),
];
