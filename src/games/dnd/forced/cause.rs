//! Why a pick cannot stay.

use super::a_member_of;
use crate::{
    base::catalogue::Listed,
    games::dnd::{
        character::{
            Choices,
            answers::{Answer, Key, Owner, Topic},
            derived::{Derived, GainedFeature, Pick},
            problem::either,
            resolver::Obstacle,
        },
        rules::{Class, ability::CAP, feats::Feat, feature::Need},
    },
    sheet::list,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cause<'a> {
    /// The character still has it, but without spending a pick.
    Granted,
    Edition,
    Gear(Obstacle),
    Price,
    Prerequisite(Need),
    UntrainedSkill,
    ScoreAtCap,
    LeftTheBook,
    /// It came with a level in this class that the character no longer has.
    ClassLevel(Class),
    /// It came with the species, background or feature of this name, which is gone.
    CameWith(&'a str),
    /// The feature of this name asks for less, or for something else.
    NoPlace(&'a str),
}

impl<'a> Cause<'a> {
    /// Why `pick` of the `old` character is not among those of the `new` one.
    pub fn of(pick: &Pick, old: &Derived<'a>, new: &Derived) -> Self {
        let feature = old.features.get(pick.feature).map_or("", |feature| feature.name);
        let in_edition = (old.rules != new.rules).then_some(Self::Edition);
        (is_granted(pick, new).then_some(Self::Granted))
            .or_else(|| of_gear(pick, new))
            .or_else(|| of_prerequisite(pick, new, true))
            .or(in_edition)
            .or_else(|| of_owner(pick, old.choices, new.choices))
            .or_else(|| of_feature(pick, old, new))
            .or_else(|| of_prerequisite(pick, new, false))
            .unwrap_or(Self::NoPlace(feature))
    }

    /// The end of a sentence about one pick, or about several.
    pub fn reason(self, is_one: bool, now: &Choices) -> String {
        let (they, them, s) = if is_one { ("it", "it", "s") } else { ("they", "them", "") };
        match self {
            Self::Granted => format!("now come{s} without a pick"),
            Self::Edition => {
                format!("the {} rules do not give {them} to this character", now.rules.name())
            }
            Self::Gear(Obstacle::Untrained) => {
                format!("{} is not trained in {them}", classes(now))
            }
            Self::Gear(Obstacle::Strength(score)) => format!("{they} need{s} STR {score}"),
            Self::Gear(Obstacle::IsMainWeapon) => "it is now the main weapon".to_owned(),
            Self::Gear(Obstacle::Metal) => "a druid wears no metal".to_owned(),
            Self::Gear(Obstacle::Clash(other)) => {
                format!("{they} cannot go with the {}", other.name())
            }
            Self::Price => format!("there is not enough gold for {them} at level {}", now.level),
            Self::Prerequisite(need) => format!("{they} need{s} {}", describe(need)),
            Self::UntrainedSkill => "expertise needs training in the skill".to_owned(),
            Self::ScoreAtCap => format!("an increase cannot take a score past {CAP}"),
            Self::LeftTheBook => format!("the spellbook no longer has {them}"),
            Self::ClassLevel(class) => match levels_in(class, now) {
                0 => format!("{they} came with being {}", a_member_of(class)),
                _ => format!("{they} came with a higher level as {}", a_member_of(class)),
            },
            Self::CameWith(source) => format!("{they} came with {source}"),
            Self::NoPlace(feature) => format!("{feature} has no place for {them} now"),
        }
    }
}

/// The loss of the feature that asked, or of what made the answer fit it.
fn of_feature<'a>(pick: &Pick, old: &Derived<'a>, new: &Derived) -> Option<Cause<'a>> {
    let asker = old.features.get(pick.feature)?;
    let is_same = |other: &GainedFeature| other.id == asker.id && other.pick_id == asker.pick_id;
    let has_in_book = |derived: &Derived, spell| derived.book().any(|(other, _)| other == spell);
    match (pick.topic, pick.answer) {
        _ if !new.features.iter().any(is_same) => Some(Cause::CameWith(asker.name)),
        (Topic::Raise, Answer::Ability(ability)) if new.score(ability) >= CAP => {
            Some(Cause::ScoreAtCap)
        }
        (Topic::Spell | Topic::BonusSpell, Answer::Spell(spell))
            if has_in_book(old, spell) && !has_in_book(new, spell) =>
        {
            Some(Cause::LeftTheBook)
        }
        _ => None,
    }
}

