//! What each function and each piece of data in the app refers to.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use wasmparser::{
    DataKind, ExternalKind, KnownCustom, Linking, Name, Operator, Parser, Payload, RelocationEntry,
    RelocationType, SymbolInfo, TypeRef,
};

use crate::Result;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Node<'a> {
    /// By its mangled name, which wasm-bindgen keeps though it renumbers the functions.
    Function(&'a str),
    /// Its first address, and the one after its last.
    Data(usize, usize),
}

pub type Graph<'a> = BTreeMap<Node<'a>, BTreeSet<Node<'a>>>;

pub struct Function<'a> {
    pub index: u32,
    pub body: wasmparser::FunctionBody<'a>,
}

pub struct Segment<'a> {
    pub address: usize,
    pub bytes: &'a [u8],
    /// Where the bytes are in the file.
    position: usize,
}

#[derive(Default)]
pub struct Module<'a> {
    /// The id and the place in the file of each section.
    pub sections: Vec<(u8, Range<usize>)>,
    pub functions: Vec<Function<'a>>,
    /// The first is the read-only one.
    pub segments: Vec<Segment<'a>>,
    names: BTreeMap<u32, &'a str>,
    exported: Vec<u32>,
    symbols: Vec<SymbolInfo<'a>>,
    /// Each with its place in the file.
    relocations: Vec<(usize, RelocationEntry)>,
}

impl<'a> Module<'a> {
    pub fn read(file: &'a [u8]) -> Result<Self> {
        let (mut module, mut index) = (Self::default(), 0);
        for payload in Parser::new(0).parse_all(file) {
            let payload = payload?;
            module.sections.extend(payload.as_section());
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        index += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        module
                            .exported
                            .extend((export.kind == ExternalKind::Func).then_some(export.index));
                    }
                }
                Payload::CodeSectionEntry(body) => {
                    module.functions.push(Function { index, body });
                    index += 1;
                }
                Payload::DataSection(segments) => {
                    for segment in segments {
                        module.segments.push(Segment::of(&segment?)?);
                    }
                }
                Payload::CustomSection(section) => module.read_custom(section.as_known())?,
                _ => {}
            }
        }
        Ok(module)
    }

    fn read_custom(&mut self, section: KnownCustom<'a>) -> Result<()> {
        match section {
            KnownCustom::Name(parts) => {
                for part in parts {
                    let Name::Function(names) = part? else { continue };
                    for naming in names {
                        let naming = naming?;
                        self.names.insert(naming.index, naming.name);
                    }
                }
            }
            KnownCustom::Linking(parts) => {
                for part in parts {
                    let Linking::SymbolTable(symbols) = part? else { continue };
                    self.symbols = symbols.into_iter().collect::<wasmparser::Result<_>>()?;
                }
            }
            KnownCustom::Reloc(list) => {
                let Some((_, target)) = self.sections.get(list.section_index() as usize) else {
                    return Ok(());
                };
                for entry in list.entries() {
                    let entry = entry?;
                    self.relocations.push((target.start + entry.offset as usize, entry));
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub fn name(&self, index: u32) -> &'a str {
        let name = self.names.get(&index).copied().unwrap_or_default();
        // wasm-bindgen takes a hash off the names of exports.
        let is_a_hash = |tail: &str| tail.len() == 16 && u64::from_str_radix(tail, 16).is_ok();
        name.rsplit_once('_').filter(|(_, tail)| is_a_hash(tail)).map_or(name, |(stem, _)| stem)
    }

    pub fn node(&self, index: u32) -> Node<'a> {
        Node::Function(self.name(index))
    }

    pub fn exports(&self) -> impl Iterator<Item = Node<'a>> {
        self.exported.iter().map(|&index| self.node(index))
    }

    pub fn add_calls(&self, graph: &mut Graph<'a>) -> Result<()> {
        for Function { index, body } in &self.functions {
            for operator in body.get_operators_reader()? {
                if let Operator::Call { function_index } = operator? {
                    graph.entry(self.node(*index)).or_default().insert(self.node(function_index));
                }
            }
        }
        Ok(())
    }

    /// Each address that is taken. Only the file that the linker wrote can tell them.
    pub fn add_addresses(&self, graph: &mut Graph<'a>) -> Result<()> {
        if self.relocations.is_empty() {
            return Err(
                "The app was linked without --emit-relocs. Does RUSTFLAGS hide .cargo/config.toml?"
                    .into(),
            );
        }
        let code = self.functions.iter().map(|it| (it.body.range().start, self.node(it.index)));
        let data = self.symbols.iter().filter_map(|symbol| self.data(symbol));
        let holders: BTreeMap<_, _> = code.chain(data).collect();
        for (position, entry) in &self.relocations {
            if matches!(entry.ty, RelocationType::TypeIndexLeb | RelocationType::FunctionIndexLeb) {
                continue;
            }
            let target = match &self.symbols[entry.index as usize] {
                SymbolInfo::Func { index, .. } => Some(self.node(*index)),
                other => self.data(other).map(|(_, node)| node),
            };
            let (_, holder) =
                holders.range(..=position).next_back().ok_or("A stray relocation.")?;
            graph.entry(*holder).or_default().extend(target);
        }
        Ok(())
    }

    /// Its place in the file, and its node. `None` for all but data that has bytes in the file.
    fn data(&self, symbol: &SymbolInfo) -> Option<(usize, Node<'a>)> {
        let SymbolInfo::Data { symbol: Some(place), .. } = symbol else { return None };
        let (segment, offset) = (self.segments.get(place.index as usize)?, place.offset as usize);
        let start = segment.address + offset;
        let node = Node::Data(start, start + place.size as usize);
        (place.size > 0).then_some((segment.position + offset, node))
    }
}

impl<'a> Segment<'a> {
    /// Where `addresses` are among the bytes. Those of a later segment are past the end.
    pub fn offsets(&self, addresses: Range<usize>) -> Range<usize> {
        addresses.start - self.address..addresses.end - self.address
    }

    fn of(segment: &wasmparser::Data<'a>) -> Result<Self> {
        let DataKind::Active { offset_expr, .. } = &segment.kind else {
            return Err("The app has a passive data segment.".into());
        };
        let Operator::I32Const { value } = offset_expr.get_operators_reader().read()? else {
            return Err("The app has data at no fixed address.".into());
        };
        let position = segment.range.end - segment.data.len();
        Ok(Self { address: value as usize, bytes: segment.data, position })
    }
}
