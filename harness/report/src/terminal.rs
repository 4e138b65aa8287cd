//! A diff, for the terminal.

use anstyle::{AnsiColor, Style};
use cushare_record::{Change, ChangeKind, Comparison, Diff, Environment};

use crate::view::words::{call, count, one_line, some_of};
use crate::view::{Tone, changes};

const PLAIN: Style = Style::new();
const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const REASONS: usize = 5;

/// What changed step by step, whose software depends on it, and what was not tested.
///
/// ```text
/// system (580.178.04, 64-bit) → next (595.45.04, 64-bit)
///
///   CHANGED     pool/import-twice
///               A pool pointer can be imported twice
///               line 23, peer: cuMemcpyDtoH(ptr = second)
///                 was  CUDA_ERROR_INVALID_VALUE (1)
///                 now  CUDA_SUCCESS (0), value 42
///               affects PyTorch
///
/// 1 changed; 358 cells compared
/// Affected software: PyTorch
/// ```
pub fn diff_text(diff: &Diff, colour: bool) -> String {
    let mut screen = Screen { text: String::new(), colour };
    for comparison in &diff.comparisons {
        screen.comparison(comparison);
    }
    // The end is what stays in view, so the warnings go there.
    for warning in &diff.warnings {
        screen.line(0, &[(style(Tone::Warn).invert(), "WARNING"), (style(Tone::Warn), warning)]);
    }
    let summary = format!("{}; {} compared", changes::summary(diff.changes()), count(diff.compared(), "cell"));
    screen.line(0, &[(BOLD, &summary)]);
    if !diff.software.is_empty() {
        screen.line(0, &[(PLAIN, "Affected software:"), (BOLD, &diff.software.join(", "))]);
    }
    screen.text
}

fn style(tone: Tone) -> Style {
    match tone {
        Tone::Bad => AnsiColor::Red.on_default().bold(),
        Tone::Warn => AnsiColor::Yellow.on_default().bold(),
        Tone::Good => AnsiColor::Green.on_default().bold(),
        Tone::Refused | Tone::Quiet => AnsiColor::Cyan.on_default().bold(),
    }
}

struct Screen {
    text: String,
    colour: bool,
}

impl Screen {
    /// Where the text starts, to the right of the kinds.
    const MARGIN: usize = 14;

    /// Everything that is printed comes through here, so no control character does.
    fn line(&mut self, indent: usize, parts: &[(Style, &str)]) {
        let parts: Vec<_> = parts.iter().map(|&(style, text)| self.paint(style, text)).collect();
        self.text += &format!("{:indent$}{}\n", "", parts.join(" "));
    }

    fn paint(&self, style: Style, text: &str) -> String {
        let style = if self.colour { style } else { PLAIN };
        format!("{style}{}{style:#}", one_line(text))
    }

    fn labelled(&mut self, indent: usize, width: usize, label: (Style, &str), text: (Style, &str)) {
        self.text += &format!("{:indent$}{}", "", self.paint(label.0, label.1));
        self.line(width - label.1.len(), &[text]);
    }

    fn heading(&mut self, kind: ChangeKind, text: (Style, &str)) {
        self.text.push('\n');
        self.labelled(2, Self::MARGIN - 2, (style(changes::tone(kind)), &kind.name().to_uppercase()), text);
    }

    fn comparison(&mut self, comparison: &Comparison) {
        let sides = [&comparison.old, &comparison.new];
        let [old, new] = sides.map(|side| side.as_ref().map_or("nothing".into(), Environment::describe));
        self.line(0, &[(BOLD, &old), (PLAIN, "→"), (BOLD, &new)]);
        for change in changes::singles(comparison) {
            self.change(change);
        }
        for batch in changes::batches(comparison) {
            self.heading(batch.kind, (PLAIN, &batch.text()));
            self.line(Self::MARGIN, &[(DIM, &some_of(&batch.ids, 3))]);
        }
        if !comparison.changes.is_empty() {
            self.text.push('\n');
        } else if comparison.compared > 0 {
            self.line(2, &[(PLAIN, &format!("no changes in {}", count(comparison.compared, "cell")))]);
        }
        // One reason on both sides is said once.
        let mut unusable: Vec<_> = sides.into_iter().flatten().filter(|side| !side.is_usable()).collect();
        unusable.dedup_by_key(|side| (&side.name, &side.unusable));
        for (name, unusable) in unusable.iter().filter_map(|side| Some((&side.name, side.unusable.as_ref()?))) {
            self.line(2, &[(DIM, &format!("not tested: {name} ({})", unusable.reason))]);
        }
        for group in comparison.untested.iter().take(REASONS) {
            self.line(2, &[(DIM, &format!("not tested: {} ({})", count(group.ids.len(), "cell"), group.reason))]);
        }
        let rest: usize = comparison.untested.iter().skip(REASONS).map(|group| group.ids.len()).sum();
        if rest > 0 {
            self.line(2, &[(DIM, &format!("not tested: {} (other reasons)", count(rest, "cell")))]);
        }
        self.text.push('\n');
    }

    fn change(&mut self, change: &Change) {
        self.heading(change.kind, (BOLD, &change.id));
        if !change.title.is_empty() {
            self.line(Self::MARGIN, &[(PLAIN, &change.title)]);
        }
        if let Some(remark) = changes::remark(change) {
            self.line(Self::MARGIN, &[(PLAIN, &remark)]);
        }
        let (steps, rest) = changes::leading_steps(change);
        for step in steps {
            let place = format!("line {},", step.line);
            self.line(Self::MARGIN, &[(DIM, &place), (PLAIN, &call(&step.actor, &step.action, &step.args))]);
            if let Some(old) = step.old {
                self.labelled(Self::MARGIN + 2, 5, (DIM, "was"), (PLAIN, &old.to_string()));
            }
            let expected = if step.failed { format!("; expected {}", step.expected_text()) } else { String::new() };
            self.labelled(Self::MARGIN + 2, 5, (DIM, "now"), (BOLD, &format!("{}{expected}", step.new)));
        }
        if let Some(rest) = rest {
            self.line(Self::MARGIN, &[(DIM, &rest)]);
        }
        if !change.software.is_empty() {
            self.line(Self::MARGIN, &[(PLAIN, "affects"), (BOLD, &change.software.join(", "))]);
        }
        if let Some(command) = &change.command {
            self.line(Self::MARGIN, &[(DIM, "run it again:"), (DIM, command)]);
        }
    }
}
