use leptos::prelude::*;

use crate::{
    app::components::controls::{Note, Section},
    base::sum::signed,
    games::dnd::{
        advice::{ArrayStrength, fairness::TOLERANCE},
        rules::{Array, Arrays},
    },
    sheet::Value,
};

/// How each array compares with the rest of its list.
#[component]
pub fn Strengths(list: Arrays) -> impl IntoView {
    let row = |(array, (strength, gap)): (&Array, (ArrayStrength, i32))| {
        let verdict = match gap {
            0 => "",
            1.. => ", too strong",
            _ => ", too weak",
        };
        let cells = [
            array.map(|score| score.to_string()).join(" "),
            strength.total.to_string(),
            signed(strength.modifiers),
            format!("{}{verdict}", Value::Number(strength.worth)),
        ];
        view! { <tr class=(gap != 0).then_some("flagged")>{cells.map(|cell| view! { <td>{cell}</td> })}</tr> }
    };
    let rows = list.all().iter().zip(list.strengths()).map(row).collect_view();
    let remark = format!(
        "Worth is what point buy would charge. An array more than {TOLERANCE} from the middle of the list is flagged."
    );
    view! {
        <Section title="How even is the list?">
            <table>
                <thead>
                    <tr>{["Array", "Total", "Mods", "Worth"].map(|heading| view! { <th>{heading}</th> })}</tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
            <Note text=remark />
        </Section>
    }
}
