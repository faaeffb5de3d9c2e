//! What the command line asks for.

use std::{ffi::OsString, path::PathBuf};

use lexopt::{Arg, Parser};

use crate::{
    Character, Recipe,
    catalogue::{Listed, catalogue},
    games::Game,
    input::{Error, Result, one_line, quoted, whole_number},
    sheet::list,
};

catalogue! {
    #[derive(Default)]
    enum Format("format") {
        #[default]
        Text = 0, "text";
        Json = 1, "json";
    }
}

pub(super) enum Command {
    Help,
    Version,
    Generate { recipe: Recipe, count: usize, format: Format },
    Open { character: Character, format: Format },
    Arrays(PathBuf),
}

impl From<lexopt::Error> for Error {
    fn from(error: lexopt::Error) -> Self {
        Self::new(one_line(&format!(
            "Bad arguments: {error}. Allowed options: --format FORMAT, --count N, --help, --version."
        )))
    }
}

fn text(word: &OsString) -> Result<&str> {
    word.to_str()
        .ok_or_else(|| Error::new(format!("{} is not UTF-8.", quoted(&word.to_string_lossy()))))
}

fn parameter(word: &OsString) -> Result<(&str, &str)> {
    let word = text(word)?;
    word.split_once('=')
        .ok_or_else(|| Error::new(format!("{} must be written as key=value.", quoted(word))))
}

pub(super) fn parse(mut parser: Parser) -> Result<Command> {
    let (mut words, mut count, mut format) = (Vec::new(), None, None);
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Short('h') | Arg::Long("help") => return Ok(Command::Help),
            Arg::Short('V') | Arg::Long("version") => return Ok(Command::Version),
            Arg::Long("format") => format = Some(Format::parse(text(&parser.value()?)?)?),
            Arg::Long("count") => {
                count = Some(
                    whole_number("The count", text(&parser.value()?)?, 1..=i32::MAX)? as usize
                );
            }
            Arg::Value(word) => words.push(word),
            other => return Err(other.unexpected().into()),
        }
    }

    let commands = list(Game::all().map(Game::id)) + ", open, arrays";
    let Some((command, words)) = words.split_first() else {
        return Err(Error::new(format!("Give a command: {commands}. For more, use --help.")));
    };
    match (text(command)?.to_ascii_lowercase().as_str(), words) {
        ("open", [link]) if count.is_none() => Ok(Command::Open {
            character: Character::open(text(link)?)?,
            format: format.unwrap_or_default(),
        }),
        ("open", _) => Err(Error::new("“open” takes one link, and no option but --format.")),
        ("arrays", [file]) if count.is_none() && format.is_none() => {
            Ok(Command::Arrays(file.into()))
        }
        ("arrays", _) => Err(Error::new("“arrays” takes one file, and no options.")),
        (game, words) if Game::parse(game).is_ok() => {
            let parameters: Vec<_> = words.iter().map(parameter).collect::<Result<_>>()?;
            let (count, format) = (count.unwrap_or(1), format.unwrap_or_default());
            Ok(Command::Generate { recipe: Recipe::new(game, &parameters)?, count, format })
        }
        (other, _) => Err(Error::unknown("command", other, &commands)),
    }
}
