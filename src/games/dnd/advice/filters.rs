//! Which subclasses and builds pass the player's filters, and the questions that set them.

use super::profiles::{Difficulty, Roles};
use crate::{
    base::catalogue::{ANY, Listed},
    games::dnd::{
        character::{
            Build,
            filters::{Filters, Role, SIMPLE},
        },
        rules::{
            Rules, Subclass,
            books::{Book, Books},
        },
    },
    parts::Field,
    sheet::{Choice, Input, Question},
};

impl Filters {
    fn suits(&self, roles: Roles, difficulty: Difficulty) -> bool {
        self.role.is_none_or(|role| roles.contains(role))
            && (!self.simple || difficulty == Difficulty::Easy)
    }

    fn owns(&self, subclass: Subclass, rules: Rules) -> bool {
        let is_superseded =
            |book| book == Book::Phb && rules == Rules::Of2024 && self.books != Books::default();
        subclass.books(rules).any(|book| self.books.has(book) && !is_superseded(book))
    }

    pub fn allows(&self, subclass: Subclass, rules: Rules) -> bool {
        let profile = subclass.profile();
        subclass.is_in(rules)
            && self.suits(profile.roles, profile.difficulty)
            && self.owns(subclass, rules)
    }

    pub fn allows_build(&self, build: Build, rules: Rules) -> bool {
        let guide = build.guide();
        build.works_in(rules)
            && self.suits(guide.roles, guide.difficulty)
            && guide.stages.iter().all(|&(subclass, _)| self.owns(subclass, rules))
    }

    pub fn questions(&self) -> Vec<Question> {
        let roles = [Choice::new(ANY, "Any")].into_iter().chain(Role::all().map(Choice::of));
        let role = Input::Pick {
            options: roles.collect(),
            chosen: self.role.map_or(ANY.to_owned(), Role::id),
        };
        let simple = Input::switch(Choice::new(SIMPLE, "Only what is simple to play"), self.simple);
        let books = Input::Some {
            options: Book::optional().map(Choice::of).collect(),
            chosen: Book::optional().filter(|&book| self.books.has(book)).map(Book::id).collect(),
        };
        vec![
            Question::new(Field::Setting("role"), "Role", role),
            Question::new(Field::Setting("play"), "Difficulty", simple),
            Question::new(Field::Setting("books"), "Books besides the Player’s Handbook", books),
        ]
    }
}
