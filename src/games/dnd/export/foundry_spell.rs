//! A spell for the dnd5e system.

use serde_json::{Value, json};

use crate::games::exports::description;
use crate::{
    base::catalogue::Listed,
    games::dnd::{
        character::derived::{Derived, KnownSpell},
        rules::{
            ActionCost, Class,
            feature::Slots,
            spells::{CastingTime, Duration, Range, School, Span, Spell},
        },
    },
};

/// A number, if there is one, and the system's key for its unit.
type Measure = (Option<u16>, &'static str);

fn school(school: School) -> &'static str {
    match school {
        School::Abjuration => "abj",
        School::Conjuration => "con",
        School::Divination => "div",
        School::Enchantment => "enc",
        School::Evocation => "evo",
        School::Illusion => "ill",
        School::Necromancy => "nec",
        School::Transmutation => "trs",
    }
}

fn span(span: Span) -> Measure {
    let (count, unit) = match span {
        Span::Rounds(count) => (count, "round"),
        Span::Minutes(count) => (count, "minute"),
        Span::Hours(count) => (count, "hour"),
        Span::Days(count) => (count, "day"),
    };
    (Some(count.into()), unit)
}

fn activation(time: CastingTime) -> Value {
    let (count, unit) = match time {
        CastingTime::Costs(ActionCost::Action) | CastingTime::ActionOr(_) => (None, "action"),
        CastingTime::Costs(ActionCost::BonusAction) => (None, "bonus"),
        CastingTime::Costs(ActionCost::Reaction) => (None, "reaction"),
        CastingTime::Takes(time) => span(time),
    };
    json!({ "value": count, "type": unit })
}

/// The system keeps the number of a range or a duration as a formula, which is text.
fn formula((count, units): Measure) -> Value {
    json!({ "value": count.map(|count| count.to_string()).unwrap_or_default(), "units": units })
}

fn range(range: Range) -> Value {
    formula(match range {
        Range::Caster => (None, "self"),
        Range::Touch => (None, "touch"),
        Range::Feet(feet) => (Some(feet), "ft"),
        Range::Miles(miles) => (Some(miles), "mi"),
        Range::Unlimited => (None, "any"),
        Range::Sight | Range::Special => (None, "spec"),
    })
}

fn duration(duration: Duration) -> Value {
    formula(match duration {
        Duration::Instant => (None, "inst"),
        Duration::Lasts(time) | Duration::UpTo(time) | Duration::Concentration(time) => span(time),
        Duration::UntilDispelled => (None, "disp"),
        Duration::UntilTriggered => (None, "dstr"),
        Duration::Special => (None, "spec"),
    })
}

/// `known` is `None` for a spell that is only in the book.
pub(super) fn system(derived: &Derived, spell: Spell, known: Option<&KnownSpell>) -> Value {
    let rules = derived.rules;
    let (version, details) = (spell.version(rules), spell.details(rules));
    let class = known.map_or(Some(Class::Wizard), |known| known.class);
    let is_pact = derived
        .casters
        .iter()
        .any(|caster| Some(caster.class) == class && caster.casting.slots == Slots::Pact);
    let properties = [
        details.duration.needs_concentration().then_some("concentration"),
        version.is_ritual.then_some("ritual"),
    ];
    let text = format!("{}. {}", spell.casting_phrase(rules), spell.summary(rules));
    json!({
        "level": spell.level(),
        "school": school(version.school),
        "method": if is_pact { "pact" } else { "spell" },
        // The system's codes for unprepared, prepared and always prepared.
        "prepared": known.map_or(0, |known| if known.class.is_some() { 1 } else { 2 }),
        "sourceItem": class.map(|class| format!("class:{}", class.id())).unwrap_or_default(),
        "ability": known.map(|known| known.ability.id()).unwrap_or_default(),
        "activation": activation(details.time),
        "range": range(details.range),
        "duration": duration(details.duration),
        "properties": Vec::from_iter(properties.into_iter().flatten()),
        "description": description(&text),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dnd::rules::Rules;

    #[test]
    fn time_range_and_duration_are_in_the_systems_units() {
        let shield = Spell::Shield.details(Rules::Of2014);
        assert_eq!(activation(shield.time), json!({ "value": null, "type": "reaction" }));
        assert_eq!(range(shield.range), json!({ "value": "", "units": "self" }));
        assert_eq!(duration(shield.duration), json!({ "value": "1", "units": "round" }));

        let familiar = Spell::FindFamiliar.details(Rules::Of2014);
        assert_eq!(activation(familiar.time), json!({ "value": 1, "type": "hour" }));
        assert_eq!(range(familiar.range), json!({ "value": "10", "units": "ft" }));
        assert_eq!(duration(familiar.duration), json!({ "value": "", "units": "inst" }));

        let word = Spell::HealingWord.details(Rules::Of2014);
        assert_eq!(activation(word.time), json!({ "value": null, "type": "bonus" }));
    }
}
