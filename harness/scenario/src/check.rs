//! Sums and comparisons of names: `view + 4096`, `before - after >= 900MiB`.

use cushare_cuda::{Kind, Value};

use crate::names::Names;
use crate::node::{Node, is_name};
use crate::range::{OPERATORS, compares};
use crate::{Check, Operand, Problem, Site, Term, number};

/// Splits a sum. A hyphen inside a name that is set belongs to the name.
pub fn terms(text: &str, site: &Site, names: &Names) -> Result<Vec<Term>, Problem> {
    let mut terms = Vec::new();
    let mut rest = text.trim();
    let mut negative = rest.strip_prefix('-').map(|tail| rest = tail.trim_start()).is_some();
    loop {
        let word = rest.split(|letter: char| letter == '+' || letter.is_whitespace()).next().unwrap_or_default();
        let end = if names.contains_key(word) { word.len() } else { rest.find(['+', '-']).unwrap_or(rest.len()) };
        let (term, tail) = (rest[..end].trim(), rest[end..].trim_start());
        let operand = match number::parse(term) {
            Some(number) => Operand::Number(number),
            None if names.contains_key(term) => Operand::Name(term.into(), 0),
            None if is_name(term) => {
                let name = if is_name(word) { word } else { term };
                let problem = Problem::unknown(site, "name", name, names.keys().map(String::as_str));
                return Err(Problem { message: format!("`{name}` is used before any step sets it"), ..problem });
            }
            None => {
                let help = "write a name, \"name + 4096\", or a whole number such as 42, \"0x2A\" or \"2MiB\"";
                return Err(Problem::at(site, format!("`{term}` is neither a name nor a number")).help(help));
            }
        };
        terms.push(Term { negative, operand });
        negative = match tail.chars().next() {
            None => return Ok(terms),
            Some(sign @ ('+' | '-')) => sign == '-',
            Some(_) => return Err(Problem::at(site, format!("expected + or - before `{tail}`"))),
        };
        rest = tail[1..].trim_start();
    }
}

pub fn parse(node: &Node, names: &Names) -> Result<Check, Problem> {
    let text = node.text()?;
    let split = OPERATORS.iter().find_map(|&operator| Some((operator, text.split_once(operator)?)));
    let (operator, (left, right)) = split
        .ok_or_else(|| Problem::at(&node.site, "a check needs a comparison").help("use ==, !=, <, <=, > or >="))?;
    let (left, right) = (terms(left, &node.site, names)?, terms(right, &node.site, names)?);
    let kind = |term: &Term| term.operand.name().and_then(|name| *names.get(name)?);
    let kinds: Vec<Kind> = left.iter().chain(&right).filter_map(kind).collect();
    let arithmetic = |kind: &Kind| matches!(kind, Kind::Pointer | Kind::Number);
    if let Some(other) = kinds.iter().find(|&other| *other != kinds[0] && !(arithmetic(other) && arithmetic(&kinds[0])))
    {
        return Err(Problem::at(
            &node.site,
            format!("this compares {} with {}", kinds[0].describe(), other.describe()),
        ));
    }
    let plain = matches!(operator, "==" | "!=")
        && left.len() + right.len() == 2
        && kinds.len() == 2
        && !left[0].negative
        && !right[0].negative;
    if kinds.iter().any(|kind| kind.is_blob()) && !plain {
        return Err(Problem::at(&node.site, "a handle can only be compared with another, by == or !="));
    }
    Ok(Check { text: text.trim().into(), left, operator, right })
}

impl Check {
    /// Whether the comparison holds. `None` if a name is unset.
    pub fn holds(&self, lookup: impl Fn(&str) -> Option<Value>) -> Option<bool> {
        let side = |terms: &[Term]| {
            let (mut sum, mut bytes) = (0_i128, Vec::new());
            for term in terms {
                let value = match &term.operand {
                    Operand::Name(name, _) => lookup(name)?,
                    Operand::Number(number) => Value::Number(*number),
                    Operand::Text(_) => return None,
                };
                match value {
                    Value::Number(number) => sum += if term.negative { -i128::from(number) } else { number.into() },
                    Value::Bytes(handle) => bytes = handle,
                    Value::Text(_) => return None,
                }
            }
            Some((sum, bytes))
        };
        Some(compares(self.operator, side(&self.left)?.cmp(&side(&self.right)?)))
    }
}
