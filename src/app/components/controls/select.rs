use icondata_lu::LuChevronDown;
use leptos::{ev::Event, prelude::*};
use web_sys::HtmlSelectElement;

use super::Icon;
use crate::base::catalogue::Listed;

pub struct SelectOption {
    pub id: String,
    pub name: String,
    pub is_selected: bool,
}

impl SelectOption {
    pub fn of(entry: impl Listed, is_selected: bool) -> Self {
        Self { id: entry.id(), name: entry.name().to_owned(), is_selected }
    }
}

/// One of several options, in the system's own list.
#[component]
pub fn Select(
    #[prop(into)] label: String,
    options: Vec<SelectOption>,
    /// Takes the option's id.
    on_pick: Callback<String>,
) -> impl IntoView {
    let selected = options.iter().find(|option| option.is_selected).map(|option| option.id.clone());
    let pick = move |event: Event| {
        let select: HtmlSelectElement = event_target(&event);
        on_pick.try_run(select.value());
        // A pick that is taken comes back in the new `options`.
        select.set_value(selected.as_deref().unwrap_or_default());
    };
    let option = |SelectOption { id, name, is_selected }| {
        view! { <option value=id prop:selected=is_selected>{name}</option> }
    };
    view! {
        <div class="select">
            <select aria-label=label on:change=pick>
                {options.into_iter().map(option).collect_view()}
            </select>
            <Icon icon=LuChevronDown />
        </div>
    }
}
