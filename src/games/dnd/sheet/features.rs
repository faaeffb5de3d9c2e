//! Features and feats, with their uses and dice at this level.

use super::{
    picks::{changeable, items, menu_id},
    words,
};
use crate::{
    base::{
        catalogue::Listed,
        dice::{Formula, d},
    },
    games::dnd::{
        character::{
            Part,
            answers::{Owner, Topic},
            derive::features::{Description, Figure, Uses},
            derived::Derived,
        },
        rules::{
            Rules, Subclass,
            feats::Feat,
            feature::{Addend, Forms, Movement, Unit},
        },
    },
    sheet::{Block, Card, Entry, Phrase, Value, list},
};

impl Derived<'_> {
    /// What stands beside a feature's name, as text.
    pub fn numbers(&self, position: usize) -> String {
        detail(&self.feature(position)).to_string()
    }

    /// Its numbers without its uses.
    pub fn figures(&self, position: usize) -> String {
        Phrase::list(self.feature(position).figures.into_iter().map(figure)).to_string()
    }

    pub fn summary_of(&self, position: usize) -> String {
        words::feature(self, position, &self.features[position].id)
    }
}

/// A feature's uses, and then its other numbers.
fn detail(feature: &Description) -> Phrase {
    let uses = feature.uses.map(|uses| match uses {
        Uses::Limited(counter) => Value::Counter(counter).into(),
        Uses::Pool(size, unit) => count(size, unit),
        Uses::Unlimited => "no limit".into(),
    });
    Phrase::list(uses.into_iter().chain(feature.figures.iter().copied().map(figure)))
}

fn figure(figure: Figure) -> Phrase {
    match figure {
        Figure::Count(number, unit) => count(number, unit),
        Figure::Sum(number, addends, unit) => {
            let sum =
                addends.iter().fold(
                    Phrase::from(Value::Number(number)),
                    |sum, addend| match *addend {
                        Addend::Dice(dice) => sum.then(" + ").then(Value::dice(dice)),
                        Addend::Modifier(ability) => sum.then(" + ").then(ability.short()),
                    },
                );
            match unit {
                Some(unit) => sum.then(" ").then(unit_words(unit)),
                None => sum,
            }
        }
        Figure::Dice(dice) => Value::dice(dice).into(),
        Figure::Throw(dice, plus) => Value::dice(Formula::from(dice) + plus).into(),
        Figure::Die(sides) => Value::Die(sides).into(),
        Figure::Challenge(challenge) => format!("CR {challenge}").into(),
        Figure::Forms(forms) => beast_forms(forms),
        Figure::SaveDc(dc) => Value::Difficulty(dc).into(),
        Figure::Increase(ability, by) => {
            Phrase::from(Value::Modifier(by)).then(" ").then(ability.short())
        }
    }
}

fn count(number: i32, unit: Unit) -> Phrase {
    let value = match unit {
        Unit::Feet => return Value::Feet(number).into(),
        Unit::Dice(sides) => return Value::dice(d(number as u8, sides)).into(),
        Unit::ExtraDice if number == 1 => return Phrase::from(Value::Number(1)).then(" die"),
        Unit::DamageBonus => Value::Modifier(number),
        _ => Value::Number(number),
    };
    Phrase::from(value).then(" ").then(unit_words(unit))
}

fn unit_words(unit: Unit) -> Phrase {
    match unit {
        Unit::HitPoints => "hit points".into(),
        Unit::TemporaryHitPoints => "temporary hit points".into(),
        Unit::Damage(damage_type) => Phrase::from(damage_type.name()).then(" damage"),
        Unit::DamageBonus | Unit::FallDamage => "damage".into(),
        Unit::ExtraDamage => "extra damage".into(),
        Unit::LessDamage => "less damage".into(),
        Unit::Dice(sides) => Phrase::from("dice, each a ").then(Value::Die(sides.into())),
        Unit::ExtraDice => "dice".into(),
        Unit::ExtraArmorClass => "extra AC".into(),
        Unit::Feet => "ft".into(),
        Unit::Targets => "at once".into(),
        Unit::Allies => "allies".into(),
        Unit::SlotLevels => "in slot levels".into(),
        Unit::SorceryPoints => "points".into(),
        Unit::Rituals => "rituals".into(),
        Unit::InfusionsKnown => "infusions known".into(),
        Unit::InfusedItems => "infused items".into(),
        Unit::Doses => "doses".into(),
        Unit::Treats => "treats".into(),
    }
}

