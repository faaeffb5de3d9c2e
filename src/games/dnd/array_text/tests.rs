use proptest::prelude::*;

use super::*;
use crate::games::{dnd::rules::Score, testing::seeded};

const TWO: &str = "17 16 12 8 8 7\n15 15 14 14 9 9\n";

fn faults(text: &str) -> Vec<String> {
    read(text).unwrap_err().iter().map(Fault::to_string).collect()
}

#[test]
fn any_separator_reads_the_same() {
    for separator in [
        ",",
        ", ",
        "，",
        "、",
        ";",
        ":",
        "\t",
        "/",
        " / ",
        "-",
        " - ",
        "–",
        " — ",
        "|",
        "  ",
        "\u{a0}",
        "\u{3000}",
        "\u{2009}",
        "\",\"",
        "' '",
        ") (",
        ". ",
        ",\u{200b}",
    ] {
        let text = TWO.replace(' ', separator);
        assert_eq!(read(&text).map(|arrays| write(&arrays)), Ok(TWO.to_owned()), "{text}");
    }
}

#[test]
fn any_decoration_reads_the_same() {
    for layout in [
        "A\r\nB\r\n",
        "A\rB",
        "A\u{2028}B",
        "\u{feff}A\nB",
        "\n\n A \n\n-----\n,,,,,\n;;;\nB\n\n",
        "[A],\n[B]",
        "[\n  [A],\n  [B]\n]",
        "(A)\n{B}",
        "“A”\n'B'",
        "- A\n* B",
        "-A\n-B",
        "– A\n• B.",
        "1.A\n2.B",
        "2 - A\n5 - B",
        "1,A\n4,B",
        "2,A\n1,B",
        "Array 1 (27 points): A\nLevel 1-4: B",
        "Array 1:\nA\nArray 2:\nB",
        "s1,s2,s3,s4,s5,s6\nA\nB",
        "1. A\n2. B",
        "3) A\n(12) B",
        "#7 A\n8: B",
        "0,A\n1,B",
        "Array 1: A\nArray 2: B",
        "Array 3 A\nset #4 - B",
        "Array 1 - A\nArray 2 = B",
        "Array 11,A\nArray 12\tB",
        "Heroic: A\nThe even one, B",
        "Ann 4 A\nBob, B",
        "数组1：A\n数组2：B",
        "My arrays\nA\nB",
        "# D&D 5e arrays for 2026\n\n## Strong\nA\n## Even\nB",
        "Exported 2026-12-20\nA\nB",
        "sep=;\nSTR;DEX;CON;INT;WIS;CHA\nA\nB",
        "Score 1,Score 2,Score 3,Score 4,Score 5,Score 6\nA\nB",
        "1,2,3,4,5,6\nA\nB",
        "| # | 1st | 2nd |\n|---|:-:|--:|\n| 1 | A |\n| 2 | B |",
        "```\nA\nB\n```",
    ] {
        let mut text = String::new();
        for (at, letter) in layout.char_indices() {
            let alone = |c: Option<char>| c.is_none_or(|c| !c.is_ascii_alphabetic());
            let alone = alone(layout[..at].chars().last()) && alone(layout[at..].chars().nth(1));
            match letter {
                'A' if alone => text += "17, 16, 12, 8, 8, 7",
                'B' if alone => text += "15 15 14 14 9 9",
                _ => text.push(letter),
            }
        }
        assert_eq!(read(&text).map(|arrays| write(&arrays)), Ok(TWO.to_owned()), "{text}");
    }
}

#[test]
fn any_spelling_of_the_numbers_reads_the_same() {
    for text in [
        "１７，１６，１２，８，８，７",
        "17.0,16.00,12,08,8,7",
        "STR 17, DEX 16, CON 12, INT 8, WIS 8, CHA 7",
        "Strength: 17 Dexterity: 16 Con: 12 Int: 8 Wis: 8 Cha: 7",
    ] {
        assert_eq!(write(&read(text).unwrap()), "17 16 12 8 8 7\n", "{text}");
    }
}

