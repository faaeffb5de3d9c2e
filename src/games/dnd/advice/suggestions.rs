//! Suggestions in words, each with the origin and the feats that suit it.

use super::{
    Fit, origins, profiles,
    ranking::{Ranked, leaders},
};
use crate::{
    base::catalogue::Listed,
    games::dnd::{
        character::{Build, Choices, Origin},
        rules::{
            Ability, Class, Subclass, ability::CAP, books::Book, feats::Feat, species::Species,
        },
    },
    parts::{Field, Part},
    sheet::{Block, Card, Choice, Suggestion, list},
};

const SUBCLASSES_SHOWN: usize = 3;
const BUILDS_SHOWN: usize = 1;

pub(crate) const SUBCLASS: Field = Field::Suggestion(Part::Subclass);
pub(crate) const BUILD: Field = Field::Suggestion(Part::Class);
pub(crate) const SWAP: Field = Field::Suggestion(Part::Scores);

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
    fn first_feats(&self, Fit { style, scores, .. }: &Fit) -> String {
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

    fn subclass_suggestion(
        &self,
        &Ranked { option: subclass, fit, .. }: &Ranked<Subclass>,
    ) -> Suggestion {
        let taken = self.class_plan.class_levels == subclass.into();
        // The character's own subclass is described with the scores and origin on the sheet.
        let fit = self.fit().filter(|_| taken).unwrap_or(fit);
        let origin =
            if taken { self.origin } else { self.suited_origin(subclass.class(), None, &fit) };
        let mut tags = profiles::tags(subclass.profile().difficulty, subclass.profile().roles);
        tags.extend(subclass.books(self.rules).map(|book| book.name().to_owned()));
        tags.extend((!subclass.row().open).then(|| "Needs the book".to_owned()));
        let option = Choice::new(&subclass.id(), &subclass.title()).noted(subclass.play());
        let lines = vec![fit.reason(), suits(origin, &self.first_feats(&fit))];
        Suggestion { lines, tags, ..Suggestion::new(SUBCLASS, option, taken) }
    }

    fn build_suggestion(&self, Ranked { option: build, fit, .. }: &Ranked<Build>) -> Suggestion {
        let (guide, class_levels) = (build.guide(), build.class_levels(self.rules));
        let origin =
            self.suited_origin(class_levels.first().class(), build.species(self.rules), fit);
        let classes = class_levels
            .planned()
            .iter()
            .map(|subclass| subclass.class().name())
            .collect::<Vec<_>>()
            .join("/");
        let met = guide
            .needs
            .iter()
            .map(|&(ability, _)| format!("{} {}", ability.short(), fit.scores[ability]));
        let name = format!("{classes}: {}", build.name());
        let needs_a_book = class_levels.planned().iter().any(|subclass| !subclass.row().open);
        let mut tags = profiles::tags(guide.difficulty, guide.roles);
        tags.insert(0, "Multiclass".to_owned());
        tags.extend(needs_a_book.then(|| "Needs the book".to_owned()));
        Suggestion {
            lines: vec![format!("{} meet its needs.", list(met)), suits(origin, &build.feats())],
            tags,
            ..Suggestion::new(
                BUILD,
                Choice::new(&build.id(), &name).noted(build.notes().0),
                self.class_plan.build == Some(*build),
            )
        }
    }

    /// Every suggestion for [`SUBCLASS`] or for [`BUILD`].
    pub fn all_suggestions(&self, field: Field) -> (String, Vec<Suggestion>) {
        let (title, ideas) = match field {
            BUILD => (
                "Builds in reach",
                self.builds_in_reach().iter().map(|ranked| self.build_suggestion(ranked)).collect(),
            ),
            _ => (
                "Subclasses, best first",
                self.ranking().iter().map(|ranked| self.subclass_suggestion(ranked)).collect(),
            ),
        };
        (title.to_owned(), ideas)
    }

    /// The swap that would help most, as a sentence.
    pub fn swap_tip(&self) -> Option<String> {
        let (base, (first, second)) = (self.scores.base(), self.best_swap()?);
        let [first, second] =
            [first, second].map(|ability| format!("{} {}", ability.short(), base[ability]));
        Some(format!("Swapping {first} and {second} would help most."))
    }

    pub fn advice_card(&self, tip: Option<&str>) -> Card {
        let (ranked, builds) = (self.ranking(), self.builds_in_reach());
        let subclasses = leaders(&ranked)
            .iter()
            .take(SUBCLASSES_SHOWN)
            .map(|ranked| self.subclass_suggestion(ranked));
        let ideas = subclasses
            .chain(builds.iter().take(BUILDS_SHOWN).map(|ranked| self.build_suggestion(ranked)));
        let nothing = if ranked.is_empty() { "Nothing matches all the filters." } else { "" };
        let swap = tip.map(|tip| {
            vec![Block::Note(tip.to_owned()), Block::Action("Swap them".to_owned(), SWAP)]
        });
        let more =
            [(ranked.len(), "Subclasses", SUBCLASS), (builds.len(), "Builds in reach", BUILD)];
        let more = more.into_iter().filter(|(count, ..)| *count > 0);
        let filters = self.filters.questions().into_iter().map(Block::Question).collect();
        let blocks = vec![
            Block::Fold("Filter by role, difficulty or book".to_owned(), filters),
            Block::Hint(if self.level.get() > 1 { "Judged by the scores of level 1." } else { "" }),
            Block::Note(nothing.to_owned()),
            Block::Group(ideas.map(Block::Suggestion).collect()),
            Block::Group(swap.unwrap_or_default()),
            Block::Group(
                more.map(|(count, what, field)| Block::Browse(format!("{what} ({count})"), field))
                    .collect(),
            ),
            Block::Link("The catalogue of builds", "#/builds".to_owned()),
        ];
        Card::advice("What to play", blocks)
    }
}

fn suits(Origin { species, background, .. }: Origin, feats: &str) -> String {
    format!("{}, {}. First feats: {feats}.", species.name(), background.name())
}
