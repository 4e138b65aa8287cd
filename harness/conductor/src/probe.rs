//! Finds out, in a child process, what an environment really is.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use cushare_actor::{Description, Reply, Request, SetUp};
use cushare_cuda::constants::DEVICE_ATTRIBUTE;
use cushare_cuda::{Args, Code, Version, table};
use cushare_record::{Environment, Outcome, Unusable};
use cushare_scenario::Facts;
use cushare_sim::Model;
use sha2::{Digest, Sha256};

use crate::link::{Link, request};
use crate::process::{Recipe, without_folders};
use crate::stop::Stop;
use crate::{Host, Library, driver};

const BUILD_ACTOR: &str = "Build it with `ci/package.sh`, or name it as `actor32` in matrix.toml.";

/// One library at one width.
#[derive(Debug, Clone, Default)]
pub struct Probe {
    /// Its name is left for the caller to give.
    pub environment: Environment,
    pub facts: Facts,
    /// There is no such library or actor here, as opposed to one that does not work.
    pub absent: bool,
}

fn unusable(reason: impl Into<String>, advice: Option<&str>) -> Unusable {
    Unusable { reason: reason.into(), code: None, advice: advice.map(Into::into), required: false }
}

fn refused(call: &str, code: u32) -> Unusable {
    Unusable {
        code: Some(code),
        ..unusable(format!("{call} returned {}", Code(code)), Some(Code(code).start_up_advice()))
    }
}

impl From<Stop> for Unusable {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Cancelled => unusable("interrupted", None),
            Stop::Skip(why) | Stop::Error(why) => unusable(why, None),
        }
    }
}

impl Probe {
    /// Probes anew. [`Host::probe`] remembers the answer.
    pub fn run(host: &Host, library: &Library, bits: u32) -> Self {
        let mut probe = Self::default();
        probe.facts.bits = bits;
        if let Library::Sim(model) = library {
            probe.simulate(model);
        }
        let unusable = probe.examine(host, library).err();
        let text = |version: &Option<Version>| version.as_ref().map(Version::to_string);
        probe.environment = Environment {
            bits,
            selector: library.selector(),
            driver: text(&probe.facts.driver),
            kernel_driver: text(&probe.facts.kernel_driver),
            cuda: text(&probe.facts.cuda),
            compute_capability: text(&probe.facts.compute_capability),
            gpus: probe.facts.gpus,
            unusable,
            ..probe.environment
        };
        probe
    }

    fn simulate(&mut self, model: &Model) {
        self.environment.simulated = true;
        self.environment.modelled = model.unmeasured(self.facts.bits);
        self.facts.driver = Some(model.version.clone());
        self.facts.kernel_driver = Some(model.version.clone());
        self.facts.imex = false;
    }

    fn start(&mut self, host: &Host, library: &Library) -> Result<Link, Unusable> {
        let bits = self.facts.bits;
        self.absent = true;
        if bits == 32 && !host.actor32.as_ref().is_some_and(|actor| actor.is_file()) {
            return Err(unusable("there is no 32-bit actor (cushare-actor32)", Some(BUILD_ACTOR)));
        }
        if let Library::Path(path) = library {
            driver::locate(path).map_err(|why| unusable(why, None))?;
        }
        self.absent = bits == 32;
        let link = Link::spawn(host, &Recipe::plain(library, bits)).map_err(|stop| Unusable {
            advice: (bits == 32)
                .then(|| "Install a 32-bit C library, or put ld-linux.so.2 and libc beside the actor.".into()),
            ..stop.into()
        })?;
        match link.ask(host, &Request::SetUp(SetUp::Nothing), &[], host.start_timeout).map_err(Stop::from)? {
            Ok((Reply::NotLoaded(why), _)) => {
                self.absent |= *library == Library::System
                    && why.starts_with("libcuda.so.1: cannot open shared object file: No such");
                let why = if self.absent && *library == Library::System {
                    format!("no {bits}-bit libcuda.so.1 is installed")
                } else {
                    without_folders(&why)
                };
                let other_width = why.contains("wrong ELF class");
                let advice = other_width.then_some("In matrix.toml, `path` is for 64 bits and `path32` for 32.");
                Err(unusable(
                    if other_width { format!("that libcuda is not a {bits}-bit library") } else { why },
                    advice,
                ))
            }
            Ok((Reply::Broken(why), _)) => Err(unusable(why, Some(BUILD_ACTOR))),
            Ok(_) => {
                self.absent = false;
                Ok(link)
            }
            Err(outcome) => {
                let said = link.process.take_output().map(|text| format!(": {text}")).unwrap_or_default();
                Err(unusable(format!("loading the library ended in {outcome}{said}"), None))
            }
        }
    }

