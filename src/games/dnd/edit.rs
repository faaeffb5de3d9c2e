//! The changes that the user can make to a character.

use std::mem::discriminant;

use super::{
    character::{
        Build, Part,
        answers::{Answer, PickId},
        extras::{Extra, Holding},
        inventory::{Count, Goods, ItemState},
        own_effect::{Adjustment, OwnEffect},
        person::{Age, Alignment},
    },
    rules::{
        Ability, Class, Score, Subclass, backgrounds::Background, feature::Total, species::Species,
        weapons::Weapon,
    },
    setting::Setting,
};
use crate::{
    base::input::{Bounded, Prose},
    sheet::GameEdit,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Class(Class),
    /// The subclass of the class with the most levels.
    Subclass(Subclass),
    /// The subclass of any other class.
    OtherSubclass(Subclass),
    /// A suggestion leaves the scores where they are. One for another class brings its origin too.
    SuggestedSubclass(Subclass),
    SuggestedBuild(Build),
    /// The class of the level that comes after `earlier` others.
    LevelIn {
        earlier: usize,
        class: Class,
    },
    Species(Species),
    Background(Background),
    /// A score before bonuses.
    Score(Ability, Score),
    Swap(Ability, Ability),
    /// The swap of two scores that would help most.
    BestSwap,
    /// The origin's bonuses, placed where they help most.
    BestBonuses,
    MoveBonus {
        from: Ability,
        to: Ability,
    },
    /// Whether a background's bonuses are +1 to all three of its abilities.
    SpreadBonuses(bool),
    Alignment(Alignment),
    Age(Age),
    /// The answer to one of a feature's questions.
    Pick(PickId, Answer),
    /// The next level, which leaves every earlier choice and all gear as they are.
    LevelUp,
    /// What the hit die of the latest level shows. `None` takes its fixed value.
    HitDie(Option<Bounded<1, 12>>),
    RollHitDie,
    /// One more of these goods.
    Acquire(Goods),
    Item(Goods, ItemEdit),
    Gold(i32),
    AddExtra(Extra),
    /// A change to the user's own addition at this position.
    Extra(usize, ExtraEdit),
    Setting(Setting),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ItemEdit {
    Count(Count),
    State(ItemState),
    /// The kind of weapon that a magic one is.
    Weapon(Option<Weapon>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ExtraEdit {
    Text(Prose),
    Total(Option<Total>),
    Amount(Adjustment),
    Holding(Holding),
    AddEffect(OwnEffect),
    /// A new value for the effect at this position, or `None` to remove it.
    Effect(usize, Option<OwnEffect>),
    Remove,
}

impl GameEdit for Edit {
    type Part = Part;

    fn part(&self) -> Option<Part> {
        Some(match self {
            Self::Class(_)
            | Self::SuggestedSubclass(_)
            | Self::SuggestedBuild(_)
            | Self::LevelIn { .. } => Part::Class,
            Self::Subclass(_) | Self::OtherSubclass(_) => Part::Subclass,
            Self::Species(_) => Part::Species,
            Self::Background(_) => Part::Background,
            Self::Score(..)
            | Self::Swap(..)
            | Self::BestSwap
            | Self::BestBonuses
            | Self::MoveBonus { .. }
            | Self::SpreadBonuses(_)
            | Self::Setting(Setting::Method(_) | Setting::Scores(_) | Setting::Arrange(_)) => {
                Part::Scores
            }
            Self::Alignment(_) => Part::Alignment,
            Self::Age(_) => Part::Age,
            Self::Pick(id, _) => return id.key.part(),
            Self::Acquire(_) | Self::Item(..) | Self::Gold(_) => Part::Gear,
            Self::LevelUp
            | Self::HitDie(_)
            | Self::RollHitDie
            | Self::AddExtra(_)
            | Self::Extra(..)
            | Self::Setting(_) => return None,
        })
    }

    /// Advice that is taken and a change of the options are not choices made by hand.
    fn locks(&self) -> bool {
        !matches!(
            self,
            Self::SuggestedSubclass(_)
                | Self::SuggestedBuild(_)
                | Self::BestSwap
                | Self::BestBonuses
                | Self::AddExtra(_)
                | Self::Extra(..)
                | Self::Setting(_)
        )
    }

    fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            // These build on what came before, as a level does on the choices of those below it.
            (
                Self::Swap(..)
                | Self::BestSwap
                | Self::BestBonuses
                | Self::MoveBonus { .. }
                | Self::LevelUp
                | Self::RollHitDie
                | Self::Acquire(_)
                | Self::Item(..)
                | Self::AddExtra(_)
                | Self::Extra(
                    _,
                    ExtraEdit::Remove | ExtraEdit::AddEffect(_) | ExtraEdit::Effect(_, None),
                )
                | Self::Setting(Setting::Level(_)),
                _,
            ) => false,
            (Self::Score(ability, _), Self::Score(other, _)) => ability == other,
            (Self::LevelIn { earlier: level, .. }, Self::LevelIn { earlier: other, .. }) => {
                level == other
            }
            (Self::OtherSubclass(subclass), Self::OtherSubclass(other)) => {
                subclass.class() == other.class()
            }
            (Self::Pick(id, _), Self::Pick(other, _)) => id == other,
            (Self::Extra(position, ExtraEdit::Effect(place, _)), earlier) => {
                matches!(earlier, Self::Extra(other, ExtraEdit::Effect(other_place, Some(_))) if (position, place) == (other, other_place))
            }
            (Self::Extra(position, edit), Self::Extra(other_position, other)) => {
                position == other_position && discriminant(edit) == discriminant(other)
            }
            (Self::Setting(setting), Self::Setting(other)) => {
                discriminant(setting) == discriminant(other)
            }
            _ => discriminant(self) == discriminant(earlier),
        }
    }
}
