//! Puts what a step did into words.

use super::{CellChange, Contents, Object, Shape, Work};
use judge_tests::base::show::{counted, cut, width};

/// The most columns for the values in a change's words, and for a written text.
const ROOM: usize = 48;
const TEXT_ROOM: usize = 60;
/// A change of more cells than this is given as a range, or only counted.
const NAMED_CELLS: usize = 3;

/// An object with the name and the slice that one call has for it.
#[derive(Clone, Copy)]
pub struct Named<'a> {
    pub name: &'a str,
    pub slice: Option<(usize, usize)>,
    pub object: &'a Object,
    pub now: &'a Contents,
}

impl Work {
    pub fn phrases(&self) -> Vec<String> {
        let changes = self.changes.iter().map(|change| change.words.clone());
        changes.chain(self.phrases_of_writes()).collect()
    }

    /// One phrase for each writer, such as `prints "3"`, without the line break that ends the text.
    pub fn phrases_of_writes(&self) -> Vec<String> {
        let mut phrases = Vec::new();
        for writes in self.writes.chunk_by(|a, b| a.writer == b.writer) {
            let text: String = writes.iter().map(|write| &*write.text).collect();
            let line = text.strip_suffix('\n').filter(|line| !line.is_empty()).unwrap_or(&text);
            let quoted = cut(&format!("{line:?}"), TEXT_ROOM);
            match &*writes[0].writer {
                "" => phrases.push(format!("prints {quoted}")),
                writer => phrases.push(format!("writes {quoted} to {writer}")),
            }
        }
        phrases
    }
}

/// The words for a change. Indexes count from the start of each slice that the call holds.
pub fn of_change(cells: &[CellChange], length_before: usize, views: &[Named]) -> String {
    let of_view = |named: &Named| {
        let Some((start, length)) = named.slice else {
            return Some(describe(cells, length_before, named));
        };
        let place = |cell: &CellChange| {
            if named.object.shape == Shape::Grid {
                cell.row
            } else {
                cell.column
            }
        };
        let own = cells.iter().filter(|cell| (start..start + length).contains(&place(cell)));
        let own: Vec<_> = own.cloned().collect();
        (!own.is_empty()).then(|| describe(&own, length_before, named))
    };
    views.iter().filter_map(of_view).collect::<Vec<_>>().join(", ")
}

fn describe(cells: &[CellChange], length_before: usize, named: &Named) -> String {
    let Named { name, now, .. } = *named;
    let (shape, start) = (named.object.shape, named.slice.map_or(0, |(start, _)| start));
    let unit = if shape == Shape::Grid { "row" } else { named.unit() };
    let is_resized = now.length != length_before;
    match (shape, cells) {
        (Shape::Single, [CellChange { after: Some(text), .. }]) if width(text) <= ROOM => {
            format!("sets {name}={text}")
        }
        _ if is_resized
            && (shape == Shape::Grid || cells.len() < now.length.abs_diff(length_before)) =>
        {
            format!("changes {name} to {}", counted(now.length, unit))
        }
        (Shape::Single, _) | (_, []) => format!("changes {name}"),
        (Shape::Grid, _) => {
            let rows: Vec<_> = cells.chunk_by(|a, b| a.row == b.row).collect();
            if rows.len() > 2 {
                return named.only_counted(cells);
            }
            let in_row = |cells: &&[CellChange]| {
                let name = format!("{name}[{}]", cells[0].row - start);
                in_one_row(cells, 0, &Named { name: &name, ..*named })
            };
            rows.iter().map(in_row).collect::<Vec<_>>().join(", ")
        }
        _ => in_one_row(cells, start, named),
    }
}

fn in_one_row(cells: &[CellChange], start: usize, named: &Named) -> String {
    let name = named.name;
    let added: Vec<_> = cells.iter().filter_map(|cell| cell.after.as_ref()).collect();
    let removed: Vec<_> = cells.iter().filter_map(|cell| cell.before.as_ref()).collect();
    let items = |texts| named.listed(texts).unwrap_or(named.count(cells, named.unit()));
    if removed.is_empty() {
        return format!("pushes {} onto {name}", items(added));
    }
    if added.is_empty() {
        return format!("pops {} off {name}", items(removed));
    }

    let row = &named.now.rows[cells[0].row];
    if added.len() != removed.len() {
        return match named.listed(row.cells.iter().collect()) {
            Some(all) => format!("sets {name}=[{all}]"),
            None => format!("changes {name} to {}", counted(row.length, named.unit())),
        };
    }
    let (first, last) = (cells[0].column, cells[cells.len() - 1].column);
    let is_dense = cells.len() > 1 && last - first < 2 * cells.len();
    match named.listed(row.cells[first..=last].iter().collect()) {
        Some(range) if is_dense => {
            format!("sets {name}[{}..{}]=[{range}]", first - start, last + 1 - start)
        }
        _ if cells.len() <= NAMED_CELLS && named.listed(added.clone()).is_some() => {
            let named = |(cell, text): (&CellChange, &String)| {
                format!("{name}[{}]={}", cell.column - start, named.object.as_written(text))
            };
            format!("sets {}", cells.iter().zip(added).map(named).collect::<Vec<_>>().join(", "))
        }
        _ => named.only_counted(cells),
    }
}

impl Named<'_> {
    /// The word for one cell of a row.
    fn unit(&self) -> &'static str {
        match self.object.shape {
            Shape::Text => "byte",
            _ => "item",
        }
    }

    /// The cells, joined by commas, or `None` if they take too much room.
    fn listed(&self, cells: Vec<&String>) -> Option<String> {
        let cells = cells.into_iter().filter(|cell| !cell.is_empty()).take(ROOM);
        let texts: Vec<_> = cells.map(|cell| self.object.as_written(cell)).collect();
        Some(texts.join(", ")).filter(|text| width(text) <= ROOM)
    }

    fn only_counted(&self, cells: &[CellChange]) -> String {
        format!("changes {} of {}", self.count(cells, "cell"), self.name)
    }

    /// A count of changed cells, with "at least" if the table is larger than is recorded.
    fn count(&self, cells: &[CellChange], noun: &str) -> String {
        let at_least = if self.now.is_cut(self.object.shape) { "at least " } else { "" };
        format!("{at_least}{}", counted(cells.len(), noun))
    }
}

impl Object {
    /// A cell's text. In a table of letters, a byte is written as in `b'*'`.
    pub fn as_written(&self, cell: &str) -> String {
        match cell.parse::<u8>() {
            Ok(byte @ b' '..=b'~') if self.is_letters => format!("b'{}'", byte.escape_ascii()),
            _ => cell.into(),
        }
    }
}
