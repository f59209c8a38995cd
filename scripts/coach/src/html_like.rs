//! Finds text that the site is reported to refuse with the status 403, because it looks like HTML.
//! The list is from the makers of the BaekjoonHub extension, and we have not confirmed it.

use judge_tests::base::show::{cut, escaped, shown};
use std::ops::Range;
use std::path::Path;

/// These are refused anywhere, in any letter case.
const TEXTS: [&str; 9] = [
    "-->",
    "<!--",
    "<![cdata[",
    ".innerhtml",
    ".parentnode",
    "document.cookie",
    "document.write",
    "window.location",
    "-moz-binding",
];
/// After a `<`, these tags are refused even at the start of a longer word.
const STARTS_OF_WORDS: [&str; 5] = ["form", "marquee", "script", "style", "svg"];
/// After a `<`, these tags are refused as whole words, unless a `>` follows.
const WHOLE_WORDS: &str = "animate applet audio base bindings body embed frame iframe image img \
                           link meta object param set video";
const MOST_SHOWN: usize = 5;

/// A warning with the first few such texts in a source, or an empty text.
pub fn warnings(path: &Path, source: &str) -> String {
    let mut text = String::new();
    for place in find(source).into_iter().take(MOST_SHOWN) {
        let line = 1 + source[..place.start].matches('\n').count();
        let found = cut(&escaped(source[place].as_bytes()), 40);
        text += &format!("warning: {}:{line} has `{found}`, which looks like HTML\n", shown(path));
    }
    if !text.is_empty() {
        text +=
            "         The site is reported to refuse such a source with the error 403.\n         \
                 If it does, change that text or that name, even in a comment.\n";
    }
    text
}

fn find(source: &str) -> Vec<Range<usize>> {
    let source = source.to_ascii_lowercase();
    let texts = TEXTS.iter().flat_map(|text| source.match_indices(text));
    let texts = texts.map(|(start, text)| start..start + text.len());
    let tags = source.match_indices('<');
    let tags = tags.filter_map(|(start, _)| Some(start..start + 1 + tag(&source[start + 1..])?));
    let mut places: Vec<_> = texts.chain(tags).collect();
    places.sort_by_key(|place| place.start);
    places
}

/// If the text after a `<` looks like a tag, its length up to the end of the tag's name.
fn tag(text: &str) -> Option<usize> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let from_name = text.trim_start_matches(|c| !is_in_word(c) && c != '<' && c != '>');
    let rest = from_name.trim_start_matches(is_in_word);
    let name = &from_name[..from_name.len() - rest.len()];
    let is_whole_word = WHOLE_WORDS.split(' ').any(|word| word == name) && !rest.starts_with('>');
    let is_tag = is_whole_word || STARTS_OF_WORDS.iter().any(|start| name.starts_with(start));
    is_tag.then_some(text.len() - rest.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workspace::Workspace;
    use judge_tests::base::text;

    #[test]
    fn it_finds_the_reported_texts_and_no_ordinary_ones() {
        for (source, wanted) in [
            ("// 가 ---> 나 <!-- b", &["-->", "<!--"][..]),
            ("Document.Write(x.innerHTML)", &["Document.Write", ".innerHTML"]),
            ("i < set[0] && j <= base + 1", &["< set", "<= base"]),
            ("HashMap<Link, u8>", &["<Link"]),
            ("x <\n    formula", &["<\n    formula"]),
            ("Vec<Style>", &["<Style"]),
            ("Vec<Link>; i < baseline; i < base_2; i < n * base; a -> b", &[]),
            ("<> set <", &[]),
        ] {
            let found: Vec<_> = find(source).into_iter().map(|place| &source[place]).collect();
            assert_eq!(found, wanted);
        }
    }

    #[test]
    fn no_source_that_we_ship_has_one() {
        let workspace = Workspace::find().unwrap();
        let templates = std::fs::read_dir(workspace.root.join("scripts/coach/templates")).unwrap();
        let mut files: Vec<_> = templates.map(|entry| entry.unwrap().path()).collect();
        for problem in workspace.all().unwrap() {
            if problem.manifest().unwrap().is_shipped() {
                let folders = ["", "src", "approaches", "mistakes"];
                files.extend(folders.iter().flat_map(|folder| problem.sources(folder).unwrap()));
                files.push(problem.dir.join("hints.md"));
            }
        }
        for file in files {
            assert_eq!(warnings(&file, &text::read(&file).unwrap()), "");
        }
    }
}
