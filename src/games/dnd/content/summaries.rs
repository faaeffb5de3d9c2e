//! Finding the words for a feature or a spell.

use super::{books, magic_items::MagicItem};
use crate::{
    base::{
        catalogue::{Listed, slug},
        prose::{File, in_file},
    },
    games::dnd::rules::{Rules, Subclass, feature::FeatureId, spells::Spell},
};

static FEATURES: [File; 2] = [in_file!("dnd/2014/features"), in_file!("dnd/2024/features")];

// The files of 2014 have only the items and spells that differ from 2024.
static ITEMS: [File; 2] = [in_file!("dnd/2014/items"), in_file!("dnd/2024/items")];
static SPELLS: [File; 2] = [in_file!("dnd/2014/spells"), in_file!("dnd/2024/spells")];

impl Rules {
    /// The summary that is written for this owner, or else the one that all owners share.
    pub fn summary(self, owner: &str, id: &FeatureId) -> String {
        let keys = [format!("{}/{id}", slug(owner)), id.to_string()];
        let find = |rules: Self| {
            let file = rules.of(FEATURES.each_ref());
            books::feature_reminder(rules, &keys[0])
                .or_else(|| keys.iter().find_map(|key| file.find(key)))
        };
        self.own_first().into_iter().find_map(find).unwrap_or_default()
    }

    /// For a feature that a subclass gives.
    pub fn subclass_summary(self, subclass: Subclass, id: &FeatureId) -> String {
        let rules = self.for_subclass(subclass);
        books::feature_reminder(rules, &format!("{}/{id}", subclass.id()))
            .unwrap_or_else(|| rules.summary(subclass.class().name(), id))
    }
}

impl MagicItem {
    pub fn summary(self, rules: Rules) -> String {
        let (id, files) = (self.id(), ITEMS.each_ref());
        rules
            .own_first()
            .into_iter()
            .find_map(|rules| rules.of(files).find(&id))
            .unwrap_or_default()
    }
}

impl Spell {
    pub fn summary(self, rules: Rules) -> String {
        let id = self.id();
        let find = |rules: Rules| {
            rules.of(SPELLS.each_ref()).find(&id).or_else(|| books::spell_reminder(rules, &id))
        };
        let summary = rules.own_first().into_iter().find_map(find).unwrap_or_default();
        if self.version(rules).is_in_srd {
            summary
        } else {
            summary + " See the Player’s Handbook."
        }
    }
}
