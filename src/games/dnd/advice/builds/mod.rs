//! Multiclass builds: plans for all 20 levels.

mod guides;
mod plans;
#[cfg(test)]
mod tests;

use super::{
    Goal,
    styles::{ArmorStyle, SET_ASIDE, Style},
};
use crate::{
    base::{catalogue::Listed, prose},
    games::dnd::{
        character::{Build, ClassLevels, ClassPlan},
        rules::{Class, Level, Rules, Subclass, classes::PREREQUISITE, species::Species},
    },
    sheet::list,
};
pub(crate) use plans::Plan;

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
        let main = guide.needs[0].0;
        let like = styles.copied().find(|style| style.main == main);
        let like = like.unwrap_or(guide.stages[0].0.profile().styles[0]);
        let least = |(ability, score): &'static _| (std::slice::from_ref(ability), *score);
        Goal {
            styles: vec![Style { main, armor: guide.armor, second: None, bias: 0, ..like }],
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
            // A monk's levels give little to one in armour, so the plan leans on Dexterity.
            for style in goal.styles.iter_mut().filter(|_| self.class_levels.has(Class::Monk)) {
                match style.armor {
                    ArmorStyle::Heavy => style.bias = SET_ASIDE,
                    _ => style.armor = ArmorStyle::Light,
                }
            }
        }
        goal
    }

    pub fn move_to(&mut self, rules: Rules) {
        self.class_levels.move_to(rules);
        self.build = self.build.filter(|build| build.works_in(rules));
    }
}
