//! Which functions and data each piece gets.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    graph::{Graph, Module, Node, Segment},
    pieces::{self, Piece},
};

/// The compiler merges small functions that are alike, so their names mean little.
const SMALL: usize = 130;

pub struct Plan<'a> {
    graph: Graph<'a>,
    owners: BTreeMap<Node<'a>, Piece>,
}

impl<'a> Plan<'a> {
    /// The core is what the page can reach without passing a function that is named for a piece.
    /// A piece has what only its own functions reach, and the rest has whatever is left.
    pub fn new(app: &Module<'a>, mut graph: Graph<'a>) -> Self {
        let functions =
            || app.functions.iter().map(|it| (app.name(it.index), it.body.range().len()));
        for (name, _) in functions().filter(|(name, _)| pieces::is_a_panic(name)) {
            graph.remove(&Node::Function(name));
        }
        let has_data = |name| {
            graph
                .get(&Node::Function(name))
                .into_iter()
                .flatten()
                .any(|it| matches!(it, Node::Data(..)))
        };
        let named: BTreeMap<_, _> = functions()
            .filter(|&(name, size)| size >= SMALL || has_data(name))
            .filter_map(|(name, _)| Some((Node::Function(name), pieces::named(name)?)))
            .collect();

        let mut reached = BTreeSet::new();
        let mut waiting: Vec<_> = app.exports().map(|node| (node, Piece::Core)).collect();
        while let Some((node, by)) = waiting.pop() {
            let by = match named.get(&node) {
                Some(&own) if by == Piece::Core || !own.is_a_game() => own,
                _ => by,
            };
            if by != Piece::Rest && reached.insert((node, by)) {
                waiting.extend(graph.get(&node).into_iter().flatten().map(|&next| (next, by)));
            }
        }

        let mut owners = BTreeMap::new();
        for (node, by) in reached {
            let owner = owners.entry(node).or_insert(by);
            // What two games share is in the core.
            if *owner != by && by.is_a_game() {
                *owner = Piece::Core;
            }
        }
        Self { graph, owners }
    }

    pub fn owner(&self, function: Node) -> Piece {
        self.owners.get(&function).copied().unwrap_or(Piece::Rest)
    }

    /// For each byte of `segment`, whether a function of `piece` can reach it.
    pub fn bytes_used(&self, piece: Piece, segment: &Segment) -> Vec<bool> {
        let is_own = |node: &Node| matches!(node, Node::Function(_)) && self.owner(*node) == piece;
        let mut waiting: Vec<_> = self.graph.keys().copied().filter(is_own).collect();
        let (mut seen, mut used) = (BTreeSet::new(), vec![false; segment.bytes.len()]);
        while let Some(node) = waiting.pop() {
            for &next in self.graph.get(&node).into_iter().flatten() {
                let Node::Data(start, end) = next else { continue };
                if seen.insert(next) && !self.is_for_a_panic(next, segment) {
                    used.get_mut(segment.offsets(start..end)).unwrap_or_default().fill(true);
                    waiting.push(next);
                }
            }
        }
        used
    }

    /// Whether it is a `Location`: 16 bytes that point to a source file's path and nothing else.
    fn is_for_a_panic(&self, node: Node, segment: &Segment) -> bool {
        let is_a_path = |node: &Node| match *node {
            Node::Data(start, end) => segment
                .bytes
                .get(segment.offsets(start..end))
                .is_some_and(|it| it.ends_with(b".rs\0")),
            Node::Function(_) => false,
        };
        matches!(node, Node::Data(start, end) if end - start == 16)
            && self.graph.get(&node).is_some_and(|all| all.len() == 1 && all.iter().all(is_a_path))
    }
}
