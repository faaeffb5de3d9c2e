//! The rows in which the rule tables say what a class, an origin or a feat gives.

mod attack;
mod casting;
mod change;
mod choice;
mod effect;
mod scaling;
mod total;
mod usage;

use std::fmt;

use super::{Rules, Subclass, backgrounds::Background, feats::Feat, gear::Gear, species::Species};
use crate::base::catalogue::slug;
pub(crate) use {
    attack::*, casting::*, change::*, choice::*, effect::*, scaling::*, total::*, usage::*,
};

/// What JSON and the summaries in `text/dnd/` call a feature, an option or a feat: `second-wind`.
///
/// Features of different classes or editions that go by one name share an id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FeatureId(String);

impl FeatureId {
    /// The id of the feature with this English name.
    pub fn of(name: &str) -> Self {
        Self(slug(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for FeatureId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Something with a name on the sheet. Its summary is in `text/dnd/`, under its id.
///
/// A later row with the same id adds its effects to the first, and the sheet lists them as one.
pub(crate) struct Feature {
    /// The level in its class, or for an origin the character's level.
    pub level: u8,
    pub name: &'static str,
    pub effects: &'static [Effect],
}

impl Feature {
    pub fn id(&self) -> FeatureId {
        FeatureId::of(self.name)
    }

    pub fn is_unique(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Unique))
    }
}

pub(crate) const fn at(level: u8, name: &'static str, effects: &'static [Effect]) -> Feature {
    Feature { level, name, effects }
}

/// A feature that is chosen from a list: an invocation, a lineage, a fighting style of 2014.
pub(crate) struct Alternative {
    /// What links store. It is never changed or reused within its edition.
    pub code: u16,
    /// How readily the generator takes it, from 0 (only if it must) to 3.
    pub appeal: u8,
    /// Its level is the lowest at which it can be taken.
    pub feature: Feature,
}

/// The code for the next alternative of either edition. A link with a code this high is from a
/// later release.
pub(crate) const ALTERNATIVE_CODES: u16 = 510;

pub(crate) const fn option(code: u16, appeal: u8, feature: Feature) -> Alternative {
    assert!(code < ALTERNATIVE_CODES);
    Alternative { code, appeal, feature }
}

/// A feat as one edition has it.
pub(crate) struct FeatRow {
    pub feat: Feat,
    pub kind: FeatKind,
    /// As [`Alternative::appeal`].
    pub appeal: u8,
    pub effects: &'static [Effect],
}

pub(crate) const fn feat(
    feat: Feat,
    kind: FeatKind,
    appeal: u8,
    effects: &'static [Effect],
) -> FeatRow {
    FeatRow { feat, kind, appeal, effects }
}

impl FeatRow {
    pub fn is_style(&self) -> bool {
        self.kind == FeatKind::FightingStyle
    }

    /// Whether it only stands for the plain increase, which 2014 does not call a feat.
    pub fn is_increase(&self, rules: Rules) -> bool {
        self.feat == Feat::AbilityScoreImprovement && rules == Rules::Of2014
    }
}

/// Every feat of 2014 is general.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FeatKind {
    Origin,
    FightingStyle,
    General,
    EpicBoon,
}

/// All that one edition gives.
pub(crate) struct Tables {
    /// In the order of the classes' codes.
    pub classes: [&'static ClassTable; 13],
    pub species: &'static [(Species, &'static [Feature])],
    pub backgrounds: &'static [(Background, &'static [Effect], &'static [Feature])],
    pub feats: &'static [FeatRow],
}

/// A class as one edition has it.
pub(crate) struct ClassTable {
    /// The proficiencies that it gives as a character's first class, and as a later one.
    pub first: &'static [Effect],
    pub later: &'static [Effect],
    /// What it carries besides weapons, armour and tools, each with its price in gold.
    pub kit: &'static [(Gear, u8)],
    /// In order of level.
    pub features: &'static [Feature],
    /// All the features of the SRD's subclass. Those from outside the Player's Handbook have only
    /// the features that change a number.
    pub subclasses: SubclassTable,
}

pub(crate) type SubclassTable = &'static [(Subclass, &'static [Feature])];
