//! Rows of NPCs as a game master writes them: "10 Fighters, 1 Orc Shaman".

use crate::{
    base::{
        catalogue::slug,
        input::{Error, Result, quoted, whole_number},
    },
    games::{Game, Recipe, npc},
};

/// Words that ask for nothing in particular.
const FILLERS: [&str; 10] = ["a", "an", "and", "x", "×", "any", "anyone", "npc", "npcs", "others"];

const NUMBERS: &str = "one two three four five six seven eight nine ten eleven twelve/dozen \
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";

/// Each row's count, and `recipe` with its class and race.
pub(super) fn read(recipe: &Recipe, text: &str) -> Result<Vec<(usize, Recipe)>> {
    if recipe.game() != Game::Npc {
        return Err(Error::new("Only NPCs come in rows. Give this game’s group a size."));
    }
    let text = text.to_ascii_lowercase().replace(" and ", ",").replace("1,000", "1000");
    let rows =
        text.split([',', '，', ';', '+', '&', '\n', '\r']).filter(|row| !slug(row).is_empty());
    rows.map(|row| read_row(recipe, row.trim())).collect()
}

fn read_row(recipe: &Recipe, row: &str) -> Result<(usize, Recipe)> {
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
            let (key, id) = npc::kind_named(word)?;
            if asked.iter().any(|(known, _)| *known == key) {
                return Err(twice());
            }
            asked.push((key, id));
        }
    }
    let asked: Vec<_> = asked.iter().map(|(key, id)| (*key, id.as_str())).collect();
    Ok((count.unwrap_or(1), recipe.with_all(&asked)?))
}

/// `None` if `word` is no number.
fn count_in(word: &str) -> Result<Option<usize>> {
    if word.contains(|c: char| c.is_ascii_digit()) {
        let digits = word.trim_matches(['x', '×']);
        return Ok(Some(whole_number("A row’s count", digits, Game::Npc.group_sizes())? as usize));
    }
    Ok(NUMBERS.split(' ').position(|all| all.split('/').any(|it| it == word)).map(|at| at + 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tests::recipe;

    #[test]
    fn rows_read_the_same_however_they_are_written() {
        let wanted =
            vec![(10, recipe("npc class=fighter")), (1, recipe("npc race=orc class=shaman"))];
        for text in [
            "10 Fighters, 1 Orc Shaman",
            "ten guards and an orc shaman",
            "10x fighter and an orcish shaman.",
            "- Fighters ×10\r\n- Orc Shaman (1)\r\n",
        ] {
            assert_eq!(read(&recipe("npc"), text), Ok(wanted.clone()), "{text}");
        }
        assert_eq!(
            read(&recipe("npc"), "2 dwarven thieves"),
            Ok(vec![(2, recipe("npc race=dwarf class=thief"))])
        );
        assert_eq!(read(&recipe("npc"), "1,000 elves"), Ok(vec![(1000, recipe("npc race=elf"))]));
    }

    #[test]
    fn a_bad_row_is_refused_with_its_cause() {
        for (text, cause) in [
            ("half a dozen orcs", "“half”"),
            ("two dozen orcs", "one count"),
            ("3 wizzards", "Did you mean wizard?"),
            ("0 orcs", "from 1 to 1000"),
            ("-2 orcs", "from 1"),
            ("2 elf orcs", "one race"),
        ] {
            assert!(read(&recipe("npc"), text).unwrap_err().to_string().contains(cause), "{text}");
        }
    }
}
