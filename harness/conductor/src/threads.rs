//! Work on several threads at once, on a host that may refuse to start one.

use std::io;

use parking_lot::RwLock;

/// Runs `work` on each item, all released together, and returns the results in order.
///
/// If a thread cannot be started, none of the work is done.
pub fn side_by_side<I: Send, T: Send>(
    items: impl IntoIterator<Item = I>,
    work: impl Fn(I) -> T + Sync,
) -> io::Result<Vec<T>> {
    let all_started = RwLock::new(false);
    std::thread::scope(|scope| {
        let mut gate = all_started.write();
        let mut threads = Vec::new();
        for item in items {
            let (all_started, work) = (&all_started, &work);
            let spawned = std::thread::Builder::new().spawn_scoped(scope, move || {
                let go = *all_started.read();
                go.then(|| work(item))
            });
            threads.push(spawned.map_err(|error| io::Error::other(format!("could not start a thread: {error}")))?);
        }
        *gate = true;
        drop(gate);
        let results =
            threads.into_iter().map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        Ok(results.flatten().collect())
    })
}
