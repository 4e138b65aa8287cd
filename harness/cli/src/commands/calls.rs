//! `calls`: the reference page, made from the call table.

use cushare_cuda::constants::Set;
use cushare_cuda::{Arg, ArgKind, Args, Call, Fallback, Kernel, Traits, Version, table};

const INTRODUCTION: &str = "# Calls

What a step's `call` and `do` can name. `cushare calls` makes this page from the call table.

Arguments with a value are optional, and default to it. `device` and `id` default to the actor's device. *Gives* is what
`out` names. *Null* lists the pointer parameters that `null` accepts. *Since* is the CUDA version that brought the
symbol. † marks calls that need unified addressing. `stream` also takes `LEGACY` and `PER_THREAD`. Every runtime call also
takes `runtime = \"SECOND\"`, for a second copy of libcudart in the same process.";

fn argument(arg: &Arg) -> String {
    let default = match (arg.default, arg.kind) {
        (Fallback::Required, _) => return format!("`{}`", arg.name),
        (Fallback::Device, _) => "device".into(),
        (Fallback::Number(index), ArgKind::Kernel) => Kernel::from_index(index).map_or("", Kernel::name).into(),
        (Fallback::Number(number), ArgKind::Constant(set)) => {
            set.short_name(number).map_or(number.to_string(), Into::into)
        }
        (Fallback::Number(bytes @ 0x10_0000..), ArgKind::Size) => format!("{}MiB", bytes >> 20),
        (Fallback::Number(number), _) => number.to_string(),
    };
    format!("`{}={default}`", arg.name)
}

fn row(call: &Call) -> String {
    let arguments: Vec<String> = call.args().iter().filter(|arg| arg.name != "runtime").map(argument).collect();
    let gives = call.out_kind(&Args::default()).map_or("", |kind| kind.describe());
    if call.is_verb() {
        return format!("| `{}` | {} | {gives} | {} |", call.name, arguments.join(" "), call.note);
    }
    let mark = if call.traits.has(Traits::UNIFIED) { " †" } else { "" };
    let suffix =
        call.symbol.strip_prefix(call.name).filter(|suffix| !suffix.is_empty()).map(|suffix| format!(" (`{suffix}`)"));
    let (nulls, since) = (call.null_names().join(", "), Version::of_cuda(call.since));
    format!(
        "| `{}`{}{mark} | {} | {gives} | {nulls} | {since} | {} |",
        call.name,
        suffix.unwrap_or_default(),
        arguments.join(" "),
        call.note
    )
}

pub fn reference() -> String {
    let mut lines = vec![INTRODUCTION.to_owned()];
    for (title, calls) in table::SECTIONS {
        lines.push(match calls.iter().all(Call::is_verb) {
            true => format!("\n## {title}\n\n| Verb | Arguments | Gives | Does |\n|---|---|---|---|"),
            false => format!(
                "\n## {title}\n\n| Call | Arguments | Gives | Null | Since | Notes |\n|---|---|---|---|---|---|"
            ),
        });
        lines.extend(calls.iter().map(row));
    }
    lines.push("\n## Built-in kernels\n\nThey are 64-bit PTX for compute capability 6.0 and later.\n\n| `kernel` | Does |\n|---|---|".into());
    lines.extend(Kernel::BUILT_IN.iter().map(|kernel| format!("| `{}` | {} |", kernel.name(), kernel.summary())));
    lines.push("\n## Constants\n\nDevice attributes and result codes have their names from `cuda.h` and `driver_types.h` too.\n\n| Type | Names |\n|---|---|".into());
    let mut sets: Vec<&Set> = Vec::new();
    for arg in table::all().flat_map(Call::args) {
        if let ArgKind::Constant(set) = arg.kind
            && set.items.len() < 50
            && !sets.contains(&set)
        {
            sets.push(set);
            lines.push(format!("| {} | {} |", set.name, set.short_names().collect::<Vec<_>>().join(", ")));
        }
    }
    lines.join("\n")
}
