//! A spell for the dnd5e system.

use serde_json::{Value, json};

use super::description;
use crate::{
    base::catalogue::Listed,
    games::dnd::{
        character::derived::{Derived, Known},
        rules::{Class, feature::Slots, spells::Spell},
    },
};

const SCHOOLS: [&str; 8] = ["abj", "con", "div", "enc", "evo", "ill", "nec", "trs"];

/// A word of a casting time, a range or a duration, and the system's key for it.
const UNITS: [(&str, &str); 15] = [
    ("Action", "action"),
    ("Bonus", "bonus"),
    ("Reaction", "reaction"),
    ("round", "round"),
    ("minute", "minute"),
    ("hour", "hour"),
    ("day", "day"),
    ("instant", "inst"),
    ("triggered", "dstr"),
    ("dispelled", "disp"),
    ("self", "self"),
    ("touch", "touch"),
    ("mile", "mi"),
    ("ft", "ft"),
    ("unlimited", "any"),
];

/// The number and the unit in such words as "up to 8 hours".
fn measure(words: &str) -> (Option<u32>, &'static str) {
    let unit = UNITS.into_iter().find(|(word, _)| words.contains(word));
    let number =
        words.split(" or ").next().and_then(|it| it.split(' ').find_map(|it| it.parse().ok()));
    (number, unit.map_or("spec", |(_, key)| key))
}

/// `known` is `None` for a spell that is only in the book.
pub(super) fn system(derived: &Derived, spell: Spell, known: Option<&Known>) -> Value {
    let (form, (casting, text)) = (spell.form(derived.rules), spell.words(derived.rules));
    let class = known.map_or(Some(Class::Wizard), |it| it.class);
    let is_pact =
        derived.casters.iter().any(|by| Some(by.class) == class && by.casting.slots == Slots::Pact);
    let marks = ["concentration", "ritual"].into_iter().filter(|mark| casting.contains(mark));
    let mut measures = casting.split(", ").map(measure);
    let [time, range, duration] = [(); 3].map(|()| measures.next().unwrap_or_default());
    let formula = |(number, units): (Option<u32>, &str)| json!({ "value": number.map(|it| it.to_string()).unwrap_or_default(), "units": units });
    json!({
        "level": spell.level(),
        "school": SCHOOLS[form.school as usize],
        "method": if is_pact { "pact" } else { "spell" },
        "prepared": known.map_or(0, |it| if it.class.is_some() { 1 } else { 2 }),
        "sourceItem": class.map(|it| format!("class:{}", it.id())).unwrap_or_default(),
        "ability": known.map(|it| it.ability.id()).unwrap_or_default(),
        "activation": { "value": time.0, "type": time.1 },
        "range": formula(range),
        "duration": formula(duration),
        "properties": Vec::from_iter(marks),
        "description": description(&format!("{casting}. {text}")),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dnd::rules::Rules;

    #[test]
    fn a_spells_words_give_its_time_range_and_duration() {
        let read = |spell: Spell| {
            Vec::from_iter(spell.words(Rules::Of2014).0.split(", ").map(measure).take(3))
        };
        assert_eq!(read(Spell::Shield), [(None, "reaction"), (None, "self"), (Some(1), "round")]);
        assert_eq!(
            read(Spell::FindFamiliar),
            [(Some(1), "hour"), (Some(10), "ft"), (None, "inst")]
        );
        assert_eq!(read(Spell::HealingWord), [(None, "bonus"), (Some(60), "ft"), (None, "inst")]);
    }
}
