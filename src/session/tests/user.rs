//! What a user does in a tab and sees there, by the words on the page.

use super::browser::Tab;
use crate::{
    base::record::Record,
    format::{
        Subject,
        record::{Roll, Save},
        route::{Page, Route},
    },
    games::{Character, Game},
    party::Group,
    session::{Action, Effect, Field, GroupAction, SavedAction, ShareAction, Tone},
    sheet::{Block, Contents, Edit, Entry, Input, PartId, Question, Sheet},
    storage,
};

impl Tab {
    pub fn character(&self) -> Character {
        self.session.character().clone()
    }

    pub fn name(&self) -> String {
        self.character().name.to_string()
    }

    #[track_caller]
    pub fn group(&self) -> Group {
        self.session.party_on_screen().expect("no group is on screen").group.clone()
    }

    pub fn member(&self, seat: usize) -> Character {
        self.group().members[seat].character.clone()
    }

    pub fn sheet(&self) -> Sheet {
        self.session.character().sheet(&self.session.store().homebrew(self.character().game()))
    }

    #[track_caller]
    fn question(&self, label: &str) -> Question {
        self.sheet().questions().into_iter().find(|question| question.label == label).expect(label)
    }

    #[track_caller]
    pub fn answer(&self, label: &str) -> String {
        self.question(label).input.answer()
    }

    #[track_caller]
    pub fn part(&self, label: &str) -> Contents {
        self.sheet().parts().into_iter().find(|contents| contents.label == label).expect(label)
    }

    #[track_caller]
    pub fn lock(&mut self, label: &str) {
        self.act(Action::Lock(self.part(label).part, true));
    }

    pub fn is_locked(&self, part: PartId) -> bool {
        self.session.editor().locks().contains(&part)
    }

    /// The edit of each option of a question, with its name.
    #[track_caller]
    pub fn options(&self, label: &str) -> Vec<(String, Edit)> {
        let (Input::Pick(options) | Input::Order { others: options, .. }) =
            self.question(label).input
        else {
            panic!("{label} has no options");
        };
        options.into_iter().map(|option| (option.name, option.edit)).collect()
    }

    #[track_caller]
    pub fn pick(&mut self, label: &str, name: &str) {
        let option = self.options(label).into_iter().find(|(option, _)| option == name);
        self.act(Action::Edit(option.expect(name).1));
    }

    /// For each menu whose title starts so: the name of its answer, and the edit that picks `name`.
    fn menus(&self, title: &str, name: &str) -> Vec<(String, Option<Edit>)> {
        let sheet = self.sheet();
        let menus = sheet.blocks().into_iter().filter_map(|block| match block {
            Block::Browse(_, menu) | Block::Entry(Entry { menu: Some(menu), .. }) => {
                Some(self.session.character().menu(menu))
            }
            _ => None,
        });
        let menus = menus.filter(|menu| menu.title.starts_with(title)).map(|menu| {
            let choices = || menu.options.iter().map(|option| &option.choice);
            let taken = choices().find(|choice| choice.is_taken).map(|choice| choice.name.clone());
            let wanted = choices().find(|choice| choice.name == name);
            (taken.unwrap_or_default(), wanted.map(|choice| choice.edit.clone()))
        });
        menus.collect()
    }

    /// The answers that the menus with this title have now.
    pub fn picked(&self, title: &str) -> Vec<String> {
        self.menus(title, "").into_iter().map(|(taken, _)| taken).collect()
    }

    /// Takes `name` from the first menu with this title that offers it.
    #[track_caller]
    pub fn pick_from_menu(&mut self, title: &str, name: &str) {
        let edit = self.menus(title, name).into_iter().find_map(|(_, edit)| edit);
        self.act(Action::Edit(edit.expect(name)));
    }

    #[track_caller]
    pub fn field(&self, label: &str) -> Field {
        match self.question(label).input {
            Input::Prose(_, reader) | Input::Line(_, reader) | Input::Number { reader, .. } => {
                Field::Sheet(reader)
            }
            _ => panic!("{label} is not typed in"),
        }
    }

