//! Small scenarios that the documentation allows, and that release all that they make.

use fastrand::Rng;

use super::story::APART;

const MECHANISMS: [&str; 6] = ["ipc", "ipc", "vmm", "vmm-host", "pool", "pool"];
/// One program in this many has work in a further context, which costs as much as dozens of programs.
const RARELY: u8 = 16;

/// What a thread with its own context does beside the sharing.
const ASIDES: [&[&str]; 4] = [
    &["call = 'cuCtxCreate', out = 'context'", "call = 'cuCtxDestroy', ctx = 'context'"],
    &[
        "use = 'graph.begin', mode = 'RELAXED'",
        "call = 'cuStreamEndCapture', stream = 'stream', out = 'graph'",
        "call = 'cuGraphDestroy', graph = 'graph'",
        "call = 'cuStreamDestroy', stream = 'stream'",
    ],
    &[
        "call = 'cuMemAlloc', out = 'scratch'",
        "use = 'graph.begin', mode = 'RELAXED'",
        "call = 'cuMemsetD32Async', ptr = 'scratch', value = 7, stream = 'stream'",
        "use = 'graph.end'",
        "use = 'graph.run'",
        "call = 'cuMemcpyDtoH', ptr = 'scratch', expect = { value = 7 }",
        "call = 'cuGraphExecDestroy', exec = 'exec'",
        "call = 'cuGraphDestroy', graph = 'graph'",
        "call = 'cuStreamDestroy', stream = 'stream'",
        "call = 'cuMemFree', ptr = 'scratch'",
    ],
    &["use = 'green.make'", "call = 'cuGreenCtxDestroy', green = 'green'"],
];

struct Script<'a> {
    rng: &'a mut Rng,
    steps: Vec<String>,
    /// The last word that was written.
    word: u32,
}

/// A scenario of one to three episodes.
pub fn scenario(rng: &mut Rng) -> String {
    let mut script = Script { rng, steps: Vec::new(), word: 40 };
    for number in 1..=script.rng.u8(1..=3) {
        let (maker, taker) = if script.rng.u8(..4) == 0 { ("peer", "owner") } else { ("owner", "peer") };
        match script.rng.u8(..8) {
            0 => script.event(number, maker, taker),
            1 | 2 => script.private(number, maker),
            _ => script.shared(number, maker, taker),
        }
    }
    let mut actors = "actors.owner = {}\nactors.peer = {}\n".to_owned();
    if script.rng.u8(..RARELY) == 0 {
        actors += &format!("actors.{APART} = {{ boundary = 'context', of = '{}' }}\n", script.pick(&["owner", "peer"]));
        for step in script.pick(&ASIDES) {
            script.add(APART, step);
        }
    }
    format!("title = 'Episodes'\ntimeout = '3s'\n{actors}steps = [\n{}]\n", script.steps.concat())
}

impl Script<'_> {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn add(&mut self, actor: &str, keys: &str) {
        self.steps.push(format!("{{ on = '{actor}', {keys} }},\n"));
    }

    fn write(&mut self, actor: &str, memory: &str) {
        self.word += 1;
        self.add(actor, &format!("call = 'cuMemsetD32', ptr = '{memory}', value = {}", self.word));
        self.add(actor, "call = 'cuCtxSynchronize'");
    }

    fn read(&mut self, actor: &str, memory: &str) {
        self.add(actor, &format!("call = 'cuMemcpyDtoH', ptr = '{memory}', expect = {{ value = {} }}", self.word));
    }

    fn private(&mut self, number: u8, maker: &str) {
        let (mechanism, buffer) = (self.pick(&MECHANISMS), format!("buffer{number}"));
        self.add(maker, &format!("use = '{mechanism}.allocate', out = '{buffer}'"));
        self.write(maker, &buffer);
        self.read(maker, &buffer);
        self.add(maker, &format!("use = '{mechanism}.free', from = '{buffer}'"));
    }

    fn shared(&mut self, number: u8, maker: &str, taker: &str) {
        let (mechanism, buffer, shared) =
            (self.pick(&MECHANISMS), format!("buffer{number}"), format!("shared{number}"));
        self.add(maker, &format!("use = '{mechanism}.allocate', out = '{buffer}'"));
        self.write(maker, &buffer);
        self.add(maker, &format!("use = '{mechanism}.export', from = '{buffer}', out = '{shared}'"));
        // The documentation does not say that a process may import a pool twice.
        let imports = if mechanism == "pool" { 1 } else { self.rng.u8(1..=3) };
        for import in 1..=imports {
            let view = format!("view{number}_{import}");
            self.add(taker, &format!("use = '{mechanism}.import', from = '{shared}', out = '{view}'"));
            self.read(taker, &view);
            if self.rng.u8(..4) == 0 {
                self.write(taker, &view);
                self.read(maker, &buffer);
            }
            self.add(taker, &format!("use = '{mechanism}.close', from = '{view}'"));
        }
        for actor in [taker, maker] {
            self.add(actor, &format!("use = '{mechanism}.forget', from = '{shared}'"));
        }
        self.add(maker, &format!("use = '{mechanism}.free', from = '{buffer}'"));
    }

    fn event(&mut self, number: u8, maker: &str, taker: &str) {
        self.add(maker, &format!("use = 'event.export', out = 'event{number}'"));
        self.add(taker, &format!("use = 'event.import', from = 'event{number}', out = 'imported{number}'"));
        self.add(maker, &format!("call = 'cuEventRecord', event = 'event{number}'"));
        self.add(taker, &format!("call = 'cuEventSynchronize', event = 'imported{number}'"));
        self.add(taker, &format!("call = 'cuEventDestroy', event = 'imported{number}'"));
        self.add(maker, &format!("call = 'cuEventDestroy', event = 'event{number}'"));
    }
}
