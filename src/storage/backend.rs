//! Somewhere to keep text by key.

use std::sync::{Mutex, PoisonError};

/// There was no room, and nothing changed.
#[derive(Debug)]
pub(crate) struct Full;

pub(crate) trait Storage: Send + Sync {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), Full>;
    fn remove(&self, key: &str);
    /// In order.
    fn keys(&self, prefix: &str) -> Vec<String>;
}

type Entries = Vec<(String, String)>;

/// Stands in where the browser allows no storage. A sorted list is less to download than a map.
#[derive(Default)]
pub(crate) struct Memory(Mutex<Entries>);

impl Memory {
    /// Gives `work` the entries, and where `key` is or would go.
    fn at<T>(&self, key: &str, work: impl FnOnce(&mut Entries, Result<usize, usize>) -> T) -> T {
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let place = entries.binary_search_by(|(other, _)| other.as_str().cmp(key));
        work(&mut entries, place)
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.at(key, |entries, place| place.ok().map(|found| entries[found].1.clone()))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Full> {
        self.at(key, |entries, place| match place {
            Ok(found) => entries[found].1 = text.to_owned(),
            Err(gap) => entries.insert(gap, (key.to_owned(), text.to_owned())),
        });
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.at(key, |entries, place| place.map(|found| entries.remove(found)).ok());
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.at(prefix, |entries, _| {
            entries
                .iter()
                .map(|(key, _)| key)
                .filter(|key| key.starts_with(prefix))
                .cloned()
                .collect()
        })
    }
}