fn is_granted(pick: &Pick, new: &Derived) -> bool {
    match (pick.topic, pick.answer) {
        (Topic::Book | Topic::Expertise | Topic::Mastery, _) => false,
        (_, Answer::Spell(spell)) => new.knows(spell),
        // These two can be taken more than once.
        (_, Answer::Feat(row))
            if matches!(row.feat, Feat::AbilityScoreImprovement | Feat::Skilled) =>
        {
            false
        }
        (_, Answer::Alternative(lineage)) if pick.key == Key::lineage() => {
            lineage.feature.name == new.choices.origin.species.name()
        }
        (Topic::Skill | Topic::Tool | Topic::Language | Topic::Feat, answer) => {
            new.has.contains(&answer)
        }
        _ => false,
    }
}

fn of_gear(pick: &Pick, new: &Derived) -> Option<Cause<'static>> {
    let obstacle = || new.obstacle(pick.topic, pick.answer, &new.proficient_weapons());
    match pick.answer {
        Answer::Weapon(weapon) if !weapon.is_in(new.rules) => Some(Cause::Edition),
        _ if pick.key.is_of(Owner::Gear) => Some(obstacle().map_or(Cause::Price, Cause::Gear)),
        Answer::Weapon(_) => obstacle().map(Cause::Gear),
        _ => None,
    }
}

/// A prerequisite must be met at the level of the pick. So one that is met by now, unlike one that
/// is `still_unmet`, is only a likely cause.
fn of_prerequisite(pick: &Pick, new: &Derived, still_unmet: bool) -> Option<Cause<'static>> {
    let effects = match pick.answer {
        Answer::Feat(old) => {
            new.rules.tables().feats.iter().find(|row| row.feat == old.feat)?.effects
        }
        Answer::Skill(_) if pick.topic == Topic::Expertise => {
            return (!new.has.contains(&pick.answer)).then_some(Cause::UntrainedSkill);
        }
        Answer::Alternative(alternative) if !still_unmet => alternative.feature.effects,
        _ => return None,
    };
    Need::among(effects)
        .find(|&need| !(still_unmet && new.satisfies(need)))
        .map(Cause::Prerequisite)
}

/// The loss of the class levels, the species or the background that asked.
fn of_owner(pick: &Pick, old: &Choices, new: &Choices) -> Option<Cause<'static>> {
    let (was, is) = (old.origin, new.origin);
    if pick.key.is_of(Owner::Species) && was.species != is.species {
        return Some(Cause::CameWith(was.species.name()));
    }
    if pick.key.is_of(Owner::Background) && was.background != is.background {
        return Some(Cause::CameWith(was.background.name()));
    }
    let class = Class::all().find(|&class| pick.key.is_of(Owner::Class(class)))?;
    let levels = levels_in(class, new);
    // A class's spells are kept under level 0, whichever level brought them.
    let needs_more = pick.key.level() == 0 || pick.key.level() > levels;
    (levels < levels_in(class, old) && needs_more).then_some(Cause::ClassLevel(class))
}

fn levels_in(class: Class, choices: &Choices) -> i32 {
    let mut classes = choices.class_plan.class_levels.classes(choices.level).into_iter();
    classes.find(|(subclass, _)| subclass.class() == class).map_or(0, |(_, levels)| levels)
}

/// Such as "a wizard" or "a wizard/rogue".
fn classes(choices: &Choices) -> String {
    let classes = choices.class_plan.class_levels.classes(choices.level).into_iter();
    let names = classes.enumerate().map(|(position, (subclass, _))| match position {
        0 => a_member_of(subclass.class()),
        _ => subclass.class().name().to_lowercase(),
    });
    names.collect::<Vec<_>>().join("/")
}

fn describe(need: Need) -> String {
    match need {
        Need::Score(any) => format!("{} {}", either(any), Need::SCORE),
        Need::Trained(training) => format!("training in {}", training.name().to_lowercase()),
        Need::Caster => "spellcasting".to_owned(),
        Need::Class(any) => list(any.iter().map(|class| class.name())),
        Need::Knows(spell) => spell.name().to_owned(),
        Need::Took(_) => "an option that is no longer taken".to_owned(),
    }
}