fn beast_forms(Forms { known, challenge, movement }: Forms) -> Phrase {
    let challenge = figure(Figure::Challenge(challenge));
    Phrase::list(match (known, movement) {
        // Where forms are counted, the summary says when they may fly.
        (Some(known), _) => [Phrase::from(Value::Number(known.into())).then(" forms"), challenge],
        (None, Movement::Walking) => [challenge, "no swimming or flying".into()],
        (None, Movement::Swimming) => [challenge, "no flying".into()],
        (None, Movement::Flying) => [challenge, Phrase::default()],
    })
}

/// Names the book for what is not in the SRD, and says how much of it the sheet has.
fn book_note(subclass: Subclass, is_granted: bool, rules: Rules) -> Option<String> {
    let class = subclass.class();
    let name = if !class.typical(rules).row().is_in_srd {
        class.name()
    } else {
        (is_granted && !subclass.row().is_in_srd).then(|| subclass.name())?
    };
    let books = subclass.books(rules).map(Listed::name).collect::<Vec<_>>().join(" or ");
    Some(if rules.has_whole(subclass) {
        format!("{name} is from {books}. These are reminders, and the book has the rules.")
    } else {
        format!(
            "{name} needs {books}. Only its proficiencies, defences, attacks and spell slots are counted here. Its other features and its own spells are not: add them under “Your own”."
        )
    })
}

pub(super) fn entry(derived: &Derived, position: usize) -> Block {
    let held = &derived.features[position];
    let is_plain = held.feat == Some(Feat::AbilityScoreImprovement);
    let text = if is_plain { String::new() } else { derived.summary_of(position) };
    Block::Entry(Entry {
        name: held.name.to_owned(),
        detail: detail(&derived.feature(position)),
        text,
        menu: held.pick_id.map(menu_id),
        ..Entry::default()
    })
}

pub(super) fn card(derived: &Derived) -> Card {
    let choices = derived.choices;
    let section = |title: String, owner: Owner, note: String| {
        let own = derived.listed_features().filter(|&position| {
            let held = &derived.features[position];
            held.owner == owner && !held.is_own_spell()
        });
        let entries: Vec<_> = own.map(|position| entry(derived, position)).collect();
        (!entries.is_empty())
            .then(|| Block::Section(title, [vec![Block::Note(note)], entries].concat()))
    };

    let mut blocks = Vec::new();
    for (subclass, level) in choices.class_plan.class_levels.classes(choices.level) {
        let (class, rules) = (subclass.class(), choices.rules);
        let is_granted = level >= rules.subclass_level(class);
        let title = list(
            [format!("{} {level}", class.name())]
                .into_iter()
                .chain(is_granted.then(|| subclass.name().to_owned())),
        );
        let note = book_note(subclass, is_granted, rules);
        blocks.extend(section(title, Owner::Class(class), note.unwrap_or_default()));
    }
    for owner in [Owner::Species, Owner::Background, Owner::Own] {
        blocks.extend(section(words::owner(derived, owner).to_owned(), owner, String::new()));
    }
    let folds = [
        (Topic::Raise, "Choose which scores rise"),
        (Topic::CastingAbility, "Choose which score powers a feature’s spells"),
    ];
    let folds = folds.into_iter().filter_map(|(topic, summary)| {
        let entries = changeable(derived, &[topic]);
        (!entries.is_empty()).then(|| Block::Fold(summary.to_owned(), entries))
    });
    Card::new("Features", vec![Block::Group(blocks), Block::Group(folds.collect())])
        .of_part(Part::Features, items(derived, Part::Features))
}
