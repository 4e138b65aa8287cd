//! A `call` or `do` step and its arguments.

use cushare_cuda::constants::{LOCATION, Set};
use cushare_cuda::{Arg, ArgKind, CType, Call, Fallback, Kernel, Kind, Param, Scope, Traits, table};

use crate::names::Names;
use crate::node::{self, Data, Node};
use crate::problem::Problems;
use crate::{Invocation, Operand, Problem, check, limits};

pub fn find(node: &Node, verb: bool) -> Result<&'static Call, Problem> {
    let name = node.text()?.trim();
    let problem = |help: String| Problem::at(&node.site, format!("`{name}` does not go here")).help(help);
    match table::find(name) {
        Some(call) if call.is_verb() == verb => Ok(call),
        Some(_) => Err(problem(format!("write {} = \"{name}\"", if verb { "call" } else { "do" }))),
        None => match table::all().find(|call| !verb && !call.is_verb() && call.symbol == name) {
            Some(call) => Err(problem(format!("that is a symbol; write call = \"{}\"", call.name))),
            None if !verb && is_no_misspelling(name) => {
                let problem = Problem::at(&node.site, format!("`{name}` is not in cushare's call table"));
                Err(problem.help("`cushare calls` lists the calls that a scenario can make"))
            }
            None => {
                let known = table::all().filter(|call| call.is_verb() == verb).map(|call| call.name);
                Err(Problem::unknown(&node.site, if verb { "verb" } else { "call" }, name, known))
            }
        },
    }
}

/// Whether a name looks like one of CUDA's, and not like a slip for one in the table.
fn is_no_misspelling(name: &str) -> bool {
    let stem = name.strip_prefix("cuda").or(name.strip_prefix("cu"));
    if !stem.is_some_and(|stem| stem.starts_with(char::is_uppercase)) {
        return false;
    }
    let distance = |call: &Call| strsim::damerau_levenshtein(&call.name.to_lowercase(), &name.to_lowercase());
    // `cuCtxSetFlags`, `cuMemsetD16` and `cuMemcpyHtoA` are calls of their own.
    let is_known = |word: &&str| {
        ["Ex", "8", "16", "64"].contains(word) || table::all().any(|call| words(call.name).contains(word))
    };
    match table::all().map(distance).min() {
        Some(0) => false,
        Some(1 | 2) => name.starts_with("cuMemcpy") || words(name).iter().all(is_known),
        _ => true,
    }
}

/// `cuMemsetD32` is `cu`, `Memset`, `D` and `32`.
fn words(name: &str) -> Vec<&str> {
    let continues = |a: &u8, b: &u8| !b.is_ascii_uppercase() && a.is_ascii_digit() == b.is_ascii_digit();
    name.as_bytes().chunk_by(continues).filter_map(|word| str::from_utf8(word).ok()).collect()
}

