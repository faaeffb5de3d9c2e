use super::*;
use crate::games::tests::recipe;

fn gathered(words: &str, muster: Muster) -> Group {
    Group::gather(&recipe(words), muster, Vec::new(), 1.into(), &Homebrew::default()).unwrap()
}

fn rolled(group: &Group, words: &str, muster: Muster) -> Result<Group> {
    group.refilled(&recipe(words), muster, &|_, it| it.locked, 2.into(), &Homebrew::default())
}

fn count(group: &Group, words: &str) -> usize {
    group.characters().filter(|it| it.summary().contains(words)).count()
}

#[test]
fn roll_keeps_to_the_options() {
    let party = gathered("dnd species=dwarf", Muster::Size(4));
    assert_eq!(count(&rolled(&party, "dnd species=dwarf", party.muster()).unwrap(), "Dwarf"), 4);
}

#[test]
fn a_locked_member_outlasts_any_change_of_size() {
    let mut crowd = gathered("npc", Muster::Rows("10 Fighters, 1 Orc Shaman"));
    crowd.members[10].locked = true;
    for (rows, fighters) in
        [("3 Fighters, 1 Orc Shaman", 3), ("1 Shaman, 14 Fighters", 14), ("2 Fighters", 1)]
    {
        let next = rolled(&crowd, "npc", Muster::Rows(rows)).unwrap();
        assert!(next.members.contains(&crowd.members[10]), "{rows}");
        assert_eq!([count(&next, "Fighter"), count(&next, "Shaman")], [fighters, 1], "{rows}");
    }
    crowd.members[0].locked = true;
    assert!(rolled(&crowd, "npc", Muster::Rows("1")).unwrap_err().to_string().contains("locked"));
}

#[test]
fn one_edited_member_does_not_set_the_level_for_all() {
    let mut party = gathered("dnd level=2", Muster::Size(3));
    party.members[0].character = crate::games::tests::first("dnd level=9");
    assert_eq!(count(&rolled(&party, "dnd", party.muster()).unwrap(), "Level 2 "), 3);
}
