//! A character's sheet below its first screen.

mod adjustments;
mod advice;
mod answer;
mod blocks;
mod card;
mod chart;
mod control;
mod details;
mod entry;
mod explained;
mod fact;
mod menu;
mod notes;
mod order;
mod question;
mod section;
mod suggestion;
mod tab_list;
mod tabbed_cards;
mod tags;
mod terms;

pub use {
    advice::Advice, card::CardView, control::Target, details::Details, menu::MenuList,
    question::QuestionView, tabbed_cards::TabbedCards,
};
