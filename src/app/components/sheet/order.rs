use icondata_lu::{LuChevronDown, LuChevronUp, LuPlus, LuX};
use leptos::prelude::*;

use super::Target;
use crate::{
    app::{
        App,
        browser::focus_soon,
        components::controls::{Button, Tool},
    },
    sheet::{Choice, Edit, Placed},
};

/// A list that is put in order with buttons, which suit touch and keyboard alike.
#[component]
pub fn Order(chosen: Vec<Placed>, others: Vec<Choice>, target: Target) -> impl IntoView {
    let app = App::get();
    // After a press the focus follows the entry, to the button whose id is `next`.
    let press = move |edit: Option<Edit>, next: String| {
        Callback::new(move |()| {
            edit.iter().for_each(|edit| app.send(target.action(edit.clone())));
            focus_soon(&next);
        })
    };
    let entry = |Placed { choice: Choice { id, name, edit, .. }, up, down }| {
        let tool = |icon, label: String, [role, next]: [&str; 2], edit: Option<Edit>| {
            view! {
                <Tool
                    icon
                    label
                    id=format!("{role}-{id}")
                    is_disabled=edit.is_none()
                    on_press=press(edit, format!("{next}-{id}"))
                />
            }
        };
        let tools = [
            tool(LuChevronUp, format!("Move {name} up"), ["up", "up"], up),
            tool(LuChevronDown, format!("Move {name} down"), ["down", "down"], down),
            tool(LuX, format!("Remove {name}"), ["remove", "add"], Some(edit)),
        ];
        view! { <li><span>{name}</span>{tools}</li> }
    };
    let addition = |Choice { id, name, edit, .. }| {
        view! {
            <Button
                class="chip"
                icon=LuPlus
                id=format!("add-{id}")
                label=format!("Add {name}")
                text=name
                on_press=press(Some(edit), format!("remove-{id}"))
            />
        }
    };
    view! {
        <div class="order">
            <ol>{chosen.into_iter().map(entry).collect_view()}</ol>
            <div class="chips">{others.into_iter().map(addition).collect_view()}</div>
        </div>
    }
}
