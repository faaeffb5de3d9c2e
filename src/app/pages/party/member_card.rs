use leptos::prelude::*;

use super::{member_link::MemberLink, member_tools::MemberTools};
use crate::{
    app::components::controls::{EmblemView, Note},
    party::Member,
    sheet::{Outline, Score, list},
};

const VITALS_SHOWN: usize = 3;

#[component]
pub fn MemberCard(seat: usize, member: Member) -> impl IntoView {
    let Outline { name, summary, scores, vitals, .. } = member.character.outline();
    let score = |Score { label, value, .. }| {
        view! { <p><span class="label">{label}</span>" "<span>{value.to_string()}</span></p> }
    };
    let vitals =
        vitals.iter().take(VITALS_SHOWN).map(|vital| format!("{} {}", vital.label, vital.value));
    let tools = view! { <MemberTools seat name=name.clone() is_locked=member.locked /> };
    view! {
        <div class="card">
            <div class="entry marked">
                <EmblemView emblem=member.character.emblem() />
                <MemberLink seat character=member.character>
                    <p class="name">{name}</p>
                    <Note text=summary />
                </MemberLink>
                <div class="tools">{tools}</div>
            </div>
            <div class="glance">{scores.tiles.into_iter().map(score).collect_view()}</div>
            <Note text=list(vitals) />
        </div>
    }
}
