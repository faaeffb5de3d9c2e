use rand::RngExt;

use super::{
    backend::Memory,
    restore::Report,
    saves::{Outcome, Source},
    *,
};
use crate::{
    base::{
        dice::{Seed, pick},
        input::{Name, Prose},
    },
    format::{backup, link},
    games::{
        Context,
        dnd::array_text,
        tests::{first, recipe},
    },
    parts::{Field, Part},
};

/// Holds only so many records.
struct Small(Memory, usize);

impl Storage for Small {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }

    fn set(&self, key: &str, text: &str) -> std::result::Result<(), Full> {
        let has_room = self.get(key).is_some() || self.keys("").len() < self.1;
        if has_room { self.0.set(key, text) } else { Err(Full) }
    }

    fn remove(&self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0.keys(prefix)
    }
}

fn empty() -> Store {
    Store::new(Memory::default())
}

fn save(name: &str, note: &str) -> Save {
    Save { character: first(&format!("npc name={name}")), note: Prose::parse("", note).ok() }
}

fn with_saves(saves: &[(&str, &str, &str)]) -> Store {
    let library = empty();
    for (id, name, note) in saves {
        library.put(&SAVE, id, &save(name, note)).unwrap();
    }
    library
}

fn listed(library: &Store) -> Vec<String> {
    let line = |(_, save): (_, Save)| {
        format!("{}/{}", &*save.character.name, save.note.as_deref().unwrap_or(""))
    };
    library.all(&SAVE).into_iter().map(line).collect()
}

fn restore(from: &Store, to: &Store) -> Report {
    to.restore(&backup::read(&backup::write(&from.items()), "new").unwrap())
}

#[test]
fn any_character_survives_a_link_and_a_backup_unchanged() {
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
    let rng = &mut Seed::from(5).stream(0);
    let (library, homebrew) = (empty(), Homebrew::default());
    let games = ["dnd", "dnd rules=2014 method=4d6", "coc", "npc"];
    for (index, character) in
        games.into_iter().flat_map(|game| recipe(game).characters(9.into()).take(100)).enumerate()
    {
        let mut text = || {
            (0..rng.random_range(1..7)).filter_map(|_| pick(&pieces, rng)).collect::<String>() + "."
        };
        let context = Context { seed: 1.into(), homebrew: &homebrew, held: Default::default() };
        let named = character.edited(Field::Part(Part::Name), &text(), context).unwrap();
        let character =
            named.edited(Field::Part(Part::Story(0)), &text(), context).unwrap_or(named);
        assert_eq!(link::decode(&link::encode(&character)).as_ref(), Ok(&character));
        let save = Save { character, note: Prose::parse("", &text()).ok() };
        library.put(&SAVE, &format!("{index:03}"), &save).unwrap();
        assert_eq!(library.get(&SAVE, &format!("{index:03}")), Some(save));
    }
    let restored = empty();
    assert_eq!(restore(&library, &restored), Report { characters: 400, ..Report::default() });
    assert_eq!(restored.all(&SAVE), library.all(&SAVE));
}

#[test]
fn saving_updates_its_source_unless_that_changed_elsewhere() {
    let library = with_saves(&[("1", "Ann", "a note")]);
    let save_as = |name, seen| {
        let source = Source { id: "1", seen: Some(save(seen, "").character) };
        library.save(&save(name, "").character, Some(source), "2".to_owned()).unwrap()
    };
    assert_eq!(save_as("Ann", "Ann"), ("1".to_owned(), Outcome::Unchanged));
    assert_eq!(save_as("Bea", "Ann"), ("1".to_owned(), Outcome::Updated));
    assert_eq!(save_as("Cat", "Ann"), ("2".to_owned(), Outcome::Copied));
    assert_eq!(listed(&library), ["Bea/a note", "Cat/a note"]);
}

#[test]
fn saving_the_same_character_twice_keeps_one() {
    let library = empty();
    let outcomes = [("Ann", "1"), ("Bea", "2"), ("Ann", "3")]
        .map(|(name, id)| library.save(&save(name, "").character, None, id.to_owned()).unwrap().1);
    assert_eq!(outcomes, [Outcome::First, Outcome::New, Outcome::Unchanged]);
    assert_eq!(listed(&library), ["Ann/", "Bea/"]);
}

