//! Attacks, equipment and the user's own additions.

use super::{
    picks::{changeable, items, menu_id},
    words,
};
use crate::{
    base::{
        catalogue::{Listed, NONE},
        input::Prose,
    },
    games::dnd::{
        character::{
            Choices, Part,
            answers::{Answer, Topic},
            derive::{Attack, AttackNote, CARRIED},
            derived::Derived,
            extras::{Extra, Kind},
        },
        edit::{Edit, ExtraEdit},
        rules::{feature::Total, weapons::Property},
    },
    sheet::{Block, Card, Choice, Entry, Input, Phrase, Question, Value, list},
};

fn attack_note(note: AttackNote) -> String {
    match note {
        // Alone, these two would be taken for the everyday words.
        AttackNote::Property(property @ (Property::Light | Property::Heavy)) => {
            format!("{} weapon", property.name())
        }
        AttackNote::Property(property) => property.name().to_owned(),
        AttackNote::Range(range) => format!("{}/{} ft", range.normal, range.long),
        AttackNote::InBothHands => "in both hands".to_owned(),
        AttackNote::Cantrip => "cantrip".to_owned(),
        AttackNote::Beams(count) => format!("{count} beams that each roll to hit"),
    }
}

impl Attack<'_> {
    /// Its properties and its mastery, in words.
    pub fn remarks(&self) -> String {
        let notes =
            (!self.notes.is_empty()).then(|| list(self.notes.iter().copied().map(attack_note)));
        Vec::from_iter(notes.into_iter().chain(self.mastery.map(words::mastery))).join(". ")
    }
}

fn attack_entry(attack: &Attack) -> Block {
    let total = attack.roll.total();
    let roll = match attack.save {
        Some(save) => {
            Phrase::from(Value::Difficulty(total)).then(format!(" {} save", save.short()))
        }
        None => Phrase::from(Value::Check(total)).then(" to hit"),
    };
    let number = attack.save.map_or(Value::Modifier(total), |_| Value::Difficulty(total));
    let damage = Phrase::from(Value::dice(attack.damage()))
        .then(" ")
        .then(attack.damage_type.name())
        .then(" damage");
    let added = match attack.bonus.total() {
        0 => String::new(),
        _ => format!(" Damage adds {}.", attack.bonus),
    };
    Block::Entry(Entry {
        name: attack.name.clone(),
        workings: format!("{number} = {}.{added}", attack.roll),
        detail: Phrase::list([roll, damage]),
        text: attack.remarks(),
        menu: None,
    })
}

pub(super) fn attacks(derived: &Derived) -> Card {
    let entries = derived.best_attacks().iter().map(attack_entry).collect();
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
                item => (item.name().to_owned(), role.to_owned()),
            };

            Block::Entry(Entry {
                name,
                detail: detail.into(),
                text,
                menu: Some(menu_id(pick.pick_id)),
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

fn extra_editor((position, extra): (usize, &Extra)) -> Block {
    let edit = move |change| Edit::Extra(position, change);
    let text = Input::prose(extra.text.to_string(), move |text| {
        Prose::parse("The text", text).map(ExtraEdit::Text).map(edit)
    });
    let total = |total: Option<Total>| {
        let (id, name) = total
            .map_or((NONE.to_owned(), "Nothing".to_owned()), |total| (total.id(), total.name()));
        Choice::new(&id, &name, edit(ExtraEdit::Total(total)), total == extra.total)
    };
    let totals = Input::Pick([None].into_iter().chain(Total::all().map(Some)).map(total).collect());
    let mut questions =
        vec![Question::new(extra.kind.name(), text), Question::new("Adjusts", totals)];
    if extra.total.is_some() {
        let amount = Input::number("The adjustment", extra.amount, move |amount| {
            edit(ExtraEdit::Amount(amount))
        });
        questions.push(Question::new("By", amount));
    }
    let remove =
        Block::Action(format!("Remove this {}", extra.kind.id()), edit(ExtraEdit::Remove).into());
    Block::Group(vec![Block::Group(questions.into_iter().map(Block::Question).collect()), remove])
}

pub(super) fn extras(choices: &Choices) -> Card {
    let editors: Vec<_> = choices.extras.iter().enumerate().map(extra_editor).collect();
    let add = |kind: Kind| Block::Action(format!("Add {}", kind.id()), Edit::AddExtra(kind).into());
    let hint = if editors.is_empty() {
        "Items, features and spells from any book. Each can adjust a total."
    } else {
        ""
    };
    Card::new(
        "Your own",
        vec![
            Block::Hint(hint.to_owned()),
            Block::Group(editors),
            Block::Group(Kind::all().map(add).collect()),
        ],
    )
}
