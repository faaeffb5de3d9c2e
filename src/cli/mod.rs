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
    games::{
        Character, Game, Homebrew,
        dnd::array_text::{self, Fault},
    },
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
        Command::Arrays(file) => read_arrays(&file)?,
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
        Group::gather(&recipe, muster, Vec::new(), entropy()?, &Homebrew::default())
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
        Subject::Fresh(recipe, Number::Rows(ref rows)) => gather(recipe, Muster::Rows(rows))?,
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
    if !format.suits(game) {
        return Err(Error::new(
            "Foundry has no system for these NPCs. Allowed: text, json, markdown, csv.",
        ));
    }
    Ok(Box::new(characters.enumerate().map(move |(position, it)| format.piece(&it, position, ""))))
}

fn read_arrays(path: &Path) -> Result<String> {
    let bytes = read_start(path).map_err(|error| {
        Error::new(one_line(&format!("Cannot read {}: {error}.", path.display())))
    })?;
    // A byte-order mark overrules UTF-8, as it does in the page.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    array_text::read(&text).map(|list| array_text::write(&list)).map_err(|faults| {
        let mut shown: Vec<_> = faults.iter().take(FAULTS_SHOWN).map(Fault::to_string).collect();
        if faults.len() > FAULTS_SHOWN {
            shown.push(format!("And {} more.", faults.len() - FAULTS_SHOWN));
        }
        Error::new(shown.join(" "))
    })
}

/// Enough of a file to tell that it is too long, even in UTF-16.
fn read_start(path: &Path) -> io::Result<Vec<u8>> {
    let file: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    file.take(3 * array_text::MAX_BYTES as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
