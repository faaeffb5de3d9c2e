//! The system has no rules of play, so an NPC in play only shows its scores.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::{Ability, Choices};
use crate::{
    base::{catalogue::Listed, input::Result},
    games::Playing,
    play::{Board, Card, Figure, GameMove, Move, Outcome, Roller},
    sheet::Tab,
};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct State {}

impl GameMove for Infallible {
    fn with_text(self, _: &str) -> Result<Self> {
        Ok(self)
    }
}

impl Playing for Choices {
    type State = State;
    type Move = Infallible;

    fn board(&self, _: &State) -> Board {
        let figure = |ability: Ability| {
            let score = self.score(ability);
            let workings = format!("{} {} = {score}.", ability.name(), score.total());
            Figure::new(ability.short(), score.total(), Move::Explain(workings))
        };
        Board { vitals: Ability::all().map(figure).collect(), ..Board::default() }
    }

    fn play_cards(&self, _: &State, _: Tab) -> Vec<Card> {
        Vec::new()
    }

    fn play(&mut self, _: &mut State, action: Infallible, _: &mut Roller) -> Result<Outcome> {
        match action {}
    }
}
