//! The tables of each edition.

pub(crate) mod spells;
pub(crate) mod srd2014;
pub(crate) mod srd2024;
pub(crate) mod vocabulary;

use super::rules::{
    Class, Rules, Subclass,
    feature::{ClassTable, Feature, Tables},
};

impl Rules {
    pub fn tables(self) -> &'static Tables {
        self.of([&srd2014::TABLES, &srd2024::TABLES])
    }

    pub fn class(self, class: Class) -> &'static ClassTable {
        self.tables().classes[class as usize]
    }

    /// A subclass that the edition did not revise keeps its earlier rows.
    pub fn features_of(self, subclass: Subclass) -> &'static [Feature] {
        let edition = if subclass.is_revised() { self } else { Self::Of2014 };
        let rows = edition.class(subclass.class()).subclasses;
        rows.iter().find(|(listed, _)| *listed == subclass).map_or(&[], |(_, features)| features)
    }
}
