//! A generated program, and its text as a scenario.

use std::collections::{BTreeSet, HashMap};

use cushare_cuda::{Args, Call, Effect, Kind, Resource, Value};
use cushare_scenario::syntax::{Actor, Document, Item, Step};
use cushare_scenario::{Boundary, Operand, Setup};

/// Every generated program draws its actors from these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    Owner,
    Peer,
    /// A thread of the peer, with a context of its own.
    Second,
    /// A thread of the peer, with no context.
    Bare,
    /// Forked from the owner.
    Child,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Owner => "owner",
            Self::Peer => "peer",
            Self::Second => "second",
            Self::Bare => "bare",
            Self::Child => "child",
        }
    }

    pub fn process(self) -> Self {
        if matches!(self, Self::Second | Self::Bare) { Self::Peer } else { self }
    }

    /// The actor that it is a thread or a fork of.
    fn parent(self) -> Option<Self> {
        match self {
            Self::Owner | Self::Peer => None,
            Self::Second | Self::Bare => Some(Self::Peer),
            Self::Child => Some(Self::Owner),
        }
    }

    fn actor(self) -> Actor {
        let boundary = match self {
            Self::Owner | Self::Peer => Boundary::Process,
            Self::Second => Boundary::Context,
            Self::Bare => Boundary::Thread,
            Self::Child => Boundary::Fork,
        };
        let setup = (self == Self::Bare).then_some(Setup::None);
        Actor { setup, ..Actor::new(self.name(), boundary, self.parent().map(Self::name)) }
    }
}

/// Names something that a line made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Given {
    Number(i64),
    /// An object, plus an offset.
    Object(Id, i64),
}

#[derive(Debug, Clone)]
pub struct Line {
    pub role: Role,
    pub call: &'static Call,
    pub args: Vec<(&'static str, Given)>,
    pub out: Option<Id>,
    /// What its objects were when it was generated, in words.
    pub about: String,
}

/// Lines that are safe, or give the same result each time, only together: a write and its synchronisation, a wait
/// and its release. Shrinking keeps or drops a group whole.
pub type Group = Vec<Line>;

#[derive(Debug, Clone, Default)]
pub struct Program {
    pub groups: Vec<Group>,
}

impl Line {
    pub fn objects(&self) -> impl Iterator<Item = Id> {
        self.args.iter().filter_map(|(_, given)| match given {
            Given::Object(id, _) => Some(*id),
            Given::Number(_) => None,
        })
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        self.args.iter().find_map(|&(known, given)| match given {
            Given::Number(number) if known == name => Some(number),
            _ => None,
        })
    }

    pub fn out_kind(&self) -> Option<Kind> {
        let constants =
            self.args.iter().filter_map(|(name, _)| Some(((*name).to_owned(), Value::Number(self.number(name)?))));
        self.call.out_kind(&Args(constants.collect()))
    }

    fn noun(&self) -> &'static str {
        match (self.out_kind(), self.call.effect) {
            (_, Effect::Makes(Resource::ImportedMemory, _)) => "view",
            (_, Effect::Makes(Resource::Reservation, _)) => "range",
            (kind, _) => kind.map_or("handle", |kind| kind.info().stem),
        }
    }
}

impl Program {
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.groups.iter().flatten()
    }

    /// How many steps it has.
    pub fn length(&self) -> usize {
        self.lines().count()
    }

    /// The program less the groups that `keep` turns down, and less every group that needs what those made.
    pub fn retain(&self, keep: impl Fn(usize) -> bool) -> Self {
        let (mut made, mut groups) = (BTreeSet::new(), Vec::new());
        for (at, group) in self.groups.iter().enumerate() {
            let own: Vec<Id> = group.iter().filter_map(|line| line.out).collect();
            if keep(at) && group.iter().flat_map(Line::objects).all(|id| made.contains(&id) || own.contains(&id)) {
                made.extend(own);
                groups.push(group.clone());
            }
        }
        Self { groups }
    }

    /// As a scenario. `finish` completes step `n`, or returns false to leave it out.
    pub(crate) fn document(&self, title: &str, finish: impl Fn(usize, &mut Step) -> bool) -> Document {
        let (mut names, mut counts) = (HashMap::<Id, String>::new(), HashMap::<&str, usize>::new());
        let (mut roles, mut steps) = (BTreeSet::new(), Vec::new());
        let used: BTreeSet<Id> = self.lines().flat_map(Line::objects).collect();
        for (at, line) in self.lines().enumerate() {
            let mut step = Step::new(line.role.name(), line.call);
            if !finish(at, &mut step) {
                continue;
            }
            roles.insert(line.role);
            roles.extend(line.role.parent());
            for &(name, given) in &line.args {
                let operand = match given {
                    Given::Number(number) => Operand::Number(number),
                    Given::Object(id, offset) => {
                        Operand::Name(names.get(&id).map_or("unset", String::as_str).into(), offset)
                    }
                };
                step.args.push((name, operand));
            }
            if let Some(id) = line.out.filter(|id| used.contains(id)) {
                let count = counts.entry(line.noun()).or_default();
                *count += 1;
                let name = if *count == 1 { line.noun().into() } else { format!("{}{count}", line.noun()) };
                step.out = Some(name.clone());
                names.insert(id, name);
            }
            steps.push(Item::Step(step));
        }
        Document {
            title: title.into(),
            actors: roles.into_iter().map(Role::actor).collect(),
            steps,
            ..Document::default()
        }
    }

    /// As a scenario that expects nothing in particular.
    pub fn text(&self) -> String {
        self.document("A generated program", |_, _| true).to_string()
    }

    /// Its actors and steps. `ending(n)` gives further keys for step `n`, or `None` to leave the step out.
    #[deprecated(note = "use `text`")]
    pub fn body(&self, ending: impl Fn(usize) -> Option<String>) -> String {
        let mut endings = (0..self.length()).filter_map(&ending);
        let text = self.document("", |at, _| ending(at).is_some()).to_string();
        let line = |line: &str| match line.strip_suffix(" },") {
            Some(step) => format!("{step}{} }},\n", endings.next().unwrap_or_default()),
            None => format!("{line}\n"),
        };
        text.lines().skip(2).map(line).collect()
    }
}