    /// Types one key at a time, and stays in the box.
    pub fn type_in(&mut self, field: &Field, text: &str) {
        for (position, letter) in text.char_indices() {
            self.act(Action::Type(field.clone(), text[..position + letter.len_utf8()].to_owned()));
        }
    }

    #[track_caller]
    pub fn enter(&mut self, field: Field, text: &str) {
        self.act(Action::Type(field.clone(), text.to_owned()));
        self.act(Action::Enter(field, text.to_owned()));
    }

    #[track_caller]
    pub fn rename(&mut self, name: &str) {
        self.enter(self.field("Name"), name);
    }

    #[track_caller]
    pub fn set(&mut self, key: &'static str, value: &str) {
        self.act(Action::Edit(Edit::setting(key, value)));
    }

    pub fn go(&mut self, page: Page) {
        self.act(Action::Go(Route::Page(page)));
    }

    pub fn go_to_group(&mut self, game: Game) {
        self.go(Page::Party);
        self.act(Action::Group(GroupAction::SwitchTo(game)));
    }

    #[track_caller]
    pub fn open_member(&mut self, seat: usize) {
        self.act(Action::Group(GroupAction::Open(seat)));
    }

    /// The notice's text, or nothing.
    pub fn said(&self) -> String {
        self.session.notice().map(|notice| notice.text.clone()).unwrap_or_default()
    }

    /// Holds that a notice which can be seen has these words.
    #[track_caller]
    pub fn assert_shows(&self, words: &str) {
        let notice = self.session.notice().expect("there is no notice");
        assert!(notice.tone != Tone::Spoken && notice.text.contains(words), "{words}: {notice:?}");
    }

    /// Presses the notice's button, which must have this label.
    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let offer = self.session.notice().and_then(|notice| notice.offer.clone());
        let (offered, action) = offer.expect("the notice has no button");
        assert_eq!(offered, label);
        self.act(*action);
    }

    /// The link or the text that sharing gives.
    #[track_caller]
    pub fn share(&mut self, action: ShareAction) -> String {
        self.act(Action::Share(action));
        match &self.sent[..] {
            [Effect::Download { text, .. } | Effect::Copy { text, .. }]
            | [Effect::Send { link: text, .. }] => text.clone(),
            other => panic!("{other:?}"),
        }
    }

    /// Oldest first.
    pub fn saves<T: Subject>(&self) -> Vec<T> {
        self.session.store().all().into_iter().map(|(_, Save { subject, .. })| subject).collect()
    }

    pub fn saved_names(&self) -> Vec<String> {
        self.saves::<Character>().iter().map(|character| character.name.to_string()).collect()
    }

    pub fn rolls<T: Subject>(&self) -> Vec<T> {
        self.session.store().all().into_iter().map(|(_, Roll(subject))| subject).collect()
    }

    /// The names in Recently deleted, newest first.
    pub fn deleted(&self) -> Vec<String> {
        let all = self.session.store().recently_deleted();
        all.into_iter().map(|removed| removed.deleted.label.name).collect()
    }

    pub fn ids<T: Record>(&self) -> Vec<String> {
        self.session.store().all::<T>().into_iter().map(|(id, _)| id).collect()
    }

    /// Names the character and saves it, and gives the id of its save.
    #[track_caller]
    pub fn save_as(&mut self, name: &str) -> String {
        self.rename(name);
        self.act(Action::Save);
        self.session.tie.source().unwrap().id.clone()
    }

    #[track_caller]
    pub fn open_save(&mut self, id: &str) {
        self.go(Page::Saved);
        self.act(Action::Saved(SavedAction::Open(id.to_owned())));
    }

    #[track_caller]
    pub fn delete<T: Record>(&mut self, id: &str) {
        self.act(Action::Saved(SavedAction::Delete(vec![storage::key(T::KIND, id)])));
    }

    /// Brings back the latest of that name in Recently deleted.
    #[track_caller]
    pub fn bring_back(&mut self, name: &str) {
        let all = self.session.store().recently_deleted();
        let removed = all.into_iter().find(|removed| removed.deleted.label.name == name);
        self.act(Action::Saved(SavedAction::BringBack(vec![removed.expect(name)])));
    }
}
