//! Who an adventurer is: alignment, age and the story tables.

use rand::RngExt;

use super::{Choices, Part};
use crate::{
    base::{
        catalogue::{Listed, catalogue, slug},
        dice::{Seed, pick_weighted},
        input::Bounded,
    },
    games::dnd::rules::{Ability::*, Class, species::Species},
    sheet::GamePart,
    story::{self, Table, table},
};

pub(crate) type Age = Bounded<1, 999>;

catalogue! {
    /// The row is how often the generator takes an alignment. Evil is left to those who ask for it.
    enum Alignment("alignment") -> u8 {
        LawfulGood = 0, "Lawful good" => 3;
        NeutralGood = 1, "Neutral good" => 4;
        ChaoticGood = 2, "Chaotic good" => 4;
        LawfulNeutral = 3, "Lawful neutral" => 2;
        Neutral = 4, "Neutral" => 2;
        ChaoticNeutral = 5, "Chaotic neutral" => 1;
        LawfulEvil = 6, "Lawful evil" => 0;
        NeutralEvil = 7, "Neutral evil" => 0;
        ChaoticEvil = 8, "Chaotic evil" => 0;
    }
}

impl Alignment {
    pub fn draw(seed: Seed) -> Self {
        let weighted: Vec<_> =
            Self::all().map(|alignment| (alignment, u32::from(*alignment.row()))).collect();
        pick_weighted(&weighted, &mut Part::Alignment.stream(seed)).unwrap_or(Self::Neutral)
    }
}

/// Takes the lower of two ages, because adventurers are more often young than old.
pub(crate) fn draw_age(species: Species, seed: Seed) -> Age {
    let rng = &mut Part::Age.stream(seed);
    let [first, second] = [(); 2].map(|()| rng.random_range(species.row().ancestry.ages.clone()));
    Age::clamped(first.min(second))
}

pub(crate) static TABLES: [Table; 5] = [
    table!("look", "Looks", "dnd/looks"),
    table!("trait", "Trait", "dnd/trait"),
    table!("ideal", "Ideal", "dnd/ideal"),
    table!("bond", "Bond", "dnd/bond"),
    table!("flaw", "Flaw", "dnd/flaw"),
];

/// The story tags and whether each holds. They go by level 1, so new levels leave the story alone.
fn conditions(choices: &Choices) -> [(&'static str, bool); 13] {
    use Class::*;
    let (scores, class) = (
        choices.origin.bonuses.raise(choices.scores.base()),
        choices.class_plan.class_levels.first().class(),
    );
    [
        ("strong", scores[Str] >= 15),
        ("weak", scores[Str] <= 8),
        ("clever", scores[Int] >= 14),
        ("dim", scores[Int] <= 8),
        ("wise", scores[Wis] >= 14),
        ("charming", scores[Cha] >= 14),
        ("awkward", scores[Cha] <= 8),
        (
            "caster",
            matches!(class, Artificer | Bard | Cleric | Druid | Sorcerer | Warlock | Wizard),
        ),
        ("martial", matches!(class, Barbarian | Fighter | Monk | Paladin | Ranger)),
        ("devout", matches!(class, Cleric | Paladin)),
        ("wild", matches!(class, Barbarian | Druid | Ranger)),
        ("sly", matches!(class, Bard | Rogue)),
        ("haired", choices.origin.species != Species::Dragonborn),
    ]
}

pub(crate) fn tags(choices: &Choices) -> Vec<String> {
    let mut tags = story::tags(&conditions(choices));
    tags.extend(
        choices
            .alignment
            .name()
            .split(' ')
            .chain([choices.origin.species.row().ancestry.tag])
            .map(slug),
    );
    tags
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dnd::{
        character::fixtures::character,
        rules::{Rules, Subclass},
    };

    #[test]
    fn the_tables_are_well_formed() {
        let choices = character(Rules::Of2024, &[(Subclass::Champion, 1)], [10; 6]);
        let ancestry = Species::all().map(|species| species.row().ancestry.tag);
        let known = conditions(&choices)
            .map(|(tag, _)| tag)
            .into_iter()
            .chain(ancestry)
            .chain(["good", "neutral", "lawful", "chaotic"]);
        story::assert_well_formed(&TABLES, &known.map(str::to_owned).collect::<Vec<_>>());
    }
}
