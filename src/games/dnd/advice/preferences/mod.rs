//! How well each legal answer serves a character.

mod aims;
mod features;
mod gear;
mod increases;
mod signatures;
mod spell_mix;
mod spells;

use super::{
    builds::Plan,
    styles::{ArmorStyle, Style},
};
use crate::games::dnd::{
    character::{
        answers::{Answer, Topic},
        derived::Derived,
        resolver::{Question, Scorer},
    },
    rules::{
        Ability::{self, *},
        Class,
        feats::Feat,
        feature::{Ask, Effect, Taste},
        proficiencies::{Rarity, Skill, Tool, Training},
        spells::Spell,
    },
};

/// A score that outweighs any difference in appeal.
const DECISIVE: i32 = 100;

/// For what a build's plan names. It outweighs every other reason to prefer an answer.
const PLANNED: i32 = 5 * DECISIVE;

/// A penalty that leaves an answer to be taken only if there is no other.
pub(crate) const LAST_RESORT: i32 = 10 * DECISIVE;

/// `score` if `condition` holds, and otherwise 0.
fn when(condition: bool, score: i32) -> i32 {
    if condition { score } else { 0 }
}

/// How much more often than most a skill comes up in play (model-labelled).
fn usefulness(skill: Skill) -> i32 {
    use Skill::*;
    match skill {
        Perception => 6,
        Stealth => 3,
        Athletics | Insight | Persuasion => 2,
        Acrobatics | Arcana | Deception | Investigation => 1,
        History | Intimidation | Nature | Religion | SleightOfHand | Survival => 0,
        Medicine => -1,
        AnimalHandling | Performance => -2,
    }
}

pub(crate) struct Preferences {
    style: Style,
    pub taste: Taste,
    /// The weight of each ability.
    needs: [i32; 6],
    /// The ability to raise after the main one, and the score that is enough.
    second: Option<(Ability, i32)>,
    /// The class with the most levels.
    class: Class,
    /// The skills that the planned classes are known for.
    signature_skills: Vec<Skill>,
    plan: Option<Plan>,
    build_feats: &'static [Feat],
    /// Whether most of its turns go to attacks with weapons.
    fights: bool,
    /// Whether it has levels as a monk, and can afford to go without armour and a shield.
    is_unarmored: bool,
    /// Whether it has levels as a rogue, and so needs a weapon that can make a Sneak Attack.
    sneaks: bool,
    /// Whether a planned class casts from the wizard's or the sorcerer's list, and so wants Shield.
    is_arcane: bool,
    /// What the planned levels grant without a choice.
    future_grants: Vec<Answer>,
    /// The effects of every planned class and subclass, as far as the plan takes each.
    planned: Vec<&'static Effect>,
    /// Whether this is a monk with weapon masteries, who gets one more strike from a dagger.
    uses_nick: bool,
    /// An answer that the user has just replaced, and so would not want back.
    pub dropped: Option<Answer>,
    /// What is held in the other hand, which a new main weapon must leave room for.
    pub off_hand: Answer,
}

impl Scorer for Preferences {
    fn score(
        &self,
        derived: &Derived,
        question: Question,
        options: &[Answer],
    ) -> Vec<(Answer, i32)> {
        let is_about_spells = matches!(options.first(), Some(Answer::Spell(_)));
        let spell_scorer = is_about_spells.then(|| self.spell_scorer(derived, question));
        let scored = |&answer: &Answer| {
            let score = match (answer, &spell_scorer) {
                (Answer::Spell(spell), Some(score)) => score(spell),
                _ => self.answer_score(derived, question.topic, answer),
            };
            let is_planned = self.plan.is_some_and(|plan| plan.holds(answer))
                && !matches!(question.topic, Topic::OffHand | Topic::Backup);
            (
                answer,
                score + when(is_planned, PLANNED) - when(self.dropped == Some(answer), LAST_RESORT),
            )
        };
        options.iter().map(scored).collect()
    }

    fn leeway(&self, topic: Topic) -> i32 {
        match topic {
            Topic::Raise | Topic::CastingAbility | Topic::Armor => 0,
            Topic::Weapon | Topic::OffHand | Topic::Backup | Topic::Mastery => 1,
            Topic::Skill => 8,
            Topic::Expertise => 4,
            _ => 14,
        }
    }
}

impl Preferences {
    fn casts(&self) -> bool {
        matches!(self.style.main, Int | Wis | Cha)
    }

    /// Whether the character has such an effect, or a planned level will bring one.
    fn expects(&self, derived: &Derived, is_wanted: &dyn Fn(&Effect) -> bool) -> bool {
        derived.any(is_wanted) || self.planned.iter().any(|effect| is_wanted(effect))
    }

