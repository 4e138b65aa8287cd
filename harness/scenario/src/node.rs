//! TOML values that remember where they were written.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::problem::Problems;
use crate::{Problem, Site, Source, limits, number};

const TOO_DEEP: &str = "this is nested too deeply";

#[derive(Debug, Clone)]
pub struct Node {
    pub site: Site,
    pub data: Data,
}

#[derive(Debug, Clone)]
pub enum Data {
    /// Floats and dates are kept as they were written, since nothing here is one: `cuda = 12.10` is a version.
    Text(String),
    Integer(i64),
    Boolean(bool),
    List(Vec<Node>),
    Table(Vec<Entry>),
}

#[derive(Debug, Clone)]
pub struct Entry {
    pub key: String,
    pub key_site: Site,
    pub value: Node,
}

/// What `{NAME}` stands for. Earlier entries hide later ones.
pub type Bindings = [(String, Node)];

pub fn parse(source: &Arc<Source>, problems: &mut Problems) -> Option<Node> {
    let (table, errors) = DeTable::parse_recoverable(&source.text);
    let root = Spanned::new(0..0, DeValue::Table(table.into_inner()));
    if let Some(span) = too_deep(&root, limits::TOML_NESTING) {
        problems.add(Problem::at(&Site { source: source.clone(), span }, TOO_DEEP));
        dismantle(root);
        return None;
    }
    let mut last_line = 0;
    // An error with no place is an echo too, if there are others.
    let placed = errors.iter().any(|error| error.span().is_some());
    for error in errors.iter().filter(|error| error.span().is_some() == placed) {
        if problems.is_full() {
            break;
        }
        let site = Site { source: source.clone(), span: error.span().unwrap_or(0..0) };
        // Further errors on a line are mostly echoes of the first.
        if std::mem::replace(&mut last_line, site.line()) != site.line() {
            problems.add(syntax_error(&site, error.message()));
        }
    }
    errors.is_empty().then(|| convert(source, &root))
}

/// The parser limits brackets and dotted keys each alone, but the two multiply.
fn too_deep(value: &Spanned<DeValue<'_>>, room: usize) -> Option<std::ops::Range<usize>> {
    match value.get_ref() {
        _ if room == 0 => Some(value.span()),
        DeValue::Array(items) => items.iter().find_map(|item| too_deep(item, room - 1)),
        DeValue::Table(table) => table.values().find_map(|item| too_deep(item, room - 1)),
        _ => None,
    }
}

/// Drops a value with no recursion.
fn dismantle(root: Spanned<DeValue<'_>>) {
    let mut left = vec![root];
    while let Some(value) = left.pop() {
        match value.into_inner() {
            DeValue::Array(items) => left.extend(items),
            DeValue::Table(table) => left.extend(table.into_iter().map(|(_, item)| item)),
            _ => {}
        }
    }
}

fn syntax_error(site: &Site, message: &str) -> Problem {
    if message.contains("recurs") {
        return Problem::at(site, TOO_DEEP);
    }
    let line = site.source.text.lines().nth(site.line() as usize - 1).unwrap_or_default();
    let problem = Problem::at(site, format!("not valid TOML: {message}"));
    if line.contains(['“', '”', '‘', '’']) {
        problem.help("this line has typographic quotes; TOML needs plain ones")
    } else if line.contains(['\u{A0}', '\u{200B}', '\u{FEFF}']) {
        problem.help("this line has a no-break space or an invisible character; retype its spaces")
    } else {
        problem
    }
}

fn convert(source: &Arc<Source>, value: &Spanned<DeValue<'_>>) -> Node {
    let mut site = Site { source: source.clone(), span: value.span() };
    let data = match value.get_ref() {
        DeValue::String(text) => Data::Text(text.to_string()),
        DeValue::Boolean(flag) => Data::Boolean(*flag),
        DeValue::Integer(integer) => i64::from_str_radix(integer.as_str(), integer.radix())
            .map_or_else(|_| Data::Text(site.text().into()), Data::Integer),
        DeValue::Float(_) | DeValue::Datetime(_) => Data::Text(site.text().into()),
        DeValue::Array(items) => Data::List(items.iter().map(|item| convert(source, item)).collect()),
        DeValue::Table(table) => {
            let entry = |(key, value): (&Spanned<toml::de::DeString<'_>>, _)| Entry {
                key: key.get_ref().to_string(),
                key_site: Site { source: source.clone(), span: key.span() },
                value: convert(source, value),
            };
            let mut entries: Vec<Entry> = table.iter().map(entry).collect();
            entries.sort_by_key(|entry| entry.key_site.span.start);
            // The span of a `[[block]]` is only its header.
            site.span.end = entries.iter().map(|entry| entry.value.site.span.end).fold(site.span.end, usize::max);
            Data::Table(entries)
        }
    };
    Node { site, data }
}

