//! Puts the calls of several processes in one order that does not depend on their speeds, so that loops show.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use super::select::Happening;
use crate::objects::{Id, Objects};
use crate::signature::Purpose;
use crate::tracker::Event;

/// Drops the end of a process, or of a context, that no later call could notice.
fn without_idle_ends<'a>(mut kept: Vec<Happening<'a>>, objects: &Objects) -> Vec<Happening<'a>> {
    let mut owners = HashSet::new();
    kept.reverse();
    kept.retain(|happening| match happening {
        Happening::Call(event) if event.purpose() != Purpose::EndContext => {
            owners.extend(event.concerns().map(|id| objects.origin(id).caller.process));
            true
        }
        _ => owners.contains(&happening.process()),
    });
    kept.reverse();
    kept
}

/// Whether it has to keep its place among the calls of all processes.
fn is_fence(happening: &Happening<'_>) -> bool {
    let Happening::Call(event) = happening else { return true };
    !event.succeeded() || event.purpose() == Purpose::EndContext || event.name() == "cuMemPoolDestroy"
}

/// Whether it leaves its shared object as other processes find it.
fn commutes(event: &Event<'_>, objects: &Objects) -> bool {
    match event.purpose() {
        Purpose::Export | Purpose::Import | Purpose::Touch => true,
        _ => !event.released.is_empty() && event.released.iter().all(|&id| objects[id].origin != id),
    }
}

/// For each call, the earlier ones that it must follow, beside those of its own process.
fn dependencies(kept: &[Happening<'_>], objects: &Objects) -> Vec<Vec<usize>> {
    #[derive(Default)]
    struct History {
        last_change: Option<usize>,
        since: Vec<usize>,
    }
    let (mut histories, mut makers) = (HashMap::<Id, History>::new(), HashMap::new());
    let (mut latest, mut fence) = (BTreeMap::new(), None);
    let mut all = Vec::new();
    for (at, happening) in kept.iter().enumerate() {
        let mut after = Vec::from_iter(fence);
        if is_fence(happening) {
            after.extend(latest.values());
            fence = Some(at);
        }
        if let Happening::Call(event) = happening {
            after.extend(event.given().filter_map(|id| makers.get(&id)));
            if let Some(made) = event.made {
                makers.entry(made).or_insert(at);
            }
            if let Some(subject) = event.made.or(event.concerns().last()) {
                let history = histories.entry(objects[subject].origin).or_default();
                after.extend(history.last_change);
                if commutes(event, objects) {
                    history.since.push(at);
                } else {
                    after.append(&mut history.since);
                    history.last_change = Some(at);
                }
            }
        }
        latest.insert(happening.process(), at);
        all.push(after);
    }
    all
}

/// The process that joined last goes first whenever it can, so a consumer takes each thing as soon as it is there.
pub fn settle<'a>(kept: Vec<Happening<'a>>, objects: &Objects) -> Vec<Happening<'a>> {
    let kept = without_idle_ends(kept, objects);
    let mut waits_for = dependencies(&kept, objects);
    let (mut queues, mut places) = (Vec::<VecDeque<usize>>::new(), HashMap::new());
    let by_first_export =
        kept.iter().filter(|one| matches!(one, Happening::Call(event) if event.purpose() == Purpose::Export));
    for happening in by_first_export.chain(&kept) {
        let count = places.len();
        places.entry(happening.process()).or_insert(count);
    }
    queues.resize_with(places.len(), VecDeque::new);
    for (at, happening) in kept.iter().enumerate() {
        queues[places[&happening.process()]].push_back(at);
    }

    let mut left: Vec<Option<Happening<'_>>> = kept.into_iter().map(Some).collect();
    let mut settled = Vec::new();
    'next: loop {
        for queue in queues.iter_mut().rev() {
            let Some(&at) = queue.front() else { continue };
            while waits_for[at].pop_if(|earlier| left[*earlier].is_none()).is_some() {}
            if waits_for[at].is_empty() {
                queue.pop_front();
                settled.extend(left[at].take());
                continue 'next;
            }
        }
        return settled;
    }
}
