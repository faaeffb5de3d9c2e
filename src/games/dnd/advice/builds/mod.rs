//! Multiclass builds: plans for all 20 levels.

mod plans;

use super::{Aim, styles::Style, wants};
use crate::{
    base::{catalogue::Listed, prose},
    games::dnd::{
        character::ClassLevels,
        rules::{
            Ability, Class, Level, Rules, Subclass, feats::Feat, feature::Taste, species::Species,
        },
    },
    sheet::{Block, Card, list},
};
pub(crate) use plans::Build;

static NOTES: prose::File = prose::in_file!("dnd/builds");

impl Build {
    pub fn species(self, rules: Rules) -> Option<Species> {
        rules.of(self.row().species)
    }

    pub fn works_in(self, rules: Rules) -> bool {
        self.species(rules).is_some()
    }

    /// `wanted` if it works there, and otherwise the other edition.
    pub fn edition(self, wanted: Rules) -> Rules {
        if self.works_in(wanted) { wanted } else { wanted.of([Rules::Of2024, Rules::Of2014]) }
    }

    pub fn class_levels(self, rules: Rules) -> ClassLevels {
        let leg = |&(subclass, levels): &(Subclass, u8)| (subclass, Level::clamped(levels.into()));
        let mut class_levels = ClassLevels::new(self.row().legs.iter().map(leg).collect());
        class_levels.move_to(rules);
        class_levels
    }

    pub fn aim(self) -> Aim {
        let plan = self.row();
        let styles = plan.legs.iter().flat_map(|(subclass, _)| subclass.row().styles);
        let has = |class| plan.legs.iter().any(|(subclass, _)| subclass.class() == class);
        let main = plan.needs[0].0;
        let like = styles.copied().find(|style| style.main == main);
        let like = like.unwrap_or(plan.legs[0].0.row().styles[0]);
        let tastes: &[_] = match plan.feats {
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
        Aim {
            styles: vec![Style {
                main,
                armor: plan.armor,
                second: None,
                standing: 0,
                tastes,
                ..like
            }],
            least: plan.needs.iter().map(least).collect(),
        }
    }

    /// What it is, in a line, and how to play it.
    pub fn notes(self) -> (String, String) {
        NOTES.pair(&self.id())
    }

    pub fn feats(self) -> String {
        list(self.row().feats.iter().map(|feat| feat.name()))
    }

    /// Its entry in the catalogue, with the names of `wanted` if it works there.
    pub fn card(self, wanted: Rules) -> Card {
        let (plan, rules, (pitch, play)) = (self.row(), self.edition(wanted), self.notes());
        let class_levels = self.class_levels(rules);
        let needs =
            plan.needs.iter().map(|(ability, least)| format!("{}\u{a0}{least}", ability.short()));
        let classes = class_levels.classes(Level::clamped(20)).into_iter();
        let classes =
            classes.map(|(it, levels)| format!("{} {levels} ({})", it.class().name(), it.name()));
        let editions = Rules::all().filter(|&rules| self.works_in(rules)).map(Rules::name);
        let tags = wants::tags(plan.difficulty, plan.roles);
        let species = self.species(rules).map_or("", Species::name);
        let blocks = vec![
            Block::Text(pitch),
            Block::Tags(editions.map(|year| format!("{year} rules")).chain(tags).collect()),
            Block::Fact("Classes", list(classes)),
            Block::Fact("Order of levels", class_levels.order()),
            Block::Fact("Scores needed", list(needs)),
            Block::Fact("Species and feats", format!("{species}; {}", self.feats())),
            Block::Fact("How to play it", play),
        ];
        Card::new(self.name(), blocks)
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
            let plan = build.row();
            assert_eq!(plan.legs.iter().map(|(_, levels)| levels).sum::<u8>(), 20, "{build:?}");
            let has = |wanted| plan.needs.iter().any(|&(it, least)| it == wanted && least >= 13);
            for (subclass, _) in plan.legs {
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
            assert!(plan.legs.iter().any(|(it, _)| it.class() != plan.legs[0].0.class()));
            assert_ne!(build.notes().1, "");
            for rules in Rules::all() {
                assert!(build.species(rules).is_none_or(|it| rules.row().species.contains(&it)));
            }
        }
    }
}
