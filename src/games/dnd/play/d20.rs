//! Checks, saves and rolls to hit.

use enumset::EnumSet;

use super::{Adventurer, adventurer::Origin, state::Inspiration, switches::Switch};
use crate::{
    base::{catalogue::Listed, sum::Sum},
    games::dnd::{
        character::derive::SkillRank,
        rules::{
            Ability, Rules,
            feature::{Change, Effect, Hits, Tests},
            proficiencies::{Skill, Training},
        },
    },
    play::{Expression, Keep, Mood, Outcome, Pool, Roll, Roller},
    sheet::list,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Test {
    Check(Ability),
    Skill(Skill),
    Initiative,
    Save(Ability),
    Concentration,
    Death,
    /// One that is each of these kinds.
    Attack(EnumSet<Hits>),
}

impl Test {
    pub fn name(self) -> String {
        match self {
            Self::Check(ability) => format!("{} check", ability.name()),
            Self::Skill(skill) => skill.name().to_owned(),
            Self::Initiative => "Initiative".to_owned(),
            Self::Save(ability) => format!("{} save", ability.name()),
            Self::Concentration => "Concentration save".to_owned(),
            Self::Death => "Death save".to_owned(),
            Self::Attack(_) => "Attack".to_owned(),
        }
    }

    fn is_among(self, tests: Tests) -> bool {
        let (check, save) = match self {
            Self::Check(ability) => (Some(ability), None),
            Self::Skill(skill) => (Some(skill.ability()), None),
            Self::Initiative => (Some(Ability::Dex), None),
            Self::Save(ability) => (None, Some(ability)),
            Self::Concentration => (None, Some(Ability::Con)),
            Self::Death | Self::Attack(_) => (None, None),
        };
        match tests {
            Tests::All => true,
            Tests::Attacks(wanted) => matches!(self, Self::Attack(hits) if hits.contains(wanted)),
            Tests::Checks => check.is_some(),
            Tests::ChecksOf(ability) => check == Some(ability),
            Tests::Skill(skill) => self == Self::Skill(skill),
            Tests::Skills => matches!(self, Self::Skill(_)),
            Tests::Initiative => self == Self::Initiative,
            Tests::Saves => save.is_some() || self == Self::Death,
            Tests::SavesOf(ability) => save == Some(ability),
            Tests::DeathSaves => self == Self::Death,
        }
    }
}

/// Why a roll has advantage, and why it has disadvantage.
#[derive(Default)]
pub(super) struct Odds<'a> {
    better: Vec<&'a str>,
    worse: Vec<&'a str>,
}

impl Odds<'_> {
    /// Any amount of one cancels any amount of the other.
    fn keep(&self) -> Keep {
        match (self.better.is_empty(), self.worse.is_empty()) {
            (false, true) => Keep::Highest(1),
            (true, false) => Keep::Lowest(1),
            _ => Keep::All,
        }
    }

    pub fn word(&self) -> &'static str {
        match self.keep() {
            Keep::Highest(_) => "advantage",
            Keep::Lowest(_) => "disadvantage",
            Keep::All => "",
        }
    }

    fn reasons(&self) -> String {
        let (better, worse) = (list(&self.better), list(&self.worse));
        match self.keep() {
            Keep::Highest(_) => format!("with advantage ({better})"),
            Keep::Lowest(_) => format!("with disadvantage ({worse})"),
            Keep::All if better.is_empty() => String::new(),
            Keep::All => format!("with advantage ({better}) cancelled ({worse})"),
        }
    }
}

