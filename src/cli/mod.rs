//! The native command.

mod arguments;

use std::{
    fs::File,
    io::{self, BufWriter, ErrorKind, Read, Write},
    path::Path,
    process::ExitCode,
};

use crate::{
    base::{
        dice::Seed,
        input::{Error, Result, one_line},
    },
    export::{Format, RULE},
    format::{link, route::Route},
    games::{Character, Game, Homebrew, Supplies},
    party::{Group, Muster},
};
use arguments::{Command, Number, Subject};

type Pieces = Box<dyn Iterator<Item = String>>;

const BAD_INPUT: u8 = 2;

/// How many faulty lines of a file fit in a one-line message.
const FAULTS_SHOWN: usize = 5;

/// Runs the `rollcall` command on this process's arguments.
#[doc(hidden)]
pub fn run() -> ExitCode {
    let pieces = match arguments::parse(lexopt::Parser::from_env()).and_then(output) {
        Ok(pieces) => pieces,
        Err(error) => return complain(&error, BAD_INPUT.into()),
    };
    match print(pieces) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => complain(&error, ExitCode::FAILURE),
        _ => ExitCode::SUCCESS,
    }
}

fn complain(error: &dyn std::error::Error, code: ExitCode) -> ExitCode {
    // If standard error is closed too, the exit code is all that is left.
    let _ = writeln!(io::stderr(), "rollcall: {error}");
    code
}

fn print(mut pieces: impl Iterator<Item = String>) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    pieces.try_for_each(|piece| out.write_all(piece.as_bytes()))?;
    out.flush()
}

/// What to print, made piece by piece so that any count fits in memory.
fn output(command: Command) -> Result<Pieces> {
    let whole = match command {
        Command::Help => include_str!("usage.txt").to_owned(),
        Command::Version => format!("rollcall {}\n", env!("CARGO_PKG_VERSION")),
        Command::Arrays(file) => format!("{file:?}"),
        Command::Show(subject, format) => return show(*subject, format),
    };
    Ok(Box::new([whole].into_iter()))
}

fn show(subject: Subject, format: Format) -> Result<Pieces> {
    let entropy = || {
        let refusal = |error| Error::new(format!("The system gives no random numbers: {error}."));
        getrandom::u64().map(Seed::from).map_err(refusal)
    };
    let gather = |recipe, muster| {
        Group::gather(
            &muster,
            Supplies { recipe: &recipe, homebrew: &Homebrew::default(), seed: entropy()? },
        )
    };
    let group = match subject {
        Subject::Fresh(recipe, Number::Count(count)) => {
            return pieces(recipe.game(), recipe.characters(entropy()?).take(count), format);
        }
        Subject::Link(Route::Character(it)) => return pieces(it.game(), [it].into_iter(), format),
        Subject::Link(Route::Group(group)) => group,
        Subject::Link(_) => {
            return Err(Error::new(
                "This is not a link to a character or a group, which would contain #/c/ or #/g/.",
            ));
        }
        Subject::Fresh(recipe, Number::Party(size)) => gather(recipe, Muster::Size(size))?,
        Subject::Fresh(recipe, Number::Rows(ref rows)) => {
            gather(recipe, Muster::Rows(rows.clone()))?
        }
    };
    let ending = format!(
        "\n{}\n\n{}",
        one_line(&group.title()),
        [group.coverage(), link::group_address(&group)].join("\n").trim_start()
    );
    let ending = matches!(format, Format::Text).then(|| format!("\n{RULE}\n{ending}\n"));
    let members = pieces(group.game, group.members.into_iter().map(|it| it.character), format)?;
    Ok(Box::new(members.chain(ending)))
}

fn pieces(
    game: Game,
    characters: impl Iterator<Item = Character> + 'static,
    format: Format,
) -> Result<Pieces> {
    format.check(game)?;
    Ok(Box::new(characters.enumerate().map(move |(position, it)| format.piece(&it, position, ""))))
}
