//! What a release has handed out must open the same for good. Files in `frozen/` only ever grow.
#![cfg(test)]

use std::{collections::BTreeSet, fs, path::Path, process::Command};

use regex_lite::Regex;
use serde_json::Value;

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// A later release may add fields, and nothing else.
fn assert_holds(now: &Value, then: &Value, path: &str) {
    match (now, then) {
        (_, Value::Object(fields)) => {
            fields
                .iter()
                .for_each(|(key, then)| assert_holds(&now[key], then, &format!("{path}.{key}")));
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then, path));
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

#[test]
fn every_frozen_link_opens_as_it_did() {
    for line in read("tests/frozen/v1/links.jsonl").lines() {
        let frozen: Value = line.parse().unwrap();
        let arguments = ["open", frozen["link"].as_str().unwrap(), "--format", "json"];
        let output = Command::new(env!("CARGO_BIN_EXE_rollcall")).args(arguments).output().unwrap();
        let opened = String::from_utf8(output.stdout).unwrap();
        let opened = opened.lines().map(|it| it.parse::<Value>().unwrap()).collect();
        assert_holds(&opened, &frozen["opens_as"], frozen["kind"].as_str().unwrap());
    }
}

fn files_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let paths = entries
        .map(|it| it.unwrap())
        .map(|it| (format!("{folder}/{}", it.file_name().to_str().unwrap()), it.path().is_dir()));
    paths
        .flat_map(|(path, is_folder)| if is_folder { files_in(&path) } else { vec![path] })
        .collect()
}

/// `LIST CODE NAME` for every number that a link can store. They are read from the source, so that
/// a new list cannot be forgotten here.
fn ids() -> BTreeSet<String> {
    let entry = r#"enum (\w+)\("|\b[A-Z]\w* = (\d+), "([^"]+)"(?: as "([^"]+)")?"#;
    let entry = Regex::new(entry).unwrap();
    let alternative = Regex::new(r#"option\((\w+), \d, at\(\d+, "([^"]+)""#).unwrap();
    let constant = Regex::new(r"const (\w+): u16 = (\d+);").unwrap();
    let story = Regex::new(r"(?m)^(\d+)\|[^|]*\|(.{1,24})").unwrap();
    let mut ids = BTreeSet::new();
    for path in [files_in("src"), files_in("text")].concat() {
        let (text, folders) = (read(&path), Vec::from_iter(path.split('/')));
        let game =
            ["dnd", "coc", "npc"].into_iter().find(|it| folders.contains(it)).unwrap_or("all");
        let mut list = String::new();
        for found in entry.captures_iter(&text).filter(|_| !path.ends_with("catalogue.rs")) {
            match found.get(1) {
                Some(name) => list = format!("{game}.{}", name.as_str()),
                None => {
                    _ = ids.insert(format!(
                        "{list} {} {}",
                        &found[2],
                        found.get(4).or(found.get(3)).unwrap().as_str()
                    ))
                }
            }
        }
        for found in alternative.captures_iter(&text) {
            let named = constant.captures_iter(&text).find(|it| it[1] == found[1]);
            let code = named.as_ref().map_or(&found[1], |it| &it[2]);
            ids.insert(format!("dnd.{} {code} {}", folders[3], &found[2]));
        }
        ids.extend(
            story.captures_iter(&text).map(|it| format!("{path} {} {}", &it[1], it[2].trim_end())),
        );
    }
    ids
}

#[test]
fn no_id_changes_or_goes_and_each_new_one_is_listed() {
    let (now, listed) =
        (ids(), read("tests/frozen/ids.txt").lines().map(str::to_owned).collect::<BTreeSet<_>>());
    let lines = |ids: Vec<&String>| ids.into_iter().map(|it| format!("{it}\n")).collect::<String>();
    let (gone, new) =
        (lines(listed.difference(&now).collect()), lines(now.difference(&listed).collect()));
    assert!(gone.is_empty(), "Links hold these, so they must stay:\n{gone}");
    assert!(new.is_empty(), "Add these to tests/frozen/ids.txt:\n{new}");

    let mut codes = BTreeSet::new();
    for id in &now {
        assert!(codes.insert(Vec::from_iter(id.split(' ').take(2))), "{id} has another's code");
    }
}
