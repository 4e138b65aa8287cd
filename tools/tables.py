#!/usr/bin/env python3
"""Writes scenarios/table/waits.toml and capture.toml: a cell for each call in fragments/call.toml.

Their expectations are what a run on real drivers observed. A call that the run lacks is expected to succeed, not to
wait and to break nothing, so that the next run shows what it really does.
"""

import argparse
import json
import textwrap
import tomllib
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

Record = dict[str, Any]
# A rule's keys, for each call, capture mode and driver branch.
Observed = dict[tuple[str, str], dict[str, str]]

SCENARIOS = Path(__file__).resolve().parent.parent / "scenarios"
MODES = ["GLOBAL", "THREAD_LOCAL", "RELAXED"]
NOTICE = "# Written by tools/tables.py. The calls are in fragments/call.toml, and what they need in fragments/before.toml."
ACTORS = 'actors.{first} = {{}}\nactors.other = {{ boundary = "thread" }}\nactors.peer = {{}}'


def names(items: list[str], indent: int) -> str:
    lines = textwrap.wrap(json.dumps(items)[1:-1], 116 - indent)
    if len(lines) == 1 and len(lines[0]) < 50:
        return f"[{lines[0]}]"
    margin = " " * indent
    return "[\n" + "".join(f"{margin}  {line}\n" for line in lines) + f"{margin}]"


def result(step: Record) -> str:
    ((kind, number),) = step["actual"].items() if isinstance(step["actual"], dict) else [(step["actual"], 0)]
    if kind != "code":
        return f'result = "{kind}"'
    return f"result = {number}" if number else ""


def observe(run: Record, table: str, keys_of: Callable[[list[Record]], str]) -> Observed:
    real = {each["name"]: each["driver"] for each in run["environments"] if not each["simulated"] and each["driver"]}
    observed: Observed = defaultdict(dict)
    for cell in run["cells"]:
        if cell["id"].startswith(f"table/{table}[") and cell["environment"] in real and cell["steps"]:
            branch = real[cell["environment"]].split(".")[0]
            observed[cell["axes"]["call"], cell["axes"].get("mode", "")][branch] = keys_of(cell["steps"])
    return observed


def watched(steps: list[Record]) -> str:
    after = next(at for at, step in enumerate(steps) if step.get("watch") == "after")
    waits = "waits = true" if steps[after]["actual"] == {"code": 0} else ""
    return ", ".join(filter(None, [result(steps[after - 1]), waits])) if steps[after - 1]["actual"] else ""


def step_result(at: int) -> Callable[[list[Record]], str]:
    return lambda steps: result(steps[at]) if steps[at]["actual"] else ""


def rules(observed: Observed) -> str:
    """One rule for all the calls that behave alike in the same modes, on the same drivers."""
    modes: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for (call, mode), by_branch in observed.items():
        for keys in sorted(set(by_branch.values()) - {""}):
            branches = sorted(branch for branch, seen in by_branch.items() if seen == keys)
            modes[call, keys, "" if len(branches) == len(by_branch) else json.dumps(branches)].append(mode)
    calls: dict[tuple[str, str], list[str]] = defaultdict(list)
    for (call, keys, drivers), its_modes in modes.items():
        condition = f"driver = {drivers}, " if drivers else ""
        if its_modes != [""] and len(its_modes) < len(MODES):
            condition += f"mode = {json.dumps(sorted(its_modes))}, "
        calls[keys, condition].append(call)
    lines = [
        f"    {{ {keys}, when = {{ {condition}call = {names(sorted(group), 4)} }} }},\n"
        for (keys, condition), group in sorted(calls.items())
    ]
    return f", expect = [\n{''.join(lines)}  ]" if lines else ""


def waits_table(run: Record, calls: list[str]) -> str:
    observed = observe(run, "waits", watched)
    waiting = [call for call in calls if any("waits" in keys for keys in observed.get((call, ""), {}).values())]
    others = [call for call in calls if call not in waiting]
    short = f'  {{ on = "launcher", use = "busy.start", ms = 1000, when = {{ call = {names(waiting, 2)} }} }},\n'
    return f"""{NOTICE}
title = "Whether a call waits for a kernel that another thread has on a non-blocking stream"
advice = "If that kernel waits for this thread, as a collective does, a call that waits is a deadlock. Make it earlier."
tags = ["table", "thread"]

matrix.call = {names(calls, 0)}

{ACTORS.format(first="launcher")}

steps = [
  {{ on = "other", use = "before.{{call}}" }},
  # A call that waits takes as long as the kernel. Any other gets four seconds, and then the kernel is told to end.
{short if waiting else ""}  {{ on = "launcher", use = "busy.start", when = {{ call = {names(others, 2)} }} }},
  {{ on = "other", use = "call.{{call}}", during = "busy", decides = true{rules(observed)} }},
  {{ on = "launcher", use = "busy.stop" }},
]
"""


def capture_table(run: Record, calls: list[str]) -> str:
    of_call, of_capture = (rules(observe(run, "capture", step_result(at))) for at in (-2, -1))
    return f"""{NOTICE}
title = "Whether a call breaks the capture that another thread has on a non-blocking stream"
advice = "Capture in thread-local mode, or keep such calls from other threads while a capture is open."
tags = ["table", "thread", "graph"]

matrix.call = {names(calls, 0)}
matrix.mode = {json.dumps(MODES)}

{ACTORS.format(first="capturer")}

steps = [
  {{ on = "other", use = "before.{{call}}" }},
  {{ on = "capturer", call = "cuMemAlloc", out = "captured_buffer" }},
  {{ on = "capturer", call = "cuStreamCreate", out = "captured" }},
  {{ on = "capturer", call = "cuStreamBeginCapture", stream = "captured", mode = "{{mode}}" }},
  {{ on = "capturer", call = "cuMemsetD32Async", ptr = "captured_buffer", value = 1, stream = "captured" }},
  {{ on = "other", use = "call.{{call}}", decides = true{of_call} }},
  {{ on = "capturer", call = "cuStreamEndCapture", stream = "captured", decides = true{of_capture} }},
]
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="a run.json with both tables, from real drivers")
    run = json.loads(parser.parse_args().run.read_text())
    fragments = tomllib.loads((SCENARIOS / "fragments/call.toml").read_text())
    calls = [name for name, fragment in fragments.items() if isinstance(fragment, dict)]
    (SCENARIOS / "table").mkdir(exist_ok=True)
    (SCENARIOS / "table/waits.toml").write_text(waits_table(run, calls))
    (SCENARIOS / "table/capture.toml").write_text(capture_table(run, calls))


if __name__ == "__main__":
    main()
