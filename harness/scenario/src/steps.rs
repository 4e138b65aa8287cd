//! Expands a cell's steps: fragments, groups and repeats.

use cushare_cuda::{Api, Call, Param, Reading};
use cushare_record::{Expected, ValueRange};

use crate::condition::Axis;
use crate::fragments::{Fragments, SHARED_KEYS};
use crate::names::Names;
use crate::node::{Bindings, Node};
use crate::problem::Problems;
use crate::{
    Action, Condition, Flow, Measure, Plan, Problem, Rule, Site, Step, check, expect, invocation, limits, watch,
};

pub const FORMS: [&str; 6] = ["call", "do", "use", "check", "steps", "together"];
const ANY_STEP: [&str; 4] = ["on", "repeat", "when", "main"];
const JUDGED: [&str; 3] = ["expect", "decides", "during"];

/// What a step inherits from those around it.
#[derive(Clone, Default)]
struct Scope {
    actor: Option<usize>,
    /// Set where the `on` above was wrong, so that it is reported once.
    actor_is_wrong: bool,
    /// The outermost `use`.
    site: Option<Site>,
    /// The fragments being expanded, outermost first.
    path: Vec<String>,
    depth: usize,
}

pub struct Expander<'a, 'b> {
    pub plan: &'a mut Plan,
    pub axes: &'a [Axis],
    pub bindings: &'a Bindings,
    pub fragments: &'a mut Fragments<'b>,
    pub problems: &'a mut Problems,
    pub names: Names,
    /// The step marked `main` in the fragment being expanded.
    pub main: Option<usize>,
    /// Counts groups and empty fragments too, which could otherwise multiply for ever.
    pub visited: usize,
}

impl Expander<'_, '_> {
    pub fn expand(mut self, steps: &Node) {
        let only = (self.plan.actors.len() == 1).then_some(0);
        self.plan.flow = Flow::Sequence(self.list(steps, &Scope { actor: only, ..Scope::default() }));
    }

    fn list(&mut self, steps: &Node, scope: &Scope) -> Vec<Flow> {
        steps.items().iter().filter_map(|step| self.step(step, scope)).collect()
    }

    fn refuse<T>(&mut self, problem: Problem) -> Option<T> {
        self.problems.add(problem);
        None
    }

    fn step(&mut self, node: &Node, outer: &Scope) -> Option<Flow> {
        self.visited += 1;
        if self.visited > 5 * limits::STEPS || self.plan.steps.len() >= limits::STEPS {
            let site = Site::start_of(&self.plan.source);
            return self.refuse(Problem::at(&site, format!("a cell is over the limit of {} steps", limits::STEPS)));
        }
        if outer.depth > limits::NESTING {
            return self.refuse(Problem::at(&node.site, format!("this is nested more than {} deep", limits::NESTING)));
        }
        self.problems.keep(node.table())?;
        if node.get("when").is_some_and(|when| !Condition::decide(when, self.axes, self.problems)) {
            return None;
        }
        let mut scope = Scope { depth: outer.depth + 1, ..outer.clone() };
        if let Some(on) = node.get("on") {
            scope.actor = self.actor(on);
            scope.actor_is_wrong = scope.actor.is_none();
        }
        let flow = self.form(node, &scope);
        // Later steps may use the name, and that is no further mistake of theirs.
        if let Some(name) = node.get("out").and_then(|out| out.text().ok()).filter(|_| self.problems.count > 0) {
            self.names.entry(name.into()).or_insert(None);
        }
        let (flow, main) = flow?;
        if node.read("main", self.problems, Node::boolean) == Some(true) {
            self.main = main.or(self.main);
        }
        Some(match node.read("repeat", self.problems, |node| node.number_in(1..=limits::ROUNDS)) {
            Some(rounds @ 2..) => Flow::Repeat(rounds as u32, Box::new(flow)),
            _ => flow,
        })
    }

    fn actor(&mut self, on: &Node) -> Option<usize> {
        let name = self.problems.keep(on.text())?;
        let actors = &self.plan.actors;
        let found = actors.iter().position(|actor| actor.name == name);
        self.problems.keep(
            found.ok_or_else(|| {
                Problem::unknown(&on.site, "actor", name, actors.iter().map(|actor| actor.name.as_str()))
            }),
        )
    }

