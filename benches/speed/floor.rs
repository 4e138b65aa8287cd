//! What a context costs, in processes that do nothing else.

use std::time::Instant;

use cushare_conductor::{Driver, Host};
use cushare_record::Verdict;
use cushare_scenario::{Embedded, load_text};

use crate::{Fallible, Options};

const ONE_CONTEXT: &str = "title = 'A context'\nsteps = [{ call = 'cuCtxSynchronize' }]";

/// Prints the seconds that each context takes at several degrees of parallelism, and returns the least.
pub fn context_cost(options: &Options) -> Fallible<f64> {
    let (host, driver) = (Host::new(options.cushare.clone())?, Driver::parse(&options.driver)?);
    let plan = load_text("floor", ONE_CONTEXT, &Embedded::default()).map_err(|mut problems| problems.remove(0))?.remove(0);
    host.probe(&driver.library, 64);
    let mut best = f64::INFINITY;
    for (at_once, rounds) in [(1, 6), (4, 3), (8, 3), (16, 2)] {
        let work = || (0..rounds).all(|_| host.run(&plan, &driver, 64, Default::default()).is_ok_and(|cell| cell.verdict == Verdict::Pass));
        let started = Instant::now();
        let made = std::thread::scope(|scope| {
            let workers: Vec<_> = (0..at_once).map(|_| scope.spawn(work)).collect();
            workers.into_iter().all(|worker| worker.join().unwrap_or(false))
        });
        if !made {
            return Err(format!("{} cannot make a context", options.driver).into());
        }
        let each = started.elapsed().as_secs_f64() / f64::from(at_once * rounds);
        println!("a process with a context, {at_once:2} at a time: {:5.1} ms each", each * 1000.0);
        best = best.min(each);
    }
    Ok(best)
}
