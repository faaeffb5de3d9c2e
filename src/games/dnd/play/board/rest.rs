//! The rests, every counter, and the spells that can be prepared anew.

use crate::games::dnd::play::{
    Adventurer, Move,
    rests::{Resting, rest_name},
};
use crate::{
    base::{catalogue::Listed, counter::Rest},
    games::dnd::{
        Menu,
        character::answers::Topic,
        rules::{
            Rules,
            feature::{Play, Repertoire},
        },
    },
    play::{self, Block, Button, Card, Row},
    sheet::MenuId,
};

impl Adventurer<'_> {
    pub(super) fn rests(&self) -> Vec<Card> {
        let button = |rest| Button::new(rest_name(rest), Move::Rest(Resting::new(rest)));
        let short =
            Row::new("One hour", "Some features return, and you can spend hit dice to heal.");
        let long = Row::new("Eight hours", "All hit points, slots and features return.");
        let hungry = Resting { is_fed: false, ..Resting::new(Rest::Long) };
        let hungry = (self.rules == Rules::Of2014 && self.state.exhaustion.get() > 0)
            .then(|| Button::new("Without food or drink", Move::Rest(hungry)));
        let dice = Row::new("Hit dice", "In a short rest, each heals its roll + CON.");
        let features = self.all_plays().filter(|(_, play)| matches!(play, Play::AtRest));
        let rows = [
            short.with([button(Rest::Short)]),
            long.with([button(Rest::Long)]).with(hungry),
            dice.with(self.hit_die_buttons()),
        ];
        let rows = rows.into_iter().chain(features.map(|(feature, _)| self.feature_row(feature)));

        let mut counters = Vec::from_iter(self.counters().iter().map(|own| self.counter(own)));
        counters.extend(self.hit_dice().iter().map(|(_, dice)| {
            match (self.counter(dice), self.rules) {
                (Block::Stepper(stepper), Rules::Of2014) => {
                    let note =
                        format!("Of {}, half of all back after a long rest", dice.counter.max);
                    Block::Stepper(play::Stepper { note, ..stepper })
                }
                (block, _) => block,
            }
        }));
        vec![
            Card::new("Rest", rows.map(Block::Row)),
            Card::new("What is left", counters),
            Card::new("Prepared spells", self.prepared()),
        ]
    }

    fn prepared(&self) -> Vec<Block> {
        let prepares = |class| {
            let mut casters = self.sheet.casters.iter();
            casters.any(|own| {
                Some(own.class) == class && !matches!(own.casting.spells, Repertoire::Known(_))
            })
        };
        let rows = self.sheet.spells.iter().filter_map(|known| match known.pick {
            Some((Topic::Spell, pick)) if prepares(known.class) => {
                let change =
                    Button::new("Change", play::Move::Browse(MenuId::new(Menu::Pick(pick))));
                let row = Row::new(known.spell.name(), "")
                    .detailed(format!("level {}", known.spell.level()));
                Some(Block::Row(row.with([change])))
            }
            _ => None,
        });
        let rows = Vec::from_iter(rows);
        let note =
            (!rows.is_empty()).then(|| Block::Note("Change them after a long rest.".to_owned()));
        note.into_iter().chain(rows).collect()
    }
}
