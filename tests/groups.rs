//! Groups, as the command makes them.
#![cfg(test)]

use std::{collections::HashSet, process::Command};

use serde_json::Value;

fn printed(words: &str, more: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rollcall"));
    let output = command.args(words.split(' ')).args(more).output().unwrap();
    assert!(output.status.success(), "{words}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn members(words: &str) -> Vec<Value> {
    printed(words, &["--format", "json"]).lines().map(|line| line.parse().unwrap()).collect()
}

fn distinct(members: &[Value], pointer: &str) -> usize {
    members.iter().map(|member| member.pointer(pointer).unwrap()).collect::<HashSet<_>>().len()
}

fn has(list: &Value, id: &str) -> bool {
    list.as_array().unwrap().iter().any(|entry| entry["id"] == id)
}

#[test]
fn a_party_has_no_class_twice_and_from_four_up_covers_every_role() {
    for seed in 0..56 {
        let (size, level, rules) = (2 + seed % 7, 1 + seed * 3 % 20, [2014, 2024][seed % 2]);
        let party = members(&format!("dnd rules={rules} level={level} seed={seed} --party {size}"));
        assert_eq!([distinct(&party, "/classes/0/class"), distinct(&party, "/name")], [size; 2]);
        assert!(
            party.iter().all(|member| member["level"] == level && member["problems"][0].is_null())
        );
        let is = |member: &Value, classes: &str| {
            classes.contains(member["classes"][0]["class"].as_str().unwrap())
        };
        let roles: [&dyn Fn(&Value) -> bool; 4] = [
            &|member| is(member, "barbarian fighter paladin"),
            &|member| {
                has(&member["spells"], "cure-wounds") || has(&member["spells"], "healing-word")
            },
            &|member| is(member, "sorcerer warlock wizard"),
            &|member| {
                matches!(
                    member["skills"]["stealth"]["proficiency"].as_str(),
                    Some("proficient" | "expert")
                )
            },
        ];
        assert!(size < 4 || roles.iter().all(|role| party.iter().any(role)), "seed {seed}");
    }
}

#[test]
fn a_party_that_rolls_is_equally_strong() {
    for method in ["4d6", "array", "standard"] {
        let party = members(&format!("dnd method={method} seed=1 --party 6"));
        assert_eq!([distinct(&party, "/odds/total"), distinct(&party, "/odds/worth")], [1, 1]);
    }
}

#[test]
fn a_team_has_different_occupations_and_from_four_up_covers_every_role() {
    for seed in 0..28 {
        let (size, era) = (2 + seed % 7, ["1920s", "modern"][seed % 2]);
        let team = members(&format!("coc era={era} seed={seed} --party {size}"));
        assert_eq!([distinct(&team, "/occupation"), distinct(&team, "/name")], [size; 2]);
        let skills = || team.iter().flat_map(|member| member["skills"].as_array().unwrap());
        let good: Vec<_> = skills()
            .filter(|skill| skill["value"].as_i64() >= Some(50))
            .map(|skill| skill["id"].as_str().unwrap())
            .collect();
        for role in [
            "library-use",
            "charm fast-talk intimidate persuade",
            "first-aid medicine",
            "fighting firearms",
        ] {
            let is_filled =
                role.split(' ').any(|skill| good.iter().any(|id| id.starts_with(skill)));
            assert!(size < 4 || is_filled, "seed {seed}: {role}");
        }
    }
}

#[test]
fn a_team_that_is_all_alike_still_has_different_occupations() {
    for alike in
        ["age=15", "age=89", "scores=50,50,50,50,50,50,50,50", "scores=90,15,90,15,15,15,15,15"]
    {
        assert_eq!(
            distinct(&members(&format!("coc {alike} seed=1 --party 8")), "/occupation"),
            8,
            "{alike}"
        );
    }
}

#[test]
fn a_thousand_npcs_of_one_race_have_a_thousand_names() {
    for race in ["goblin", "firbolg", "human"] {
        assert_eq!(
            distinct(&members(&format!("npc race={race} seed=1 --party 1000")), "/name"),
            1000
        );
    }
}

#[test]
fn a_groups_link_opens_as_the_same_members() {
    for words in ["dnd level=3 --party 3", "coc --party 2", "npc --rows 3,orc"] {
        let text = printed(words, &[]);
        assert_eq!(printed("open", &[text.lines().last().unwrap()]), text);
    }
}