#[test]
fn the_last_fifty_rolls_are_kept() {
    let (library, rolls) = (empty(), Vec::from_iter(recipe("npc").characters(1.into()).take(60)));
    for (time, roll) in (0..).zip(&rolls) {
        library.remember_roll(roll, &new_id(time, 60 - time)).unwrap();
    }
    assert_eq!(
        library.all(&ROLL).into_iter().map(|(_, roll)| roll).collect::<Vec<_>>(),
        rolls[10..]
    );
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
    let [theirs, ours] =
        [("9 9 9 9 9 9\n8 8 8 8 8 8", "2014"), ("7 7 7 7 7 7\n9 9 9 9 9 9", "2024")].map(
            |(list, rules)| {
                let library = empty();
                library.put(&ARRAYS, ONLY, &array_text::read(list).unwrap()).unwrap();
                library.put(&SETTINGS, "dnd", &recipe(&format!("dnd rules={rules}"))).unwrap();
                library
                    .put(
                        &CULTURE,
                        rules,
                        &Origin { name: Name::shortened("Nomad"), bonuses: Default::default() },
                    )
                    .unwrap();
                library
            },
        );
    theirs.put(&SETTINGS, "coc", &recipe("coc era=modern")).unwrap();
    assert_eq!(restore(&theirs, &ours), Report { others: 2, already_here: 2, ..Report::default() });
    assert_eq!(
        array_text::write(&ours.homebrew().arrays),
        "7 7 7 7 7 7\n9 9 9 9 9 9\n8 8 8 8 8 8\n"
    );
    assert_eq!(
        ours.all(&SETTINGS).into_iter().map(|(_, it)| it).collect::<Vec<_>>(),
        ["coc era=modern", "dnd rules=2024"].map(recipe)
    );
    assert_eq!(ours.homebrew().cultures.len(), 1);
}

#[test]
fn a_restore_that_runs_out_of_room_says_how_far_it_got() {
    let theirs = with_saves(&[("1", "Ann", ""), ("2", "Bea", ""), ("3", "Cat", "")]);
    theirs.remember_roll(&first("dnd"), "0").unwrap();
    let ours = Store::new(Small(Memory::default(), 2));
    assert_eq!(
        restore(&theirs, &ours),
        Report { characters: 2, without_room: 1, ..Report::default() }
    );
}

#[test]
fn what_cannot_be_read_is_never_lost() {
    let library = with_saves(&[("1", "Ann", "")]);
    let newer = r#"{"v":2,"arrays":"in some later shape"}"#;
    for (key, text) in [
        ("save:2", "{\"v\":1,\"co"),
        ("settings:dnd", "?"),
        ("arrays:main", newer),
        ("pet:1", "{}"),
    ] {
        library.shelf.set(&format!("{PREFIX}{key}"), text).unwrap();
    }
    assert!(library.put(&ARRAYS, ONLY, &Arrays::default()).is_err());
    assert!(library.remove(&ARRAYS, ONLY).is_err());
    library.put(&SETTINGS, "dnd", &recipe("dnd")).unwrap();

    let restored = empty();
    assert_eq!(
        restore(&library, &restored),
        Report { characters: 1, others: 1, damaged: 2, newer: 2, ..Report::default() }
    );
    assert_eq!(restore(&library, &restored), Report { already_here: 6, ..Report::default() });
    for library in [library, restored] {
        let (damaged, newer_count) = library.unreadable(&library.all(&SAVE));
        let mut texts: Vec<_> = damaged.iter().map(|item| item.text.as_str()).collect();
        texts.sort();
        assert_eq!((texts, newer_count), (vec!["?", "{\"v\":1,\"co"], 2));
        assert_eq!(library.shelf.get("rollcall:arrays:main").unwrap(), newer);
        assert_eq!(listed(&library), ["Ann/"]);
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
