use std::ops::RangeInclusive;

use icondata_lu::{LuMinus, LuPlus};
use leptos::{ev::Event, prelude::*};
use web_sys::HtmlInputElement;

use super::{OnText, Tool, Typing};

/// A number that can be typed, between buttons that lower and raise it within `range`.
#[component]
pub fn Stepper(
    #[prop(into)] label: String,
    value: i32,
    range: RangeInclusive<i32>,
    #[prop(default = 1)] step: i32,
    on_text: OnText,
) -> impl IntoView {
    let (min, max) = range.into_inner();
    let button = |icon, verb: &str, target: i32| {
        let target = target.min(max).max(min);
        let press = move || _ = on_text.try_run((Typing::Done, target.to_string()));
        view! { <Tool icon label=format!("{verb} {label}") is_disabled={target == value} on_press=press /> }
    };
    let (lower, raise) =
        (button(LuMinus, "Lower", value - step), button(LuPlus, "Raise", value + step));
    let enter = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        on_text.try_run((Typing::Done, input.value()));
        // A number that is taken comes back as the new `value`.
        input.set_value(&value.to_string());
    };
    view! {
        <div class="stepper">
            {lower}
            <input
                type="number"
                aria-label=label
                min=min.to_string()
                max=max.to_string()
                prop:value=value.to_string()
                on:input=move |event| _ = on_text.try_run((Typing::Ongoing, event_target_value(&event)))
                on:change=enter
            />
            {raise}
        </div>
    }
}
