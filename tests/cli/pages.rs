//! Makes pages as users do, and hands them to the tests in `harness/report/tests/browser`.

use cushare_answers::{Answers, Measured, Question};

use crate::support::{Ended, Sandbox};

const MANUAL: &str = include_str!("../../docs/upgrade.md");

/// The commands under a numbered heading of the manual.
fn commands(section: u32) -> Vec<String> {
    let text = MANUAL.split("\n## ").find(|text| text.starts_with(&format!("{section}. "))).unwrap();
    let blocks = text.split("```sh\n").skip(1).map(|block| block.split("```").next().unwrap());
    blocks.flat_map(str::lines).map(|line| line.replace("2027-06-30", "2999-06-30")).collect()
}

/// Runs a line of the manual on a node whose `system` is this simulated driver.
fn on_node(sandbox: &Sandbox, node: &str, model: &str, line: &str) -> Ended {
    sandbox.write("matrix.toml", &format!("scenarios = ['scenarios']\ndrivers.system.sim = '{model}'"));
    let line = line.replace("$(hostname -s)", node).replacen("cushare", "\"$0\"", 1);
    Ended::of(&sandbox.script(&line))
}

fn with_suite(ids: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    for id in ids {
        sandbox.write(&format!("scenarios/{id}.toml"), &sandbox.cushare(&format!("show {id}")).exits(0).stdout);
    }
    sandbox
}

fn keep_page(sandbox: &Sandbox, folder: &str, name: &str) {
    sandbox.write(&format!("pages/{name}.html"), &sandbox.read(&format!("{folder}/index.html")));
}

fn browse(sandbox: &Sandbox, tests: &str) {
    let node = duct::cmd!("node", "--test", "--test-reporter=spec", format!("tests/browser/{tests}.test.js"));
    let node =
        node.dir(concat!(env!("CARGO_MANIFEST_DIR"), "/harness/report")).env("CUSHARE_PAGES", sandbox.path("pages"));
    node.run().expect("the browser tests pass; they need the packages that .ci/web installs");
}

#[test]
#[ignore = "needs Chromium"]
fn the_manuals_upgrade_is_red_then_green_then_red() {
    let sandbox = with_suite(&["ipc/round-trip", "pool/import-twice", "device/newer-attribute"]);
    let follow = |lines: &[String], codes: &[i32]| {
        assert_eq!(lines.len(), codes.len(), "{lines:?}");
        for (line, &code) in lines.iter().zip(codes) {
            on_node(&sandbox, "", "595,gpus=2", line).exits(code);
        }
    };
    let measuring = commands(1);
    for node in ["a", "b"] {
        on_node(&sandbox, node, "580,gpus=2", &measuring[0]).exits(0);
        on_node(&sandbox, node, "595,gpus=2", &measuring[1]).exits(0);
    }
    follow(&measuring[2..], &[0, 1]);
    keep_page(&sandbox, "after", "open");

    let accepting = commands(2);
    follow(&[accepting[0].clone(), accepting[2].clone()], &[0, 1]);
    keep_page(&sandbox, "after", "partly");
    follow(&accepting[1..], &[0, 0]);
    keep_page(&sandbox, "after", "accepted");

    follow(&commands(3), &[0]);
    keep_page(&sandbox, "joined", "joined");
    on_node(&sandbox, "", "595,gpus=2,fault=ipc-copies,on=1", &commands(3)[0]).exits(1);
    keep_page(&sandbox, "joined", "faulty");

    sandbox.write("accepted.toml", &sandbox.read("accepted.toml").replace("2999-06-30", "2020-06-30"));
    follow(&accepting[2..], &[1]);
    keep_page(&sandbox, "after", "expired");
    browse(&sandbox, "upgrade");
}

#[test]
#[ignore = "needs Chromium"]
fn a_fleets_page_says_where_the_trouble_is() {
    let sandbox =
        with_suite(&["ipc/round-trip", "ipc/small-allocations", "pool/import-twice", "multi-gpu/peer-access"]);
    let run = |node: &str, model: &str| {
        on_node(&sandbox, node, model, &format!("cushare run --gpus all --node {node} --out {node} --quiet"))
    };
    for node in ["node1", "node2", "gone"] {
        run(node, "595,gpus=8").exits(0);
    }
    run("node3", "595,gpus=8,fault=ipc-copies,on=2").exits(1);
    sandbox.cushare("merge node1 node2 node3 --compact --out fleet").exits(1);
    keep_page(&sandbox, "fleet", "bad-gpu");

    sandbox.cushare("merge node1 node2 gone --compact --out before").exits(0);
    sandbox.edit("node2", |run| {
        let cells = run["cells"].as_array_mut().unwrap();
        let cut = Vec::from_iter(cells.extract_if(.., |cell| cell["id"] == "ipc/round-trip"));
        run["pending"] = cut
            .iter()
            .map(|cell| serde_json::json!({ "environment": cell["environment"], "id": cell["id"] }))
            .collect();
        run["complete"] = false.into();
    });
    sandbox.cushare("merge node1 node2 --nodes node1,node2,silent --baseline before --out gaps").exits(3);
    keep_page(&sandbox, "gaps", "gaps");
    browse(&sandbox, "fleet");
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_explains_as_the_command_does() {
    let sandbox = with_suite(&["ipc/round-trip"]);
    sandbox.cushare("run scenarios --driver sim --bits 64 --out out").exits(0);
    keep_page(&sandbox, "out", "any");
    let measured = Measured::built_in();
    // With no scenario, only the catalogue answers, which is all that the page has.
    let answers = Answers::new(&[], &measured);
    let file: toml::Table = concat!(include_str!("../errors.toml"), include_str!("../messages.toml")).parse().unwrap();
    let case = |case: &toml::Value| {
        let pasted = case["pasted"].as_str().unwrap();
        let question = Question::parse(pasted);
        let titles = Vec::from_iter(answers.to(&question).into_iter().take(4).map(|cause| cause.title));
        serde_json::json!({ "pasted": pasted, "titles": titles, "guess": answers.is_a_guess(&question) })
    };
    let cases = serde_json::Value::from_iter(file["case"].as_array().unwrap().iter().map(case));
    sandbox.write("pages/cases.json", &cases.to_string());
    browse(&sandbox, "explain");
}
