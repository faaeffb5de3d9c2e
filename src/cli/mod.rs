//! The native command.

mod arguments;

use std::{
    fs::File,
    io::{self, BufWriter, ErrorKind, Read, Write},
    path::Path,
    process::ExitCode,
};

use crate::{
    Character,
    format::arrays::{self, Fault},
    input::{Error, Result, one_line},
};
use arguments::{Command, Format};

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
fn output(command: Command) -> Result<Box<dyn Iterator<Item = String>>> {
    let whole = match command {
        Command::Help => include_str!("usage.txt").to_owned(),
        Command::Version => format!("rollcall {}\n", env!("CARGO_PKG_VERSION")),
        Command::Arrays(file) => read_arrays(&file)?,
        Command::Open { character, format } => show(&character, format, 0),
        Command::Generate { recipe, count, format } => {
            let entropy = getrandom::u64().map_err(|error| {
                Error::new(format!("The system gives no random numbers: {error}."))
            })?;
            let characters = recipe.characters(entropy).take(count).enumerate();
            return Ok(Box::new(
                characters.map(move |(index, character)| show(&character, format, index)),
            ));
        }
    };
    Ok(Box::new([whole].into_iter()))
}

fn show(character: &Character, format: Format, index: usize) -> String {
    match format {
        Format::Json => character.to_json() + "\n",
        Format::Text if index == 0 => character.to_text(),
        Format::Text => format!("\n{}\n\n{}", "=".repeat(50), character.to_text()),
    }
}

fn read_arrays(path: &Path) -> Result<String> {
    let bytes = read_start(path).map_err(|error| {
        Error::new(one_line(&format!("Cannot read {}: {error}.", path.display())))
    })?;
    // A byte-order mark overrules UTF-8, as it does in the page.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    arrays::read(&text).map(|list| arrays::write(&list)).map_err(|faults| {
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
    file.take(3 * arrays::MAX_BYTES as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
