use super::*;
use crate::games::testing::{first, recipe};

fn rows(text: &str) -> Muster {
    Muster::Rows(text.to_owned())
}

fn gathered(words: &str, muster: Muster) -> Group {
    Group::gather(
        &muster,
        Supplies { recipe: &recipe(words), homebrew: &Homebrew::default(), seed: 1.into() },
    )
    .unwrap()
}

fn rolled(group: &Group, words: &str, muster: Muster) -> Result<Group> {
    let supplies =
        Supplies { recipe: &recipe(words), homebrew: &Homebrew::default(), seed: 2.into() };
    group.refilled(&muster, &|_, member| member.locked, supplies)
}

fn count(group: &Group, words: &str) -> usize {
    group.characters().filter(|member| member.summary().contains(words)).count()
}

#[test]
fn roll_keeps_to_the_options() {
    let party = gathered("dnd species=dwarf", Muster::Size(4));
    assert_eq!(count(&rolled(&party, "dnd species=dwarf", party.muster()).unwrap(), "Dwarf"), 4);
}

#[test]
fn a_locked_member_outlasts_any_change_of_size() {
    let mut crowd = gathered("npc", rows("10 Fighters, 1 Orc Shaman"));
    crowd.members[10].locked = true;
    for (text, fighters) in [
        ("3 Fighters, 1 Orc Shaman", 3),
        ("1 Shaman, 14 Fighters", 14),
        ("2 Fighters", 1),
        ("a shaman and ten guards", 10),
    ] {
        let next = rolled(&crowd, "npc", rows(text)).unwrap();
        assert!(next.members.contains(&crowd.members[10]), "{text}");
        assert_eq!([count(&next, "Fighter"), count(&next, "Shaman")], [fighters, 1], "{text}");
    }
    crowd.members[0].locked = true;
    assert!(rolled(&crowd, "npc", rows("1")).unwrap_err().to_string().contains("locked"));
}

#[test]
fn a_member_who_fits_two_rows_takes_the_smaller() {
    let mut crowd = gathered("npc", rows("10 Fighters, 1 Orc Shaman"));
    crowd.members[10].locked = true;
    let next = rolled(&crowd, "npc", rows("a shaman and ten orcs")).unwrap();
    assert_eq!(next.members[0], crowd.members[10]);
}

#[test]
fn one_edited_member_does_not_set_the_level_for_all() {
    let mut party = gathered("dnd level=2", Muster::Size(3));
    party.members[0].character = first("dnd level=9");
    assert_eq!(count(&rolled(&party, "dnd", party.muster()).unwrap(), "Level 2 "), 3);
}
