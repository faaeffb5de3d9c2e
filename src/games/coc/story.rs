//! The backstory tables, and the tags by which their entries agree with an investigator.

use super::{Characteristic::*, Choices, Era};
use crate::story::Table;

pub(super) static TABLES: [Table; 7] = [
    Table { id: "appearance", label: "Appearance", entries: include_str!("story/appearance.txt") },
    Table { id: "traits", label: "Trait", entries: include_str!("story/trait.txt") },
    Table { id: "beliefs", label: "Belief", entries: include_str!("story/belief.txt") },
    Table { id: "person", label: "Significant person", entries: include_str!("story/person.txt") },
    Table { id: "place", label: "Meaningful place", entries: include_str!("story/place.txt") },
    Table {
        id: "possession",
        label: "Treasured possession",
        entries: include_str!("story/possession.txt"),
    },
    Table { id: "hook", label: "Drawn in by", entries: include_str!("story/hook.txt") },
];

fn all_tags(choices: &Choices) -> [(&'static str, bool); 12] {
    let (age, values) = (choices.age.get(), choices.characteristics());
    [
        ("1920s", choices.era == Era::Twenties),
        ("modern", choices.era == Era::Modern),
        ("young", age <= 25),
        ("adult", age > 25),
        ("old", age >= 55),
        ("handsome", values[App] >= 65),
        ("plain", values[App] <= 40),
        ("big", values[Siz] >= 75),
        ("small", values[Siz] <= 50),
        ("strong", values[Str] >= 70),
        ("frail", values[Con] <= 40),
        ("learned", values[Edu] >= 75),
    ]
}

pub(super) fn tags(choices: &Choices) -> Vec<&'static str> {
    all_tags(choices).into_iter().filter_map(|(tag, applies)| applies.then_some(tag)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{self, tests::first};

    #[test]
    fn the_tables_are_well_formed() {
        let games::Choices::Coc(choices) = first("coc").choices else { panic!() };
        crate::story::assert_well_formed(&TABLES, &all_tags(&choices).map(|(tag, _)| tag));
    }
}
