//! The keys and values of an address or a command line.

use crate::base::input::Result;

pub(crate) type Parameter = (&'static str, String);

/// Each key at most once, in the order given.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Parameters(Vec<Parameter>);

impl Parameters {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.iter().find_map(|(given, value)| (given == key).then_some(value))
    }

    /// The parsed value, if the key is given.
    pub fn read<T>(&self, key: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        self.get(key).map(parse).transpose()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.iter().map(|(key, value)| (*key, value.as_str()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn set(&mut self, key: &'static str, value: impl Into<String>) {
        self.remove(key);
        self.0.push((key, value.into()));
    }

    pub fn remove(&mut self, key: &str) {
        self.0.retain(|(given, _)| *given != key);
    }
}
