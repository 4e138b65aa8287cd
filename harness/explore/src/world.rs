//! What exists at each point of a program, and what may safely be done with it.
//!
//! A program is generated before it runs, so this goes by what the documentation says and errs towards caution: once
//! anything may have released an object, it is in doubt for good.

use cushare_cuda::{ArgKind, Call, Effect, Fallback, Kind, Resource, Scope, Traits, table};

use crate::program::{Given, Group, Id, Line, Program, Role};

#[derive(Debug, Clone)]
pub struct Object {
    pub id: Id,
    pub kind: Kind,
    pub role: Role,
    pub size: i64,
    /// Its origin and history, in words. Coverage is counted by these.
    pub class: String,
    /// The first object of its line of descent: every export and import of one allocation has the same.
    pub family: Id,
    /// The pool that it was allocated from.
    pub pool: Option<Id>,
    /// The call that made it.
    pub maker: &'static Call,
    /// Processes in which something may have released it.
    pub released_in: Vec<Role>,
    /// It was given whole to a call that frees a pool's memory.
    pub freed: bool,
    /// A call has set who may access it.
    pub granted: bool,
    /// Released, and its address or number may since have gone to something else.
    pub stale: bool,
    /// A kernel may touch it whenever its name is set.
    pub trusted: bool,
    /// The CPU may touch it whenever its name is set.
    pub on_host: bool,
}

#[derive(Debug, Default)]
pub struct World {
    pub objects: Vec<Object>,
    program: Program,
    group: Group,
}

impl Object {
    /// Whether `role` can pass it to a call with no risk beyond an error code, and with the same result each time.
    pub fn is_usable_by(&self, role: Role) -> bool {
        match self.kind.info().scope {
            Scope::Heap => self.role.process() == role.process() && self.released_in.is_empty(),
            Scope::Sent => !self.released_in.contains(&role.process()),
            _ => !self.stale,
        }
    }

    pub fn class_for(&self, role: Role) -> String {
        let foreign = self.role.process() != role.process();
        match self.kind {
            Kind::Pointer if foreign => "another process's pointer".into(),
            _ if foreign => format!("{}, from another process", self.class),
            _ => self.class.clone(),
        }
    }

    fn mark(&mut self, history: &str) {
        if !self.class.contains(history) {
            self.class += &format!(", {history}");
        }
    }
}

impl World {
    pub fn get(&self, id: Id) -> &Object {
        &self.objects[id.0]
    }

    /// Whether the pool has memory that may not have been freed.
    pub fn is_in_use(&self, pool: Id) -> bool {
        self.objects.iter().any(|object| object.pool == Some(pool) && !object.freed)
    }

    pub fn length(&self) -> usize {
        self.program.length() + self.group.len()
    }

