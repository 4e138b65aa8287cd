//! Reasons not to take a diff at face value.

use crate::{Comparison, Run};

/// What keeps the two runs from covering the same ground.
pub(super) fn partial(old: &Run, new: &Run) -> Vec<String> {
    let mut warnings = Vec::new();
    for (side, run) in [("old", old), ("new", new)] {
        if !run.complete {
            warnings.push(format!("the {side} run is incomplete"));
        }
        if let Some(shard) = run.partition.as_ref().filter(|_| old.partition != new.partition) {
            warnings.push(format!("the {side} run is only the shard {shard}; merge the shards first"));
        }
    }
    warnings
}

pub(super) fn about(comparisons: &[Comparison]) -> Vec<String> {
    let mut warnings = Vec::new();
    let mut warn = |warning: String| {
        if !warnings.contains(&warning) {
            warnings.push(warning);
        }
    };
    for comparison in comparisons.iter().filter(|comparison| comparison.compared > 0) {
        let (Some(old), Some(new)) = (&comparison.old, &comparison.new) else { continue };
        match (old.simulated, new.simulated) {
            (true, true) => warn("simulated drivers are compared, which says nothing about hardware".into()),
            (false, false) => {
                if let Some((a, b)) = old.gpu.as_ref().zip(new.gpu.as_ref()).filter(|(a, b)| a != b) {
                    warn(format!("the GPUs differ ({a} and {b}), so a change may not be the driver's"));
                }
            }
            _ => {
                let (model, real) = if old.simulated { (old, new) } else { (new, old) };
                warn(format!("{} is simulated and {} is measured, so this is no upgrade test", model.name, real.name));
            }
        }
        if old.settings() != new.settings() {
            let list = |settings: Vec<String>| if settings.is_empty() { "none".into() } else { settings.join(", ") };
            warn(format!("the layers or variables differ: {}, then {}", list(old.settings()), list(new.settings())));
        }
        if old.bits != new.bits {
            warn(format!("the widths differ ({} and {} bits)", old.bits, new.bits));
        }
    }
    warnings
}
