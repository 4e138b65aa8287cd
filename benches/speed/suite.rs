//! The whole suite, three ways, beside the floor.

use std::collections::HashMap;
use std::path::Path;
use std::time::Instant;

use cushare_record::Run;

use crate::{Fallible, Options, floor};

pub fn measure(options: &Options, out: &Path) -> Fallible {
    let cost = floor::context_cost(options)?;
    let listed: Vec<serde_json::Value> = serde_json::from_str(&duct::cmd!(&options.cushare, "list", "--format", "json").read()?)?;
    let contexts: HashMap<&str, u64> = listed.iter().filter_map(|cell| cell["id"].as_str().zip(cell["contexts"].as_u64())).collect();
    let mut rows = Vec::new();
    for (name, flags) in [("serial", &["-j", "1"][..]), ("default", &[]), ("fast", &["--fast"])] {
        let folder = out.join(name);
        let mut args = vec!["run", "--quiet", "--bits", "64", "--driver", &options.driver, "--out", folder.to_str().ok_or("--out is not UTF-8")?];
        args.extend(flags);
        let started = Instant::now();
        duct::cmd(&options.cushare, args).stdout_null().unchecked().run()?;
        let seconds = started.elapsed().as_secs_f64();
        rows.push((flags.join(" "), seconds, Run::from_json(&std::fs::read_to_string(folder.join("run.json"))?)?));
    }
    let (_, serial, run) = &rows[0];
    let needed: u64 = run.cells.iter().filter(|cell| cell.verdict.is_tested()).filter_map(|cell| contexts.get(cell.id.as_str())).sum();
    let floor = needed as f64 * cost;
    println!("\n{} on {}", run.environments[0].describe(), run.environments[0].gpu.as_deref().unwrap_or("an unnamed GPU"));
    println!("{:8} {:>8} {:>9} {:>12}", "", "seconds", "x floor", "-j 1 / this");
    println!("{:8} {floor:8.1} {:9.2} {:12.1}  {needed} contexts at {:.1} ms", "floor", 1.0, serial / floor, cost * 1000.0);
    for (flags, seconds, run) in &rows {
        let name = if flags.is_empty() { "default" } else { flags };
        println!("{name:8} {seconds:8.1} {:9.2} {:12.1}  {}", seconds / floor, serial / seconds, run.tally());
    }
    Ok(())
}