/// Reads the arguments and `out`. `device` is the actor's.
pub fn parse(step: &Node, call: &'static Call, device: i32, names: &Names, problems: &mut Problems) -> Invocation {
    let (mut args, mut texts) = (Vec::new(), Vec::new());
    for arg in call.args() {
        let operand = match (step.get(arg.name), arg.default) {
            (Some(node), _) => {
                texts.push(format!("{} = {}", arg.name, node.scalars().unwrap_or_default().join(" | ")));
                problems.keep(operand(node, call, arg, names))
            }
            (None, Fallback::Number(number)) => Some(Operand::Number(number)),
            (None, Fallback::Device) => {
                let on_host = args.iter().any(|(name, location)| {
                    *name == "location" && Some(location) != LOCATION.find("DEVICE").map(Operand::Number).as_ref()
                });
                Some(Operand::Number(if on_host { 0 } else { device.into() }))
            }
            (None, Fallback::Required)
                if step
                    .get("null")
                    .and_then(|null| null.scalars().ok())
                    .is_some_and(|nulls| nulls.iter().any(|null| null == arg.name)) =>
            {
                None
            }
            (None, Fallback::Required) => {
                problems.add(Problem::at(&step.site, format!("`{}` needs `{}`", call.name, arg.name)));
                None
            }
        };
        args.push((arg.name, operand.unwrap_or(Operand::Number(0))));
    }
    let mut nullable = call.null_names();
    nullable.extend(call.null_alias.map(|(alias, _)| alias));
    let null = |item: &Node| item.choice("pointer parameter", &nullable, |name| name).map(String::from);
    let nulls: Vec<String> =
        step.read("null", problems, |node| node.items().iter().map(null).collect()).unwrap_or_default();
    texts.extend(nulls.iter().map(|null| format!("{null} = NULL")));
    let symbol = step.read("symbol", problems, |node| {
        let symbol = node.text()?;
        // Any other function would get parameters that were laid out for this one.
        let version = symbol.strip_prefix(call.name).filter(|rest| rest.is_empty() || rest.starts_with('_'));
        let plain = symbol.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        version
            .filter(|_| plain)
            .map(|_| symbol.to_owned())
            .ok_or_else(|| node.wrong(&format!("`{0}`, or `{0}` with a suffix such as _v2", call.name)))
    });
    texts.extend(symbol.iter().map(|symbol| format!("symbol = {symbol}")));
    let mut invocation = Invocation { call, symbol, args, args_text: texts.join(", "), nulls, out: None };
    check_shareable(step, &invocation, problems);
    invocation.out = step.read("out", problems, |node| {
        let name = node::name(&node.site, node.text()?)?;
        let kind = call.out_kind(&invocation.constants());
        let kind = kind.ok_or_else(|| Problem::at(&node.site, format!("`{}` gives nothing to name", call.name)))?;
        match names.get(&name) {
            Some(&Some(earlier)) if earlier != kind => Err(Problem::at(
                &node.site,
                format!("`{name}` already names {}, and this is {}", earlier.describe(), kind.describe()),
            )),
            _ => Ok((name, kind)),
        }
    });
    invocation
}

fn check_shareable(step: &Node, invocation: &Invocation, problems: &mut Problems) {
    if invocation.call.params.iter().any(|param| matches!(param, Param::InShareable(..))) {
        let (needed, unused) =
            if Call::is_fabric(&invocation.constants()) { ("handle", "fd") } else { ("fd", "handle") };
        if step.get(needed).is_none() || step.get(unused).is_some() {
            let help = "`fd` is for descriptors, and `handle` for handle_type = \"FABRIC\"";
            problems.add(Problem::at(&step.site, format!("this step needs `{needed}`, and no `{unused}`")).help(help));
        }
    }
}

fn operand(node: &Node, call: &Call, arg: Arg, names: &Names) -> Result<Operand, Problem> {
    let operand = match arg.kind {
        ArgKind::Text => return node.text().map(|text| Operand::Text(text.into())),
        ArgKind::Kernel => {
            let kernel = node.text()?.replace([' ', '-'], "_");
            let kernel = Node { site: node.site.clone(), data: Data::Text(kernel) }.choice(
                "kernel",
                Kernel::BUILT_IN,
                Kernel::name,
            )?;
            Operand::Number(kernel as i64)
        }
        ArgKind::Constant(set) => {
            Operand::Number(node.items().iter().try_fold(0, |all, item| Ok(all | constant(item, set)?))?)
        }
        ArgKind::Object(kind) => sum(node, kind, names)?,
        ArgKind::Size | ArgKind::Number => sum(node, Kind::Number, names)?,
    };
    let buffered =
        arg.name == "size" && call.params.iter().any(|param| matches!(param, Param::Sink | Param::Source(_)));
    let words = arg.name == "size"
        && (call.traits.has(Traits::WHOLE_WORDS) || call.params.iter().any(|param| matches!(param, Param::Sink)));
    let range = match (arg.kind, ctype(call, arg)) {
        (ArgKind::Object(kind), _) if kind.is_blob() => 0..=0,
        _ if buffered => 0..=limits::COPY_BYTES,
        _ if arg.name == "blocks" => 0..=limits::BLOCKS,
        (ArgKind::Size, _) | (_, CType::Size) => 0..=i64::MAX,
        (_, CType::U8) => 0..=255,
        (_, CType::Int | CType::UInt) => i32::MIN.into()..=u32::MAX.into(),
        _ => i64::MIN..=i64::MAX,
    };
    match operand {
        Operand::Number(_) if matches!(arg.kind, ArgKind::Object(kind) if kind.info().scope == Scope::Machine) => {
            Err(node.wrong("a name that a step has set, since a number could be another program's"))
        }
        Operand::Number(number) if !range.contains(&number) => Err(match range.end() {
            0 => Problem::at(&node.site, "the only handle that a scenario can make up is 0, all zero bytes"),
            _ => Problem::at(&node.site, format!("`{}` must be {} to {}", arg.name, range.start(), range.end())),
        }),
        Operand::Number(number) if words && number % 4 != 0 => Err(node.wrong("a whole number of 4-byte words")),
        // Limits are checked before the cell runs, when a name has no value yet.
        Operand::Name(..) if buffered || arg.name == "blocks" => Err(node.wrong("a number")),
        operand => Ok(operand),
    }
}

