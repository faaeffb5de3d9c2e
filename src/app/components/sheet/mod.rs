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
mod tabbed;
mod tabbed_cards;
mod tags;
mod terms;

pub use {
    advice::Advice, card::CardView, control::Target, details::Details, menu::MenuList,
    notes::Notes, question::QuestionView, tabbed::Tabbed, tabbed_cards::TabbedCards,
};