    /// Whether medium armour or an Unarmored Defense makes an armour class of 13 + DEX useless.
    fn has_better_armor(&self, derived: &Derived) -> bool {
        self.style.armor != ArmorStyle::Light
            || self.expects(derived, &|effect| match effect {
                Effect::Trains(all) => all.contains(&Training::MediumArmor),
                _ => matches!(effect, Effect::Unarmored(..)),
            })
    }

    /// Whether what it holds would keep it from a spell's gestures. An artificer casts through it.
    fn has_full_hands(&self, derived: &Derived) -> bool {
        let trains = |effect: &Effect| matches!(effect, Effect::Trains(all) if all.contains(&Training::Shields));
        let holds_two = match self.taste {
            Taste::TwoWeapons => true,
            Taste::Fists => self.uses_nick,
            Taste::SwordAndShield | Taste::Spells => {
                !self.is_unarmored && self.expects(derived, &trains)
            }
            _ => false,
        };
        holds_two
            && increases::times(derived, Feat::WarCaster) == 0
            && !derived.choices.class_plan.class_levels.has(Class::Artificer)
    }

    /// A later expertise that names its skills, as Scholar does, needs one of them to be trained
    /// and still without expertise.
    fn expertise_ahead(&self, derived: &Derived, topic: Topic, skill: Skill) -> i32 {
        let adjustment = |&effect: &&'static Effect| {
            match *effect {
            Effect::Choose(count, Ask::Expertise(listed))
                if listed.contains(&skill)
                    && !derived
                        .effects
                        .iter()
                        .any(|active| matches!(active.effect, Effect::Choose(_, Ask::Expertise(asked)) if asked == listed)) =>
            {
                let spare =
                    listed.iter().filter(|&&candidate| derived.can_be_expert(candidate)).count();
                match topic {
                    Topic::Expertise => -when(spare <= count.into(), DECISIVE),
                    _ => when(spare == 0, DECISIVE / 2),
                }
            }
            _ => 0,
        }
        };
        self.planned.iter().map(adjustment).sum()
    }

    fn answer_score(&self, derived: &Derived, topic: Topic, answer: Answer) -> i32 {
        let own = match answer {
            Answer::Skill(skill) => {
                let sneaks = skill == Skill::Stealth && self.style.main == Dex;
                let modifier = derived.modifier(skill.ability());
                let signature = if topic == Topic::Skill { 30 } else { when(modifier >= 2, 10) };
                2 * modifier
                    + when(self.signature_skills.contains(&skill), signature)
                    + usefulness(skill)
                    + when(sneaks, 3)
                    + when(skill.ability() == self.style.main, 3)
                    + self.expertise_ahead(derived, topic, skill)
            }
            Answer::Tool(tool) => {
                -when(matches!(tool, Tool::LandVehicles | Tool::WaterVehicles), DECISIVE)
            }
            Answer::Language(language) => when(*language.row() == Rarity::Standard, 10),
            Answer::Ability(ability) if topic == Topic::Raise => {
                self.increase_score(derived, ability)
            }
            Answer::Ability(ability) => {
                derived.score(ability) + when(ability == self.style.main, DECISIVE)
            }
            Answer::Alternative(alternative) => {
                self.appeal(derived, alternative.appeal, alternative.feature.effects)
            }
            Answer::Feat(row) => self.feat_score(derived, row),
            Answer::Weapon(weapon) => self.weapon_score(derived, topic, weapon),
            Answer::Armor(armor) => self.armor_score(derived, Some(armor)),
            Answer::Nothing if topic == Topic::Armor => self.armor_score(derived, None),
            Answer::Nothing
                if topic == Topic::Weapon
                    && self.taste == Taste::Spells
                    && derived.knows(Spell::Shield)
                    && self.has_full_hands(derived) =>
            {
                2 * DECISIVE
            }
            Answer::Shield if self.is_unarmored => -LAST_RESORT,
            Answer::Shield
                if matches!(
                    self.taste,
                    Taste::Fists | Taste::TwoWeapons | Taste::Fencing | Taste::GreatWeapon
                ) =>
            {
                -DECISIVE
            }
            Answer::Shield => 2 * DECISIVE,
            Answer::Nothing => {
                when(topic == Topic::OffHand, DECISIVE / 2)
                    - when(topic != Topic::OffHand, DECISIVE)
            }
            Answer::Spell(_) => 0,
        };
        own - when(
            topic != Topic::Expertise
                && topic.part() != Topic::Weapon.part()
                && self.future_grants.contains(&answer),
            DECISIVE,
        )
    }
}
