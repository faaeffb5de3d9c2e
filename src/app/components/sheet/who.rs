use leptos::prelude::*;

use super::{lock::Lock, part_tools::PartTools};
use crate::{
    app::{App, components::controls::Editable},
    session::Field,
    sheet::{Outline, PartId, Reader},
};

/// The name, and who this is.
#[component]
pub fn Who() -> impl IntoView {
    let app = App::get();
    move || {
        let Outline { name, summary, calling: (part, word), .. } = app.outline.get();
        view! {
            <div class="who">
                <Editable label="Name" text=name.clone() on_text=app.types_into(Field::Sheet(Reader::name()))>
                    <h1 data-testid="character-name" dir="auto">{name}</h1>
                </Editable>
                <PartTools part=PartId::NAME label="Name" />
                <div class="calling">
                    <p class="summary">{summary}</p>
                    <Lock part label=format!("Keep this {word}") />
                </div>
            </div>
        }
    }
}
