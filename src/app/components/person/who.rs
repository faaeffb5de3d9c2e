use leptos::prelude::*;

use super::{PartTools, lock::Lock};
use crate::{
    app::{
        App,
        components::controls::{Editable, EmblemView},
    },
    session::Field,
    sheet::{Outline, PartId, Reader},
};

/// The name, who this is, and one line that makes them someone.
#[component]
pub fn Who() -> impl IntoView {
    let app = App::get();
    move || {
        let Outline { name, summary, calling: (part, word), .. } = app.outline.get();
        let character = app.character.read();
        view! {
            <div class="who">
                <EmblemView emblem=character.emblem() />
                <Editable label="Name" text=name.clone() on_text=app.types_into(Field::Sheet(Reader::name()))>
                    <h1 data-testid="character-name" dir="auto">{name}</h1>
                </Editable>
                <PartTools part=PartId::NAME label="Name" />
                <div class="calling">
                    <p class="summary">{summary}</p>
                    <Lock part label=format!("Keep this {word}") />
                </div>
                <p class="tagline" dir="auto">{character.tagline()}</p>
            </div>
        }
    }
}