impl Node {
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.table().ok()?.iter().find(|entry| entry.key == key).map(|entry| &entry.value)
    }

    /// Reads a key if it is there, and notes what is wrong with it.
    pub fn read<'a, T>(
        &'a self,
        key: &str,
        problems: &mut Problems,
        reader: impl FnOnce(&'a Self) -> Result<T, Problem>,
    ) -> Option<T> {
        problems.keep(reader(self.get(key)?))
    }

    /// Notes every key that is not among `known`.
    pub fn allow(&self, known: &[&str], problems: &mut Problems) {
        for entry in problems.keep(self.table()).unwrap_or_default() {
            if !known.contains(&entry.key.as_str()) && !problems.is_full() {
                problems.add(Problem::unknown(&entry.key_site, "key", &entry.key, known.iter().copied()));
            }
        }
    }

    pub fn wrong(&self, wanted: &str) -> Problem {
        let found = match &self.data {
            Data::Text(text) => format!("`{}`", text.chars().take(60).collect::<String>()),
            Data::Integer(integer) => integer.to_string(),
            Data::Boolean(flag) => flag.to_string(),
            Data::List(_) => "a list".into(),
            Data::Table(_) => "a table".into(),
        };
        Problem::at(&self.site, format!("expected {wanted}, found {found}"))
    }

    pub fn table(&self) -> Result<&[Entry], Problem> {
        match &self.data {
            Data::Table(entries) => Ok(entries),
            _ => Err(self.wrong("a table")),
        }
    }

    /// The items of a list. Anything else is a list of one.
    pub fn items(&self) -> &[Self] {
        match &self.data {
            Data::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn text(&self) -> Result<&str, Problem> {
        match &self.data {
            Data::Text(text) => Ok(text),
            _ => Err(self.wrong("a string")),
        }
    }

    /// A string, a number or a boolean, as text.
    pub fn scalar(&self) -> Result<String, Problem> {
        match &self.data {
            Data::Text(text) => Ok(text.clone()),
            Data::Integer(integer) => Ok(integer.to_string()),
            Data::Boolean(flag) => Ok(flag.to_string()),
            _ => Err(self.wrong("a string or a number")),
        }
    }

    pub fn scalars(&self) -> Result<Vec<String>, Problem> {
        self.items().iter().map(Self::scalar).collect()
    }

    pub fn boolean(&self) -> Result<bool, Problem> {
        match self.data {
            Data::Boolean(flag) => Ok(flag),
            _ => Err(self.wrong("true or false")),
        }
    }

    pub fn number(&self) -> Result<i64, Problem> {
        match &self.data {
            Data::Integer(integer) => Some(*integer),
            Data::Text(text) => number::parse(text),
            _ => None,
        }
        .ok_or_else(|| self.wrong("a whole number, such as 42, \"0x2A\" or \"2MiB\""))
    }

    pub fn number_in(&self, range: std::ops::RangeInclusive<i64>) -> Result<i64, Problem> {
        let number = self.number()?;
        range
            .contains(&number)
            .then_some(number)
            .ok_or_else(|| self.wrong(&format!("{} to {}", range.start(), range.end())))
    }

    /// The choice with this name, in any letter case.
    pub fn choice<T: Copy>(&self, what: &str, choices: &[T], name: fn(T) -> &'static str) -> Result<T, Problem> {
        let text = self.text()?;
        let found = choices.iter().copied().find(|&choice| name(choice).eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| Problem::unknown(&self.site, what, text, choices.iter().map(|&choice| name(choice))))
    }

    /// Refuses a value that is too big to stand for a `{NAME}`.
    pub fn bindable(&self) -> Result<Self, Problem> {
        let bytes: usize = self.scalars()?.iter().map(|text| text.len() + 1).sum();
        if bytes > limits::VALUE_BYTES {
            return Err(Problem::at(
                &self.site,
                format!("this value is over the limit of {} bytes", limits::VALUE_BYTES),
            ));
        }
        Ok(self.clone())
    }

    /// A copy with each `{NAME}` replaced. Braces round anything else stay as they are.
    pub fn substitute(&self, bindings: &Bindings) -> Self {
        let find = |name: &str| bindings.iter().find(|(known, _)| known == name).map(|(_, node)| node);
        let data = match &self.data {
            Data::Text(text) => match text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).and_then(find) {
                // The value's own site is where a mistake in it would be mended.
                Some(bound) => return bound.clone(),
                None => {
                    let mut pieces = text.split('{');
                    let mut result = pieces.next().unwrap_or_default().to_owned();
                    for piece in pieces {
                        let bound =
                            piece.split_once('}').and_then(|(name, rest)| Some((find(name)?.scalars().ok()?, rest)));
                        match bound.filter(|_| result.len() as u64 <= limits::FILE_BYTES) {
                            Some((values, rest)) => result.extend([&values.join("+"), rest]),
                            None => result.extend(["{", piece]),
                        }
                    }
                    Data::Text(result)
                }
            },
            Data::List(items) => Data::List(items.iter().map(|item| item.substitute(bindings)).collect()),
            Data::Table(entries) => {
                let entry = |entry: &Entry| Entry {
                    key: entry.key.clone(),
                    key_site: entry.key_site.clone(),
                    value: entry.value.substitute(bindings),
                };
                Data::Table(entries.iter().map(entry).collect())
            }
            other => other.clone(),
        };
        Self { site: self.site.clone(), data }
    }
}

/// Whether `text` can name an actor, an axis or a result.
pub fn is_name(text: &str) -> bool {
    text.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && text.chars().all(|letter| letter.is_alphanumeric() || letter == '_' || letter == '-')
}

pub fn name(site: &Site, text: &str) -> Result<String, Problem> {
    if is_name(text) {
        return Ok(text.into());
    }
    Err(Problem::at(site, format!("`{text}` cannot be a name"))
        .help("start with a letter, and go on with letters, digits, _ and -"))
}
