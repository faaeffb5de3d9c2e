//! What the words of a row mean.

use crate::{
    base::{
        catalogue::Listed,
        input::{Error, Result, whole_number},
    },
    games::{
        Parameter, PartyRules,
        npc::{Choices, Class, Race},
    },
};

const UNITS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";

pub(super) enum Meaning {
    Count(usize),
    Kind(Parameter),
    Article,
    /// Asks for nothing in particular.
    Filler,
}

pub(super) fn meaning(word: &str) -> Result<Meaning> {
    match word {
        "a" | "an" => Ok(Meaning::Article),
        "the" | "x" | "×" | "any" | "anyone" | "random" | "npc" | "npcs" | "other" | "others" => {
            Ok(Meaning::Filler)
        }
        _ if word.contains(|letter: char| letter.is_ascii_digit()) => {
            count(word).map(Meaning::Count)
        }
        _ => spelled(word).map_or_else(|| kind(word).map(Meaning::Kind), |n| Ok(Meaning::Count(n))),
    }
}

/// Reads `10`, `x10` and `1,000`, and a spreadsheet's `10.0` and `10.00`.
pub(super) fn count(word: &str) -> Result<usize> {
    let number = word.trim_matches(['x', '×']);
    let number = number.strip_suffix(".0").or(number.strip_suffix(".00")).unwrap_or(number);
    let is_grouped = number.split(',').skip(1).all(|group| group.len() == 3);
    let digits = if is_grouped { number.replace(',', "") } else { number.to_owned() };
    Ok(whole_number("A row’s count", &digits, Choices::PARTY.sizes)? as usize)
}

pub(super) fn spelled(word: &str) -> Option<usize> {
    let place = |names: &str| names.split(' ').position(|name| name == word);
    match word {
        "dozen" => Some(12),
        "hundred" => Some(100),
        "thousand" => Some(1000),
        _ => place(UNITS).map(|at| at + 1).or(place(TENS).map(|at| 20 + 10 * at)),
    }
}

/// The number that two spelled ones make together, as in "twenty five" and "two hundred".
pub(super) fn compound(first: usize, second: usize) -> Option<usize> {
    match (first, second) {
        (..20, 100 | 1000) => Some(first * second),
        (20.., ..10) if first.is_multiple_of(10) => Some(first + second),
        (_, ..100) if first.is_multiple_of(100) => Some(first + second),
        _ => None,
    }
}

/// The parameter that a word such as "thieves" or "elven" asks for.
fn kind(word: &str) -> Result<Parameter> {
    const ENDINGS: [(&str, &str); 6] =
        [("", ""), ("s", ""), ("ves", "f"), ("ven", "f"), ("vish", "f"), ("ish", "")];
    const TRADES: [(&str, Class); 5] = [
        ("guard soldier warrior knight", Class::Fighter),
        ("mage", Class::Wizard),
        ("bandit rogue", Class::Thief),
        ("priest acolyte", Class::Cleric),
        ("archer scout hunter", Class::Ranger),
    ];
    let classes = Class::all().map(|class| ("class", class.id()));
    let mut kinds = classes.chain(Race::all().map(|race| ("race", race.id())));
    let allowed = kinds.clone().map(|(_, id)| id);
    let is_named = |id: &str| {
        ENDINGS.iter().any(|&(ending, replaced)| {
            word.strip_suffix(ending).is_some_and(|stem| id.strip_prefix(stem) == Some(replaced))
        })
    };
    let trade = TRADES.into_iter().find(|(words, _)| words.split(' ').any(is_named));
    kinds
        .find(|(_, id)| is_named(id))
        .or(trade.map(|(_, class)| ("class", class.id())))
        .ok_or_else(|| Error::unknown("class or race", word, allowed))
}
