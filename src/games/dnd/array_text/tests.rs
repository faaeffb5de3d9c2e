use super::*;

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
