//! From the command line to what the runner takes.

use cushare_runner as runner;

use crate::args::{RunArgs, Scope, Selection};

impl From<&Selection> for runner::Selection {
    fn from(args: &Selection) -> Self {
        let mut selection = Self::default();
        selection.sources.paths.clone_from(&args.sources.paths);
        selection.sources.matrix.clone_from(&args.sources.matrix);
        selection.tag.clone_from(&args.tag);
        selection.cell.clone_from(&args.cell);
        selection.filterset.clone_from(&args.filterset);
        selection.partition.clone_from(&args.partition);
        selection.runtime.clone_from(&args.runtime);
        selection
    }
}

impl From<&Scope> for runner::Scope {
    fn from(args: &Scope) -> Self {
        let mut scope = Self::default();
        scope.selection = (&args.selection).into();
        scope.driver.clone_from(&args.driver);
        scope.bits.clone_from(&args.bits);
        scope.baseline.clone_from(&args.baseline);
        scope.node.clone_from(&args.node);
        scope.allow_faults = args.allow_faults;
        scope.resolve = args.resolve;
        scope.gpus.clone_from(&args.gpus);
        scope.accepted.clone_from(&args.accepted);
        scope
    }
}

impl From<&RunArgs> for runner::Request {
    fn from(args: &RunArgs) -> Self {
        let mut request = Self::default();
        request.scope = (&args.scope).into();
        request.repeats.retries = args.retries;
        request.repeats.stress_count = args.stress_count;
        request.out.clone_from(&args.out);
        request.resume = args.resume;
        request.fast = args.fast;
        request.compact = args.compact;
        request.jobs = args.jobs.map(usize::from);
        request.shuffle = args.shuffle;
        request.start_timeout = Some(args.start_timeout);
        request
    }
}
