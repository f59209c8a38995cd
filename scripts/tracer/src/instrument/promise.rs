//! Reads the `///` comment above a function. It is only ever shown, and nothing is inferred from
//! it.

/// The first paragraph of the comment on the function whose `fn` is on this line, counted from 1.
pub fn promise(source: &str, line: usize) -> Option<String> {
    let mut lines: Vec<_> = source.lines().take(line).map(str::trim).collect();
    // After a brace on the same line, the comment above belongs to another item.
    lines.pop().filter(|own| own.split("fn ").next().is_some_and(|start| !start.contains('{')))?;
    let above =
        lines.into_iter().rev().filter(|line| !(line.starts_with("#[") && line.ends_with(']')));
    let mut comment: Vec<_> = above.map_while(|line| line.strip_prefix("///")).collect();
    comment.reverse();
    let paragraph = comment.split(|line| line.is_empty()).find(|lines| !lines.is_empty())?;
    Some(paragraph.iter().map(|line| line.trim()).collect::<Vec<_>>().join(" "))
}

#[cfg(test)]
mod tests {
    use super::promise;

    #[test]
    fn it_is_the_first_paragraph_of_the_functions_own_comment() {
        for (source, wanted) in [
            ("/// One\n  /// two.\n///\n/// More.\nfn f() {}", Some("One two.")),
            ("/// 하나\n#[inline]\npub fn f() {}", Some("하나")),
            ("// Plain.\nfn f() {}", None),
            ("/// Of g.\nfn g() {}\nfn f() {}", None),
            ("/// Of g.\n#[inline] fn g() {}\nfn f() {}", None),
            ("/// Of S.\nimpl S { fn f() {} }", None),
        ] {
            assert_eq!(promise(source, source.lines().count()).as_deref(), wanted, "{source}");
        }
    }
}
