//! Attacks, equipment and the user's own additions.

use super::{changeable, items, words};
use crate::{
    base::catalogue::{Listed, NONE},
    games::dnd::{
        character::{
            Choices,
            answers::{Answer, Topic},
            derive::{Attack, AttackNote},
            derived::Derived,
            extras::{Adjustment, Kind, Total},
        },
        rules::{
            proficiencies::{Tool, ToolKind},
            weapons::{RANGED, THROWN},
        },
    },
    parts::{Field, Own, Part},
    sheet::{Block, Card, Choice, Entry, Input, Phrase, Question, Value, list},
};

const CARRIED: [Topic; 4] = [Topic::Armor, Topic::Weapon, Topic::OffHand, Topic::Backup];

impl Derived<'_> {
    /// All that is carried besides weapons and armour.
    pub fn belongings(&self) -> Vec<&'static str> {
        let kit = self.rules.class(self.choices.class_plan.class_levels.first().class()).kit;
        let mut belongings: Vec<_> = kit.iter().map(|&(name, _)| name).collect();
        let shoots = |it| matches!(self.answer(it), Answer::Weapon(it) if it.is(RANGED, self.rules) && !it.is(THROWN, self.rules));
        belongings.extend(CARRIED.into_iter().any(shoots).then_some("20 pieces of ammunition"));
        // One tool of each kind, and every kit.
        let mut kinds = Vec::new();
        for answer in &self.has {
            if let &Answer::Tool(tool) = answer
                && !matches!(tool, Tool::LandVehicles | Tool::WaterVehicles)
                && (*tool.row() == ToolKind::Other || !kinds.contains(tool.row()))
            {
                kinds.push(*tool.row());
                belongings.push(tool.name());
            }
        }
        belongings
    }

    /// Such as "2d10 + 3d6".
    pub fn hit_dice(&self) -> String {
        let classes = self.choices.class_plan.class_levels.classes(self.choices.level);
        let of_size = |die| {
            let count: i32 = classes
                .iter()
                .filter(|(it, _)| it.class().row().hit_die == die)
                .map(|it| it.1)
                .sum();
            (count > 0).then(|| format!("{count}d{die}"))
        };
        [12, 10, 8, 6].into_iter().filter_map(of_size).collect::<Vec<_>>().join(" + ")
    }
}

fn attack_note(note: AttackNote) -> String {
    match note {
        AttackNote::Property(property) => property.name().to_owned(),
        AttackNote::Range(range) => format!("{}/{} ft", range.normal, range.long),
        AttackNote::InBothHands => "in both hands".to_owned(),
        AttackNote::Cantrip => "cantrip".to_owned(),
        AttackNote::Beams(count) => format!("{count} beams that each roll to hit"),
    }
}

fn attack_entry(attack: &Attack) -> Block {
    let total = attack.roll.total();
    let roll = match attack.save {
        Some(save) => {
            Phrase::from(Value::Difficulty(total)).then(format!(" {} save", save.short()))
        }
        None => Phrase::from(Value::Modifier(total)).then(" to hit"),
    };
    let damage =
        Phrase::from(Value::dice(attack.damage())).then(" ").then(attack.damage_type.name());
    let added = match attack.bonus.total() {
        0 => String::new(),
        _ => format!(" Damage adds {}.", attack.bonus),
    };
    let notes =
        (!attack.notes.is_empty()).then(|| list(attack.notes.iter().copied().map(attack_note)));
    let sentences: Vec<_> = notes.into_iter().chain(attack.mastery.map(words::mastery)).collect();
    Block::Entry(Entry {
        name: attack.name(),
        workings: format!("{roll} = {}.{added}", attack.roll),
        detail: Phrase::list([roll, damage]),
        text: sentences.join(". "),
        choice: None,
    })
}

pub(super) fn attacks(derived: &Derived) -> Card {
    let entries = derived.attacks().iter().map(attack_entry).collect();
    let swings = match derived.attacks_per_action() {
        1 => String::new(),
        count => format!("The Attack action makes {count} attacks. "),
    };
    let note = format!("{swings}Hit dice, to heal on a short rest: {}.", derived.hit_dice());
    Card::new("Attacks", vec![Block::Group(entries), Block::Note(note)])
}

pub(super) fn card(derived: &Derived) -> Card {
    let carried = CARRIED
        .iter()
        .filter_map(|&topic| derived.picks.iter().find(|pick| pick.topic == topic))
        .map(|pick| {
            let text = if pick.topic == Topic::Armor {
                words::describe(derived, pick.answer, pick.feature).1
            } else {
                String::new()
            };
            let role = words::topic(pick.topic);
            let (name, detail) = match pick.answer {
                Answer::Nothing => (format!("{role}: none"), String::new()),
                it => (it.name().to_owned(), role.to_owned()),
            };

            Block::Entry(Entry {
                name,
                detail: detail.into(),
                text,
                choice: Some(pick.field),
                ..Entry::default()
            })
        });
    let mut blocks: Vec<_> = carried.collect();
    blocks.extend([
        Block::Fact("Also", list(derived.belongings())),
        Block::Fact("Coins", format!("{} gp", derived.gold)),
    ]);
    let mastered = derived.picks.iter().filter(|pick| pick.topic == Topic::Mastery);
    if mastered.clone().next().is_some() {
        blocks.push(Block::Fact("Weapon masteries", list(mastered.map(|pick| pick.answer.name()))));
        blocks.push(Block::Fold(
            "Change masteries".to_owned(),
            changeable(derived, &[Topic::Mastery]),
        ));
    }
    Card::new("Equipment", blocks).of_part(Part::Gear, items(derived, Part::Gear))
}

pub(super) fn extras(choices: &Choices) -> Card {
    let mut editors = Vec::new();
    for (at, extra) in choices.extras.iter().enumerate() {
        let totals = Total::all().map(|it| Choice::new(&it.id(), &it.name()));
        let total = Input::Pick {
            options: [Choice::new(NONE, "Nothing")].into_iter().chain(totals).collect(),
            chosen: extra.total.map_or(NONE.to_owned(), Total::id),
        };
        let amount = Input::Number { value: extra.amount.get(), range: Adjustment::RANGE, step: 1 };
        let asks = [
            (Own::Text, extra.kind.name(), Input::Prose(extra.text.to_string())),
            (Own::Total, "Adjusts", total),
            (Own::Amount, "By", amount),
        ];
        let asks = asks.into_iter().take(if extra.total.is_some() { 3 } else { 2 });
        let asks = asks.map(|(what, label, input)| {
            Block::Question(Question::new(Field::Own(at, what), label, input))
        });
        let remove =
            Block::Action(format!("Remove this {}", extra.kind.id()), Field::Own(at, Own::Remove));
        editors.push(Block::Group(vec![Block::Group(asks.collect()), remove]));
    }
    let add = |kind: Kind| {
        Block::Action(format!("Add {}", kind.id()), Field::Own(kind as usize, Own::Add))
    };
    let hint = if editors.is_empty() {
        "Items, features and spells from any book. Each can adjust a total."
    } else {
        ""
    };
    Card::new(
        "Your own",
        vec![
            Block::Hint(hint),
            Block::Group(editors),
            Block::Group(Kind::all().map(add).collect()),
        ],
    )
}
