//! Plans how the app is split, so that a first visit waits only for what its character needs.
//!
//! `split LINKED APP` takes the app from before and after wasm-bindgen. It writes `main.wasm`, in
//! which only the core's data is left, and for each other piece `PIECE.functions`, a list for
//! wasm-split, and `PIECE.data`, a section to append to that piece.

mod graph;
mod pieces;
mod plan;

use std::{env, fs};

use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, NameMap, NameSection, RawSection, Section, SectionId,
};

use graph::{Graph, Module, Segment};
use pieces::Piece;
use plan::Plan;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// No locals, `unreachable`, `end`.
const TRAP: [u8; 3] = [0x00, 0x00, 0x0b];

/// A shorter gap in the data costs less to fill than to skip.
const GAP: usize = 12;

fn main() -> Result<()> {
    let files = env::args().skip(1).map(fs::read).collect::<std::io::Result<Vec<_>>>()?;
    let [linked, file] = &files[..] else { return Err("Usage: split LINKED APP".into()) };
    let (linked, app) = (Module::read(linked)?, Module::read(file)?);
    let mut graph = Graph::new();
    linked.add_addresses(&mut graph)?;
    app.add_calls(&mut graph)?;
    let plan = Plan::new(&app, graph);

    let (constants, variables) = linked.segments.split_first().ok_or("The app has no data.")?;
    let used = pieces::ALL.map(|piece| plan.bytes_used(piece, constants));
    for (position, piece) in pieces::ALL.into_iter().enumerate() {
        let linked_before = &used[..if piece == Piece::Rest { position } else { position.min(1) }];
        let is_wanted = |at: usize| used[position][at] && linked_before.iter().all(|it| !it[at]);
        let mut data = excerpt(constants, is_wanted);
        if piece == Piece::Core {
            variables.iter().for_each(|it| place(&mut data, it.address, it.bytes));
            fs::write("main.wasm", rewritten(file, &app, &data))?;
            continue;
        }
        let stem = format!("{piece:?}").to_lowercase();
        let own = app.functions.iter().filter(|it| plan.owner(app.node(it.index)) == piece);
        fs::write(
            format!("{stem}.functions"),
            String::from_iter(own.map(|it| format!("{}\n", it.index))),
        )?;
        let mut section = Vec::new();
        data.append_to(&mut section);
        fs::write(format!("{stem}.data"), section)?;
    }
    Ok(())
}

fn place(data: &mut DataSection, address: usize, bytes: &[u8]) {
    data.active(0, &ConstExpr::i32_const(address as i32), bytes.iter().copied());
}

/// The wanted bytes of a read-only segment, where writing a few more does no harm.
fn excerpt(segment: &Segment, is_wanted: impl Fn(usize) -> bool) -> DataSection {
    let wanted: Vec<_> = (0..segment.bytes.len()).filter(|&at| is_wanted(at)).collect();
    let mut data = DataSection::new();
    for run in wanted.chunk_by(|one, next| next - one <= GAP) {
        place(&mut data, segment.address + run[0], &segment.bytes[run[0]..=run[run.len() - 1]]);
    }
    data
}

/// With bare panics, and with numbers for names, since those that cross between pieces stay.
fn rewritten(file: &[u8], app: &Module, data: &DataSection) -> Vec<u8> {
    let (mut code, mut numbers) = (CodeSection::new(), NameMap::new());
    for function in &app.functions {
        let is_a_panic = pieces::is_a_panic(app.name(function.index));
        code.raw(if is_a_panic { &TRAP } else { function.body.as_bytes() });
        numbers.append(function.index, &function.index.to_string());
    }
    let mut names = NameSection::new();
    names.functions(&numbers);

    let replaced = [SectionId::Custom, SectionId::DataCount, SectionId::Code, SectionId::Data];
    let mut module = wasm_encoder::Module::new();
    for (id, range) in
        app.sections.iter().filter(|(id, _)| replaced.iter().all(|&it| it as u8 != *id))
    {
        module.section(&RawSection { id: *id, data: &file[range.clone()] });
    }
    module.section(&code).section(data).section(&names);
    module.finish()
}
