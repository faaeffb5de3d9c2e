//! Multiclass builds: plans for all 20 levels.

mod guides;

use super::{Goal, styles::Style};
use crate::{
    base::{catalogue::Listed, prose},
    games::dnd::{
        character::{Build, ClassLevels, ClassPlan},
        rules::{
            Ability, Class, Level, Rules, Subclass, classes::PREREQUISITE, feats::Feat,
            feature::Taste, species::Species,
        },
    },
    sheet::list,
};

static NOTES: prose::File = prose::in_file!("dnd/builds");

impl Build {
    pub fn species(self, rules: Rules) -> Option<Species> {
        rules.of(self.guide().species)
    }

    pub fn works_in(self, rules: Rules) -> bool {
        self.species(rules).is_some()
    }

    /// `wanted` if it works there, and otherwise the other edition.
    pub fn edition(self, wanted: Rules) -> Rules {
        if self.works_in(wanted) { wanted } else { wanted.of([Rules::Of2024, Rules::Of2014]) }
    }

    pub fn class_levels(self, rules: Rules) -> ClassLevels {
        let stage =
            |&(subclass, levels): &(Subclass, u8)| (subclass, Level::clamped(levels.into()));
        let mut class_levels = ClassLevels::new(self.guide().stages.iter().map(stage).collect());
        class_levels.move_to(rules);
        class_levels
    }

    pub fn goal(self) -> Goal {
        let guide = self.guide();
        let styles = guide.stages.iter().flat_map(|(subclass, _)| subclass.profile().styles);
        let has = |class| guide.stages.iter().any(|(subclass, _)| subclass.class() == class);
        let main = guide.needs[0].0;
        let like = styles.copied().find(|style| style.main == main);
        let like = like.unwrap_or(guide.stages[0].0.profile().styles[0]);
        let tastes: &[_] = match guide.feats {
            [Feat::GreatWeaponMaster, ..] => &[Taste::GreatWeapon],
            [Feat::Sharpshooter, ..] => &[Taste::Bow],
            // A rogue's level, or a monk's, decides which weapons are of use.
            _ if has(Class::Monk) => &[Taste::Fists],
            _ if has(Class::Rogue) && matches!(main, Ability::Str | Ability::Dex) => {
                &[Taste::Fencing]
            }
            _ if has(Class::Paladin) => &[Taste::SwordAndShield],
            _ => like.tastes,
        };
        let least = |(ability, score): &'static _| (std::slice::from_ref(ability), *score);
        Goal {
            styles: vec![Style { main, armor: guide.armor, second: None, bias: 0, tastes, ..like }],
            least: guide.needs.iter().map(least).collect(),
        }
    }

    /// What it is, in a line, and how to play it.
    pub fn notes(self) -> (String, String) {
        NOTES.pair(&self.id())
    }

    pub fn feats(self) -> String {
        list(self.guide().feats.iter().map(|feat| feat.name()))
    }
}

impl ClassPlan {
    pub fn of_build(build: Build, rules: Rules) -> Self {
        Self { class_levels: build.class_levels(rules), build: Some(build) }
    }

    pub fn goal(&self, level: Level) -> Goal {
        if let Some(build) = self.build {
            return build.goal();
        }
        let mut goal = Goal::of(self.class_levels.main(level).profile().styles);
        if !self.class_levels.is_single() {
            let planned = self.class_levels.planned();
            let keys = planned.iter().flat_map(|subclass| subclass.class().row().prerequisites);
            goal.least = keys.map(|&any| (any, PREREQUISITE)).collect();
        }
        goal
    }

    pub fn move_to(&mut self, rules: Rules) {
        self.class_levels.move_to(rules);
        self.build = self.build.filter(|build| build.works_in(rules));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dnd::rules::Ability::*;

    #[test]
    fn every_build_has_20_levels_and_asks_for_what_multiclassing_does() {
        assert!(Build::ALL.len() >= 30);
        for build in Build::all() {
            let guide = build.guide();
            assert_eq!(guide.stages.iter().map(|(_, levels)| levels).sum::<u8>(), 20, "{build:?}");
            let has = |wanted| {
                guide.needs.iter().any(|&(ability, least)| ability == wanted && least >= 13)
            };
            for (subclass, _) in guide.stages {
                let is_met = match subclass.class() {
                    Class::Artificer | Class::Wizard => has(Int),
                    Class::Barbarian => has(Str),
                    Class::Bard | Class::Sorcerer | Class::Warlock => has(Cha),
                    Class::Cleric | Class::Druid => has(Wis),
                    Class::Fighter => has(Str) || has(Dex),
                    Class::Monk | Class::Ranger => has(Dex) && has(Wis),
                    Class::Paladin => has(Str) && has(Cha),
                    Class::Rogue => has(Dex),
                };
                assert!(is_met, "{build:?} as {subclass:?}");
            }
            assert!(
                guide
                    .stages
                    .iter()
                    .any(|(subclass, _)| subclass.class() != guide.stages[0].0.class())
            );
            assert_ne!(build.notes().1, "");
            for rules in Rules::all() {
                assert!(
                    build
                        .species(rules)
                        .is_none_or(|species| rules.row().species.contains(&species))
                );
            }
        }
    }
}
