use icondata_lu::LuChevronRight;
use leptos::prelude::*;

use super::{FirstGame, setting::SettingView};
use crate::{
    app::{
        App, SessionSignal,
        components::controls::{Button, Checkbox, Icon, Note},
    },
    base::catalogue::Listed,
    format::route::Page,
    session::{Action, Session},
};

/// The settings of the character on screen. A change to one rules the next Roll too.
#[component]
pub fn Options() -> impl IntoView {
    let (app, session) = (App::get(), SessionSignal::get());
    let facts = session.memo(Session::facts);
    let is_fixed = session.memo(|session| session.fixed_options(session.game()).is_some());
    let roll_key_is_on = session.memo(Session::roll_key_is_on);

    let fixed = move || {
        is_fixed.get().then(|| {
            view! {
                <Note text="A link set these options for this tab." />
                <Button text="Back to my own" on_press=app.sends(Action::UseOwnOptions) />
            }
        })
    };
    let settings = move || {
        let settings = facts.read().settings().into_iter();
        settings.map(|setting| view! { <SettingView setting /> }).collect_view()
    };
    let links = move || {
        let pages = app.game.get().info().pages.iter();
        let pages = pages.map(|&(label, address)| (label, address.to_owned()));
        let link = |(label, href): (&'static str, String)| {
            view! { <a class="more" href=href>{label}<Icon icon=LuChevronRight /></a> }
        };
        pages.chain([(Page::Guide.name(), Page::Guide.address())]).map(link).collect_view()
    };
    let roll_key = move || {
        let is_checked = roll_key_is_on.get();
        view! { <Checkbox name="The R key rolls" is_checked action=Action::SetRollKey(!is_checked) /> }
    };
    view! {
        <div class="fixed">{fixed}</div>
        <div>{settings}</div>
        <div class="links">{links}</div>
        <div class="keys"><FirstGame />{roll_key}</div>
    }
}
