//! Runs one program on both drivers at once, and compares.

use cushare_conductor::{Driver, Host, Options, Provision, side_by_side};
use cushare_cuda::Param;
use cushare_record::{Outcome, Verdict};
use cushare_scenario::{Embedded, load_text};

use crate::program::{Line, Program};
use crate::recipes::WORD_STEP;

/// What one step came to, less anything that may differ between two runs on one driver.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Seen {
    /// `None` if the step could not be taken.
    pub outcome: Option<Outcome>,
    pub value: Option<i64>,
}

/// What each driver did at each step.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trial(pub [Vec<Seen>; 2]);

#[derive(Debug, Clone, Copy)]
pub struct Bench<'a> {
    pub host: &'a Host,
    pub drivers: [&'a Driver; 2],
}

/// Why a program has no result.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Untried {
    Cancelled,
    Failed(String),
}

impl Trial {
    /// The first step at which the drivers differ. Later differences mostly follow from it.
    pub fn difference(&self) -> Option<(usize, [Seen; 2])> {
        self.0[0].iter().zip(&self.0[1]).map(|(a, b)| [*a, *b]).enumerate().find(|(_, [a, b])| a != b)
    }
}

fn is_read(line: &Line) -> bool {
    line.call.params.iter().any(|param| matches!(param, Param::Sink))
}

impl Bench<'_> {
    pub fn run(&self, program: &Program, provision: Provision) -> Result<Trial, Untried> {
        let plans = load_text("explore", &program.text(), &Embedded::default());
        let plan =
            plans.map_err(|problems| Untried::Failed(problems.iter().map(ToString::to_string).collect()))?.remove(0);
        let written: Vec<i64> =
            program.lines().filter_map(|line| line.number("value")).filter(|&word| word >= WORD_STEP).collect();
        let run = |driver: &Driver| {
            let options = Options { provision, keep_going: true, allow_faults: false };
            let cell = self.host.run(&plan, driver, 64, options).map_err(|_| Untried::Cancelled)?;
            if matches!(cell.verdict, Verdict::Skip | Verdict::Error) {
                return Err(Untried::Failed(format!("on {}: {}", driver.name, cell.reason.unwrap_or_default())));
            }
            let seen = |(step, line): (&cushare_record::Step, &Line)| {
                let (outcome, value) = step.observed();
                // Memory that the program has not written holds anything.
                Seen {
                    outcome,
                    value: value.filter(|value| !is_read(line) || written.contains(&(value - value % WORD_STEP))),
                }
            };
            Ok(cell.steps.iter().zip(program.lines()).map(seen).collect())
        };
        let runs = side_by_side(self.drivers, run).map_err(|error| Untried::Failed(error.to_string()))?;
        let Ok([first, second]) = <[_; 2]>::try_from(runs) else { unreachable!("each driver has one run") };
        Ok(Trial([first?, second?]))
    }
}
