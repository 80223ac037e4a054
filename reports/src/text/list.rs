//! A list of rules, for people.

use std::fmt;

use soundbits_transfer::Name;

use super::layout::table;
use super::report::Render;
use crate::Report;
use crate::list::Listing;

impl Render for Listing {
    /// A line for each rule and nothing else, so that scripts can cut it.
    fn render(report: &Report<Self>, out: &mut fmt::Formatter) -> fmt::Result {
        let rows = report.results.iter().map(|listing| {
            let peer = Name::parse(&listing.rule).variant.and_then(|variant| report.peers.get_key_value(variant));
            let origin = peer.map(|(peer, version)| format!("peer {peer} ({version})")).or(listing.source.clone());
            let mark = listing.known_wrong.then(|| "known to be wrong".into());
            let optional = [listing.domains.clone(), origin, mark].map(Option::unwrap_or_default);
            [listing.rule.clone(), listing.signature.clone()].into_iter().chain(optional).collect()
        });
        out.write_str(&table(&[], &[], rows))
    }
}
