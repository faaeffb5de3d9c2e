//! What to play with these scores, in words.

use crate::{
    base::catalogue::{ANY, Listed},
    games::dnd::{
        Edit, Menu,
        advice::{
            profiles,
            ranking::{Ranked, leaders},
        },
        character::{Build, Choices, Filters, Origin, filters::Role},
        rules::{Subclass, books::Book},
        setting::Setting,
    },
    sheet::{self, Block, Card, Choice, Input, MenuId, Question, Suggestion, Tip, list},
};

const SUBCLASSES_SHOWN: usize = 3;
const BUILDS_SHOWN: usize = 1;

impl Choices {
    fn subclass_suggestion(
        &self,
        &Ranked { option: subclass, fit, .. }: &Ranked<Subclass>,
    ) -> Suggestion {
        let taken = self.class_plan.class_levels == subclass.into();
        let is_own_class = subclass.class() == self.main().class();
        // The character's own subclass is described with the scores on the sheet, and any of its
        // class with the origin that it would keep.
        let fit = self.fit().filter(|_| taken).unwrap_or(fit);
        let origin = if is_own_class {
            self.origin
        } else {
            self.suited_origin(subclass.class(), None, &fit)
        };
        let edit = if is_own_class && self.class_plan.class_levels.is_single() {
            Edit::Subclass(subclass)
        } else {
            Edit::SuggestedSubclass(subclass)
        };
        let mut tags = profiles::tags(subclass.profile().difficulty, subclass.profile().roles);
        tags.extend(subclass.books(self.rules).map(|book| book.name().to_owned()));
        tags.extend((!self.rules.has_whole(subclass)).then(|| "Needs the book".to_owned()));
        let choice =
            Choice::new(&subclass.id(), &subclass.title(), edit, taken).noted(subclass.play());
        let lines = vec![fit.reason(), suits(origin, &self.first_feats(&fit))];
        Suggestion { lines, tags, choice, keywords: profiles::keywords(subclass.profile().roles) }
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
        let needs_a_book =
            class_levels.planned().iter().any(|&subclass| !self.rules.has_whole(subclass));
        let mut tags = profiles::tags(guide.difficulty, guide.roles);
        tags.insert(0, "Multiclass".to_owned());
        tags.extend(needs_a_book.then(|| "Needs the book".to_owned()));
        Suggestion {
            lines: vec![format!("{} meet its needs.", list(met)), suits(origin, &build.feats())],
            tags,
            keywords: build.keywords(),
            choice: Choice::new(
                &build.id(),
                &name,
                Edit::SuggestedBuild(*build),
                self.class_plan.build == Some(*build),
            )
            .noted(build.notes().0),
        }
    }

    pub(super) fn subclass_menu(&self) -> sheet::Menu {
        let options =
            self.ranking().iter().map(|ranked| self.subclass_suggestion(ranked)).collect();
        sheet::Menu { title: "Subclasses, best first".to_owned(), options }
    }

    pub(super) fn build_menu(&self) -> sheet::Menu {
        let options =
            self.builds_in_reach().iter().map(|ranked| self.build_suggestion(ranked)).collect();
        sheet::Menu { title: "Builds in reach".to_owned(), options }
    }

    pub(super) fn advice_card(&self, tip: Option<&Tip>) -> Card {
        let (ranked, builds) = (self.ranking(), self.builds_in_reach());
        let subclasses = leaders(&ranked)
            .iter()
            .take(SUBCLASSES_SHOWN)
            .map(|ranked| self.subclass_suggestion(ranked));
        let suggestions = subclasses
            .chain(builds.iter().take(BUILDS_SHOWN).map(|ranked| self.build_suggestion(ranked)));
        let nothing = if ranked.is_empty() { "Nothing matches all the filters." } else { "" };
        let more = [
            (ranked.len(), "Subclasses", Menu::Subclasses),
            (builds.len(), "Builds in reach", Menu::Builds),
        ];
        let more = more.into_iter().filter(|(count, ..)| *count > 0);
        let filters = filter_questions(self.filters).into_iter().map(Block::Question).collect();
        let blocks = vec![
            Block::Fold("Filter by role, difficulty or book".to_owned(), filters),
            Block::Hint(
                if self.level.get() > 1 { "Judged by the scores of level 1." } else { "" }
                    .to_owned(),
            ),
            Block::Note(nothing.to_owned()),
            Block::Group(suggestions.map(Block::Suggestion).collect()),
            Tip::block(tip),
            Block::Group(
                more.map(|(count, what, menu)| {
                    Block::Browse(format!("{what} ({count})"), MenuId::new(menu))
                })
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

fn filter_questions(filters: Filters) -> Vec<Question> {
    let role = |role: Option<Role>| {
        let (edit, is_taken) = (Setting::Role(role), role == filters.role);
        match role {
            Some(role) => Choice::of(role, edit, is_taken),
            None => Choice::new(ANY, "Any", edit, is_taken),
        }
    };
    let roles = Input::Pick([None].into_iter().chain(Role::all().map(Some)).map(role).collect());
    let simple = Input::switch("Only what is simple to play", "", filters.simple, Setting::Simple);
    let optional: Vec<_> = Book::optional().collect();
    let owned: Vec<_> = Book::optional().filter(|&book| filters.books.has(book)).collect();
    let books =
        Input::toggles(&optional, &owned, |owned| Setting::Books(owned.iter().copied().collect()));
    vec![
        Question::new("Role", roles),
        Question::new("Difficulty", simple),
        Question::new("Books besides the Player’s Handbook", books),
    ]
}
