//! The sections of the page, which are grouped by domain.

use soundbits_transfer::Name;

use crate::words::groups;

/// With more than this many in a section, its groups start folded.
pub const MOST_UNFOLDED: usize = 40;

/// What a section has on one domain.
pub struct Group<'a, T> {
    pub domain: &'a str,
    pub is_open: bool,
    pub items: Vec<T>,
}

/// Groups items by the domain of their rules. Known bits come first.
pub fn by_domain<'a, T>(items: impl Iterator<Item = (&'a str, T)>) -> Vec<Group<'a, T>> {
    let (rules, mut items): (Vec<&str>, Vec<Option<T>>) = items.map(|(rule, item)| (rule, Some(item))).unzip();
    let places: Vec<usize> = (0..rules.len()).collect();
    let group = |places: Vec<&usize>| Group {
        domain: Name::parse(rules[*places[0]]).domain,
        is_open: rules.len() <= MOST_UNFOLDED,
        items: places.iter().filter_map(|&&at| items[at].take()).collect(),
    };
    let mut groups: Vec<_> = groups(&places, |&at| Name::parse(rules[at]).domain).into_iter().map(group).collect();
    groups.sort_by_key(|group| group.domain != Name::DEFAULT_DOMAIN);
    groups.iter_mut().take(1).for_each(|group| group.is_open = true);
    groups
}
