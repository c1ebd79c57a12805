//! The shortest chain of groups, found from both ends at once as plain chains are.

use heapless::Vec;

use super::graph::{Graph, MOST_KNOTS, NODES, Node};
use super::{MOST_STRIDES, Stride, Strides};
use crate::sudoku::candidates::Candidates;
use crate::sudoku::coach::hunt::Hunt;
use crate::sudoku::coach::need::Options;
use crate::sudoku::{Method, Proof};

/// The shortest chain of that `method` against any of the hunt's suspects.
#[inline(never)]
pub(in crate::sudoku::coach) fn find(
    board: &Candidates,
    method: Method,
    hunt: &mut Hunt,
) -> Option<Proof> {
    // The named short forms go from set to set, by a digit that the two share.
    let (longest, sets_only) = match method {
        Method::AlsXz => (2, true),
        Method::AlsXyWing => (3, true),
        _ => (MOST_STRIDES, false),
    };
    let mut graph = Graph::new(board);
    graph.build(!sets_only, method != Method::GroupedAic);
    let (mut tree, options) = (Tree::new(&graph, !sets_only), Options::new(board));
    let mut best = None;
    hunt.to_beat = hunt.to_beat.min(2 * (longest + 1));
    while let Some(suspect) = hunt.suspects.pop() {
        let idle = usize::from(!options.frees_a_single(suspect));
        let limit = (hunt.to_beat + 1 - idle) / 2;
        if let Some(strides) = tree.refute(graph.single(suspect)?, limit, hunt) {
            hunt.to_beat = 2 * strides.len() + idle;
            best = Some(strides);
        }
    }
    Proof::of_strides(method, board, best?)
}

/// A group that the supposed candidate forces.
#[derive(Clone, Copy)]
struct Forced {
    node: Node,
    /// The false group that forces it, and by which knot.
    from: Node,
    knot: u16,
    /// The entry that rules that one out.
    parent: u16,
    strides: u8,
}

/// The chains from one candidate.
struct Tree<'a> {
    graph: &'a Graph<'a>,
    /// Whether a candidate rules out the others of its cell.
    within_cells: bool,
    /// The supposed candidate comes first.
    entries: Vec<Forced, NODES>,
    /// For each digit, the groups that are forced and those that are ruled out.
    forced: [u128; 9],
    ruled_out: [u128; 9],
    /// For each of those, the entry that it is and the entry that rules it out.
    roles: [[u16; 2]; NODES],
    /// For each knot, the first of its nodes to be ruled out, which forced all the others.
    first_out: [Option<Node>; MOST_KNOTS],
    /// Whether some chain was not followed, as it could only be too long.
    cut_short: bool,
    /// The two entries that are rivals and nearest the root, and the length that others must be under.
    meeting: Option<[u16; 2]>,
    limit: usize,
}

impl<'a> Tree<'a> {
    fn new(graph: &'a Graph<'a>, within_cells: bool) -> Self {
        Self {
            graph,
            within_cells,
            entries: Vec::new(),
            forced: [0; 9],
            ruled_out: [0; 9],
            roles: [[0; 2]; NODES],
            first_out: [None; MOST_KNOTS],
            cut_short: false,
            meeting: None,
            limit: 0,
        }
    }

    /// The shortest chain against `supposed`, if it has fewer than `limit` strides.
    fn refute(&mut self, supposed: Node, limit: usize, hunt: &mut Hunt) -> Option<Strides> {
        self.entries.clear();
        (self.forced, self.ruled_out) = ([0; 9], [0; 9]);
        self.first_out = [None; MOST_KNOTS];
        (self.meeting, self.limit, self.cut_short) = (None, limit, false);
        self.force(Forced {
            node: supposed,
            from: supposed,
            knot: 0,
            parent: 0,
            strides: 0,
        });
        for next in 0.. {
            let Some(&entry) = self.entries.get(usize::from(next)) else {
                if self.meeting.is_none() && !self.cut_short {
                    let nodes = self.entries.iter().map(|entry| entry.node);
                    hunt.acquit(&mut nodes.filter_map(|node| self.graph.candidate(node)));
                }
                break;
            };
            if 2 * usize::from(entry.strides) >= self.limit {
                break;
            }
            self.grow(next, entry);
        }
        self.join(self.meeting?)
    }

    /// Rules out the rivals of the entry at `index`.
    fn grow(&mut self, index: u16, entry: Forced) {
        let (graph, digit) = (self.graph, entry.node.digit());
        let mut fresh = graph.rivals(entry.node) & !self.ruled_out[digit];
        while fresh != 0 {
            self.rule_out(Node::new(digit, fresh.trailing_zeros()), index, entry);
            fresh &= fresh - 1;
        }
        if self.within_cells
            && let Some(candidate) = graph.candidate(entry.node)
        {
            for rival in graph.singles_in(candidate.cell) {
                if rival != entry.node && self.ruled_out[rival.digit()] & rival.bit() == 0 {
                    self.rule_out(rival, index, entry);
                }
            }
        }
    }

    fn rule_out(&mut self, node: Node, index: u16, by: Forced) {
        self.ruled_out[node.digit()] |= node.bit();
        self.roles[node.index()][1] = index;
        self.check(node);
        if 2 * usize::from(by.strides) + 1 >= self.limit {
            self.cut_short = true;
            return;
        }
        let graph = self.graph;
        for knot in graph.knots_of(node) {
            let first = *self.first_out[usize::from(knot)].get_or_insert(node);
            let others = match first == node {
                true => &graph.knot(knot).nodes[..],
                false => &[first],
            };
            for &other in others {
                if other != node && self.forced[other.digit()] & other.bit() == 0 {
                    self.force(Forced {
                        node: other,
                        from: node,
                        knot,
                        parent: index,
                        strides: by.strides + 1,
                    });
                }
            }
        }
    }

    fn force(&mut self, entry: Forced) {
        let node = entry.node;
        self.forced[node.digit()] |= node.bit();
        self.roles[node.index()][0] = self.entries.len() as u16;
        // A node is forced once, so there is room.
        self.entries.push(entry).ok();
        self.check(node);
    }

    /// Takes note of a node that is both forced and ruled out.
    fn check(&mut self, node: Node) {
        if self.forced[node.digit()] & self.ruled_out[node.digit()] & node.bit() != 0 {
            let ends = self.roles[node.index()];
            let length = ends.map(|end| usize::from(self.entries[usize::from(end)].strides));
            if length[0] + length[1] < self.limit {
                (self.meeting, self.limit) = (Some(ends), length[0] + length[1]);
            }
        }
    }

    /// The strides from the supposed candidate to one entry, and back from its rival.
    fn join(&self, [there, back]: [u16; 2]) -> Option<Strides> {
        let stride = |from, to, knot| {
            Some(Stride {
                from: self.graph.group(from)?,
                to: self.graph.group(to)?,
                bond: self.graph.knot(knot).bond,
            })
        };
        let mut strides = Strides::new();
        for entry in self.ancestry(there) {
            strides
                .push(stride(entry.from, entry.node, entry.knot)?)
                .ok()?;
        }
        strides.reverse();
        for entry in self.ancestry(back) {
            strides
                .push(stride(entry.node, entry.from, entry.knot)?)
                .ok()?;
        }
        Some(strides)
    }

    /// An entry and those that led to it, short of the supposed candidate.
    fn ancestry(&self, index: u16) -> impl Iterator<Item = &Forced> {
        let at = |index: u16| self.entries.get(usize::from(index));
        core::iter::successors(at(index), move |entry| at(entry.parent))
            .take_while(|entry| entry.strides > 0)
    }
}
