use proptest::prelude::*;

use super::{backend::Limited, restore::Report, *};
use crate::{
    base::{
        catalogue::Listed,
        input::{Name, Prose},
    },
    format::{
        Subject, backup, link,
        record::{Roll, Save, Settings},
    },
    games::{
        Character,
        dnd::{array_text, rules::Arrays},
        npc::{Culture, Origin},
        testing::{Player, first, recipe, seeded},
    },
    sheet::Edit,
    story::Line,
};

fn empty() -> Store {
    Store::new(Arc::new(Memory::default()))
}

fn limited() -> (Arc<Limited>, Store) {
    let storage = Arc::new(Limited::default());
    (storage.clone(), Store::new(storage))
}

fn named(name: &str) -> Character {
    first(&format!("npc name={name}"))
}

fn save(name: &str, note: &str) -> Save<Character> {
    Save { subject: named(name), note: Prose::parse("", note).ok() }
}

fn with_saves(saves: &[(&str, &str, &str)]) -> Store {
    let store = empty();
    for (id, name, note) in saves {
        store.put(id, &save(name, note)).unwrap();
    }
    store
}

fn listed(store: &Store) -> Vec<String> {
    let line = |(_, save): (_, Save<Character>)| {
        format!("{}/{}", &*save.subject.name, save.note.as_deref().unwrap_or(""))
    };
    store.all().into_iter().map(line).collect()
}

fn deleted(store: &Store) -> Vec<String> {
    store.recently_deleted().into_iter().map(|removed| removed.deleted.label.name).collect()
}

fn restore(from: &Store, to: &Store) -> Report {
    to.restore(&backup::read(&backup::write(&from.items()), "new").unwrap())
}

fn awkward_text() -> impl Strategy<Value = String> {
    let pieces = [
        "<script>alert(1)</script>",
        "\"'\\",
        "\n",
        "\0",
        " ",
        "张伟",
        "مريم",
        "Zoë",
        "🧙🏽‍♀️",
        "\u{202e}",
        "%23/c/",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 1..7)
        .prop_map(|pieces| pieces.concat() + ".")
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_character_survives_a_link_and_a_backup_unchanged(
        game in prop::sample::select(vec!["dnd", "dnd rules=2014 method=4d6", "coc", "npc"]),
        seed: u64,
        texts in [awkward_text(), awkward_text(), awkward_text()],
    ) {
        let mut player = Player::new(game, seed);
        player.edit(Edit::Name(Name::parse("", &texts[0]).unwrap()));
        player.edit(Edit::Story(0, Line::typed(&texts[1]).unwrap()));
        let subject = player.character().clone();
        prop_assert_eq!(link::decode(&link::encode(&subject)), Ok(subject.clone()));

        let (save, store, restored) = (Save { subject, note: Prose::parse("", &texts[2]).ok() }, empty(), empty());
        store.put("1", &save).unwrap();
        prop_assert_eq!(restore(&store, &restored), Report { characters: 1, ..Report::default() });
        prop_assert_eq!(restored.get("1"), Some(save));
    }
}

#[test]
fn saving_replaces_only_the_version_that_was_opened() {
    let store = with_saves(&[("1", "Ann", "a note")]);
    let save_as =
        |name, id| store.save(&named(name), Some("1"), Some(named("Ann").version()), id).unwrap();
    assert_eq!(save_as("Ann", "2"), ("1".to_owned(), Outcome::Unchanged));
    assert!(matches!(save_as("Bea", "3"), (id, Outcome::Replaced(_)) if id == "1"));
    assert_eq!(save_as("Cat", "4"), ("4".to_owned(), Outcome::Copied));
    assert_eq!(listed(&store), ["Bea/a note", "Cat/a note"]);
    assert_eq!(deleted(&store), ["Ann"]);
}

#[test]
fn saving_the_same_character_twice_keeps_one() {
    let store = empty();
    let outcomes = [("Ann", "1"), ("Bea", "2"), ("Ann", "3")]
        .map(|(name, id)| store.save(&named(name), None, None, id).unwrap().1);
    assert_eq!(outcomes, [Outcome::First, Outcome::New, Outcome::Unchanged]);
    assert_eq!(listed(&store), ["Ann/", "Bea/"]);
}

