//! A build's card in the catalogue.

use crate::{
    base::catalogue::Listed,
    games::dnd::{
        advice::profiles,
        character::Build,
        rules::{Level, Rules, species::Species},
    },
    sheet::{Block, Card, list},
};

impl Build {
    pub fn keywords(self) -> Vec<&'static str> {
        profiles::keywords(self.guide().roles)
    }

    /// The build's card, with the subclass names of the `wanted` edition if it works there.
    pub fn card(self, wanted: Rules) -> Card {
        let (guide, rules, (pitch, play)) = (self.guide(), self.edition(wanted), self.notes());
        let class_levels = self.class_levels(rules);
        let needs =
            guide.needs.iter().map(|(ability, least)| format!("{}\u{a0}{least}", ability.short()));
        let classes = class_levels.classes(Level::clamped(20)).into_iter();
        let classes = classes.map(|(subclass, levels)| {
            format!("{} {levels} ({})", subclass.class().name(), subclass.name())
        });
        let editions = Rules::all().filter(|&rules| self.works_in(rules)).map(Rules::name);
        let tags = profiles::tags(guide.difficulty, guide.roles);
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
