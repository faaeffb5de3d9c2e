//! Rows of NPCs as a game master writes them: "10 Fighters, 1 Orc Shaman".

use super::{Choices, Class, Race};
use crate::{
    base::{
        catalogue::{Listed, slug},
        input::{Error, Result, quoted, whole_number},
    },
    games::{PartyRules, Row},
};

/// Words that ask for nothing in particular.
const FILLERS: [&str; 10] = ["a", "an", "and", "x", "×", "any", "anyone", "npc", "npcs", "others"];

const NUMBERS: &str = "one two three four five six seven eight nine ten eleven twelve/dozen \
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";

pub(super) fn read(text: &str) -> Result<Vec<Row>> {
    let text = text.to_ascii_lowercase().replace(" and ", ",").replace("1,000", "1000");
    let rows =
        text.split([',', '，', ';', '+', '&', '\n', '\r']).filter(|row| !slug(row).is_empty());
    rows.map(|row| read_row(row.trim())).collect()
}

fn read_row(row: &str) -> Result<Row> {
    let (mut count, mut asked) = (None, Vec::new());
    let words =
        row.trim_end_matches('.').split(|c: char| c.is_whitespace() || ":()*•\u{feff}".contains(c));
    for word in words.filter(|word| !word.is_empty() && *word != "-" && !FILLERS.contains(word)) {
        let twice = || {
            Error::new(format!(
                "The row {} can have one count, one race and one class.",
                quoted(row)
            ))
        };
        if let Some(number) = count_in(word)? {
            count.replace(number).map_or(Ok(()), |_| Err(twice()))?;
        } else {
            let (key, id) = kind_named(word)?;
            if asked.iter().any(|(known, _)| *known == key) {
                return Err(twice());
            }
            asked.push((key, id));
        }
    }
    Ok(Row { count: count.unwrap_or(1), parameters: asked })
}

/// `None` if `word` is no number.
fn count_in(word: &str) -> Result<Option<usize>> {
    if word.contains(|c: char| c.is_ascii_digit()) {
        let digits = word.trim_matches(['x', '×']);
        return Ok(Some(whole_number("A row’s count", digits, Choices::PARTY.sizes)? as usize));
    }
    Ok(NUMBERS.split(' ').position(|all| all.split('/').any(|it| it == word)).map(|at| at + 1))
}

/// The parameter that a word such as "thieves" or "elven" asks for.
fn kind_named(word: &str) -> Result<(&'static str, String)> {
    const ENDINGS: [(&str, &str); 6] =
        [("", ""), ("s", ""), ("ves", "f"), ("ven", "f"), ("vish", "f"), ("ish", "")];
    const TRADES: [(&str, Class); 5] = [
        ("guard soldier warrior knight", Class::Fighter),
        ("mage", Class::Wizard),
        ("bandit rogue", Class::Thief),
        ("priest acolyte", Class::Cleric),
        ("archer scout hunter", Class::Ranger),
    ];
    let classes = Class::all().map(|it| ("class", it.id()));
    let mut kinds = classes.chain(Race::all().map(|it| ("race", it.id())));
    let allowed = kinds.clone().map(|(_, id)| id);
    let is_named = |id: &str| {
        ENDINGS.iter().any(|(ending, stem)| {
            word.strip_suffix(ending).is_some_and(|it| [it, stem].concat() == id)
        })
    };
    let trade = TRADES.into_iter().find(|(words, _)| words.split(' ').any(is_named));
    kinds
        .find(|(_, id)| is_named(id))
        .or(trade.map(|(_, class)| ("class", class.id())))
        .ok_or_else(|| Error::unknown("class or race", word, allowed))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(count: usize, parameters: &[(&'static str, &str)]) -> Row {
        Row {
            count,
            parameters: parameters.iter().map(|&(key, id)| (key, id.to_owned())).collect(),
        }
    }

    #[test]
    fn rows_read_the_same_however_they_are_written() {
        let wanted =
            vec![row(10, &[("class", "fighter")]), row(1, &[("race", "orc"), ("class", "shaman")])];
        for text in [
            "10 Fighters, 1 Orc Shaman",
            "ten guards and an orc shaman",
            "10x fighter and an orcish shaman.",
            "- Fighters ×10\r\n- Orc Shaman (1)\r\n",
        ] {
            assert_eq!(read(text), Ok(wanted.clone()), "{text}");
        }
        assert_eq!(
            read("2 dwarven thieves"),
            Ok(vec![row(2, &[("race", "dwarf"), ("class", "thief")])])
        );
        assert_eq!(read("1,000 elves"), Ok(vec![row(1000, &[("race", "elf")])]));
    }

    #[test]
    fn a_bad_row_is_refused_with_its_cause() {
        for (text, cause) in [
            ("half a dozen orcs", "“half”"),
            ("two dozen orcs", "one count"),
            ("3 dragons", "“dragons”"),
            ("0 orcs", "from 1 to 1000"),
            ("-2 orcs", "from 1"),
            ("2 elf orcs", "one race"),
        ] {
            assert!(read(text).unwrap_err().to_string().contains(cause), "{text}");
        }
    }
}
