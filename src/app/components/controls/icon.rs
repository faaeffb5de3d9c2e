use icondata_core::IconData;
use leptos::prelude::*;

/// Rollcall's mark, which Lucide lacks.
pub static D20: &IconData = &IconData {
    data: r#"<path d="M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7zM12 2v5M3 7h18M3 7l4 9-4 1M21 7l-4 9 4 1M7 16l5 6 5-6"/>"#,
    style: None,
    x: None,
    y: None,
    width: None,
    height: None,
    view_box: None,
    stroke_linecap: None,
    stroke_linejoin: None,
    stroke_width: None,
    stroke: None,
    fill: None,
};

/// A decoration. The styles give it its size and its stroke.
#[component]
pub fn Icon(icon: &'static IconData) -> impl IntoView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" inner_html=icon.data></svg> }
}
