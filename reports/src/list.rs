//! The report of `soundbits list`.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::table;
use crate::{Entry, Report, Status};

/// One rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Listing {
    /// The rule's full name.
    pub rule: String,
    /// The widths of its operands and its result, as in `(w, w) -> 1`.
    pub signature: String,
    /// The domains of its operands and its result, as in `(range, range) -> known-bits`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub domains: Option<String>,
    /// Whether it is a past bug, kept to be refuted. Left out if it is not.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub known_wrong: bool,
    /// Whether it comes from an outside peer, and so can be tested but not proved.
    pub black_box: bool,
    /// Where it is written, as `FILE:LINE`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
}

impl Entry for Listing {
    fn key(&self) -> impl Ord {
        &self.rule
    }

    fn subject(&self) -> String {
        self.rule.clone()
    }

    fn status(&self) -> Status {
        Status::Holds
    }

    /// A line for each rule and nothing else, so that scripts can cut it.
    fn render(report: &Report<Self>, out: &mut fmt::Formatter) -> fmt::Result {
        let rows = report.results.iter().map(|listing| {
            let peer = listing.rule.rsplit_once('@').and_then(|(_, variant)| report.peers.get_key_value(variant));
            let origin = peer.map(|(peer, version)| format!("peer {peer} ({version})")).or(listing.source.clone());
            let mark = listing.known_wrong.then(|| "known to be wrong".into());
            let optional = [listing.domains.clone(), origin, mark].map(Option::unwrap_or_default);
            [listing.rule.clone(), listing.signature.clone()].into_iter().chain(optional).collect()
        });
        out.write_str(&table(&[], &[], rows))
    }
}
