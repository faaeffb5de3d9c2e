use leptos::prelude::*;

use crate::{
    app::components::controls::Link,
    format::link,
    games::Character,
    session::{Action, GroupAction},
};

/// Opens the sheet of the member in `seat`.
#[component]
pub fn MemberLink(seat: usize, character: Character, children: Children) -> impl IntoView {
    let action = Action::Group(GroupAction::Open(seat));
    view! { <Link class="opens" href=link::address(&character) action children /> }
}