impl<'a> Adventurer<'a> {
    /// What the sheet adds to a test. An attack brings its own.
    pub fn modifier(&self, test: Test) -> Sum<'a> {
        match test {
            Test::Check(ability) => self.sheet.check(ability),
            Test::Skill(skill) => self.sheet.skill(skill).0,
            Test::Initiative => self.sheet.initiative(),
            Test::Save(ability) => self.sheet.save(ability),
            Test::Concentration => self.sheet.save(Ability::Con),
            // A paladin's aura is down while the paladin is.
            Test::Death => self.sheet.bonus_to_all_saves(),
            Test::Attack(_) => Sum::default(),
        }
    }

    /// All that is added to the d20.
    pub fn bonus(&self, test: Test, modifier: &Sum) -> Expression {
        self.active.iter().fold(Expression::default().plus_sum(modifier), |all, active| {
            let term = |term| self.expression(&[term], active.origin, active.name);
            match active.change {
                Change::Bonus(tests, added) if test.is_among(tests) => all.then(term(added)),
                Change::Penalty(tests, taken) if test.is_among(tests) => {
                    all.then(term(taken).negated())
                }
                _ => all,
            }
        })
    }

    pub fn odds(&self, test: Test) -> Odds<'a> {
        let mut odds = Odds::default();
        for active in &self.active {
            match active.change {
                Change::Advantage(tests) if test.is_among(tests) => odds.better.push(active.name),
                Change::Disadvantage(tests) if test.is_among(tests) => odds.worse.push(active.name),
                _ => {}
            }
        }
        if test == Test::Concentration {
            odds.better.extend(self.sheet.source_of(&|own| matches!(own, Effect::Concentrates)));
        }
        if test == Test::Skill(Skill::Stealth) {
            odds.worse.extend(self.noisy_armor());
        }
        if self.state.inspiration == Inspiration::OnNextRoll {
            odds.better.push("inspiration");
        }
        odds
    }

    fn noisy_armor(&self) -> Option<&'static str> {
        let armor = self.sheet.armor().filter(|armor| armor.row().noisy)?;
        let is_mastered = self.rules == Rules::Of2014
            && armor.row().weight == Training::MediumArmor
            && self.sheet.any(&|effect| matches!(effect, Effect::MediumArmorMaster));
        (!is_mastered).then(|| armor.name())
    }

    /// What makes the test fail without a roll.
    pub fn doom(&self, test: Test) -> Option<&'a str> {
        self.cause(|change| matches!(change, Change::Fails(tests) if test.is_among(tests)))
    }

    pub fn roll_test(&mut self, test: Test, modifier: &Sum, roller: &mut Roller) -> Roll {
        let mut odds = self.odds(test);
        match roller.take_edge() {
            1.. => odds.better.push("your call"),
            ..0 => odds.worse.push("your call"),
            0 => {}
        }
        if self.state.inspiration == Inspiration::OnNextRoll {
            self.state.inspiration = Inspiration::None;
        }
        let is_trained = matches!(test, Test::Skill(skill)
            if matches!(self.sheet.skill(skill).1, SkillRank::Proficient | SkillRank::Expert));
        let is_reliable = self.cause(|change| matches!(change, Change::Reliable)).is_some();
        let is_lucky = self.cause(|change| matches!(change, Change::RerollsOnes)).is_some();
        let keep = odds.keep();
        let d20 = Pool {
            keep,
            reroll_up_to: is_lucky.into(),
            at_least: if is_trained && is_reliable { 10 } else { 1 },
            ..Pool::new(if keep == Keep::All { 1 } else { 2 }, 20)
        };
        let roll =
            roller.roll(&Expression::of(d20, &odds.reasons()).then(self.bonus(test, modifier)));
        self.use_up(test);
        roll
    }

    /// Ends what lasts only until such a roll.
    fn use_up(&mut self, test: Test) {
        for active in self.active.clone() {
            if !matches!(active.change, Change::EndsWith(tests) if test.is_among(tests)) {
                continue;
            }
            match active.origin {
                Origin::Spell(cast) => _ = self.stop_casting(cast.spell),
                Origin::Feature(feature, _) => self.switch_off(Switch::Feature(feature)),
                Origin::Condition => continue,
            }
            self.used_up.push(format!("{} ends.", active.name));
        }
    }

    /// A check or a save whose number to beat only the game master knows. It has no criticals.
    pub fn test(&mut self, test: Test, roller: &mut Roller) -> Outcome {
        match self.doom(test) {
            Some(cause) => Outcome::new(test.name())
                .saying(format!("It fails without a roll: {cause}."))
                .in_mood(Mood::Bad),
            None => {
                Outcome::rolled(test.name(), self.roll_test(test, &self.modifier(test), roller))
            }
        }
    }
}
