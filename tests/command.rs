//! The `rollcall` command, run as a user runs it.
#![cfg(test)]

use std::{
    collections::HashSet,
    io::Write,
    process::{Command, Output, Stdio},
};

use serde_json::Value;

fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rollcall"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

fn printed(arguments: &[&str]) -> String {
    let output = run(arguments, b"");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_count_gives_different_characters_that_a_seed_repeats() {
    let arguments =
        ["dnd", "level=5", "class=wizard", "seed=42", "--count", "100", "--format", "json"];
    let lines = printed(&arguments);
    assert_eq!(lines.lines().collect::<HashSet<_>>().len(), 100);
    assert_eq!(printed(&arguments), lines);
    assert_ne!(printed(&["npc"]), printed(&["npc"]));
}

#[test]
fn names_stand_for_ids_in_any_case_and_values_are_literal() {
    let line =
        printed(&["DND", "Rules=2014", "species=Hill Dwarf", "name=A%20b+c=d", "--format=JSON"]);
    let character: Value = line.parse().unwrap();
    assert_eq!([&character["species"], &character["name"]], ["hill-dwarf", "A%20b+c=d"]);
}

#[test]
fn open_prints_the_same_character() {
    for game in ["dnd", "coc", "npc"] {
        let text = printed(&[game]);
        let address = format!("https://example.org/rollcall/{}", text.lines().last().unwrap());
        assert_eq!(printed(&["open", &address]), text);
    }
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    assert!(printed(&["npc", "name=a\u{1b}[2J\nb"]).starts_with("a [2J b\n"));
}

#[test]
fn bad_input_exits_2_with_one_line_that_says_what_is_allowed() {
    let long_name = format!("npc name={}", "n".repeat(201));
    for (words, said) in [
        ("", "dnd, coc, npc, open, arrays"),
        ("gurps", "“gurps”. Allowed: dnd, coc, npc"),
        ("dnd clas=bard", "“clas”. Allowed: seed, name, rules"),
        ("dnd bard", "key=value"),
        ("dnd class=ninja", "“ninja”. Allowed: artificer, barbarian"),
        ("dnd class=a\nb", "“a b”"),
        ("dnd class=bard class=monk", "only once"),
        ("dnd level=21", "from 1 to 20, not “21”"),
        ("dnd level=3 class=wizard:5", "make them agree"),
        ("dnd species=hill-dwarf", "The 2024 rules have no species “hill-dwarf”. Allowed: aasimar"),
        ("dnd scores=15,14,13", "6 numbers from 3 to 20"),
        ("dnd scores=15,14,13,12,10,21", "from 3 to 20, not “21”"),
        ("coc age=14", "from 15 to 89"),
        ("coc occupation=hacker", "era=modern"),
        ("npc race=troll", "satyr, none"),
        ("npc bonus=99999999999999999999", "from -20 to 20"),
        ("npc priorities=str,dex,STR", "“str” comes twice"),
        (&long_name, "200 characters"),
        ("npc --count 0", "from 1 to"),
        ("npc --count", "--count"),
        ("npc --format xml", "Allowed: text, json, markdown, csv, foundry"),
        ("npc --format foundry", "no system for these NPCs"),
        ("dnd --party 9", "from 2 to 8"),
        ("npc --party 1001", "from 1 to 1000"),
        ("dnd class=bard --party 4", "leave out “class”"),
        ("dnd --party 4 --count 2", "just one of"),
        ("coc --rows 3", "Only NPCs"),
        ("npc --loud", "--loud"),
        ("open #/c/AAAA", "cut short or altered"),
        ("open #/dnd", "not a link to a character"),
        ("arrays no-such-file", "Cannot read no-such-file"),
    ] {
        let output =
            run(&words.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>(), b"");
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{words}");
        assert!(message.contains(said) && message.lines().count() == 1, "{words}: {message}");
    }
}

#[test]
fn arrays_are_read_in_any_encoding_that_a_spreadsheet_writes() {
    let text = "\u{feff}STR\tDEX\r\n17\t16\t12\t8\t8\t7\r\n15，15，14，14，9，9\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for file in [text.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(run(&["arrays", "-"], &file).stdout, b"17 16 12 8 8 7\n15 15 14 14 9 9\n");
    }
}

#[test]
fn a_bad_line_of_arrays_is_pointed_out_by_number() {
    let output = run(&["arrays", "-"], b"17 16 12 8 8 7\n\n15 15 14\n");
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(output.stderr, b"rollcall: Line 3: An array needs six scores, and this has 3.\n");
}
