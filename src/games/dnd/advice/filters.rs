//! Which subclasses and builds pass the player's filters.

use super::profiles::{Difficulty, Roles};
use crate::games::dnd::{
    character::{Build, Filters},
    rules::{
        Class, Rules, Subclass,
        books::{Book, Books},
    },
};

impl Rules {
    /// Whether Roll may take it: the sheet has all of it, and it was written for these rules. The
    /// artificer counts for both, as 2024 has no other.
    pub fn favours(self, subclass: Subclass) -> bool {
        let is_current = subclass.is_revised() || subclass.class() == Class::Artificer;
        self.of([true, is_current]) && self.has_whole(subclass)
    }
}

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
}
