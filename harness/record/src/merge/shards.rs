//! Whether some shards make a whole.

use std::collections::{BTreeMap, BTreeSet};

/// A count comes from a file, so the missing shards cannot all be listed.
const LISTED: usize = 20;

/// `slice:2/3` as `("slice", 2, 3)`.
fn parse(shard: &str) -> Option<(&str, usize, usize)> {
    let (scheme, fraction) = shard.split_once(':')?;
    let (index, count) = fraction.split_once('/')?;
    let (index, count) = (index.parse().ok()?, count.parse().ok()?);
    (1..=count).contains(&index).then_some((scheme, index, count))
}

/// What these shards lack, as text, or `None` if they cover everything.
pub(super) fn missing(shards: &BTreeSet<String>) -> Option<String> {
    let mut splits = BTreeMap::<_, BTreeSet<_>>::new();
    for (scheme, index, count) in shards.iter().filter_map(|shard| parse(shard)) {
        splits.entry((scheme, count)).or_default().insert(index);
    }
    let Some((&(scheme, count), present)) = splits.iter().min_by_key(|((_, count), present)| count - present.len())
    else {
        return Some(format!("the rest of {}", shards.iter().cloned().collect::<Vec<_>>().join(", ")));
    };
    let absent = (1..=count).filter(|index| !present.contains(index)).take(LISTED);
    let listed = absent.map(|index| format!("{scheme}:{index}/{count}")).collect::<Vec<_>>().join(", ");
    match count - present.len() {
        0 => None,
        1..=LISTED => Some(listed),
        all => Some(format!("{listed} and {} more", all - LISTED)),
    }
}
