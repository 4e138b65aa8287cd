//! The bandwidths that steps recorded.

use super::{Overview, Place};

/// The figures for one operation, such as `memset`.
pub struct Panel<'a> {
    pub operation: &'a str,
    pub series: Vec<Series<'a>>,
}

/// The figures for one place, such as `host half`, from one cell in each column.
pub struct Series<'a> {
    pub name: &'a str,
    pub bars: Vec<(Place<'a>, f64)>,
}

/// Either the measured or the simulated figures, which never share a chart. They keep the order of their steps.
pub fn panels<'a>(overview: &Overview<'a>, simulated: bool) -> Vec<Panel<'a>> {
    let mut panels = Vec::<Panel>::new();
    for place in overview.places().filter(|place| overview.is_simulated(place.column) == simulated) {
        let metrics = place.cell.steps.iter().filter_map(|step| step.metric.as_ref());
        for metric in metrics.filter(|metric| metric.gb_per_s.is_finite() && metric.gb_per_s >= 0.0) {
            let (operation, name) = metric.label.split_once(", ").unwrap_or((&metric.label, ""));
            let new = Panel { operation, series: Vec::new() };
            let panel = find_or_add(&mut panels, |panel| panel.operation == operation, new);
            let same = |series: &Series| series.name == name && series.bars[0].0.cell.id == place.cell.id;
            find_or_add(&mut panel.series, same, Series { name, bars: Vec::new() }).bars.push((place, metric.gb_per_s));
        }
    }
    panels
}

fn find_or_add<T>(items: &mut Vec<T>, wanted: impl Fn(&T) -> bool, new: T) -> &mut T {
    let at = items.iter().position(wanted).unwrap_or(items.len());
    if at == items.len() {
        items.push(new);
    }
    &mut items[at]
}

/// About three significant digits, which is all that one timing supports.
pub fn figure(gb_per_s: f64) -> String {
    let decimals = usize::from(gb_per_s < 100.0) + usize::from(gb_per_s < 10.0);
    format!("{gb_per_s:.decimals$}")
}
