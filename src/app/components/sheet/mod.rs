//! The parts of a character's sheet.

mod adjustments;
mod blocks;
mod card;
mod cards;
mod chart;
mod control;
mod entry;
mod explained;
mod lock;
mod menu;
mod order;
mod part_tools;
mod question;
mod score_tile;
mod scores;
mod suggestion;
mod tags;
mod vitals;
mod who;

pub use {
    adjustments::Adjustments, card::CardView, cards::Cards, control::Target, menu::MenuList,
    question::QuestionView, scores::Scores, vitals::Vitals, who::Who,
};
