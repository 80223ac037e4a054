//! Solves the equations as a recursion would that gives up at some depth.

use super::graph::{Graph, Kind, NodeId};
use super::store::{FactId, Store};

/// After round `n`, each value has what is known from looking `n` instructions deep. A condition costs no depth, and
/// every edge is taken to run.
pub fn solve(graph: &mut Graph, store: &mut Store, depth: u32) {
    for (node, fact) in graph.nodes.iter().zip(&mut graph.facts).filter(|(node, _)| node.kind != Kind::Leaf) {
        *fact = node.any;
    }
    for round in 0..=depth {
        let shallower = graph.facts.clone();
        for id in (0..graph.nodes.len() as u32).map(NodeId) {
            let node = graph.nodes[id.at()];
            let is_condition = node.site != node.subject;
            if matches!(node.kind, Kind::Block | Kind::Edge(_)) || (round == 0 && !is_condition) {
                continue;
            }
            let fact = |operand: NodeId| -> FactId {
                let is_same_instruction = operand < id && graph.nodes[operand.at()].subject == node.subject;
                let is_own_step = is_same_instruction && !matches!(node.kind, Kind::Phi { .. });
                if is_condition || is_own_step { graph.facts[operand.at()] } else { shallower[operand.at()] }
            };
            graph.facts[id.at()] = graph.evaluate(id, store, fact);
        }
        if round > 0 && graph.facts == shallower {
            break;
        }
    }
}
