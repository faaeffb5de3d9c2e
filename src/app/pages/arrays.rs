//! The list of ability arrays: edit it, paste into it, weigh it, send it, make a new one.

use std::rc::Rc;

use leptos::{prelude::*, task::spawn_local};

use crate::{
    app::{
        browser::{self, files},
        components::{
            controls::{button, file_button, group, note, paragraph, section},
            question::row,
            share::send_options,
        },
        state::{App, Tone},
        view::{View, el, live},
    },
    base::{catalogue::Listed, sum::signed},
    format::route::Page,
    games::{
        Game,
        dnd::{
            advice::{
                Strength,
                fairness::{Power, TOLERANCE},
            },
            array_text,
            rules::{Array, Arrays},
        },
    },
    sheet::Input,
    storage::{ARRAYS, ONLY},
};

/// More would bury the box.
const FAULTS_SHOWN: usize = 20;

const LEAD: &str =
    "The “Array list” method picks one of these at random. It is a house rule, so ask your table.";

pub(in crate::app) fn page(app: App) -> View {
    let in_use = move || app.homebrew.read().arrays.clone();
    // What the user has typed, and the list in use then. If another tab changes that, the box follows.
    let typed = RwSignal::new(None::<(String, Arrays)>);
    let text = move || match typed.get() {
        Some((written, list)) if list == in_use() || array_text::read(&written).is_err() => written,
        _ => array_text::write(&in_use()),
    };
    let take = move |written: String| {
        if let Ok(list) = array_text::read(&written) {
            app.store(|library| library.put(&ARRAYS, ONLY, &list));
        }
        typed.set(Some((written, in_use())));
    };
    // Replacing the whole box can be taken back.
    let replace = move |written: String, said: &str| {
        let before = text();
        app.offer(Tone::Shown, said, "Undo", move || take(before.clone()));
        take(written);
    };

    let verdict = move || {
        let count = app.homebrew.read().arrays.all().len();
        let plural = if count == 1 { "array is" } else { "arrays are" };
        let Err(faults) = array_text::read(&text()) else {
            return vec![note(&format!("{count} {plural} in use."))];
        };
        let shown =
            faults.iter().take(FAULTS_SHOWN).map(|fault| paragraph("problem", &fault.to_string()));
        let more = match faults.len().saturating_sub(FAULTS_SHOWN) {
            0 => String::new(),
            more => format!("And {more} more. "),
        };
        shown
            .chain([note(&format!(
                "{more}Until this is mended, the earlier {count} {plural} in use."
            ))])
            .collect()
    };
    let editor = move || {
        let label = el("label", "label").attr("for", "arrays");
        let area = el("textarea", "list")
            .attr("id", "arrays")
            .attr("rows", "10")
            .state("spellcheck", false)
            .attr("aria-describedby", "verdict")
            .value(&text())
            .on("input", move |event| take(event_target_value(&event)));
        let verdict =
            group("problems", verdict()).attr("id", "verdict").attr("aria-live", "polite");
        group("stack", vec![label.text("Six scores from 3 to 20 on each line"), area, verdict])
    };
    let buttons = vec![
        button("plain", "copy", "Copy").on_press(move || app.copy("Arrays", text())),
        button("plain", "share", "Send as a link").on_press(move || share(app)),
        file_button("Open a file", move |file| {
            spawn_local(async move {
                if let Some(written) =
                    app.or_complain(files::read(&file, array_text::MAX_BYTES).await)
                {
                    replace(written, "File opened.");
                }
            });
        }),
        button("plain", "undo", "Reset").on_press(move || {
            replace(
                array_text::write(&Arrays::default()),
                "The list is back to the built-in arrays.",
            );
        }),
    ];
    let list =
        vec![live(editor), group("buttons", buttons), live(move || table_list(app, replace))];
    let side = vec![live(move || strengths(&in_use())), generator(replace)];
    let columns = group("shelves", vec![group("", list), group("", side)]);
    super::frame(app, Page::Arrays.name(), LEAD, vec![columns])
}

/// Sends the list so that a whole table draws from it, along with the user's other options.
fn share(app: App) {
    let list = app.homebrew.read_untracked().arrays.to_parameter();
    let recipe =
        app.recipe(Game::Dnd).without(&["scores"], &[("method", "array"), ("arrays", &list)]);
    if let Some(recipe) = app.or_complain(recipe) {
        send_options(app, &recipe);
    }
}

/// An offer to keep the list that a link has set for this tab.
fn table_list(app: App, replace: impl Fn(String, &str) + 'static) -> View {
    let own = app.homebrew.read();
    let theirs = &app.recipe(Game::Dnd).lists(&own).arrays;
    if *theirs == own.arrays {
        return View::default();
    }
    let written = array_text::write(theirs);
    let keep = button("plain", "save", "Make it my list")
        .on_press(move || replace(written.clone(), "The table’s list is now yours."));
    group(
        "fixed",
        vec![note("This tab draws from a list that came with a link, and not from yours."), keep],
    )
}

fn strengths(list: &Arrays) -> View {
    let row =
        |tag, cells: [&str; 4]| el("tr", "").children(cells.map(|it| el(tag, "").text(it)).into());
    let judged = |(array, (strength, gap)): (&Array, (Strength, i32))| {
        let scores = array.map(|score| score.to_string()).join(" ");
        let verdict = match gap {
            0 => "",
            1.. => ", too strong",
            _ => ", too weak",
        };
        let worth = format!("{}{verdict}", strength.worth).replace('-', "−");
        row("td", [&scores, &strength.total.to_string(), &signed(strength.modifiers), &worth])
            .attr_if(gap != 0, "class", "flagged")
    };
    let rows = list.all().iter().zip(list.strengths()).map(judged).collect();
    let table = el("table", "")
        .child(el("thead", "").child(row("th", ["Array", "Total", "Mods", "Worth"])))
        .child(el("tbody", "").children(rows));
    let remark = format!(
        "Worth is what point buy would charge. An array more than {} from the middle of the list is flagged.",
        TOLERANCE
    );
    section("How even is the list?", vec![table, note(&remark)])
}

fn generator(replace: impl Fn(String, &str) + 'static) -> View {
    let power = RwSignal::new(Power::Rolled);
    let choose = Rc::new(move |id: &str| Power::parse(id).map(|it| power.set(it)).is_ok());
    let make = button("plain", "die", "Make a new list").on_press(move || {
        let list = Arrays::fair(power.get_untracked(), browser::entropy().into());
        replace(array_text::write(&list), "The list is now eight arrays of equal worth.");
    });
    let level = row("Power level", &Input::pick(Power::ALL, Power::Rolled), choose, "", None);
    section("Fair arrays", vec![level, group("buttons", vec![make])])
}
