//! Every form of condition, and axes.

use cushare_scenario::Facts;
use rstest::rstest;

use crate::support::{facts, load, scenario};

fn unmet(condition: &str, facts: &Facts) -> Option<String> {
    let head = format!("matrix.way = ['ipc', 'vmm']\nrequires = {condition}");
    load(&scenario(&head, "{ call = 'cuInit' }")).unwrap()[0].unmet(facts, |_| facts)
}

#[rstest]
#[case("{}", true)]
#[case("{ driver = '580.178.04' }", true)]
#[case("{ driver = '580.178.4' }", true)]
#[case("{ driver = 580 }", true)]
#[case("{ driver = '>580' }", false)]
#[case("{ driver = '<=580' }", true)]
#[case("{ driver = '!=580' }", false)]
#[case("{ driver = '>580.95' }", true)]
#[case("{ driver = '>=550.54.14, <595' }", true)]
#[case("{ driver = '>= 550 , < 580' }", false)]
#[case("{ driver = ['<500', '580'] }", true)]
#[case("{ kernel_driver = '<580' }", true)]
#[case("{ cuda = 13.0 }", true)]
#[case("{ cuda = '>=12.10' }", true)]
#[case("{ compute_capability = '>=10.0' }", false)]
#[case("{ bits = 32 }", false)]
#[case("{ bits = [32, 64] }", true)]
#[case("{ gpus = '>=2' }", false)]
#[case("{ attributes = 'unified_addressing' }", true)]
#[case("{ attributes = ['UNIFIED_ADDRESSING', 'CU_DEVICE_ATTRIBUTE_INTEGRATED'] }", false)]
#[case("{ attributes = ['MANAGED_MEMORY'] }", false)]
#[case("{ imex = true }", false)]
#[case("{ peer_access = false, pidfd = true }", true)]
#[case("{ way = 'vmm' }", false)]
#[case("{ way = ['vmm', 'ipc'] }", true)]
#[case("{ bits = 64, gpus = 2 }", false)]
#[case("[{ gpus = 2 }, { bits = 64 }]", true)]
fn a_condition_is_judged(#[case] condition: &str, #[case] holds: bool) {
    assert_eq!(unmet(condition, &facts()).is_none(), holds);
}

#[test]
fn the_reason_says_what_is_here() {
    assert_eq!(unmet("{ gpus = '>=2' }", &facts()).unwrap(), "needs gpus >=2 (here: 1)");
    let nameless = Facts { driver: None, ..facts() };
    assert_eq!(unmet("{ driver = '<595' }", &nameless).unwrap(), "needs driver <595 (here: unknown)");
}

#[test]
fn axes_make_ids_and_leave_out_cells_and_steps() {
    let head = "matrix.way = ['ipc', 'vmm']\nmatrix.size = [4, 8]\nexclude = { way = 'vmm', size = 8 }";
    let steps = "{ call = 'cuMemAlloc', size = '{size}' }, { when = { way = 'vmm' }, call = 'cuInit' }";
    let plans = load(&scenario(head, steps)).unwrap();
    let cells: Vec<_> = plans.iter().map(|plan| (plan.id.as_str(), plan.steps.len())).collect();
    assert_eq!(cells, [("test[size=4,way=ipc]", 1), ("test[size=8,way=ipc]", 1), ("test[size=4,way=vmm]", 2)]);
    assert_eq!(plans[1].steps[0].invocation().unwrap().constants().number("size"), 8);
}
