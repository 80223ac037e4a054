//! Which blocks every path to a block passes, by Lengauer and Tarjan's algorithm (1979).
//!
//! petgraph has only the quadratic algorithm, and one function may have millions of blocks.

use soundbits_llvm::ir::{BlockId, Function};

const NONE: u32 = u32::MAX;

/// The dominator tree of the blocks that a path from the entry gets to.
pub struct Dominators {
    /// The tree in preorder. Siblings are in reverse postorder, so only a loop has an edge that goes back.
    pub order: Vec<BlockId>,
    /// For each block, the positions of its subtree in that order.
    subtrees: Vec<(u32, u32)>,
}

impl Dominators {
    pub fn of(function: &Function) -> Self {
        let search = Search::of(function);
        let parents = search.immediate_dominators(function);
        let mut sizes = vec![1; parents.len()];
        for number in (1..parents.len()).rev() {
            sizes[parents[number] as usize] += sizes[number];
        }
        let mut order = vec![BlockId(0); parents.len()];
        let mut subtrees = vec![(NONE, NONE); function.blocks.len()];
        let mut next_free = vec![0; parents.len()];
        for &number in search.postorder.iter().rev() {
            let (number, block) = (number as usize, search.blocks[number as usize]);
            let parent = parents[number] as usize;
            let start = next_free[parent];
            next_free[parent] += sizes[number];
            next_free[number] = start + 1;
            (order[start as usize], subtrees[block.0 as usize]) = (block, (start, start + sizes[number]));
        }
        Self { order, subtrees }
    }

    /// Whether a path from the entry gets to it.
    #[inline]
    pub fn has(&self, block: BlockId) -> bool {
        self.subtrees[block.0 as usize].0 != NONE
    }

    /// A block dominates itself.
    #[inline]
    pub fn dominates(&self, above: BlockId, below: BlockId) -> bool {
        let (start, end) = self.subtrees[above.0 as usize];
        (start..end).contains(&self.subtrees[below.0 as usize].0)
    }
}

/// A depth-first search. Blocks go by the order in which it meets them.
struct Search {
    blocks: Vec<BlockId>,
    numbers: Vec<u32>,
    parents: Vec<u32>,
    postorder: Vec<u32>,
}

impl Search {
    fn of(function: &Function) -> Self {
        let numbers = vec![NONE; function.blocks.len()];
        let mut search = Self { blocks: vec![BlockId(0)], numbers, parents: vec![0], postorder: Vec::new() };
        search.numbers[0] = 0;
        let mut path = vec![(0, function.successors(BlockId(0)).iter())];
        while let Some((number, successors)) = path.last_mut() {
            let Some(&next) = successors.rfind(|block| search.numbers[block.0 as usize] == NONE) else {
                search.postorder.push(*number);
                path.pop();
                continue;
            };
            search.numbers[next.0 as usize] = search.blocks.len() as u32;
            search.parents.push(*number);
            path.push((search.blocks.len() as u32, function.successors(next).iter()));
            search.blocks.push(next);
        }
        search
    }

    fn immediate_dominators(&self, function: &Function) -> Vec<u32> {
        let count = self.blocks.len();
        let numbered = || (0..count as u32).collect::<Vec<_>>();
        let mut forest = Forest { semi: numbered(), best: numbered(), ancestors: vec![NONE; count], path: Vec::new() };
        let mut dominators = vec![0; count];
        // The blocks that have a given semidominator, as linked lists.
        let (mut first_waiting, mut next_waiting) = (vec![NONE; count], vec![NONE; count]);
        for number in (1..count).rev() {
            let predecessors = function.predecessors(self.blocks[number]).iter();
            for from in predecessors.map(|block| self.numbers[block.0 as usize]).filter(|&from| from != NONE) {
                let best = forest.best_above(from as usize);
                forest.semi[number] = forest.semi[number].min(forest.semi[best]);
            }
            next_waiting[number] = std::mem::replace(&mut first_waiting[forest.semi[number] as usize], number as u32);
            let parent = self.parents[number];
            forest.ancestors[number] = parent;
            let mut waiting = std::mem::replace(&mut first_waiting[parent as usize], NONE);
            while waiting != NONE {
                let (at, best) = (waiting as usize, forest.best_above(waiting as usize));
                dominators[at] = if forest.semi[best] < forest.semi[at] { best as u32 } else { parent };
                waiting = next_waiting[at];
            }
        }
        for number in 1..count {
            if dominators[number] != forest.semi[number] {
                dominators[number] = dominators[dominators[number] as usize];
            }
        }
        dominators
    }
}

/// The part of the search tree that has been dealt with, with its paths compressed.
struct Forest {
    semi: Vec<u32>,
    best: Vec<u32>,
    ancestors: Vec<u32>,
    path: Vec<usize>,
}

impl Forest {
    /// The block with the least semidominator on the way up from `number`, the root apart.
    fn best_above(&mut self, number: usize) -> usize {
        let mut at = number;
        while self.ancestors[at] != NONE && self.ancestors[self.ancestors[at] as usize] != NONE {
            self.path.push(at);
            at = self.ancestors[at] as usize;
        }
        while let Some(at) = self.path.pop() {
            let above = self.ancestors[at] as usize;
            if self.semi[self.best[above] as usize] < self.semi[self.best[at] as usize] {
                self.best[at] = self.best[above];
            }
            self.ancestors[at] = self.ancestors[above];
        }
        self.best[number] as usize
    }
}
