//! How fast the search runs programs, with nothing to shrink or confirm.

use std::path::Path;

use crate::{Fallible, Options};

pub fn measure(options: &Options, out: &Path) -> Fallible {
    let driver = &options.driver;
    let against = options.against.as_ref().unwrap_or(driver);
    let search = duct::cmd!(
        &options.cushare,
        "explore",
        "--driver",
        driver,
        "--driver",
        against,
        "--seed",
        "1",
        "--time",
        "20s",
        "--findings",
        "0",
        "--out",
        out.join("findings")
    );
    let said = search.unchecked().read()?;
    println!("{driver} against {against}:");
    said.lines().skip_while(|line| !line.starts_with("Ran ")).take(3).for_each(|line| println!("  {line}"));
    Ok(())
}