#[test]
fn a_column_of_row_numbers_is_never_taken_for_a_score() {
    let table = "1,9,9,9,9,9,9\n2,9,9,9,9,9,9\n3,9,9,9,9,9,9\n4,9,9,9,9,9\n";
    assert_eq!(faults(table), ["Line 4: An array needs six scores, and this has 5."]);
}

#[test]
fn each_bad_line_is_pointed_out_with_its_reason() {
    for (line, reason) in [
        ("15 14 13 12 10", "An array needs six scores, and this has 5."),
        ("15 14 13 12 10 8 8", "An array needs six scores, and this has 7."),
        ("3. 15 14 13 12 10", "An array needs six scores, and this has 5."),
        ("Array 3: 15 14", "An array needs six scores, and this has 2."),
        ("Array 3, 15, 14, 13, 12, 10", "An array needs six scores, and this has 5."),
        ("Heroic 17 16 12 8 8 7 9", "An array needs six scores, and this has 7."),
        ("l7 l6 l2 8 8 l0", "“l0” is not a number."),
        ("25 30 40 x 50 8", "“25” is not a whole number from 3 to 20."),
        ("-3 16 12 8 8 7", "“-3” is not a whole number from 3 to 20."),
        ("21 14 13 12 10 8", "“21” is not a whole number from 3 to 20."),
        ("15 14 13 12 10 2", "“2” is not a whole number from 3 to 20."),
        ("15, 14, 13, 12, 10, -8", "“-8” is not a whole number from 3 to 20."),
        ("15 14 13 12 10.8", "“10.8” is not a whole number from 3 to 20."),
        ("15 14 13 12 10 99999999999", "“99999999999” is not a whole number from 3 to 20."),
        ("15 14 13 12 1O 8", "“1O” is not a number."),
        ("15 14 thirteen 12 10 8", "“thirteen” is not a number."),
    ] {
        assert_eq!(faults(line), [format!("Line 1: {reason}")]);
        assert_eq!(faults(&format!("Title\r\n{TWO}\r\n{line}")), [format!("Line 5: {reason}")]);
    }
}

#[test]
fn words_among_the_arrays_are_no_title() {
    assert_eq!(
        faults(&format!("{TWO}oops")),
        ["Line 3: An array needs six scores, and this has 0."]
    );
}

#[test]
fn a_list_has_from_one_to_a_thousand_arrays() {
    assert!(faults("Title\n\n")[0].starts_with("There is no array"));
    assert_eq!(read(&TWO.repeat(500)).unwrap().all().len(), 1000);
    assert!(faults(&format!("{}9 9 9 9 9 9", TWO.repeat(500)))[0].contains("1,000"));
    assert!(faults(&" ".repeat(MAX_BYTES + 1))[0].contains("1 MB"));
}

const STANDARD: &str = "15 14 13 12 10 8\n";

fn tidied(text: &str) -> String {
    read(text).map_or_else(|_| faults(text).join(" "), |arrays| write(&arrays))
}

#[track_caller]
fn assert_all_give(wanted: &str, texts: &[&str]) {
    let others = texts.iter().map(|text| (text, tidied(text))).filter(|(_, got)| got != wanted);
    assert_eq!(Vec::from_iter(others), []);
}

#[test]
fn names_beside_the_scores_say_which_is_which() {
    assert_all_give(
        STANDARD,
        &[
            "Str15 Dex14 Con13 Int12 Wis10 Cha8",
            "Str15Dex14Con13Int12Wis10Cha8",
            "15 Str, 14 Dex, 13 Con, 12 Int, 10 Wis, 8 Cha",
            "CHA 8, WIS 10, INT 12, CON 13, DEX 14, STR 15",
            r#"{"cha": 8, "con": 13, "dex": 14, "int": 12, "str": 15, "wis": 10}"#,
            "Dex build: 15 14 13 12 10 8",
            "For Str, Dex, Wis and Con builds\n15 14 13 12 10 8",
        ],
    );
    assert_eq!(
        tidied(&format!("Str15 Dex14 Con13 Int12 Wis10 Cha8\n{TWO}")),
        [STANDARD, TWO].concat()
    );
    assert_all_give(
        "Line 1: Name each of the six abilities once, or none of them.",
        &["STR 15 STR 14 CON 13 INT 12 WIS 10 CHA 8", "DEX,STR,CON,INT,WIS\n14,15,13,12,10,8"],
    );
}

