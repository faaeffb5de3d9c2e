//! Spellcasting and spells.

use super::{items, skills::figure, words};
use crate::{
    base::{catalogue::Listed, sum::signed},
    games::dnd::{
        character::{
            answers::Topic,
            derived::{Derived, KnownSpell},
        },
        rules::{Ability, spells::Spell},
    },
    parts::{Field, Part},
    sheet::{Block, Card, Entry, list},
};

fn entry(derived: &Derived, spell: Spell, source: &str, choice: Option<Field>) -> Block {
    let (casting, text) = spell.words(derived.rules);
    let text = if source.is_empty() { text } else { format!("{text} From {source}.") };
    Block::Entry(Entry {
        name: spell.name().to_owned(),
        detail: casting.into(),
        text,
        choice,
        ..Entry::default()
    })
}

/// The entries that `of_level` gives for each level of spell, under headings.
fn by_level(of_level: &dyn Fn(i32) -> Vec<Block>, slots: [i32; 9]) -> Vec<Block> {
    let mut blocks = Vec::new();
    for (level, slots) in (0..).zip([0].into_iter().chain(slots)) {
        let entries = of_level(level);
        if !entries.is_empty() {
            let heading = match (level, slots) {
                (0, _) => "Cantrips".to_owned(),
                (_, 0) => words::spell_level(level),
                _ => {
                    format!("Level {level}: {slots} {}", if slots == 1 { "slot" } else { "slots" })
                }
            };
            blocks.push(Block::Group([vec![Block::Heading(heading)], entries].concat()));
        }
    }
    blocks
}

/// It has no blocks if the character has no spells.
pub(super) fn card(derived: &Derived) -> Card {
    let abilities: Vec<_> = Ability::all()
        .filter(|&it| derived.spells.iter().any(|known| known.ability == it))
        .collect();
    if abilities.is_empty() {
        return Card::new("Spells", Vec::new());
    }
    let figures = abilities.iter().flat_map(|&it| {
        [
            figure("Save DC", &derived.spell_dc(it), |dc| dc.to_string(), it.short(), true),
            figure("Spell attack", &derived.spell_attack(it), signed, it.short(), true),
        ]
    });
    let (slots, pact) = derived.slots();
    let shared = (1..).zip(slots).filter(|&(_, count)| count > 0);
    let mut facts = vec![(
        "Slots, per long rest",
        list(shared.map(|(level, count)| format!("{count} of level\u{a0}{level}"))),
    )];
    facts.extend(
        pact.map(|it| {
            ("Pact slots, per short rest", format!("{} of level {}", it.count, it.level))
        }),
    );
    facts.retain(|(_, value)| !value.is_empty());

    let known = |it: &KnownSpell| {
        let source = match it.class {
            None => derived.features[it.feature].name,
            Some(class) if derived.casters.len() > 1 => class.name(),
            Some(_) => "",
        };
        let ability = (abilities.len() > 1 && !source.is_empty()).then(|| it.ability.short());
        entry(
            derived,
            it.spell,
            &list([source].into_iter().chain(ability)),
            it.pick.map(|(_, field)| field),
        )
    };
    let mut blocks = vec![
        Block::Stats(figures.collect()),
        Block::Group(facts.into_iter().map(|(label, value)| Block::Fact(label, value)).collect()),
        Block::Group(by_level(
            &|level| {
                derived.spells.iter().filter(|it| it.spell.level() == level).map(known).collect()
            },
            slots,
        )),
    ];
    if derived.picks.iter().any(|pick| pick.topic == Topic::Book) {
        let page = |(spell, field)| entry(derived, spell, "", Some(field));
        let pages = by_level(
            &|level| derived.book().filter(|(it, _)| it.level() == level).map(page).collect(),
            [0; 9],
        );
        let unprepared =
            derived.book().filter(|&(it, _)| !derived.knows(it)).map(|(it, _)| it.name());
        blocks.push(Block::Fact(
            "In the spellbook, not prepared",
            Some(list(unprepared)).filter(|it| !it.is_empty()).unwrap_or("None".to_owned()),
        ));
        blocks
            .push(Block::Fold(format!("The whole spellbook ({})", derived.book().count()), pages));
    }
    Card::new("Spells", blocks).of_part(Part::Spells, items(derived, Part::Spells))
}