#[test]
fn the_last_fifty_rolls_are_kept() {
    let (store, rolls) = (empty(), Vec::from_iter(recipe("npc").characters(1.into()).take(60)));
    for (time, roll) in (0..).zip(&rolls) {
        store.remember_roll(roll, &new_id(time.into(), 60 - time));
    }
    let kept: Vec<Character> = store.all().into_iter().map(|(_, Roll(roll))| roll).collect();
    assert_eq!(kept, rolls[10..]);
}

#[test]
fn recently_deleted_holds_the_last_hundred() {
    let store = empty();
    for number in 0..105 {
        store.put("1", &save(&number.to_string(), "")).unwrap();
        store.delete("save:1", &new_id(number, 0)).unwrap();
    }
    assert_eq!(deleted(&store), Vec::from_iter((5..105).rev().map(|number| number.to_string())));
}

#[test]
fn recently_deleted_gives_way_to_a_save_but_only_if_that_makes_room() {
    let (storage, store) = limited();
    for (id, name) in [("1", "Ann"), ("2", "Bea")] {
        store.put(id, &save(name, "")).unwrap();
        store.delete(&key("save", id), id).unwrap();
    }
    storage.leave_room(Some(0));
    assert!(store.keep(&item("3", &save("Cat", &"long ".repeat(1000))), "3").is_err());
    assert_eq!(deleted(&store), ["Bea", "Ann"]);
    store.save(&named("Cat"), None, None, "3").unwrap();
    assert_eq!(
        (listed(&store), deleted(&store)),
        (vec!["Cat/".to_owned()], vec!["Bea".to_owned()])
    );
}

#[test]
fn what_is_brought_back_goes_beside_what_took_its_place() {
    let store = with_saves(&[("1", "Ann", "")]);
    let earlier = store.keep(&item("1", &save("Bea", "")), "2").unwrap().unwrap();
    assert_eq!(store.bring_back(&earlier, "3"), Ok(None));
    assert_eq!(listed(&store), ["Bea/", "Ann/"]);
    assert!(deleted(&store).is_empty());
}

#[test]
fn a_deleted_save_is_restored_although_its_annotated_copy_is_here() {
    let theirs = with_saves(&[("1", "Ann", ""), ("2", "Ann", "the copy")]);
    let ours = with_saves(&[("2", "Ann", "the copy")]);
    assert_eq!(
        restore(&theirs, &ours),
        Report { characters: 1, already_here: 1, ..Report::default() }
    );
    assert_eq!(listed(&ours), ["Ann/", "Ann/the copy"]);
}

#[test]
fn a_save_is_restored_beside_a_later_copy_that_has_another_note_or_none() {
    for (their_note, our_note) in [("", "the copy"), ("the first", "")] {
        let (theirs, ours) =
            (with_saves(&[("1", "Ann", their_note)]), with_saves(&[("2", "Ann", our_note)]));
        assert_eq!(restore(&theirs, &ours), Report { characters: 1, ..Report::default() });
        assert_eq!(listed(&ours), [format!("Ann/{their_note}"), format!("Ann/{our_note}")]);
    }
}

#[test]
fn a_restore_merges_and_makes_no_duplicates() {
    let theirs = with_saves(&[
        ("1", "Same", ""),
        ("2", "Old", ""),
        ("3", "Noted", "x"),
        ("4", "Twin", ""),
        ("5", "Twin", ""),
        ("6", "Moved", ""),
    ]);
    let ours = with_saves(&[
        ("1", "Same", "mine"),
        ("2", "Edited", ""),
        ("3", "Noted", ""),
        ("9", "Moved", ""),
    ]);
    assert_eq!(
        restore(&theirs, &ours),
        Report { characters: 4, versions: 2, already_here: 2, ..Report::default() }
    );
    assert_eq!(
        listed(&ours),
        ["Same/mine", "Edited/", "Old/", "Noted/x", "Twin/", "Twin/", "Moved/"]
    );
    assert_eq!(restore(&theirs, &ours), Report { already_here: 6, ..Report::default() });
}

