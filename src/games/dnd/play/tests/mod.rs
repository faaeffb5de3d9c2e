mod attacks;
mod counters;
mod health;
mod rests;
mod spells;
mod switches;

use crate::games::testing::Evening;

const EDITIONS: [&str; 2] = ["2014", "2024"];

/// A human without magic items, so that only the class changes a roll.
#[track_caller]
fn human(rules: &str, words: &str, needs: &[&str]) -> Evening {
    Evening::new(&format!("dnd rules={rules} species=human magic-items=none {words}"), needs)
}

/// One in each edition.
fn humans(words: &str, needs: &[&str]) -> [Evening; 2] {
    EDITIONS.map(|rules| human(rules, words, needs))
}

impl Evening {
    fn modifier(&self, ability: &str) -> i32 {
        let tiles = self.character.outline().scores.tiles;
        (tiles.iter().find(|tile| tile.label == ability).unwrap().value - 10).div_euclid(2)
    }

    fn is(&self, alert: &str) -> bool {
        self.board().alerts.iter().any(|row| row.name == alert)
    }

    fn long_rest(&mut self) {
        self.tap("*: Long rest");
    }

    fn short_rest(&mut self) {
        self.tap("*: Short rest");
    }
}
