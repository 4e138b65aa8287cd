use crate::exit::{Failure, Status};
pub fn repro(_: &crate::args::ReproArgs, _: cushare_scenario::Embedded) -> Result<Status, Failure> {
    todo!()
}
