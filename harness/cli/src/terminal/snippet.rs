//! A line of a file, with a caret under part of it.

use cushare_record::printable;
use cushare_scenario::Site;
use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteDiagnostic, MietteError, MietteSpanContents, Report,
    SourceCode, SourceSpan, SpanContents,
};

/// How much of a very long line is shown on either side of the place.
const MARGIN: usize = 160;
const MOST_LINES: usize = 8;

/// The lines to show, already made printable. miette gets all of them, whatever it asks for.
struct Excerpt {
    name: String,
    text: String,
    /// Both from 0.
    line: usize,
    column: usize,
}

impl SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        _: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let (span, lines) = ((0, self.text.len()).into(), self.text.lines().count());
        Ok(Box::new(MietteSpanContents::new_named(
            self.name.clone(),
            self.text.as_bytes(),
            span,
            self.line,
            self.column,
            lines,
        )))
    }
}

pub fn snippet(site: &Site, label: Option<&str>, colour: bool) -> String {
    let text = &site.source.text;
    let start = text.floor_char_boundary(site.span.start);
    let lines: usize = site.text().split_inclusive('\n').take(MOST_LINES).map(str::len).sum();
    let end = text.floor_char_boundary(start + lines.min(4 * MARGIN));
    let before =
        text[text.floor_char_boundary(start.saturating_sub(MARGIN))..start].rsplit('\n').next().unwrap_or_default();
    let after = text[end..text.floor_char_boundary(end + MARGIN)].split('\n').next().unwrap_or_default();
    let (head, marked) = (printable(before), printable(&text[start..end]));
    let label = LabeledSpan::new(label.map(|label| printable(label).into()), head.len(), marked.len());
    let source = Excerpt {
        name: printable(&site.source.name).into(),
        text: format!("{head}{marked}{}\n", printable(after)),
        line: site.line() as usize - 1,
        column: head.chars().count(),
    };
    let report = Report::new(MietteDiagnostic::new("").with_label(label)).with_source_code(source);
    let theme = if colour { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
    let mut rendered = String::new();
    let _ = GraphicalReportHandler::new_themed(theme).with_context_lines(0).render_report(&mut rendered, &*report);
    rendered.lines().skip_while(|line| !line.contains('╭')).collect::<Vec<_>>().join("\n")
}
