//! The tables of each edition.

#[cfg_attr(not(books), path = "no_books.rs")]
mod books;
pub(crate) mod magic_items;
pub(crate) mod spells;
pub(crate) mod srd2014;
pub(crate) mod srd2024;
mod summaries;
pub(crate) mod vocabulary;
mod weights;

use super::rules::{
    Class, Rules, Subclass,
    feature::{ClassTable, Feature, SubclassTable, Tables},
};

impl Rules {
    pub fn tables(self) -> &'static Tables {
        self.of([&srd2014::TABLES, &srd2024::TABLES])
    }

    pub fn class(self, class: Class) -> &'static ClassTable {
        self.tables().classes[class as usize]
    }

    /// The rows of a class, and then any that a book adds to them.
    pub fn class_features(self, class: Class) -> [&'static [Feature]; 2] {
        [self.class(class).features, books::class_features(class)]
    }

    pub fn features_of(self, subclass: Subclass) -> &'static [Feature] {
        let own = self.for_subclass(subclass).class(subclass.class()).subclasses;
        self.in_books(subclass).or_else(|| rows_of(subclass, own)).unwrap_or_default()
    }

    /// Whether the sheet has all of its features, and not only those that change a number.
    pub fn has_whole(self, subclass: Subclass) -> bool {
        subclass.row().is_in_srd || self.in_books(subclass).is_some()
    }

    /// A subclass that the edition did not revise keeps its earlier rows.
    fn for_subclass(self, subclass: Subclass) -> Self {
        if subclass.is_revised() { self } else { Self::Of2014 }
    }

    fn in_books(self, subclass: Subclass) -> Option<&'static [Feature]> {
        rows_of(subclass, books::subclasses(self.for_subclass(subclass), subclass.class()))
    }
}

fn rows_of(subclass: Subclass, table: SubclassTable) -> Option<&'static [Feature]> {
    table.iter().find(|(listed, _)| *listed == subclass).map(|&(_, features)| features)
}
