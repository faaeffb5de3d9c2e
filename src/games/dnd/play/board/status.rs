//! Conditions, spells on the character, coins, and the numbers that are seldom set.

use crate::games::dnd::play::{
    Adventurer, Move,
    moves::Number,
    state::{Inspiration, Supply},
    switches::Switch,
};
use crate::{
    base::catalogue::Listed,
    games::dnd::rules::{Ability, conditions::Condition},
    play::{Block, Button, Card, Row, Toggle},
};

impl Adventurer<'_> {
    pub(super) fn status(&self) -> Vec<Card> {
        let toggle = |switch| self.toggle(switch);
        let is_inspired = self.state.inspiration != Inspiration::None;
        let inspiration =
            Toggle::new("Inspiration", is_inspired, Move::HoldInspiration(!is_inspired));
        let own = [inspiration].into_iter().chain(self.feature_switches().map(toggle));
        let conditions = Condition::all().map(Switch::Condition).map(toggle);
        let mut spells = Vec::from_iter(self.spell_switches().map(toggle));
        spells.sort_by(|one, other| one.name.cmp(&other.name));
        vec![
            Card::new(
                "Conditions",
                [
                    Block::FirstGame(
                        "Switch one on when the game master says so. Your rolls then count it."
                            .to_owned(),
                    ),
                    Block::Toggles(conditions.collect()),
                    self.stepper(Number::Exhaustion, "A long rest removes one level"),
                ],
            ),
            Card::new(
                "On you",
                [
                    Block::Toggles(own.collect()),
                    Block::Heading("Spells".to_owned()),
                    Block::Toggles(spells),
                ],
            ),
            Card::new("Coins and ammunition", self.supplies()),
            Card::new("Hit points", self.health()),
        ]
    }

    fn supplies(&self) -> Vec<Block> {
        let supply = Supply::Gold;
        let gold = |label, is_gain| Button::new(label, Move::Carry { supply, amount: 0, is_gain });
        let purse = Row::new("Gold", "").detailed(format!("{} gp", self.carried(supply)));
        let purse =
            Row { field: Some("Gold"), ..purse.with([gold("Spend", false), gold("Gain", true)]) };
        let steppers = Supply::all().map(|supply| self.stepper(Number::Carried(supply), ""));
        [Block::Row(purse)].into_iter().chain(steppers).collect()
    }

    fn health(&self) -> Vec<Block> {
        let maximum = format!("Of {} = {}", self.maximum, self.hit_point_maximum());
        let mut blocks = vec![
            self.stepper(Number::HitPoints, &maximum),
            self.stepper(Number::Temporary, ""),
            self.stepper(Number::MaximumChange, ""),
        ];
        if self.hit_points() == 0 && !self.is_dead() {
            blocks.extend([Number::Successes, Number::Failures].map(|own| self.stepper(own, "")));
        }
        let lowered = Ability::all().map(|ability| self.stepper(Number::Lowered(ability), ""));
        blocks.push(Block::Fold("Drained scores".to_owned(), lowered.collect()));
        blocks
    }
}
