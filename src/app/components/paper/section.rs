use leptos::prelude::*;

use crate::sheet::{
    Stat,
    paper::{Line, Section},
};

#[component]
pub fn PaperSection<'a>(section: &'a Section<'a>) -> AnyView {
    let (title, lines) = (section.title.to_owned(), section.lines.iter().map(line).collect_view());
    view! { <section><h2>{title}</h2>{lines}</section> }.into_any()
}

fn line(line: &Line) -> AnyView {
    match line {
        Line::Heading(text) => view! { <h3>{text.to_string()}</h3> }.into_any(),
        Line::Text(text) => view! { <p>{text.to_string()}</p> }.into_any(),
        Line::Pair(label, value) => {
            view! { <p><b>{format!("{label}: ")}</b>{value.clone()}</p> }.into_any()
        }
        Line::Entry(entry) => {
            let joint = if entry.detail.is_empty() || entry.text.is_empty() { "" } else { "· " };
            view! {
                <p>
                    <b>{format!("{} ", entry.name)}</b>
                    <span class="minor">{format!("{} ", entry.detail)}</span>
                    {format!("{joint}{}", entry.text)}
                </p>
            }
            .into_any()
        }
        Line::Stats(stats) => {
            view! { <div class="list">{stats.iter().map(stat).collect_view()}</div> }.into_any()
        }
    }
}

fn stat(stat: &Stat) -> impl IntoView + use<> {
    view! {
        <p class=stat.strong.then_some("strong")>
            <span>{format!("{} ", stat.label)}</span>
            <span class="value">{format!("{} ", stat.value)}</span>
            <span class="minor">{format!("{} ", stat.aside)}</span>
        </p>
    }
}
