//! Telling the user what an edit did besides what they asked for.

use crate::{
    games::{Character, Game, Homebrew},
    sheet::{Contents, Edit, PartId, Parts, Sheet, Tip, list},
};

/// More sentences than this would bury the page, so their parts are only named.
const MOST_SENTENCES: usize = 5;
/// The most lists whose items are spelled out.
const MOST_LISTS: usize = 2;

/// What the user asked to change.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Request {
    Part(PartId),
    /// Something that the whole character follows, such as its level or its era.
    Setting,
}

impl Request {
    pub fn of(edit: &Edit, game: Game) -> Self {
        game.intent(edit, None).part.map_or(Self::Setting, Self::Part)
    }
}

pub(super) struct Change<'a> {
    before: &'a Character,
    after: &'a Character,
    request: Request,
    sheets: [Sheet; 2],
}

impl<'a> Change<'a> {
    pub fn new(
        before: &'a Character,
        after: &'a Character,
        request: Request,
        homebrew: &Homebrew,
    ) -> Self {
        let sheets = [before, after].map(|character| character.sheet(homebrew));
        Self { before, after, request, sheets }
    }

    /// Whether `part` has lost a choice that the user did not ask to change.
    fn has_lost(&self, part: PartId) -> bool {
        self.request != Request::Part(part) && !self.after.keeps(part, self.before)
    }

    pub fn breaks(&self, locks: &Parts) -> bool {
        locks.iter().any(|&part| self.has_lost(part))
    }

    /// Each part as it was and as it is. One that has gone is empty now.
    fn parts(&self) -> Vec<[Contents; 2]> {
        let [before, after] = self.sheets.each_ref().map(Sheet::parts);
        let with_now = |then: Contents| {
            let now = after.iter().find(|now| now.part == then.part).cloned();
            let now = now.unwrap_or(Contents { items: Vec::new(), ..then.clone() });
            [then, now]
        };
        before.into_iter().map(with_now).collect()
    }

    /// Sentences that say why a choice in one of the `chosen` parts had to go, and then one that
    /// names every other part that changed.
    pub fn news(&self, chosen: &Parts) -> Vec<String> {
        let mut forced = self.after.forced_since(self.before);
        forced.retain(|(part, _)| self.request == Request::Setting || chosen.contains(part));
        let untold = forced.split_off(forced.len().min(MOST_SENTENCES));
        let has = |sentences: &[(PartId, String)], part| {
            sentences.iter().any(|(about, _)| *about == part)
        };

        let mut others = self.parts();
        // A list may show the very thing that was edited, as an investigator's scores show Luck.
        let asked = others.iter().find(|[then, _]| self.request == Request::Part(then.part));
        let asked = asked.map(|[then, _]| then.label.clone());
        for contents in others.iter_mut().flatten() {
            contents.items.retain(|(name, _)| Some(name) != asked.as_ref());
        }
        others.retain(|[then, now]| {
            // A setting moves most numbers, and that is no news.
            // Nor is a single answer that shows differently though nothing is lost.
            let has_moved = then.items != now.items
                && (then.is_list() || now.is_list())
                && matches!(self.request, Request::Part(asked) if asked != now.part);
            has(&untold, now.part)
                || !has(&forced, now.part) && (self.has_lost(now.part) || has_moved)
        });
        let is_brief = others.iter().filter(|[then, _]| then.is_list()).count() <= MOST_LISTS;
        let describe = |[then, now]: &[Contents; 2]| {
            let is_spelled_out = now.part.story_table().is_none() && (is_brief || !then.is_list());
            let detail = if is_spelled_out { now.changes_since(then) } else { String::new() };
            then.with_detail(&detail)
        };
        let others = (!others.is_empty())
            .then(|| format!("Also changed to suit: {}.", list(others.iter().map(describe))));
        forced.into_iter().map(|(_, sentence)| sentence).chain(others).collect()
    }

    /// A better build that this change has made possible.
    pub fn new_tip(&self) -> Option<Tip> {
        let [before, after] = self.sheets.each_ref().map(|sheet| sheet.body.tip.as_ref());
        after.filter(|tip| before.is_none_or(|before| before.edit != tip.edit)).cloned()
    }

    /// Everything that reads differently now.
    pub fn summary(&self) -> String {
        let changed = self.parts().into_iter().filter(|[then, now]| then.items != now.items);
        list(changed.map(|[then, now]| then.with_detail(&now.changes_since(&then))))
    }
}
