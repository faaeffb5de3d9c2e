use icondata_lu::LuChevronDown;
use leptos::prelude::*;

use super::blocks::Blocks;
use crate::{
    app::components::controls::Icon,
    sheet::{Block, list},
};

/// A heading over entries. While it is closed, it lists their names.
#[component]
pub fn SectionView(
    heading: String,
    blocks: Vec<Block>,
    is_open: bool,
    is_editing: bool,
) -> impl IntoView {
    let names = list(entry_names(&blocks));
    view! {
        <details class="section" open=is_open>
            <summary>
                <h3>{heading}</h3>
                <Icon icon=LuChevronDown />
                <span class="note">{names}</span>
            </summary>
            <Blocks blocks is_editing />
        </details>
    }
}

pub fn entry_names(blocks: &[Block]) -> impl Iterator<Item = &str> {
    blocks
        .iter()
        .filter_map(|block| if let Block::Entry(entry) = block { Some(&*entry.name) } else { None })
}