    /// Adds a line that stands alone.
    pub fn step(&mut self, role: Role, name: &str, args: &[(&'static str, Given)]) -> Id {
        let id = self.line(role, name, args);
        self.end_group();
        id
    }

    pub fn end_group(&mut self) {
        self.program.groups.extend(Some(std::mem::take(&mut self.group)).filter(|group| !group.is_empty()));
    }

    pub fn finish(mut self) -> Program {
        self.end_group();
        self.program
    }

    /// Adds a line to the open group. Returns what it makes, if it makes anything.
    pub fn line(&mut self, role: Role, name: &str, args: &[(&'static str, Given)]) -> Id {
        let id = Id(self.objects.len());
        let Some(call) = table::find(name) else { unreachable!("{name} is not in the call table") };
        let is_default = |&(name, given): &(&str, Given)| {
            call.args().iter().any(|arg| {
                arg.name == name && matches!((arg.default, given), (Fallback::Number(a), Given::Number(b)) if a == b)
            })
        };
        let args = args.iter().copied().filter(|arg| !is_default(arg)).collect();
        let mut line = Line { role, call, args, out: None, about: String::new() };
        line.about = line.objects().map(|id| self.get(id).class_for(role)).collect::<Vec<_>>().join(" and ");
        self.disturb(&line);
        let makes = matches!(call.effect, Effect::Makes(..)) || !call.has_value();
        // A second name for the same memory would escape the book-keeping.
        if let Some(kind) =
            line.out_kind().filter(|&kind| makes && (kind != Kind::Pointer || call.effect != Effect::None))
        {
            line.out = Some(id);
            self.make(id, kind, &line);
        }
        self.group.push(line);
        id
    }

    fn make(&mut self, id: Id, kind: Kind, line: &Line) {
        let (call, process) = (line.call, line.role.process());
        let source = line.objects().map(|id| self.get(id)).filter(|object| object.kind != Kind::Stream).last().cloned();
        let constants = call.args().into_iter().filter_map(|arg| match (arg.kind, line.number(arg.name)) {
            (ArgKind::Constant(set), Some(number)) => {
                Some(set.short_name(number).map_or(format!("{} {number}", arg.name), Into::into))
            }
            _ => None,
        });
        let parts: Vec<String> = constants.chain(source.as_ref().map(|source| source.class.clone())).collect();
        let derived = source.as_ref().filter(|_| !matches!(call.effect, Effect::Makes(Resource::DeviceMemory, _)));
        let mut object = Object {
            id,
            kind,
            role: line.role,
            size: line.number("size").or(derived.map(|source| source.size)).unwrap_or(2 << 20),
            class: if parts.is_empty() { call.name.into() } else { format!("{}({})", call.name, parts.join(", ")) },
            family: derived.map_or(id, |source| source.family),
            pool: source.as_ref().filter(|_| derived.is_none()).map(|pool| pool.id),
            maker: call,
            released_in: Vec::new(),
            freed: false,
            granted: false,
            stale: false,
            trusted: false,
            on_host: false,
        };
        if call.size_args().len() > 1 {
            object.size = line.number("size").unwrap_or(4).min(1000);
        }
        for other in &mut self.objects {
            if other.family == object.family && other.maker.name == call.name && other.role.process() == process {
                other.mark("twice");
                object.mark("twice");
            }
            // A new address or allocation may take the place of a released one.
            other.stale |= kind == Kind::Pointer && other.released_in.contains(&process);
        }
        self.objects.push(object);
    }

    /// Notes what a line may do to the objects that it is given.
    fn disturb(&mut self, line: &Line) {
        let (call, process) = (line.call, line.role.process());
        let Some(target) = line.objects().next().map(|id| self.get(id).clone()) else { return };
        let releases = matches!(call.effect, Effect::Releases(_));
        let reshapes = matches!(call.effect, Effect::Makes(Resource::Mapping | Resource::Registration, _))
            || call.traits.has(Traits::SETS_ACCESS);
        if !(releases || reshapes) || (target.kind == Kind::Pointer && target.role.process() != process) {
            return;
        }
        let is_whole = line.args.iter().any(|&(_, given)| given == Given::Object(target.id, 0));
        self.objects[target.id.0].freed |= is_whole && matches!(call.name, "cuMemFree" | "cuMemFreeAsync");
        self.objects[target.id.0].granted |= call.traits.has(Traits::SETS_ACCESS);
        let mapped = line.objects().nth(1).map(|id| self.get(id).class.clone());
        for object in
            self.objects.iter_mut().filter(|object| object.family == target.family || target.kind == Kind::Pool)
        {
            (object.trusted, object.on_host) = (false, false);
            // Names for one import, or for one pool, may be one object to the driver. A handle stands for its memory.
            let same = object.kind == target.kind && object.family == target.family && object.role.process() == process;
            let alias = same && matches!(target.kind, Kind::Pointer | Kind::Pool);
            let handle = object.kind.is_blob() && object.family == target.family && object.role.process() == process;
            if releases && (object.id == target.id || alias || handle) {
                object.released_in.push(process);
            }
            if object.id == target.id || alias {
                let place = line.number("location").map(|location| format!(" {location}")).unwrap_or_default();
                let access = line.number("access").map(|access| format!(" to {access}")).unwrap_or_default();
                object.mark(
                    &mapped
                        .as_ref()
                        .map_or(format!("after {}{place}{access}", call.name), |class| format!("mapping {class}")),
                );
            } else if releases && object.family == target.family && object.id > target.id {
                object.mark("its source released");
            }
        }
    }
}
