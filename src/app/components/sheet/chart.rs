use std::ops::Range;

use leptos::prelude::*;

use crate::{app::components::controls::Note, sheet::Chart};

/// Bars one unit wide, which the styles stretch.
#[component]
pub fn ChartView(chart: Chart) -> impl IntoView {
    let Chart { description, heights, marked, ends: [first, last] } = chart;
    let bars = |range: Range<usize>| -> String {
        let shown = heights.iter().enumerate().filter(|(x, _)| range.contains(x));
        shown.map(|(x, height)| format!("M{x} 100v-{height}h.8v{height}z")).collect()
    };
    view! {
        <div class="chart">
            <svg
                role="img"
                aria-label=description
                viewBox=format!("0 0 {} 100", heights.len())
                preserveAspectRatio="none"
            >
                <path class="beaten" d=bars(0..marked) />
                <path d=bars(marked..heights.len()) />
                <path class="marked" d=format!("M{marked} 0h.8v100h-.8z") />
            </svg>
            <Note text=first />
            <Note text=last />
        </div>
    }
}
