//! What the command line asks for.

use std::{ffi::OsString, path::PathBuf};

use lexopt::{Arg, Parser};

use crate::{
    base::{
        catalogue::Listed,
        input::{Error, Result, one_line, quoted, whole_number},
    },
    export::Format,
    format::route::Route,
    games::{Game, Recipe},
    sheet::list,
};

pub(super) enum Command {
    Help,
    Version,
    Arrays(PathBuf),
    Show(Box<Subject>, Format),
}

pub(super) enum Subject {
    Link(Route),
    Fresh(Recipe, Number),
}

/// How many characters, and whether they are made together.
pub(super) enum Number {
    Count(usize),
    Party(usize),
    Rows(String),
}

impl From<lexopt::Error> for Error {
    fn from(error: lexopt::Error) -> Self {
        Self::new(one_line(&format!(
            "Bad arguments: {error}. Allowed options: --format FORMAT, --count N, --party N, --rows TEXT, --help, --version."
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
    let (mut words, mut number, mut format) = (Vec::new(), None, None);
    while let Some(argument) = parser.next()? {
        let whole = |what, value: OsString| {
            whole_number(what, text(&value)?, 1..=i32::MAX).map(|it| it as usize)
        };
        let given = match argument {
            Arg::Short('h') | Arg::Long("help") => return Ok(Command::Help),
            Arg::Short('V') | Arg::Long("version") => return Ok(Command::Version),
            Arg::Long("count") => Number::Count(whole("The count", parser.value()?)?),
            Arg::Long("party") => Number::Party(whole("The size of a party", parser.value()?)?),
            Arg::Long("rows") => Number::Rows(text(&parser.value()?)?.to_owned()),
            Arg::Long("format") => {
                format = Some(Format::parse(text(&parser.value()?)?)?);
                continue;
            }
            Arg::Value(word) => {
                words.push(word);
                continue;
            }
            other => return Err(other.unexpected().into()),
        };
        if number.replace(given).is_some() {
            return Err(Error::new("Give just one of --count, --party and --rows."));
        }
    }

    let commands = list(Game::all().map(Game::id)) + ", open, arrays";
    let Some((command, words)) = words.split_first() else {
        return Err(Error::new(format!("Give a command: {commands}. For more, use --help.")));
    };
    let show = |subject| Command::Show(Box::new(subject), format.unwrap_or_default());
    match (text(command)?.to_ascii_lowercase().as_str(), words) {
        ("open", [link]) if number.is_none() => Ok(show(Subject::Link(Route::parse(text(link)?)?))),
        ("open", _) => Err(Error::new("“open” takes one link, and no option but --format.")),
        ("arrays", [file]) if number.is_none() && format.is_none() => {
            Ok(Command::Arrays(file.into()))
        }
        ("arrays", _) => Err(Error::new("“arrays” takes one file, and no options.")),
        (game, words) if Game::parse(game).is_ok() => {
            let parameters: Vec<_> = words.iter().map(parameter).collect::<Result<_>>()?;
            let recipe = Recipe::parse(Game::parse(game)?, &parameters)?;
            Ok(show(Subject::Fresh(recipe, number.unwrap_or(Number::Count(1)))))
        }
        (other, _) => Err(Error::unknown("command", other, commands.split(", "))),
    }
}
