use icondata_core::IconData;
use icondata_lu::{
    LuBackpack, LuDices, LuHammer, LuHeartPulse, LuLightbulb, LuNotebookPen, LuScrollText,
    LuSparkles, LuStar, LuSwords, LuTent,
};
use leptos::{ev::KeyboardEvent, prelude::*};

use crate::{
    app::{
        browser::focus_soon,
        components::controls::{D20, Icon, aria},
    },
    base::catalogue::slug,
    sheet::Tab,
};

pub const PANEL_ID: &str = "cards";

pub fn tab_id(tab: Tab) -> String {
    format!("tab-{}", slug(tab.name()))
}

/// The row of tabs. The arrow keys move along it, as in any tab list.
#[component]
pub fn TabList(tabs: Vec<Tab>, current: Tab, on_pick: Callback<Tab>) -> impl IntoView {
    let button = |&tab: &Tab| {
        view! {
            <button
                type="button"
                role="tab"
                id=tab_id(tab)
                aria-selected=aria(tab == current)
                aria-controls=PANEL_ID
                tabindex=if tab == current { "0" } else { "-1" }
                on:click=move |_| on_pick.run(tab)
            >
                <Icon icon=icon(tab) />
                <span>{tab.name()}</span>
            </button>
        }
    };
    let buttons = tabs.iter().map(button).collect_view();
    let step = move |event: KeyboardEvent| {
        let position = tabs.iter().position(|&tab| tab == current).unwrap_or_default();
        let next = match event.key().as_str() {
            "ArrowRight" => tabs.get(position + 1).or(tabs.first()),
            "ArrowLeft" => tabs[..position].last().or(tabs.last()),
            "Home" => tabs.first(),
            "End" => tabs.last(),
            _ => None,
        };
        if let Some(&tab) = next.filter(|_| !event.alt_key()) {
            event.prevent_default();
            on_pick.run(tab);
            focus_soon(&tab_id(tab));
        }
    };
    view! { <div class="tabs" role="tablist" aria-label="The sheet" on:keydown=step>{buttons}</div> }
}

fn icon(tab: Tab) -> &'static IconData {
    match tab {
        Tab::Basics | Tab::Skills => LuDices,
        Tab::Combat | Tab::Turn => LuSwords,
        Tab::Features => LuStar,
        Tab::Spells => LuSparkles,
        Tab::Gear => LuBackpack,
        Tab::Story => LuScrollText,
        Tab::Build => LuHammer,
        Tab::Advice => LuLightbulb,
        Tab::Status => LuHeartPulse,
        Tab::Rest => LuTent,
        Tab::Dice => D20,
        Tab::Notes => LuNotebookPen,
    }
}