    /// The step's flow, and the step in it that an `expect` on the whole is meant for.
    fn form(&mut self, node: &Node, scope: &Scope) -> Option<(Flow, Option<usize>)> {
        let forms: Vec<(&str, &Node)> = FORMS.iter().filter_map(|&form| Some((form, node.get(form)?))).collect();
        let [(form, body)] = forms[..] else {
            let keys = node.table().unwrap_or_default().iter();
            let near = keys
                .filter(|_| forms.is_empty())
                .map(|entry| Problem::unknown(&entry.key_site, "key", &entry.key, FORMS));
            let misspelt = near.into_iter().find(|problem| {
                problem.help.as_ref().is_some_and(|help| help.ends_with('?')) && !problem.message.ends_with("`on`")
            });
            return self.refuse(misspelt.unwrap_or_else(|| {
                Problem::at(&node.site, format!("a step needs exactly one of: {}", FORMS.join(", ")))
            }));
        };
        if let "steps" | "together" = form {
            node.allow(&[&ANY_STEP[..], &[form]].concat(), self.problems);
            let flows = self.list(body, scope);
            let flow = if form == "steps" { Flow::Sequence(flows) } else { Flow::Together(flows) };
            let last = flow.steps().last().copied();
            return Some((flow, last));
        }
        let before = self.begin_watch(node, scope);
        let (flow, main) = if form == "use" {
            self.fragment(node, body, scope)?
        } else {
            let step = self.leaf(node, form, body, scope)?;
            let at = self.push(step);
            (Flow::Step(at), Some(at))
        };
        self.judge(node, main);
        let Some(before) = before else { return Some((flow, main)) };
        let after = watch::after(self.plan, &self.plan.steps[before], node, self.axes, self.problems);
        let after = self.push(after);
        Some((Flow::Sequence(vec![Flow::Step(before), flow, Flow::Step(after)]), main))
    }

    fn push(&mut self, step: Step) -> usize {
        self.plan.steps.push(step);
        self.plan.steps.len() - 1
    }

    /// Adds the query that goes before a step with `during`.
    fn begin_watch(&mut self, node: &Node, scope: &Scope) -> Option<usize> {
        let Some(during) = node.get("during") else {
            watch::refuse_waits(node, self.problems);
            return None;
        };
        let query = self.problems.keep(watch::before(self.plan, during, scope.site.as_ref().unwrap_or(&node.site)))?;
        Some(self.push(query))
    }

    fn leaf(&mut self, node: &Node, form: &str, body: &Node, scope: &Scope) -> Option<Step> {
        let mut keys = [&ANY_STEP[..], &JUDGED, &[form, "varies"]].concat();
        let mut fallback = Expected::success(self.plan.basis);
        let mut varies = node.read("varies", self.problems, Node::boolean).unwrap_or(false);
        let (actor, action) = if form == "check" {
            node.allow(&keys, self.problems);
            fallback.value = Some(ValueRange::exactly(1));
            (None, Action::Check(self.problems.keep(check::parse(body, &self.names))?))
        } else {
            let call = self.problems.keep(invocation::find(body, form == "do"))?;
            fallback.api = if call.api.has_driver_codes() { Api::Driver } else { call.api };
            keys.extend(call.args().iter().map(|arg| arg.name).chain(["out"]));
            keys.extend(if call.is_verb() { &[][..] } else { &["symbol", "null"] });
            keys.extend(is_timing(call).then_some("measure"));
            node.allow(&keys, self.problems);
            if scope.actor.is_none() && !scope.actor_is_wrong {
                let site = scope.site.as_ref().unwrap_or(&node.site);
                self.problems.add(Problem::at(site, "this step needs `on`, to name its actor"));
            }
            let device = scope.actor.map_or(0, |actor| self.plan.actors[actor].device);
            let invocation = invocation::parse(node, call, device, &self.names, self.problems);
            if let Some((name, kind)) = &invocation.out {
                self.names.insert(name.clone(), Some(*kind));
            }
            varies |= call.value_varies(&invocation.constants());
            (scope.actor, Action::Call(invocation))
        };
        Some(Step {
            actor,
            action,
            rules: vec![Rule { when: None, expected: fallback }],
            decides: false,
            varies,
            measure: node.get("measure").and_then(|measure| self.measure(measure)),
            site: scope.site.clone().unwrap_or_else(|| node.site.clone()),
            expect_site: node.site.clone(),
            watch: None,
        })
    }

