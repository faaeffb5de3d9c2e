//! What a character is heading for, worked out once from its plan and its scores.

use super::{Preferences, signatures::signature};
use crate::games::dnd::{
    advice::styles::ArmorStyle,
    character::{Choices, answers::Answer, resolver::fixed_grants},
    rules::{
        Ability::*,
        Class, Level, Rules, Subclass,
        feature::{Ask, Effect, Taste},
    },
};

impl Preferences {
    pub fn of(choices: &Choices) -> Option<Self> {
        let (style, rules) = (choices.fit()?.style, choices.rules);
        let mut needs = [0; 6];
        style.needs().iter().for_each(|need| needs[need.ability] = need.weight);
        let class_levels = &choices.class_plan.class_levels;
        let (mut future_grants, mut planned) = (Vec::new(), Vec::<&Effect>::new());
        let mut signature_skills = Vec::new();
        for (subclass, levels) in class_levels.classes(Level::clamped(20)) {
            let class = subclass.class();
            let table = rules.class(class);
            planned.extend(if subclass == class_levels.first() {
                table.first
            } else {
                table.later
            });
            let is_granted = levels >= rules.subclass_level(class);
            let rows = rules.class_features(class).into_iter().flatten();
            let rows = rows.chain(rules.features_of(subclass).iter().filter(|_| is_granted));
            for row in rows.filter(|row| i32::from(row.level) <= levels) {
                // A gift that is this far off is no reason to go without it until then.
                if row.level < 9 {
                    fixed_grants(row.effects, levels, &mut future_grants);
                }
                planned.extend(row.effects);
            }
            signature_skills.extend(signature(class).skill);
        }
        // The background asks before the species gives.
        let species = rules.tables().species.iter().find(|row| row.0 == choices.origin.species);
        for row in species.into_iter().flat_map(|row| row.1) {
            fixed_grants(row.effects, 20, &mut future_grants);
        }
        let (build, class) = (choices.class_plan.build, choices.main().class());
        let (plan, guide) = (build.map(|build| build.plan()), build.map(|build| build.guide()));
        let is_physical = matches!(style.main, Str | Dex);
        let is_unarmored = class_levels.has(Class::Monk) && style.armor != ArmorStyle::Heavy;
        let sneaks = class_levels.has(Class::Rogue);
        let is_small = rules.row().heavy_goes_by_size && choices.origin.species.is_small();
        let drawn = style.tastes[usize::from(choices.scores.tiebreak) % style.tastes.len()];
        // War Caster would hold back its main ability, and Shield needs a hand from level 3.
        let keeps_a_hand_free =
            class_levels.is_single() && choices.main() == Subclass::EldritchKnight;
        let taste = match plan.map_or(drawn, |plan| plan.taste) {
            Taste::GreatWeapon | Taste::SwordAndShield | Taste::TwoWeapons if keeps_a_hand_free => {
                if style.main == Str && !is_small {
                    Taste::GreatWeapon
                } else {
                    Taste::Fencing
                }
            }
            Taste::GreatWeapon if !sneaks && !is_small => Taste::GreatWeapon,
            Taste::GreatWeapon | Taste::SwordAndShield | Taste::TwoWeapons
                if is_unarmored && is_physical =>
            {
                Taste::Fists
            }
            Taste::SwordAndShield if is_unarmored => Taste::Fencing,
            Taste::GreatWeapon => Taste::SwordAndShield,
            // The pact weapon of 2014 does not use Charisma.
            Taste::Fencing if class == Class::Warlock && rules == Rules::Of2014 => Taste::Spells,
            taste => taste,
        };
        let plans = |is_wanted: fn(&Effect) -> bool| planned.iter().any(|effect| is_wanted(effect));
        let second = match (&guide, style.second) {
            (Some(guide), _) => guide
                .needs
                .get(1)
                .filter(|need| is_physical && !matches!(need.0, Str | Dex | Con))
                .map(|need| (need.0, 18)),
            (_, Some(need)) if need.weight >= 25 => Some((need.ability, 18)),
            // A lesser need is worth increases only if the score is already fair.
            (_, Some(need)) if need.weight >= 5 && choices.scores.base()[need.ability] >= 12 => {
                Some((need.ability, 16))
            }
            _ => None,
        };
        Some(Self {
            style,
            taste,
            needs,
            second,
            class,
            signature_skills,
            plan,
            build_feats: guide.map_or(&[], |guide| guide.feats),
            fights: is_physical
                || taste != Taste::Spells
                    && (class == Class::Warlock
                        || plans(|effect| matches!(effect, Effect::Attacks(_)))),
            is_unarmored,
            sneaks,
            is_arcane: plans(
                |effect| matches!(effect, Effect::Casts(casting) if matches!(casting.list, Class::Sorcerer | Class::Wizard)),
            ),
            uses_nick: taste == Taste::Fists
                && plans(|effect| matches!(effect, Effect::Choose(_, Ask::Mastery))),
            future_grants,
            planned,
            dropped: None,
            off_hand: Answer::Nothing,
        })
    }
}