fn ctype(call: &Call, wanted: Arg) -> CType {
    call.params.iter().find_map(|param| param.ctype_of(wanted.name)).unwrap_or(CType::U64)
}

/// A number, or a name of the wanted kind plus numbers.
fn sum(node: &Node, wanted: Kind, names: &Names) -> Result<Operand, Problem> {
    let text = match &node.data {
        Data::Text(text) => text,
        Data::Boolean(flag) if wanted == Kind::Number => return Ok(Operand::Number((*flag).into())),
        _ => return node.number().map(Operand::Number),
    };
    if let Some(built_in) = wanted.info().built_in.filter(|_| !names.contains_key(text)).and_then(|set| set.find(text))
    {
        return Ok(Operand::Number(built_in));
    }
    let (mut name, mut offset) = (None, 0_i64);
    for term in check::terms(text, &node.site, names)? {
        match term.operand {
            Operand::Number(number) => {
                let total = if term.negative { offset.checked_sub(number) } else { offset.checked_add(number) };
                offset = total.ok_or_else(|| node.wrong("a sum that fits 64 bits"))?;
            }
            Operand::Name(found, _) if name.is_none() && !term.negative => name = Some(found),
            _ => return Err(node.wrong("one name, plus or minus numbers")),
        }
    }
    let Some(name) = name else { return Ok(Operand::Number(offset)) };
    match names.get(&name) {
        Some(&Some(kind)) if kind != wanted => {
            let fitting: Vec<&str> =
                names.iter().filter(|(_, kind)| **kind == Some(wanted)).map(|(name, _)| name.as_str()).collect();
            let help = (!fitting.is_empty()).then(|| format!("did you mean `{}`?", fitting.join("` or `")));
            Err(Problem {
                help,
                ..Problem::at(
                    &node.site,
                    format!("`{name}` is {}, and this needs {}", kind.describe(), wanted.describe()),
                )
            })
        }
        _ if offset != 0 && !matches!(wanted, Kind::Pointer | Kind::Number) => {
            Err(Problem::at(&node.site, format!("nothing can be added to {}", wanted.describe())))
        }
        _ => Ok(Operand::Name(name, offset)),
    }
}

pub fn constant(node: &Node, set: &Set) -> Result<i64, Problem> {
    if let Ok(number) = node.number() {
        return Ok(number);
    }
    let text = node.text()?;
    set.find(text).ok_or_else(|| {
        let upper = text.to_ascii_uppercase();
        let bare = set.prefixes.iter().find_map(|prefix| upper.strip_prefix(prefix)).unwrap_or(&upper);
        Problem {
            message: format!("`{text}` is not a constant of {}", set.name),
            ..Problem::unknown(&node.site, "constant", bare, set.short_names())
        }
    })
}
