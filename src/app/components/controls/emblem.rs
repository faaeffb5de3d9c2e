use icondata_core::IconData;
use icondata_lu as lucide;
use leptos::prelude::*;

use super::Icon;
use crate::sheet::Emblem;

/// An emblem in its game's frame: a shield, a stamp or a pinned card.
#[component]
pub fn EmblemView(emblem: Emblem) -> impl IntoView {
    view! { <span class="emblem"><Icon icon=emblem_icon(emblem) /></span> }
}

pub fn emblem_icon(emblem: Emblem) -> &'static IconData {
    match emblem {
        Emblem::Anchor => lucide::LuAnchor,
        Emblem::Axe => lucide::LuAxe,
        Emblem::Book => lucide::LuBookOpen,
        Emblem::Bow => lucide::LuBowArrow,
        Emblem::Brain => lucide::LuBrain,
        Emblem::Camera => lucide::LuCamera,
        Emblem::Car => lucide::LuCar,
        Emblem::Church => lucide::LuChurch,
        Emblem::Cog => lucide::LuCog,
        Emblem::Coins => lucide::LuCoins,
        Emblem::Compass => lucide::LuCompass,
        Emblem::Computer => lucide::LuLaptop,
        Emblem::Crosshair => lucide::LuCrosshair,
        Emblem::Drama => lucide::LuDrama,
        Emblem::Dumbbell => lucide::LuDumbbell,
        Emblem::Eye => lucide::LuEye,
        Emblem::Flame => lucide::LuFlame,
        Emblem::Flask => lucide::LuFlaskConical,
        Emblem::Gem => lucide::LuGem,
        Emblem::Hammer => lucide::LuHammer,
        Emblem::Hand => lucide::LuHand,
        Emblem::Key => lucide::LuKeyRound,
        Emblem::Landmark => lucide::LuLandmark,
        Emblem::Leaf => lucide::LuLeaf,
        Emblem::Magnifier => lucide::LuSearch,
        Emblem::Mask => lucide::LuVenetianMask,
        Emblem::Moon => lucide::LuMoon,
        Emblem::Music => lucide::LuMusic,
        Emblem::Palette => lucide::LuPalette,
        Emblem::Paw => lucide::LuPawPrint,
        Emblem::Person => lucide::LuUser,
        Emblem::Plane => lucide::LuPlane,
        Emblem::Quill => lucide::LuFeather,
        Emblem::Scales => lucide::LuScale,
        Emblem::Shield => lucide::LuShield,
        Emblem::Skull => lucide::LuSkull,
        Emblem::Speech => lucide::LuMessageCircle,
        Emblem::Stethoscope => lucide::LuStethoscope,
        Emblem::Sun => lucide::LuSun,
        Emblem::Swords => lucide::LuSwords,
        Emblem::Wand => lucide::LuWandSparkles,
        Emblem::Wheat => lucide::LuWheat,
    }
}
