use icondata_lu::LuX;
use leptos::{ev::MouseEvent, html, prelude::*};
use web_sys::Element;

use super::{Notices, Options, exports::Exports, share::Share};
use crate::{
    app::{
        App,
        components::{
            controls::Tool,
            sheet::{Advice, MenuList},
        },
    },
    session::{Action, Dialog},
    sheet::{Menu, Tab},
};

/// The sheet that slides over the page: sharing, options, advice and long lists.
#[component]
pub fn Modal(dialog: Dialog) -> impl IntoView {
    let app = App::get();
    let (title, content) = match dialog {
        Dialog::Options => ("Options".to_owned(), view! { <Options /> }.into_any()),
        Dialog::Share => ("Share".to_owned(), view! { <Share /> }.into_any()),
        Dialog::Export => ("Export".to_owned(), view! { <Exports /> }.into_any()),
        Dialog::Advice => (Tab::Advice.name().to_owned(), view! { <Advice /> }.into_any()),
        Dialog::Menu(menu) => {
            let Menu { title, options } = app.character.read_untracked().menu(&menu);
            (title, view! { <MenuList options /> }.into_any())
        }
    };

    let element = NodeRef::<html::Dialog>::new();
    element.on_load(|dialog| drop(dialog.show_modal()));
    // Closing it, unlike removing it, gives the focus back to the control that opened it.
    on_cleanup(move || {
        element.try_get_untracked().flatten().iter().for_each(|dialog| dialog.close())
    });
    let close = move || app.send(Action::Show(None));
    let close_on_the_backdrop = move |event: MouseEvent| {
        if event_target::<Element>(&event).tag_name() == "DIALOG" {
            close();
        }
    };
    view! {
        <dialog
            node_ref=element
            aria-labelledby="dialog-title"
            on:cancel=move |_: web_sys::Event| close()
            on:click=close_on_the_backdrop
        >
            <div class="drawer">
                <div class="heading">
                    <h2 id="dialog-title">{title}</h2>
                    <Tool icon=LuX label="Close" on_press=close />
                </div>
                {content}
                <Notices />
            </div>
        </dialog>
    }
}
