//! Which old environment each new one is compared with.

use cushare_cuda::Version;

use super::fleet::{Baseline, is_fleet, pair_fleets};
use crate::{Environment, Run};

/// Why two runs cannot be compared as asked.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum DiffError {
    #[error("the {side} run has no environment `{name}`; it has {}", .known.join(", "))]
    UnknownEnvironment { side: &'static str, name: String, known: Vec<String> },
    #[error(
        "cannot tell which environments to compare: the old run has {} and the new one has {}; \
         choose with --from and --to",
        .old.join(", "), .new.join(", ")
    )]
    Ambiguous { old: Vec<String>, new: Vec<String> },
}

/// An old and a new environment, of which one may be absent.
pub(super) type Pair<'a> = (Option<&'a Environment>, Option<&'a Environment>);

/// Tried in order, on environments of one width. A rule pairs two only if it gives neither another choice.
const RULES: [fn(&Environment, &Environment) -> bool; 6] = [
    |a, b| a.name == b.name,
    |a, b| same_node(a, b) && a.base_name() == b.base_name(),
    |a, b| same_node(a, b) && both_usable(a, b) && a.simulated == b.simulated,
    |a, b| both_usable(a, b) && a.simulated == b.simulated && a.driver.is_some() && a.driver == b.driver,
    |a, b| both_usable(a, b) && a.simulated == b.simulated,
    both_usable,
];

fn same_node(a: &Environment, b: &Environment) -> bool {
    a.node.is_some() && a.node == b.node
}

fn both_usable(a: &Environment, b: &Environment) -> bool {
    a.is_usable() && b.is_usable()
}

/// The baseline's environment to judge `environment` against. Hardware is never judged against a simulation.
pub fn counterpart<'a>(baseline: &'a Run, environment: &Environment) -> Option<&'a Environment> {
    counterparts(baseline, std::slice::from_ref(environment)).pop()?
}

/// The [`counterpart`] of each.
pub fn counterparts<'a>(baseline: &'a Run, environments: &[Environment]) -> Vec<Option<&'a Environment>> {
    let fleet =
        (is_fleet(baseline) || environments.iter().any(|one| one.placement.is_some())).then(|| Baseline::new(baseline));
    let find = |new: &Environment| match &fleet {
        Some(fleet) => fleet.partner(new).filter(|old| old.is_usable() && (new.simulated || !old.simulated)),
        None => by_rules(baseline, new),
    };
    environments.iter().map(find).collect()
}

fn by_rules<'a>(baseline: &'a Run, environment: &Environment) -> Option<&'a Environment> {
    let fits = |old: &&Environment| old.bits == environment.bits && (environment.simulated || !old.simulated);
    let candidates: Vec<_> = baseline.environments.iter().filter(fits).collect();
    let found = RULES.iter().find_map(|rule| only(candidates.iter().filter(|old| rule(old, environment))));
    found.copied().filter(|old| old.is_usable())
}

pub(super) fn pair<'a>(
    old: &'a Run,
    new: &'a Run,
    from: Option<&str>,
    to: Option<&str>,
) -> Result<Vec<Pair<'a>>, DiffError> {
    let from = from.map(|name| find(old, "old", name)).transpose()?;
    let to = to.map(|name| find(new, "new", name)).transpose()?;
    // Within one run, an environment would otherwise be its own best partner.
    let others = |run: &'a Run, chosen: &Environment| -> Vec<_> {
        run.environments.iter().filter(|&other| !std::ptr::eq(other, chosen)).collect()
    };
    Ok(match (from, to) {
        (Some(_), Some(_)) => vec![(from, to)],
        (Some(from), None) if is_fleet(new) => {
            let peers = others(new, from)
                .into_iter()
                .filter(|other| (other.bits, other.is_pair()) == (from.bits, from.is_pair()));
            peers.map(|other| (Some(from), Some(other))).collect()
        }
        (Some(from), None) => {
            pair_all(vec![from], others(new, from))?.into_iter().filter(|pair| pair.0.is_some()).collect()
        }
        (None, Some(to)) => pair_all(others(old, to), vec![to])?.into_iter().filter(|pair| pair.1.is_some()).collect(),
        (None, None) if is_fleet(old) || is_fleet(new) => pair_fleets(old, new),
        (None, None) => pair_all(old.environments.iter().collect(), new.environments.iter().collect())?,
    })
}

/// By name, or else by the start of a 64-bit driver's version, such as `580`.
fn find<'a>(run: &'a Run, side: &'static str, name: &str) -> Result<&'a Environment, DiffError> {
    let by_version = || {
        let wanted: Version = name.parse().ok()?;
        let fits = |version: Version| version.compare_to(wanted.parts()).is_eq();
        only(run.environments.iter().filter(|other| other.bits == 64 && other.version().is_some_and(fits)))
    };
    let unknown = || DiffError::UnknownEnvironment { side, name: name.into(), known: names(&run.environments) };
    run.environment(name).or_else(by_version).ok_or_else(unknown)
}

fn pair_all<'a>(mut old: Vec<&'a Environment>, mut new: Vec<&'a Environment>) -> Result<Vec<Pair<'a>>, DiffError> {
    let mut pairs = Vec::new();
    for rule in RULES {
        apply(rule, &mut old, &mut new, &mut pairs);
    }
    let open = |side: &[&'a Environment], other: &[&Environment]| {
        names(side.iter().copied().filter(|a| other.iter().any(|b| a.bits == b.bits && both_usable(a, b))))
    };
    if !open(&old, &new).is_empty() {
        return Err(DiffError::Ambiguous { old: open(&old, &new), new: open(&new, &old) });
    }
    pairs.extend(old.into_iter().map(|old| (Some(old), None)));
    pairs.extend(new.into_iter().map(|new| (None, Some(new))));
    Ok(pairs)
}

fn apply<'a>(
    rule: fn(&Environment, &Environment) -> bool,
    old: &mut Vec<&'a Environment>,
    new: &mut Vec<&'a Environment>,
    pairs: &mut Vec<Pair<'a>>,
) {
    let fits = |a: &Environment, b: &Environment| a.bits == b.bits && rule(a, b);
    let partner = |&a: &&'a Environment| {
        let b = *only(new.iter().filter(|b| fits(a, b)))?;
        only(old.iter().filter(|a| fits(a, b))).map(|_| (a, b))
    };
    let found: Vec<_> = old.iter().filter_map(partner).collect();
    old.retain(|environment| !found.iter().any(|(a, _)| a.name == environment.name));
    new.retain(|environment| !found.iter().any(|(_, b)| b.name == environment.name));
    pairs.extend(found.into_iter().map(|(a, b)| (Some(a), Some(b))));
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

fn names<'a>(environments: impl IntoIterator<Item = &'a Environment>) -> Vec<String> {
    const MOST: usize = 24;
    let mut names = environments.into_iter().map(|environment| environment.name.clone());
    let first: Vec<String> = names.by_ref().take(MOST).collect();
    first
        .into_iter()
        .chain(Some(names.count()).filter(|&rest| rest > 0).map(|rest| format!("and {rest} more")))
        .collect()
}
