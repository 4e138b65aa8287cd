//! Text and numbers as C has them.

use cushare_record::printable;

const WIDTH: usize = 120;

/// A string literal with the same bytes.
pub fn string(text: &str) -> String {
    let mut literal = String::from('"');
    for byte in text.bytes() {
        match byte {
            // Two question marks could start a trigraph.
            b'?' if literal.ends_with('?') => literal.push_str("\\?"),
            b'"' | b'\\' => literal.extend(['\\', byte.into()]),
            b'\n' => literal.push_str("\\n"),
            b' '..=b'~' => literal.push(byte.into()),
            _ => literal.push_str(&format!("\\{byte:03o}")),
        }
    }
    literal + "\""
}

/// One line that can neither end a comment, start another, nor join the next line.
pub fn remark(text: &str) -> String {
    let mut safe = String::new();
    for letter in printable(&text.split_whitespace().collect::<Vec<_>>().join(" ")).chars() {
        if matches!((safe.chars().next_back(), letter), (Some('*'), '/') | (Some('/'), '*') | (Some('?'), '?')) {
            safe.push(' ');
        }
        safe.push(letter);
    }
    safe
}

/// Joins pieces with spaces, and starts a line with `indent` wherever the next would not fit.
pub fn fill<'a>(start: &str, indent: &str, pieces: impl IntoIterator<Item = &'a str>) -> String {
    let (mut text, mut column) = (start.to_owned(), start.len());
    for (at, piece) in pieces.into_iter().enumerate() {
        if at > 0 && column + 1 + piece.len() > WIDTH {
            text.extend(["\n", indent]);
            column = indent.len();
        } else if at > 0 {
            text.push(' ');
            column += 1;
        }
        text.push_str(piece);
        column += piece.len();
    }
    text + "\n"
}

pub fn integer(number: i64) -> String {
    match number {
        // C has no negative literals, and this one's opposite does not fit.
        i64::MIN => format!("({} - 1)", i64::MIN + 1),
        _ => number.to_string(),
    }
}
