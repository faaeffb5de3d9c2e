use leptos::prelude::*;

use super::section::PaperSection;
use crate::{
    app::components::shell::QrCodeView,
    base::catalogue::Listed,
    export::{Format, qr::QrCode},
    games::{Character, Homebrew},
    sheet::{Outline, Score, Vital},
};

/// In bytes of text: what fits on one page in large type, and what does not even in small.
const SHORT: usize = 3900;
const LONG: usize = 6200;

#[component]
pub fn PaperSheet(character: Character, link: String) -> impl IntoView {
    let (sheet, game) = (character.sheet(&Homebrew::default()), character.game().id());
    let Outline { name, summary, scores, vitals, .. } = &sheet.outline;
    let number = |label: &'static str, value: String, aside: String| {
        view! {
            <div class="box">
                <span class="label">{label}</span>
                " "
                <span class="value">{value}</span>
                " "
                <span>{aside}</span>
            </div>
        }
    };
    let score = |score: &Score| number(score.label, score.value.to_string(), score.aside_text());
    let vital = |vital: &Vital| number(vital.label, vital.value.to_string(), String::new());
    let track = |(label, boxes): &(String, i32)| {
        let mark = |_| view! { <i class=(*boxes == 0).then_some("space")></i> };
        view! { <p><span class="label">{format!("{label} ")}</span>{(0..(*boxes).max(1)).map(mark).collect_view()}</p> }
    };
    let size = match Format::Text.piece(&character, 0, "").len() {
        ..SHORT => "short",
        SHORT..LONG => "tight",
        _ => "long",
    };
    // The page's own notice for the game, which its rights holder asks for on paper too.
    let notice = document().query_selector(&format!("p.for-{game}, .for-{game} summary"));
    let notice = notice.ok().flatten().and_then(|notice| notice.text_content());
    let (name, summary, foot) = (name.clone(), summary.clone(), name.clone());
    let sections =
        sheet.sections().iter().map(|section| view! { <PaperSection section /> }).collect_view();
    view! {
        <article class=format!("{game} {size}")>
            <header>
                <div>
                    <h1 dir="auto">{name}</h1>
                    <p class="who-line">{summary}</p>
                    <div class="boxes">{scores.tiles.iter().map(score).collect_view()}</div>
                    <div class="boxes">{vitals.iter().map(vital).collect_view()}</div>
                </div>
                {QrCode::of(&link).map(|code| view! { <QrCodeView code /> })}
            </header>
            <div class="tracks">{sheet.body.tracks.iter().map(track).collect_view()}</div>
            <div class="sections">{sections}</div>
            // The name tells whose a second page is.
            <p class="small-print"><b>{foot}</b>{notice}</p>
        </article>
    }
}
