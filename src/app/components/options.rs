//! The options drawer, and the line of chips that shows its values.

use leptos::prelude::*;

use super::{
    bar::{ROLL_ID, ROLL_KEY, roll_key_is_on},
    controls::{Button, focus_soon, group, icon, live, note, page_link},
    question::question,
};
use crate::{
    app::state::{App, Dialog},
    format::route::Page,
    games::{Chip, Game, Setting},
    library::SWITCH,
    sheet::Idea,
};

/// Always open at the side of a wide screen. A phone shows the same in a dialog.
pub(in crate::app) fn side_panel(app: App) -> AnyView {
    // Two sets of radio buttons would share their names.
    let content =
        move || (app.dialog.get() != Some(Dialog::Options)).then(|| options(app)).into_any();
    view! { <aside class="options" aria-label="Options"><h2>"Options"</h2>{live(content)}</aside> }
        .into_any()
}

pub(super) fn options(app: App) -> AnyView {
    let game = app.game.get();
    let settings = app.recipe(game).options().into_iter().map(|it| setting(app, it)).collect();
    let lists = match game {
        Game::Dnd => vec![page_link(app, Page::Arrays, "Edit the array list")],
        Game::Coc => Vec::new(),
        Game::Npc => vec![page_link(app, Page::Origins, "Your backgrounds and cultures")],
    };
    group(
        "",
        vec![
            group("fixed", fixed(app, game)),
            group("", settings),
            group("", lists),
            roll_key(app),
        ],
    )
}

fn fixed(app: App, game: Game) -> Vec<AnyView> {
    if app.fixed_recipe(game).is_none() {
        return Vec::new();
    }
    vec![
        note("A link set these options for this tab."),
        Button::text("plain", "Back to my own").on_press(|| app.return_to_own_options()),
    ]
}

fn setting(app: App, Setting { title, alternatives, question: asked }: Setting) -> AnyView {
    let radio = |Idea { field, option, taken }| {
        let take = move |_| {
            if !app.edit(field, &option.id) {
                app.redraw();
            }
        };
        view! {
            <label class="choice">
                <input type="radio" name=title prop:checked=taken on:change=take />
                <b>{option.name}</b>" "<span>{option.note}</span>
            </label>
        }
    };
    view! {
        <fieldset>
            <legend>{title}</legend>
            {alternatives.into_iter().map(radio).collect_view()}
            {asked.map(|asked| question(app, asked))}
        </fieldset>
    }
    .into_any()
}

/// Speech input can trip a one-letter shortcut, so it can be turned off.
fn roll_key(app: App) -> AnyView {
    let switch = move |event| {
        app.store(|library| library.put(&SWITCH, ROLL_KEY, &event_target_checked(&event)));
    };
    view! {
        <label class="choice keys">
            <input type="checkbox" prop:checked=roll_key_is_on(app) on:change=switch />
            <span>"The "<kbd>"R"</kbd>" key rolls"</span>
        </label>
    }
    .into_any()
}

pub(in crate::app) fn chips(app: App) -> AnyView {
    let content = move || {
        let (fixed, options): (Vec<_>, Vec<_>) =
            app.recipe(app.game.get()).chips().into_iter().partition(|chip| chip.key.is_some());
        let value = |chip: Chip| view! { <span>{chip.label}" "</span> };
        let mut extras: Vec<_> =
            fixed.into_iter().filter_map(|chip| droppable(app, chip)).collect();
        if !app.bench.read().locks().is_empty() {
            extras.push(Button::text("chip", "Unlock all").with_icon("locked").on_press(|| {
                app.unlock_all();
                focus_soon(ROLL_ID.to_owned());
            }));
        }
        view! {
            <div class="chips settings">
                <button type="button" class="opener" on:click=move |_| app.dialog.set(Some(Dialog::Options))>
                    {icon("options")}<b class="unseen">"Options: "</b>
                    {options.into_iter().map(value).collect_view()}
                </button>
                {extras}
            </div>
        }
        .into_any()
    };
    live(content)
}

fn droppable(app: App, Chip { label, key }: Chip) -> Option<AnyView> {
    let (key, button) = (key?, Button::text("chip", &label).with_icon("close"));
    let label = Some(format!("{label}: stop asking for this"));
    Some(Button { label, ..button }.on_press(move || {
        app.drop_setting(key);
        focus_soon(ROLL_ID.to_owned());
    }))
}
