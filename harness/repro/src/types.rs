//! C declarations of CUDA's types, made from the tables.

use cushare_cuda::{CType, Form, Kind, Layout, Member, Scope};

use crate::text::fill;

/// A scalar's spelling with no typedef.
pub fn plain(ctype: CType) -> &'static str {
    match ctype {
        CType::U8 => "unsigned char",
        CType::Int => "int",
        CType::UInt => "unsigned",
        CType::U64 => "unsigned long long",
        CType::Size => "size_t",
        CType::DevicePtr => "unsigned long",
        CType::Pointer => "void *",
    }
}

/// `None` if its type is one of C's own.
pub fn of_kind(kind: Kind) -> Option<String> {
    let info = kind.info();
    let name = info.c_type;
    if name.split(' ').all(|word| ["long", "int", "unsigned"].contains(&word)) {
        return None;
    }
    Some(match info.form {
        Form::Scalar(ctype) => format!("typedef {};\n", declare(ctype, name)),
        // The driver keeps pointers in these, so they are aligned.
        Form::Bytes(size) if info.scope == Scope::Heap => {
            format!("typedef struct {{ unsigned long long words[{}]; }} {name};\n", size.div_ceil(8))
        }
        _ => format!("typedef struct {{ char bytes[{}]; }} {name};\n", kind.size()),
    })
}

pub fn of_struct(layout: &Layout) -> String {
    let members: Vec<(&str, &Member)> = layout.members.iter().map(|member| (member.path, member)).collect();
    let mut pieces = body(&members);
    pieces.push(format!("}} {};", layout.name));
    fill("typedef struct { ", "                 ", pieces.iter().map(String::as_str))
}

fn declare(ctype: CType, name: &str) -> String {
    let ctype = plain(ctype);
    if ctype.ends_with('*') { format!("{ctype}{name}") } else { format!("{ctype} {name}") }
}

/// Each member comes with what is left of its path.
fn body(members: &[(&str, &Member)]) -> Vec<String> {
    let outer = |path: &str| path.split_once('.').map(|(outer, _)| outer.to_owned());
    let mut pieces = Vec::new();
    for group in members.chunk_by(|a, b| outer(a.0).is_some() && outer(a.0) == outer(b.0)) {
        let (path, member) = group[0];
        match outer(path) {
            Some(name) => {
                let inner: Vec<_> = group.iter().map(|&(path, member)| (&path[name.len() + 1..], member)).collect();
                pieces.push("struct {".into());
                pieces.extend(body(&inner));
                pieces.push(format!("}} {name};"));
            }
            None if member.count == 1 => pieces.push(format!("{};", declare(member.ctype, path))),
            None => pieces.push(format!("{}[{}];", declare(member.ctype, path), member.count)),
        }
    }
    pieces
}
