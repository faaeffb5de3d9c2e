//! A game's rules of play, and the way in for code that knows no game.
//!
//! On the page they are a download of their own, so all else reaches them through [`AnyPlay`].

use std::{any::Any, sync::Arc};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{
    Editing,
    dispatch::{AnyChoices, Of, Shared, no_such_part},
};
use crate::{
    base::{
        erased::Erased,
        input::{Error, Result},
    },
    play::{Board, Card, GameMove, Outcome, Roller},
    sheet::Tab,
};

pub(crate) trait Playing: Editing {
    /// All that has befallen a character in play. It is stored as JSON, so a field is never
    /// renamed, and one that is missing takes its default.
    type State: Default + Serialize + DeserializeOwned;
    type Move: GameMove;

    /// The parameter and the value that make Roll prefer characters that are simple to play.
    const SIMPLE: Option<(&'static str, &'static str)> = None;

    fn board(&self, state: &Self::State) -> Board;

    fn play_cards(&self, state: &Self::State, tab: Tab) -> Vec<Card>;

    /// Makes a move. Only a lasting gain changes the character itself.
    fn play(
        &mut self,
        state: &mut Self::State,
        action: Self::Move,
        roller: &mut Roller,
    ) -> Result<Outcome>;
}

/// Any game's `State`: those of its fields that differ from their defaults.
pub(crate) type PlayState = Map<String, Value>;

pub(super) fn read<R: Playing>(state: &PlayState) -> Result<R::State> {
    R::State::deserialize(state)
        .map_err(|_| Error::new("What was kept of this character’s play is damaged."))
}

fn write<R: Playing>(state: &R::State) -> PlayState {
    let [Ok(Value::Object(mut fields)), Ok(defaults)] =
        [state, &R::State::default()].map(serde_json::to_value)
    else {
        return PlayState::new();
    };
    fields.retain(|name, value| defaults.get(name) != Some(value));
    fields
}

pub(super) trait AnyPlay: Sync {
    fn board(&self, choices: &dyn AnyChoices, state: &PlayState) -> Result<Board>;

    fn cards(&self, choices: &dyn AnyChoices, state: &PlayState, tab: Tab) -> Result<Vec<Card>>;

    /// `action` comes with any text that was typed for it. If it is refused, `state` stays.
    fn play(
        &self,
        choices: &dyn AnyChoices,
        state: &mut PlayState,
        action: (&Erased, Option<&str>),
        roller: &mut Roller,
    ) -> Result<(Shared, Outcome)>;
}

fn own<R: Playing>(choices: &dyn AnyChoices) -> Result<&R> {
    (choices as &dyn Any).downcast_ref().ok_or_else(no_such_part)
}

impl<R: Playing> AnyPlay for Of<R> {
    fn board(&self, choices: &dyn AnyChoices, state: &PlayState) -> Result<Board> {
        Ok(own::<R>(choices)?.board(&read::<R>(state)?))
    }

    fn cards(&self, choices: &dyn AnyChoices, state: &PlayState, tab: Tab) -> Result<Vec<Card>> {
        Ok(own::<R>(choices)?.play_cards(&read::<R>(state)?, tab))
    }

    fn play(
        &self,
        choices: &dyn AnyChoices,
        state: &mut PlayState,
        (action, text): (&Erased, Option<&str>),
        roller: &mut Roller,
    ) -> Result<(Shared, Outcome)> {
        let action = action.get::<R::Move>().ok_or_else(no_such_part)?.clone();
        let action = match text {
            Some(text) => action.with_text(text)?,
            None => action,
        };
        let (mut choices, mut typed) = (own::<R>(choices)?.clone(), read::<R>(state)?);
        let outcome = choices.play(&mut typed, action, roller)?;
        *state = write::<R>(&typed);
        Ok((Arc::new(choices), outcome))
    }
}
