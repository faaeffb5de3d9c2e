//! The origin and the feats that are suggested along with a subclass or a build.

use super::{Fit, origins};
use crate::{
    base::catalogue::Listed,
    games::dnd::{
        character::{Choices, Origin},
        rules::{Ability, Class, ability::CAP, books::Book, feats::Feat, species::Species},
    },
};

/// The feat of 2014 that best rounds `ability` up.
fn half_feat(ability: Ability, has_tashas: bool) -> Feat {
    match (ability, has_tashas) {
        (Ability::Str, true) => Feat::Slasher,
        (Ability::Dex, true) => Feat::Piercer,
        (Ability::Str | Ability::Dex, false) => Feat::Athlete,
        (Ability::Con, _) => Feat::Resilient,
        (_, true) => Feat::FeyTouched,
        (Ability::Cha, false) => Feat::Actor,
        (_, false) => Feat::Observant,
    }
}

impl Choices {
    /// An origin that gives the bonuses of `fit`, and suits `class` in other ways too.
    pub fn suited_origin(&self, class: Class, species: Option<Species>, fit: &Fit) -> Origin {
        let (edition, (suited_species, backgrounds)) =
            (self.rules.row(), origins::favourites(class));
        let turn = usize::from(self.scores.tiebreak);
        let favourite = species.unwrap_or(suited_species[turn % suited_species.len()]);
        let backgrounds =
            backgrounds.iter().filter(|background| edition.backgrounds.contains(background));
        let backgrounds = backgrounds.chain(edition.backgrounds);
        let origins =
            [self.rules.nearest(favourite)].into_iter().chain(edition.species.iter().copied());
        let mut origins = origins.flat_map(|species| {
            backgrounds.clone().map(move |&background| Origin {
                species,
                background,
                bonuses: fit.bonuses,
                movable: self.origin.movable,
            })
        });
        origins
            .find(|origin| origin.offered(self.rules).contains(&fit.bonuses))
            .unwrap_or(self.origin)
    }

    /// What to take at the first increases. An odd score calls for a feat that also raises it.
    pub fn first_feats(&self, Fit { style, scores, .. }: &Fit) -> String {
        let (main, score, feat) =
            (style.main.short(), scores[style.main], self.rules.of(style.feats));
        let half = self.rules.of([half_feat(style.main, self.filters.books.has(Book::Tce)), feat]);
        match score {
            CAP.. => feat.name().to_owned(),
            _ if score % 2 == 0 => format!("+2 {main}, then {}", feat.name()),
            _ if half == feat => format!("{}, which also makes {main} {}", feat.name(), score + 1),
            _ => format!(
                "{}, which also makes {main} {}, then {}",
                half.name(),
                score + 1,
                feat.name()
            ),
        }
    }
}
