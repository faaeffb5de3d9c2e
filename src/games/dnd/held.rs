//! Which picks must outlast a change, as far as the rules let them.

use enumset::EnumSet;

use super::{
    Edit,
    advice::repair::ANSWERED,
    character::{
        Choices, Part,
        answers::{Answer, Key, PickId, Topic},
        derived::Pick,
    },
    rules::{
        Rules,
        feature::{Ask, Effect},
        species::Species,
    },
    setting::Setting,
};
use crate::base::catalogue::Listed;

impl Edit {
    /// The parts that stay as they are through this edit even without a lock. One pick leaves the
    /// others of its part alone, and another edition is meant to give the same character.
    pub(super) fn holds(&self) -> EnumSet<Part> {
        match self {
            Self::Pick(id, _) => id.key.part().into_iter().collect(),
            Self::Acquire(_) | Self::Item(..) | Self::Gold(_) => Part::Gear.into(),
            Self::LevelUp | Self::Setting(Setting::Rules(_)) => ANSWERED.into_iter().collect(),
            _ => EnumSet::empty(),
        }
    }
}

impl Choices {
    /// One who has gained a level in play owns their gear, with or without a lock.
    pub(super) fn owned(&self) -> EnumSet<Part> {
        if self.level_ups.is_empty() { EnumSet::empty() } else { Part::Gear.into() }
    }

    pub(super) fn picks_of(&self, parts: EnumSet<Part>) -> Vec<Pick> {
        let mut picks = self.derive().picks;
        picks.retain(|pick| pick.key.part().is_some_and(|part| parts.contains(part)));
        picks
    }

    /// The picks of the `held` parts, as `edit` means them to be.
    pub(super) fn picks_held_through(&self, edit: &Edit, held: EnumSet<Part>) -> Vec<Pick> {
        let mut picks = self.picks_of(held);
        match *edit {
            Edit::Pick(id, answer) => {
                let changed = picks.iter_mut().filter(|pick| pick.pick_id == id);
                changed.for_each(|pick| pick.answer = answer);
            }
            Edit::Setting(Setting::Rules(rules)) => picks.extend(self.race_as_lineage(rules)),
            _ => {}
        }
        picks
    }

    /// The race of `rules` that is this character's lineage, as Wood Elf is in 2014.
    pub(super) fn lineage_as_race(&self, rules: Rules) -> Option<Species> {
        let lineage = self.derive().picks.into_iter().find(|pick| pick.key == Key::lineage())?;
        rules.row().species.iter().copied().find(|race| race.name() == lineage.answer.name())
    }

    /// The pick of the lineage of `rules` that is this character's race, as Wood Elf is in 2024.
    fn race_as_lineage(&self, rules: Rules) -> Option<Pick> {
        let (race, key) = (self.origin.species, Key::lineage());
        let (_, features) =
            rules.tables().species.iter().find(|(species, _)| *species == rules.nearest(race))?;
        let lineage = features.iter().flat_map(|feature| feature.effects).find_map(|effect| {
            let Effect::Choose(_, Ask::OneOf(lineages)) = *effect else { return None };
            lineages.iter().find(|lineage| lineage.feature.name == race.name())
        })?;
        Some(Pick {
            key,
            topic: Topic::Alternative,
            pick_id: PickId { key, turn: 0 },
            feature: 0,
            answer: Answer::Alternative(lineage),
            place: 0,
        })
    }
}
