//! How well an ability increase, or a feat in its place, serves a character.

use super::{DECISIVE, PLANNED, Preferences, signatures::signature, when};
use crate::games::dnd::{
    advice::styles::ArmorStyle,
    character::{
        answers::{Answer, Topic},
        derived::{Derived, Pick},
        resolver::asks::or_all,
    },
    rules::{
        Ability::{self, *},
        ability::CAP,
        feats::Feat,
        feature::{Ask, Effect, FeatKind, FeatRow, Slots, Taste},
    },
};

/// How often the character has taken `feat`.
pub(super) fn times(derived: &Derived, feat: Feat) -> usize {
    derived.has.iter().filter(|held| matches!(held, Answer::Feat(row) if row.feat == feat)).count()
}

impl Preferences {
    /// The ability that increases go to before anything else: the main one, and then a second.
    fn target(&self, derived: &Derived) -> Option<Ability> {
        let mut goals = [(self.style.main, CAP)].into_iter().chain(self.second);
        goals.find(|&(ability, enough)| derived.score(ability) < enough).map(|goal| goal.0)
    }

    /// The weight of one more point. Armour asks for only so much Strength or Dexterity.
    fn need(&self, derived: &Derived, ability: Ability) -> i32 {
        let enough = match (self.style.armor, ability) {
            _ if ability == self.style.main => CAP,
            (ArmorStyle::Heavy, Str) => 15,
            (ArmorStyle::Medium, Dex)
                if self.style.second.is_none_or(|need| need.ability != Dex) =>
            {
                14
            }
            _ => CAP,
        };
        when(derived.score(ability) < enough, self.needs[ability])
    }

    /// The save that Resilient should train: the first of the common three that no level will.
    fn weak_save(&self, derived: &Derived) -> Option<Ability> {
        [Con, Wis, Dex].into_iter().find(|ability| {
            let trains =
                |effect: &Effect| matches!(effect, Effect::Saves(all) if all.contains(ability));
            !self.expects(derived, &trains)
        })
    }

    pub(super) fn increase_score(&self, derived: &Derived, ability: Ability) -> i32 {
        let is_odd = derived.score(ability) % 2 == 1;
        let is_for_a_save =
            derived.features.last().is_some_and(|last| last.feat == Some(Feat::Resilient));
        // The last point of an increase does more on another odd score than on an even target.
        let is_last_point = derived.picks.last().is_some_and(|last| last.topic == Topic::Raise);
        let is_target = self.target(derived) == Some(ability);
        match self.need(derived, ability) {
            _ if is_for_a_save && self.weak_save(derived) == Some(ability) => 3 * DECISIVE,
            _ if is_target && (is_odd || !is_last_point) => 2 * DECISIVE,
            _ if is_target => 41,
            0 => when(ability == Wis, 5) + when(is_odd, 10),
            weight => weight.min(40) + when(is_odd, 40),
        }
    }

    /// A build takes its feats in order, with an increase between each two until its main ability
    /// is as high as it goes.
    fn is_due(&self, derived: &Derived, feat: Feat, is_free: bool) -> bool {
        let is_own = |pick: &&Pick| matches!(pick.answer, Answer::Feat(row) if self.build_feats.contains(&row.feat));
        let taken = derived.picks.iter().filter(is_own).filter(|pick| pick.key.level() > 1).count();
        self.build_feats.iter().find(|&&own| times(derived, own) == 0) == Some(&feat)
            && (is_free
                || taken <= times(derived, Feat::AbilityScoreImprovement)
                || derived.score(self.style.main) >= CAP)
    }

    /// The target comes first: by an increase, or if it is odd by a feat that rounds it up.
    pub(super) fn feat_score(&self, derived: &Derived, row: &FeatRow) -> i32 {
        let raises = row.effects.iter().find_map(|effect| match *effect {
            Effect::Choose(_, Ask::Raise(listed, _)) => Some(listed),
            _ => None,
        });
        let can_raise = |wanted: &dyn Fn(Ability) -> bool| match row.feat {
            Feat::Resilient => self.weak_save(derived).is_some_and(wanted),
            _ => raises.is_some_and(|listed| or_all(listed).any(wanted)),
        };
        let (target, is_a_boon) = (self.target(derived), row.kind == FeatKind::EpicBoon);
        let odd_target = target.filter(|&target| derived.score(target) % 2 == 1);
        let rounds_up = can_raise(&|ability| odd_target == Some(ability));
        if self.is_due(derived, row.feat, rounds_up) {
            return PLANNED;
        }
        // Shield is a main reason to mix in an arcane class, and it needs a hand or this feat.
        if row.feat == Feat::WarCaster
            && !derived.choices.class_plan.class_levels.is_single()
            && self.is_arcane
            && self.plan.is_none()
            && self.has_full_hands(derived)
            && !self.expects(derived, &|effect| matches!(effect, Effect::Concentrates))
        {
            return 2 * DECISIVE;
        }
        let is_for_weapons = |effect: &Effect| matches!(effect, Effect::Suits(tastes) if !tastes.contains(&Taste::Spells));
        let is_useless = match row.feat {
            Feat::Resilient => self.weak_save(derived).is_none(),
            Feat::Skilled => times(derived, Feat::Skilled) > 0,
            // It saves only slots of levels 1 to 4.
            Feat::BoonOfSpellRecall => {
                derived.casters.iter().all(|caster| caster.casting.slots != Slots::Full)
            }
            Feat::BoonOfIrresistibleOffense => self.casts(),
            _ => {
                self.casts()
                    && derived.attacks_per_action() == 1
                    && row.effects.iter().any(is_for_weapons)
            }
        };
        let is_favourite = row.feat == derived.rules.of(self.style.feats);
        let appeal = self.appeal(derived, row.appeal, row.effects)
            + when(is_favourite, 20)
            + when(row.feat == signature(self.class).boon, 35 - 10 * i32::from(row.appeal))
            - when(is_useless, 2 * DECISIVE);
        let is_increase = row.feat == Feat::AbilityScoreImprovement;
        // A fine feat that raises only the main ability must come before that is 20. From 18 it
        // delays the last step by one increase, which a monk or a paladin cannot spare.
        let main = self.style.main;
        let is_now_or_never = raises == Some(&[main])
            && appeal >= 30
            && (rounds_up
                || derived.score(main) == CAP - 2
                    && self.second.is_none_or(|(_, enough)| enough < 18));
        let serves_target = is_increase && target.is_some() || rounds_up && appeal >= 20;
        let wastes_its_point = match row.feat {
            _ if is_a_boon || raises.is_none() => 0,
            _ if !can_raise(&|ability| derived.score(ability) < CAP) => DECISIVE,
            _ if can_raise(&|ability| self.need(derived, ability) > 0) => 0,
            Feat::Resilient => 0,
            // Such a feat is meant for another kind of character.
            _ if !can_raise(&|ability| self.needs[ability] > 0) => 40,
            _ => 12,
        };
        appeal + when(serves_target || is_now_or_never, DECISIVE) + when(is_now_or_never, 30) + when(is_a_boon, 2 * DECISIVE)
            - when(is_increase && odd_target.is_some(), 20)
            - wastes_its_point
            // An Origin feat raises no score, and every general feat of 2024 does.
            - when(row.kind == FeatKind::Origin, 40)
    }
}
