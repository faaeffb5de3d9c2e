use icondata_lu::LuPrinter;
use leptos::prelude::*;

use crate::app::components::controls::Button;

#[component]
pub fn PrintButton() -> impl IntoView {
    view! { <Button icon=LuPrinter text="Print" on_press=|| _ = window().print() /> }
}
