//! The list of ability arrays: edit it, paste into it, weigh it, send it, make a new one.

mod fair;
mod strengths;
mod verdict;

use icondata_lu::{LuBookmark, LuCopy, LuShare, LuUndo2};
use leptos::prelude::*;

use super::Frame;
use crate::{
    app::{
        App, SessionSignal,
        components::controls::{Button, FileButton, Note},
        effects,
    },
    base::{catalogue::Listed, record::Record},
    format::route::Page,
    games::{
        Game,
        dnd::{array_text, rules::Arrays},
    },
    session::{Action, ListText, ShareAction},
    storage::ONLY,
};
use {fair::FairArrays, strengths::Strengths, verdict::Verdict};

const LEAD: &str =
    "The “Array list” method picks one of these at random. It is a house rule, so ask your table.";

#[component]
pub fn ArraysPage() -> impl IntoView {
    let (app, session) = (App::get(), SessionSignal::get());
    let in_use = session.memo(|session| session.store().get::<Arrays>(ONLY).unwrap_or_default());
    let text = session.memo(move |session| {
        session.list_text(Arrays::KIND).unwrap_or_else(|| array_text::write(&in_use.read()))
    });
    let options = session.memo(|session| session.options(Game::Dnd));

    let read = move |text: String| {
        let list = array_text::read(&text).ok();
        ListText::new(text, list.as_ref(), &*in_use.read_untracked())
    };
    let replace = move |written: String, said| {
        let before = Some(read(text.get_untracked()));
        app.send(Action::ReplaceList { list: read(written), before, said });
    };
    let replace_with = move |list: &Arrays, said| replace(array_text::write(list), said);
    // A whole table then draws from the list, under the user's other options.
    let send = move || {
        let asked =
            [("method", "array".to_owned()), ("arrays", in_use.read_untracked().to_parameter())];
        if let Ok(recipe) = options.read_untracked().changed(&["scores"], &asked) {
            app.send(Action::Share(ShareAction::List(Arrays::KIND, recipe)));
        }
    };
    let tables_list = move || {
        let theirs = Arrays::parse(options.read().parameters().get("arrays")?).ok()?;
        (theirs != *in_use.read()).then(|| {
            let keep = move || replace_with(&theirs, "The table’s list is now yours.");
            view! {
                <div class="fixed">
                    <Note text="This tab draws from a list that came with a link, and not from yours." />
                    <Button icon=LuBookmark text="Make it my list" on_press=keep />
                </div>
            }
        })
    };
    let reset =
        move || replace_with(&Arrays::default(), "The list is back to the built-in arrays.");
    let open = Callback::new(move |written| replace(written, "File opened."));
    let take = Callback::new(move |list| {
        replace_with(&list, "The list is now eight arrays of equal worth.")
    });
    view! {
        <Frame title=Page::Arrays.name() lead=LEAD>
            <div class="shelves">
                <div>
                    <div class="stack">
                        <label class="label" for="arrays">"Six scores from 3 to 20 on each line"</label>
                        <textarea
                            class="list"
                            id="arrays"
                            rows="10"
                            spellcheck="false"
                            aria-describedby="verdict"
                            prop:value=move || text.get()
                            on:input=move |event| app.send(Action::TypeList(read(event_target_value(&event))))
                        ></textarea>
                        <div class="problems" id="verdict" aria-live="polite">
                            {move || view! { <Verdict text=text.get() in_use=in_use.read().all().len() /> }}
                        </div>
                    </div>
                    <div class="buttons">
                        <Button icon=LuCopy text="Copy" on_press=move || effects::copy(session, "Arrays", text.get_untracked()) />
                        <Button icon=LuShare text="Send as a link" on_press=send />
                        <FileButton text="Open a file" max_bytes=array_text::MAX_BYTES on_read=open />
                        <Button icon=LuUndo2 text="Reset" on_press=reset />
                    </div>
                    {tables_list}
                </div>
                <div>
                    {move || view! { <Strengths list=in_use.get() /> }}
                    <FairArrays on_make=take />
                </div>
            </div>
        </Frame>
    }
}
