//! A generated program, and its text as a scenario.

use std::collections::{BTreeSet, HashMap};

use cushare_cuda::{ArgKind, Args, Call, Effect, Kernel, Kind, Resource, Value};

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

    fn declaration(self) -> (&'static str, Self) {
        match self {
            Self::Owner | Self::Peer => ("{}", self),
            Self::Second => (r#"{ boundary = "context", of = "peer" }"#, Self::Peer),
            Self::Bare => (r#"{ boundary = "thread", of = "peer", setup = "none" }"#, Self::Peer),
            Self::Child => (r#"{ boundary = "fork", of = "owner" }"#, Self::Owner),
        }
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

    fn argument(&self, name: &str, given: Given, names: &HashMap<Id, String>) -> String {
        let kind = self.call.args().iter().find(|arg| arg.name == name).map(|arg| arg.kind);
        match (given, kind) {
            (Given::Object(id, 0), _) => format!("\"{}\"", names.get(&id).map_or("unset", String::as_str)),
            (Given::Object(id, offset), _) => {
                format!("\"{} + {offset}\"", names.get(&id).map_or("unset", String::as_str))
            }
            (Given::Number(number), Some(ArgKind::Constant(set))) => {
                let bits: Option<Vec<&str>> =
                    (0..32).filter(|bit| number >> bit & 1 == 1).map(|bit| set.short_name(1 << bit)).collect();
                match (set.short_name(number), bits) {
                    (Some(name), _) => format!("\"{name}\""),
                    (None, Some(bits)) if name == "flags" && bits.len() > 1 => format!("{bits:?}"),
                    _ => number.to_string(),
                }
            }
            (Given::Number(number), Some(ArgKind::Kernel)) => {
                format!("\"{}\"", Kernel::from_index(number).map_or("", Kernel::name))
            }
            (Given::Number(bytes @ 1..), Some(ArgKind::Size)) if bytes % (1 << 20) == 0 => {
                format!("\"{}MiB\"", bytes >> 20)
            }
            (Given::Number(number), _) => number.to_string(),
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

    /// Its actors and steps. `ending(n)` gives further keys for step `n`, or `None` to leave the step out.
    pub fn body(&self, ending: impl Fn(usize) -> Option<String>) -> String {
        let (mut names, mut counts, mut roles, mut steps) =
            (HashMap::new(), HashMap::new(), BTreeSet::new(), String::new());
        let used: BTreeSet<Id> = self.lines().flat_map(Line::objects).collect();
        for (line, ending) in self.lines().enumerate().filter_map(|(at, line)| Some((line, ending(at)?))) {
            roles.extend([line.role, line.role.declaration().1]);
            let form = if line.call.is_verb() { "do" } else { "call" };
            steps += &format!("  {{ on = \"{}\", {form} = \"{}\"", line.role.name(), line.call.name);
            for &(name, given) in &line.args {
                steps += &format!(", {name} = {}", line.argument(name, given, &names));
            }
            if let Some(id) = line.out.filter(|id| used.contains(id)) {
                let count: &mut usize = counts.entry(line.noun()).or_default();
                *count += 1;
                let name = if *count == 1 { line.noun().into() } else { format!("{}{count}", line.noun()) };
                steps += &format!(", out = \"{name}\"");
                names.insert(id, name);
            }
            steps += &format!("{ending} }},\n");
        }
        let actors: String =
            roles.iter().map(|role| format!("actors.{} = {}\n", role.name(), role.declaration().0)).collect();
        format!("{actors}\nsteps = [\n{steps}]\n")
    }

    /// As a scenario that expects nothing in particular.
    pub fn text(&self) -> String {
        format!("title = \"A generated program\"\n\n{}", self.body(|_| Some(String::new())))
    }
}