    fn examine(&mut self, host: &Host, library: &Library) -> Result<(), Unusable> {
        let link = self.start(host, library)?;
        let call = |name: &str, args: Args| {
            let call = table::find(name).ok_or_else(|| unusable(format!("{name} is not in the call table"), None))?;
            let seen = link.call(host, &request(call, args), &[], host.start_timeout)?;
            match seen.outcome {
                Outcome::Code(_) | Outcome::Missing => Ok((seen.outcome, seen.value)),
                outcome => Err(unusable(format!("{name} ended in {outcome}"), None)),
            }
        };
        let describe =
            |named| match link.ask(host, &Request::Describe { named }, &[], host.start_timeout).map_err(Stop::from)? {
                Ok((Reply::Description(description), _)) => Ok(description),
                _ => Err(unusable("cuDeviceGetName did not return", None)),
            };
        self.identify(&describe(false)?);
        self.facts.cuda = call("cuDriverGetVersion", Args::default())?.1.map(|number| Version::of_cuda(number as u32));
        match call("cuInit", Args::default())?.0 {
            Outcome::SUCCESS => {}
            Outcome::Code(code) => return Err(refused("cuInit", code)),
            _ => return Err(unusable("the library has no cuInit", None)),
        }
        // A library that cannot count its devices may still have one.
        self.facts.gpus = call("cuDeviceGetCount", Args::default())?.1.map_or(1, |count| count.max(0) as u32);
        self.environment.gpu = describe(true)?.gpu;
        let mut attributes = BTreeMap::new();
        for attribute in 1..=DEVICE_ATTRIBUTE.items.iter().map(|&(_, number)| number).max().unwrap_or(0) + 32 {
            attributes.extend(
                call("cuDeviceGetAttribute", Args::default().with("attribute", attribute))?
                    .1
                    .map(|value| (attribute, value)),
            );
        }
        let named =
            |name| DEVICE_ATTRIBUTE.find(name).and_then(|number| attributes.get(&number)).map(|&value| value as u32);
        let capability = named("COMPUTE_CAPABILITY_MAJOR").zip(named("COMPUTE_CAPABILITY_MINOR"));
        self.facts.compute_capability = capability.map(|(major, minor)| Version::pair(major, minor));
        self.facts.attributes = attributes;
        self.facts.peer_access =
            self.facts.gpus > 1 && call("cuDeviceCanAccessPeer", Args::default().with("peer", 1))?.1 == Some(1);
        match link
            .ask(host, &Request::SetUp(SetUp::Primary { device: 0 }), &[], host.start_timeout)
            .map_err(Stop::from)?
        {
            Ok((Reply::SetUpFailed { call, code: Some(code) }, _)) => Err(refused(&call, code)),
            Err(outcome) => Err(unusable(format!("making a context ended in {outcome}"), None)),
            Ok(_) => Ok(()),
        }
    }

    fn identify(&mut self, description: &Description) {
        self.facts.pidfd = description.pidfd;
        if let Some(file) = description.file.as_ref().map(Path::new) {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            // `libcuda.so.1` and WSL's `libcuda.so.1.1` name the ABI, not the release.
            let version = name.split_once(".so.").and_then(|(_, version)| version.parse::<Version>().ok());
            self.facts.driver = version.filter(|version| version.compare_to(&[100]).is_ge());
            self.environment.library = Some(name.into());
            self.environment.library_hash = hash(file).ok();
        }
        let report = std::fs::read_to_string("/proc/driver/nvidia/version").unwrap_or_default();
        self.facts.kernel_driver =
            report.split_whitespace().filter(|word| word.contains('.')).find_map(|word| word.parse().ok());
        let channels = std::fs::read_dir("/dev/nvidia-caps-imex-channels").into_iter().flatten().flatten();
        self.facts.imex =
            channels.into_iter().any(|channel| rustix::fs::access(channel.path(), rustix::fs::Access::READ_OK).is_ok());
        if let Some(model) = description.simulated.as_ref().and_then(|model| model.parse().ok()) {
            self.simulate(&model);
        }
    }
}

fn hash(file: &Path) -> std::io::Result<String> {
    let (mut file, mut hasher, mut block) = (std::fs::File::open(file)?, Sha256::new(), vec![0; 1 << 20]);
    while let length @ 1.. = file.read(&mut block)? {
        hasher.update(&block[..length]);
    }
    Ok(format!("{:x}", hasher.finalize()))
}
