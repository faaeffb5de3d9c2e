//! Somewhere to keep text by key.

use std::{
    collections::BTreeMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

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

/// Stands in where the browser allows no storage.
#[derive(Default)]
pub(crate) struct Memory(Mutex<BTreeMap<String, String>>);

impl Memory {
    fn entries(&self) -> MutexGuard<'_, BTreeMap<String, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.entries().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Full> {
        self.entries().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.entries().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.entries().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }
}

/// Storage with a quota, as a browser's has.
#[cfg(test)]
#[derive(Default)]
pub(crate) struct Limited {
    memory: Memory,
    quota: Mutex<Option<usize>>,
}

#[cfg(test)]
impl Limited {
    fn used(&self) -> usize {
        self.memory.entries().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    /// Leaves room for so many more bytes, or with `None` for any number.
    pub fn leave_room(&self, bytes: Option<usize>) {
        *self.quota.lock().unwrap() = bytes.map(|bytes| self.used() + bytes);
    }
}

#[cfg(test)]
impl Storage for Limited {
    fn get(&self, key: &str) -> Option<String> {
        self.memory.get(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Full> {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        match *self.quota.lock().unwrap() {
            Some(quota) if self.used() - freed + key.len() + text.len() > quota => Err(Full),
            _ => self.memory.set(key, text),
        }
    }

    fn remove(&self, key: &str) {
        self.memory.remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.memory.keys(prefix)
    }
}
