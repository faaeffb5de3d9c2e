//! What the player is looking for: a role, an easy ride, and the books at hand.

use minicbor::{Decode, Encode};

use super::Build;
use crate::{
    base::{
        catalogue::{ANY, Listed, catalogue, slug},
        input::{Error, Result},
    },
    games::dnd::rules::{
        Rules, Subclass,
        books::{Book, Books},
    },
    parts::Field,
    sheet::{Choice, Input, Question},
};

catalogue! {
    enum Role("role") {
        FrontLine = 0, "Front line";
        Damage = 1, "Damage";
        Healing = 2, "Healing";
        Control = 3, "Control";
        Skills = 4, "Skills";
    }
}

/// A bit for each role.
pub(crate) type Roles = u8;

pub(crate) const FRONT: Roles = 1 << Role::FrontLine as u8;
pub(crate) const DAMAGE: Roles = 1 << Role::Damage as u8;
pub(crate) const HEALING: Roles = 1 << Role::Healing as u8;
pub(crate) const CONTROL: Roles = 1 << Role::Control as u8;
pub(crate) const SKILLS: Roles = 1 << Role::Skills as u8;

impl Role {
    fn is_among(self, roles: Roles) -> bool {
        roles >> self as u8 & 1 == 1
    }
}

/// For a beginner.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// The difficulty and the roles in a word or two each.
pub(crate) fn tags(difficulty: Difficulty, roles: Roles) -> Vec<String> {
    let difficulty = match difficulty {
        Difficulty::Easy => "Simple to play",
        Difficulty::Medium => "Some to learn",
        Difficulty::Hard => "Much to learn",
    };
    let roles = Role::all().filter(|role| role.is_among(roles)).map(Role::name);
    [difficulty].into_iter().chain(roles).map(str::to_owned).collect()
}

const SIMPLE: &str = "simple";

#[derive(Clone, Copy, Debug, Default, PartialEq, Encode, Decode)]
pub(crate) struct Wants {
    #[n(0)]
    pub books: Books,
    #[n(1)]
    pub simple: bool,
    #[n(2)]
    pub role: Option<Role>,
}

impl Wants {
    pub const KEYS: [&str; 3] = ["role", "play", "books"];

    /// Takes the value of one of [`Self::KEYS`].
    pub fn set(&mut self, key: &str, text: &str) -> Result<()> {
        match (key, slug(text).as_str()) {
            ("role", _) => self.role = Role::parse_or(ANY, text)?,
            ("books", _) => self.books = Books::parse(text)?,
            (_, word @ (SIMPLE | ANY | "")) => self.simple = word == SIMPLE,
            _ => return Err(Error::unknown("way to play", text, ["simple", "any"])),
        }
        Ok(())
    }

    fn suits(&self, roles: Roles, difficulty: Difficulty) -> bool {
        self.role.is_none_or(|role| role.is_among(roles))
            && (!self.simple || difficulty == Difficulty::Easy)
    }

    fn owns(&self, subclass: Subclass, rules: Rules) -> bool {
        let is_superseded =
            |book| book == Book::Phb && rules == Rules::Of2024 && self.books != Books::default();
        subclass.books(rules).any(|book| self.books.has(book) && !is_superseded(book))
    }

    pub fn allows(&self, subclass: Subclass, rules: Rules) -> bool {
        let row = subclass.row();
        subclass.is_in(rules) && self.suits(row.roles, row.difficulty) && self.owns(subclass, rules)
    }

    pub fn allows_build(&self, build: Build, rules: Rules) -> bool {
        let plan = build.row();
        build.works_in(rules)
            && self.suits(plan.roles, plan.difficulty)
            && plan.legs.iter().all(|&(subclass, _)| self.owns(subclass, rules))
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
