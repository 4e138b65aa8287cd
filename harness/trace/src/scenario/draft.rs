//! A step whose objects have no names yet.

use cushare_cuda::{Call, table};

use super::actors::ActorId;
use crate::objects::Id;
use crate::tracker::Operand;

#[derive(Debug, Clone)]
pub struct Draft {
    pub actor: ActorId,
    pub call: &'static Call,
    pub symbol: Option<String>,
    pub args: Vec<(&'static str, Operand)>,
    pub nulls: Vec<&'static str>,
    pub out: Option<Id>,
    pub code: u32,
    pub value: Option<i64>,
}

impl Draft {
    pub fn new(actor: ActorId, name: &str, args: &[(&'static str, Operand)]) -> Self {
        let call = table::find(name).expect("this crate names only calls that are in the table");
        Self { actor, call, symbol: None, args: args.into(), nulls: Vec::new(), out: None, code: 0, value: None }
    }

    pub fn objects(&self) -> impl Iterator<Item = Id> {
        self.args.iter().filter_map(|(_, operand)| if let Operand::Object(id, _) = operand { Some(*id) } else { None })
    }
}