#[test]
fn a_header_gives_the_order_of_the_rows_below() {
    assert_all_give(
        TWO,
        &[
            "STR,INT,WIS,DEX,CON,CHA\n17,8,8,16,12,7\n15,14,9,15,14,9",
            "Dex\nStr\nCon\nInt\nWis\nCha\n16 17 12 8 8 7\n15 15 14 14 9 9",
            "Cha Wis Int Con Dex Str\n7 8 8 12 16 17\n9 9 14 14 15 15",
            "Name;Level;DEX;STR;CON;INT;WIS;CHA;Total\nAnn;3;16;17;12;8;8;7;68\nBo;4;15;15;14;14;9;9;76",
            "DEX STR CON INT WIS CHA\n16 17 12 8 8 7\nSTR DEX CON INT WIS CHA\n15 15 14 14 9 9",
        ],
    );
}

#[test]
fn an_and_a_total_or_a_label_is_no_score() {
    assert_all_give(
        STANDARD,
        &[
            "15, 14, 13, 12, 10, and 8",
            "15, 14, 13, 12, 10 and 8.",
            "15 14 13 12 10 8 = 72",
            "15,14,13,12,10,8,72",
            "15 14 13 12 10 8 (total 72)",
            "15 14 13 12 10 8 (27 points)",
            "15 14 13 12 10 8 (9 points)",
            "15 +14 +13 +12 +10 +8 = 72",
            "15 14 13 12 10 8 standard",
            "15, 14, 13, 12, 10, 8 - for Ann",
            "15 14 13 12 10 8 (array 3)",
            "1. 15 14 13 12 10 8 = 72",
            "Standard: 15 14 13 12 10 8 Total: 72",
            "15 14 13 12 10 8\nTotal: 72",
        ],
    );
    assert_eq!(faults("15 14 13 12 10 = 64"), ["Line 1: “64” is not a whole number from 3 to 20."]);
    assert_eq!(faults("15 14 13 12 10 8 71"), ["Line 1: “71” is not a whole number from 3 to 20."]);
}

#[test]
fn a_modifier_is_no_score() {
    assert_all_give(
        STANDARD,
        &[
            "STR 15 (+2) DEX 14 (+2) CON 13 (+1) INT 12 (+1) WIS 10 (+0) CHA 8 (-1)",
            "STR\tDEX\tCON\tINT\tWIS\tCHA\n15 (+2)\t14 (+2)\t13 (+1)\t12 (+1)\t10 (0)\t8 (−1)",
            "STR\n15 (+2)\nDEX\n14 (+2)\nCON\n13 (+1)\nINT\n12 (+1)\nWIS\n10 (+0)\nCHA\n8 (–1)",
        ],
    );
    assert_eq!(tidied("18 (+4) 16 (+3) 13 (+1) 12 (+1) 10 (+0) 8 (-1)"), "18 16 13 12 10 8\n");
    assert!(read("15 (+3) 14 13 12 10").is_err());
}

#[test]
fn several_arrays_may_share_a_line() {
    assert_all_give(
        TWO,
        &[
            "[[17,16,12,8,8,7],[15,15,14,14,9,9]]",
            "17,16,12,8,8,7/15,15,14,14,9,9",
            "17,16,12,8,8,7; 15,15,14,14,9,9",
            "17 16 12 8 8 7, 15 15 14 14 9 9",
            "(17/16/12/8/8/7) (15/15/14/14/9/9)",
        ],
    );
    assert_all_give(
        "Line 1: An array needs six scores, and this has 5.",
        &[
            "17,16,12,8,8,7/15,15,14,14,9,9/9,9,9,9,9",
            "17,16,12,8,8,7/15,15,14,14,9",
            "[[17,16,12,8,8,7],[NaN,15,14,14,9,9]]",
        ],
    );
    assert!(read("[[17,16,12,8,8],[7,15,15,14,14,9,9]]").is_err());
}