    fn measure(&mut self, node: &Node) -> Option<Measure> {
        node.allow(&["label", "bytes"], self.problems);
        if node.get("label").is_none() || node.get("bytes").is_none() {
            return self.refuse(Problem::at(&node.site, "`measure` needs `label` and `bytes`"));
        }
        let label = node.read("label", self.problems, Node::scalar)?;
        Some(Measure { label, bytes: node.read("bytes", self.problems, |node| node.number_in(1..=i64::MAX))? })
    }

    /// Gives `node`'s `expect` and `decides` to a step.
    fn judge(&mut self, node: &Node, step: Option<usize>) {
        let Some(step) = step.map(|step| &mut self.plan.steps[step]) else { return };
        step.decides = node.read("decides", self.problems, Node::boolean).unwrap_or(step.decides);
        let (Some(expect), Some(fallback)) = (node.get("expect"), step.rules.last()) else { return };
        let valueless =
            step.invocation().map(|invocation| invocation.call).filter(|call| !call.has_value()).map(|call| call.name);
        let context = expect::Context { axes: self.axes, fallback: &fallback.expected, valueless };
        let rules = expect::rules(expect, &context, self.problems);
        self.plan.mentions_bits |= rules.iter().filter_map(|rule| rule.when.as_ref()).any(Condition::mentions_bits);
        step.rules.splice(0..0, rules);
        step.expect_site = expect.site.clone();
    }

    fn fragment(&mut self, node: &Node, target: &Node, scope: &Scope) -> Option<(Flow, Option<usize>)> {
        let full = self.problems.keep(target.text())?;
        let Some((stem, verb)) = full.split_once('.') else {
            return self.refuse(target.wrong("a file and a fragment in it, such as \"vmm.import\""));
        };
        if scope.path.iter().any(|open| open == full) {
            return self.refuse(Problem::at(
                &target.site,
                format!("fragments form a cycle: {} -> {full}", scope.path.join(" -> ")),
            ));
        }
        let file = self.fragments.file(stem, &target.site, self.problems)?;
        let Some(fragment) = file.get(verb).filter(|_| !SHARED_KEYS.contains(&verb)) else {
            let verbs = file.table().unwrap_or_default().iter().map(|entry| entry.key.as_str());
            return self.refuse(Problem::unknown(
                &target.site,
                "fragment",
                verb,
                verbs.filter(|verb| !SHARED_KEYS.contains(verb)),
            ));
        };
        let params = fragment.read("params", self.problems, Node::table).unwrap_or_default();
        let keys =
            ANY_STEP.into_iter().chain(JUDGED).chain(["use"]).chain(params.iter().map(|param| param.key.as_str()));
        node.allow(&keys.collect::<Vec<_>>(), self.problems);
        let mut bindings = self.bindings.to_vec();
        for param in params {
            // A default may be built from the axes and from the parameters before it.
            let value = node.get(&param.key).cloned().unwrap_or_else(|| param.value.substitute(&bindings));
            bindings.insert(0, (param.key.clone(), self.problems.keep(value.bindable())?));
        }
        let fragment = fragment.substitute(&bindings);
        for shared in [&fragment, &file] {
            self.plan.absorb(shared, self.axes, self.problems);
        }
        let mut inner = scope.clone();
        inner.site.get_or_insert_with(|| node.site.clone());
        inner.path.push(full.into());
        let outer_main = self.main.take();
        let flow = Flow::Sequence(fragment.get("steps").map(|steps| self.list(steps, &inner)).unwrap_or_default());
        let last = flow.steps().into_iter().rfind(|&step| self.plan.steps[step].watch.is_none());
        let main = std::mem::replace(&mut self.main, outer_main).or(last);
        Some((flow, main))
    }
}

fn is_timing(call: &Call) -> bool {
    call.params.iter().any(|param| matches!(param, Param::Value(Reading::Milliseconds)))
}
