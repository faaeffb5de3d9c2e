//! The user's own words stay words in every format.

use std::collections::HashMap;

use super::{Format, RULE, annotated_table};
use crate::{
    base::{catalogue::Listed, input::Name},
    format::link,
    games::{
        Character, Game,
        testing::{Player, first},
    },
    sheet::Edit,
    story::Line,
};

const SITE: &str = "https://example.org/";

/// A character who has `words` for a name and for the first line of story.
fn with_words(game: Game, words: &str) -> Character {
    let mut player = Player::new(&game.id(), 1);
    player.edit(Edit::Name(Name::parse("The name", words).unwrap()));
    player.edit(Edit::Story(0, Line::typed(words).unwrap()));
    player.character().clone()
}

fn written(format: Format, game: Game, words: &str) -> String {
    format.file(&[with_words(game, words)], SITE)
}

fn story_label(game: Game) -> &'static str {
    game.story_tables()[0].label
}

/// The rows of a CSV file, each with its cells under their columns' names.
fn rows(file: &str) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(file.as_bytes()).deserialize().map(Result::unwrap).collect()
}

#[test]
fn text_keeps_markup_and_quotes_as_they_were_typed() {
    let words = r#"=1+1 <b>*"Zoë"*</b> 张"#;
    for game in Game::all() {
        let text = written(Format::Text, game, words);
        assert_eq!(text.lines().next(), Some(words));
        assert!(text.contains(&format!("\n  {}: {words}\n", story_label(game))), "{text}");
    }
}

#[test]
fn line_breaks_and_terminal_escapes_become_spaces_in_text_and_markdown() {
    for (format, game) in [Format::Text, Format::Markdown]
        .into_iter()
        .flat_map(|format| Game::all().map(move |game| (format, game)))
    {
        let (typed, plain) = ("a\nb\rc\td\u{1b}e\u{2028}f", "a b c d e f");
        let [typed, plain] = [typed, plain].map(|words| written(format, game, words));
        // Only the last line, which is the link, tells them apart.
        assert_eq!(
            typed.trim_end().rsplit_once('\n').unwrap().0,
            plain.trim_end().rsplit_once('\n').unwrap().0
        );
    }
}

#[test]
fn markdown_escapes_every_mark() {
    let words = r"# *a* _b_ `c` ![d](e) <f> g|h ~i~ &amp; $j$ \";
    let escaped = r"\# \*a\* \_b\_ \`c\` \!\[d\](e) \<f\> g\|h \~i\~ \&amp; \$j\$ \\";
    for game in Game::all() {
        let page = written(Format::Markdown, game, words);
        assert!(page.starts_with(&format!("# {escaped}\n")), "{page}");
        assert!(page.contains(&format!("\n- **{}:** {escaped}\n", story_label(game))), "{page}");
    }
}

#[test]
fn sheets_end_with_their_links_and_have_a_rule_between_them() {
    let characters = [first("npc"), first("npc name=Pip")];
    let [one, two] =
        characters.each_ref().map(|character| SITE.to_owned() + &link::address(character));
    let text = Format::Text.file(&characters, SITE);
    assert!(text.contains(&format!("\n{one}\n\n{RULE}\n\nPip\n")), "{text}");
    assert!(text.ends_with(&format!("\n{two}\n")));
    let page = Format::Markdown.file(&characters, SITE);
    assert!(page.contains(&format!("(<{one}>)\n\n---\n\n# Pip\n")), "{page}");
    assert!(page.ends_with(&format!("\n[Open in Rollcall](<{two}>)\n")));
}

#[test]
fn csv_gives_back_quotes_separators_and_line_breaks() {
    for words in ["a,b", "\"Red\" Jo", "a\nb\r\nc", "a;b", "#1", "<b>张</b>", "1+1=2"] {
        for game in Game::all() {
            let rows = rows(&written(Format::Csv, game, words));
            assert_eq!(rows.len(), 1);
            assert_eq!([&rows[0]["Name"], &rows[0][story_label(game)]], [words; 2]);
        }
    }
}

#[test]
fn csv_marks_as_text_whatever_a_spreadsheet_would_run() {
    for words in ["=1+1", "+1", "-1", "@SUM(A1)", "  =1", "\ta", "\ra", "\na", "＝1", "＠a"] {
        let character = with_words(Game::Npc, words);
        let row = rows(&annotated_table(&[(&character, words)], SITE)).remove(0);
        for column in ["Name", story_label(Game::Npc), "Notes"] {
            assert_eq!(row[column], format!("'{words}"));
        }
    }
}

#[test]
fn csv_quotes_a_semicolon_so_that_no_formula_can_start_after_it() {
    assert!(written(Format::Csv, Game::Npc, "a;=1").contains("\r\n\"a;=1\","));
}

#[test]
fn csv_keeps_negative_numbers_as_numbers() {
    let weakling = first("coc age=30 scores=20,50,40,50,50,50,50,50");
    let row = rows(&Format::Csv.file(&[weakling], SITE)).remove(0);
    assert_eq!([&row["Damage bonus"], &row["Build"]], ["-2", "-2"]);
}

#[test]
fn a_csv_file_has_one_byte_order_mark_and_one_header() {
    let file = Format::Csv.file(&[first("npc name=Ada"), first("npc name=Pip")], SITE);
    assert!(file.starts_with("\u{feff}Name,Game,Summary,"));
    assert_eq!([file.matches('\u{feff}').count(), file.matches("\r\n").count()], [1, 3]);
    assert_eq!(Vec::from_iter(rows(&file).iter().map(|row| &row["Name"])), ["Ada", "Pip"]);
}

#[test]
fn a_table_of_several_games_leaves_the_other_games_cells_empty() {
    let (investigator, npc) = (first("coc scores=50,50,50,50,50,50,65,50"), first("npc"));
    let rows = rows(&annotated_table(&[(&investigator, ""), (&npc, "The innkeeper")], SITE));
    assert_eq!([&rows[0]["Sanity"], &rows[1]["Sanity"]], ["65", ""]);
    assert_eq!([&rows[0]["Notes"], &rows[1]["Notes"]], ["", "The innkeeper"]);
}
