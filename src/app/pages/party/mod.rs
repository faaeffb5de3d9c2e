//! A group: who is wanted, what they cover, and each member.

mod members;

use std::rc::Rc;

use leptos::prelude::*;

use crate::{
    app::{
        browser,
        components::{
            bar::bar,
            controls::{focus_soon, group, status},
            exports::print_button,
            inputs::{Answer, editable},
            question::row,
        },
        state::App,
        view::{View, el, live},
    },
    base::{catalogue::Listed, input::Name},
    games::{
        Game,
        coc::Era,
        dnd::rules::{Level, Rules},
    },
    party::{Group, Muster},
    sheet::{Choice, Input},
};

#[inline(never)]
pub(in crate::app) fn page(app: App) -> View {
    focus_soon("title");
    let (sorting, drawn) = (RwSignal::new(None), RwSignal::new(0));
    let content = move || {
        let Some(party) = &*app.group.read() else { return View::default() };
        let head = group("heading", vec![title(app, party), print_button()]);
        let list = if party.game == Game::Npc {
            members::table(app, party, sorting, drawn)
        } else {
            members::cards(app, party)
        };
        group(
            "stack",
            vec![
                head,
                group("muster", controls(app, party)),
                status("lead", &party.coverage()),
                list,
            ],
        )
    };
    let page = el("main", "page party").attr("id", "title").attr("tabindex", "-1");
    group("", vec![page.child(live(content)), bar(app)])
}

fn title(app: App, party: &Group) -> View {
    let rename = move |text: &str| {
        app.change_group(&|it| Ok(Group { name: Name::optional("The name", text)?, ..it.clone() }))
    };
    editable(
        "Name of the group",
        &party.title(),
        el("h1", "").attr("dir", "auto").text(&party.title()),
        Rc::new(rename),
    )
}

fn numbers(range: std::ops::RangeInclusive<i32>, chosen: String) -> Input {
    Input::Pick {
        options: range.map(|it| it.to_string()).map(|it| Choice::new(&it, &it)).collect(),
        chosen,
    }
}

fn controls(app: App, party: &Group) -> Vec<View> {
    let ask =
        |label, input: Input, answer: Answer| row(label, &input, answer, "", Some(View::default()));
    let setting = |label, key: &'static str, input: &dyn Fn(String) -> Input| {
        let set = move |text: &str| {
            app.change_group(&|it| {
                it.with_setting(
                    key,
                    text,
                    browser::entropy().into(),
                    &app.homebrew.read_untracked(),
                )
            })
        };
        party.setting(key).map(|value| ask(label, input(value), Rc::new(set)))
    };
    let switch = move |id: &str| Game::parse(id).map(|game| app.switch_the_party_to(game)).is_ok();
    let games = Input::Pick {
        options: Game::all().map(|it| Choice::new(&it.id(), it.row())).collect(),
        chosen: party.game.id(),
    };
    let muster = if party.game == Game::Npc {
        let rows = party.rows.as_deref().map_or(party.members.len().to_string(), str::to_owned);
        let take =
            move |text: &str| app.refill(Some(Muster::Rows(text)), &|_, member| member.locked);
        ask("Who, by count, race and class", Input::Line(rows), Rc::new(take))
    } else {
        let resize =
            move |text: &str| app.refill(text.parse().ok().map(Muster::Size), &|_, _| true);
        ask(
            "Size",
            numbers(party.game.group_sizes(), party.members.len().to_string()),
            Rc::new(resize),
        )
    };
    let settings = [
        setting("Level", "level", &|chosen| numbers(Level::RANGE, chosen)),
        setting("Rules", "rules", &|chosen| Input::Pick {
            options: Rules::all().map(Choice::of).collect(),
            chosen,
        }),
        setting("Era", "era", &|chosen| Input::Pick {
            options: Era::all().map(Choice::of).collect(),
            chosen,
        }),
    ];
    [ask("Game", games, Rc::new(switch)), muster]
        .into_iter()
        .chain(settings.into_iter().flatten())
        .collect()
}