#[test]
fn scores_may_stand_one_a_line() {
    assert_all_give(
        STANDARD,
        &[
            "15\n14\n13\n12\n10\n8",
            "My scores\r\n- 15\r\n- 14\r\n- 13\r\n- 12\r\n- 10\r\n- 8\r\nTotal 72",
            "1. 15\n2. 14\n3. 13\n4. 12\n5. 10\n6. 8",
            "Roll 1: 15\nRoll 2: 14\nRoll 3: 13\nRoll 4: 12\nRoll 5: 10\nRoll 6: 8",
            "Dex: 14\nStr: 15\nCon: 13\nInt: 12\nWis: 10\nCha: 8",
        ],
    );
    assert_all_give(TWO, &[&TWO.replace(' ', "\n"), &TWO.replace('\n', "\n\n").replace(' ', "\n")]);
    assert_all_give(
        "Line 1: An array needs six scores, and this has 5.",
        &["15\n14\n13\n12\n10", "15\n14\n13\n12\n10\n\n8\n9\n9\n9\n9\n9\n9"],
    );
}

#[test]
fn scores_with_unknown_names_are_no_title() {
    assert!(faults(&format!("S15 D14 C13 I12 W10 Ch8\n{TWO}"))[0].starts_with("Line 1"));
}

#[test]
fn an_endless_number_is_refused() {
    for text in ["1.".repeat(50_000), format!("{} {}", "1".repeat(50_000), "-".repeat(50_000))] {
        assert!(read(&text).is_err());
    }
}

#[test]
fn arrays_in_columns_are_not_taken_for_rows() {
    let rows =
        ["STR", "DEX", "CON", "INT", "WIS", "CHA"].map(|name| format!("{name} 8 9 10 11 12 13"));
    assert!(faults(&rows.join("\n"))[0].contains("Give each array a row"));
}

#[test]
fn too_many_arrays_are_refused_in_any_layout() {
    for array in ["9 9 9 9 9 9\n", "9,9,9,9,9,9/", "9\n9\n9\n9\n9\n9\n"] {
        assert_eq!(read(&array.repeat(1000)).unwrap().all().len(), 1000);
        assert_eq!(faults(&array.repeat(1001)), [Arrays::TOO_MANY]);
        assert_eq!(faults(&array.repeat(MAX_BYTES / array.len())), [Arrays::TOO_MANY]);
    }
}

/// The words and marks that the grammar treats apart, and some that it does not know.
const PIECES: &str = "(STR|Dex|con|Int|Wis|Cha|and|Array|total|é|张|[0-9]{1,2}|2147483647|\
    15 14 13 12 10 8|STR,DEX,CON,INT,WIS,CHA|[-–+.,;:=|/#()\\[\\]\" \t\r\n]| |\n){0,24}";

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_gives_arrays_or_faults(text in prop_oneof![PIECES, "(?s).{0,40}"]) {
        match read(&text) {
            Ok(arrays) => prop_assert_eq!(read(&write(&arrays)), Ok(arrays)),
            Err(faults) => prop_assert!(!faults.is_empty()),
        }
    }

    #[test]
    fn written_arrays_are_read_back(
        scores in prop::collection::vec(prop::array::uniform6(3..=20), 1..8),
    ) {
        let arrays = scores.iter().map(|array| array.map(Score::clamped)).collect();
        let arrays = Arrays::new(arrays).unwrap();
        let json = serde_json::to_string(&scores).unwrap();
        let column = write(&arrays).replace(' ', "\n");
        for text in [write(&arrays), arrays.to_parameter(), json, column] {
            prop_assert_eq!(read(&text), Ok(arrays.clone()), "{}", text);
        }
    }
}
