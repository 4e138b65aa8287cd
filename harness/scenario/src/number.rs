//! Numbers as people write them: `42`, `0x2A`, `1_000`, `2MiB`, `2 mib`, `1.5 GB`.

const UNITS: [(&str, i64); 9] = [
    ("kib", 1 << 10),
    ("mib", 1 << 20),
    ("gib", 1 << 30),
    ("tib", 1 << 40),
    ("kb", 1_000),
    ("mb", 1_000_000),
    ("gb", 1_000_000_000),
    ("tb", 1_000_000_000_000),
    ("b", 1),
];

pub fn parse(text: &str) -> Option<i64> {
    let text = text.trim().to_ascii_lowercase().replace('_', "");
    let (sign, text) = text.strip_prefix('-').map_or((1, text.as_str()), |rest| (-1, rest));
    if !text.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    if let Some(hex) = text.strip_prefix("0x") {
        return i64::from_str_radix(hex, 16).ok().filter(|_| !hex.starts_with(['+', '-'])).map(|number| sign * number);
    }
    let unit = UNITS.iter().find_map(|&(name, unit)| Some((text.strip_suffix(name)?.trim_end(), unit)));
    let (digits, unit) = unit.unwrap_or((text, 1));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    // "1.000" could be one or a thousand.
    if unit == 1 && digits.contains('.') {
        return None;
    }
    let scale = 10_i128.checked_pow(u32::try_from(fraction.len()).ok()?)?;
    let scaled = format!("{whole}{fraction}").parse::<i128>().ok()?.checked_mul(unit.into())?;
    i64::try_from(scaled / scale).ok().filter(|_| scaled % scale == 0).map(|number| sign * number)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("2MiB", Some(2 << 20))]
    #[case(" 2 mib", Some(2 << 20))]
    #[case("2\u{a0}MiB", Some(2 << 20))]
    #[case("1.5GiB", Some(3 << 29))]
    #[case("2MB", Some(2_000_000))]
    #[case("0x2A", Some(42))]
    #[case("0x1b", Some(27))]
    #[case("-1", Some(-1))]
    #[case("40_000", Some(40_000))]
    #[case("1.000", None)]
    #[case("1,5 MiB", None)]
    #[case("0.0001KiB", None)]
    #[case("2M", None)]
    #[case("99999999999TiB", None)]
    #[case("buffer", None)]
    fn reads(#[case] text: &str, #[case] number: Option<i64>) {
        assert_eq!(super::parse(text), number);
    }
}