#[test]
fn a_restore_joins_lists_and_leaves_this_devices_settings() {
    let stores = [("9 9 9 9 9 9\n8 8 8 8 8 8", "2014"), ("7 7 7 7 7 7\n9 9 9 9 9 9", "2024")];
    let [theirs, ours] = stores.map(|(list, rules)| {
        let (store, nomad) = (empty(), Origin::new(Name::shortened("Nomad"), Default::default()));
        store.put(ONLY, &array_text::read(list).unwrap()).unwrap();
        store.put("dnd", &Settings(recipe(&format!("dnd rules={rules}")))).unwrap();
        store.put(rules, &Culture(nomad)).unwrap();
        store
    });
    theirs.put("coc", &Settings(recipe("coc era=modern"))).unwrap();
    assert_eq!(restore(&theirs, &ours), Report { others: 2, already_here: 2, ..Report::default() });
    assert_eq!(
        array_text::write(&ours.get(ONLY).unwrap()),
        "7 7 7 7 7 7\n9 9 9 9 9 9\n8 8 8 8 8 8\n"
    );
    let settings = [Game::Coc, Game::Dnd].map(|game| ours.get::<Settings>(&game.id()).unwrap().0);
    assert_eq!(settings, ["coc era=modern", "dnd rules=2024"].map(recipe));
    assert_eq!(ours.all::<Culture>().len(), 1);
}

#[test]
fn a_restore_that_runs_out_of_room_says_how_far_it_got() {
    let theirs = with_saves(&[("1", "Ann", ""), ("2", "Bea", ""), ("3", "Cat", "")]);
    let (storage, ours) = limited();
    let size = |item: &Item| PREFIX.len() + item.key.len() + item.text.len();
    storage.leave_room(Some(theirs.items().iter().take(2).map(size).sum()));
    theirs.remember_roll(&first("dnd"), "0");
    assert_eq!(
        restore(&theirs, &ours),
        Report { characters: 2, without_room: 1, ..Report::default() }
    );
}

#[test]
fn what_cannot_be_read_is_never_lost() {
    let store = with_saves(&[("1", "Ann", "")]);
    let newer = r#"{"v":2,"arrays":"in some later shape"}"#;
    for (key, text) in [
        ("save:2", "{\"v\":1,\"co"),
        ("settings:dnd", "?"),
        ("arrays:main", newer),
        ("pet:1", "{}"),
    ] {
        store.set(key, text).unwrap();
    }
    assert!(store.keep(&item(ONLY, &Arrays::default()), "9").is_err());
    assert!(store.delete("arrays:main", "9").is_err());
    store.put("dnd", &Settings(recipe("dnd"))).unwrap();

    let restored = empty();
    assert_eq!(
        restore(&store, &restored),
        Report { characters: 1, others: 1, damaged: 2, newer: 2, ..Report::default() }
    );
    assert_eq!(restore(&store, &restored), Report { already_here: 6, ..Report::default() });
    for store in [store, restored] {
        let (damaged, newer_count) = store.unreadable(|_| false);
        let mut texts: Vec<_> = damaged.iter().map(|item| item.text.as_str()).collect();
        texts.sort();
        assert_eq!((texts, newer_count), (vec!["?", "{\"v\":1,\"co"], 2));
        assert_eq!(store.text("arrays:main").unwrap(), newer);
        assert_eq!(listed(&store), ["Ann/"]);
    }
}

#[test]
fn a_file_that_is_no_whole_backup_is_refused_with_the_cause() {
    let whole = backup::write(&with_saves(&[("1", "Ann", "")]).items());
    let refusal = |text: &str| backup::read(text, "new").unwrap_err().to_string();
    (1..whole.trim_end().len())
        .for_each(|end| assert!(refusal(&whole[..end]).contains("cut short")));
    ["", "[]", "17 16 12", "{\"records\":[]}"]
        .iter()
        .for_each(|text| assert!(refusal(text).contains("not a Rollcall backup")));
    assert!(refusal(&whole.replacen("\"v\":1", "\"v\":2", 1)).contains("newer Rollcall"));
    assert!(refusal(&" ".repeat(backup::MAX_BYTES + 1)).contains("10 MB"));
    assert_eq!(
        backup::read(&format!("\u{feff}{}", whole.replace('\n', "\r\n")), "new"),
        backup::read(&whole, "new")
    );
}
