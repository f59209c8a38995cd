//! The objects of a page, and what each step changes in them. Each name gets one picture, which
//! shows what the running call has under that name.

use super::json::{list, object, optional, string};
use crate::recording::{Change, Node, Object, Recording, Shape, Step};
use judge_tests::base::show::cut;
use std::collections::HashMap;

/// The most columns for the text of a cell, and for a value that is no table.
const CELL_WIDTH: usize = 40;
const SINGLE_WIDTH: usize = 160;

pub struct Pictures<'a> {
    recording: &'a Recording,
    /// The name and the shape of each picture. A writer has none.
    pictures: Vec<(&'a str, Shape)>,
    /// The index in `values` of each different cell, so that its text is in the page only once.
    numbers: HashMap<(&'a str, bool), usize>,
    values: Vec<String>,
    objects: Vec<String>,
    changes: Vec<String>,
    /// The bytes of JSON in `values`, `objects` and `changes`.
    size: usize,
}

impl<'a> Pictures<'a> {
    pub fn new(recording: &'a Recording) -> Self {
        let mut pictures = Vec::new();
        for node in &recording.nodes {
            for part in &node.parts {
                let name = &*recording.function(&node.call).slots[part.slot].name;
                let picture = (name, recording.objects[part.object].shape);
                let is_writer = recording.output_slots.contains(&(node.call.function, part.slot));
                if !pictures.contains(&picture) && !is_writer {
                    pictures.push(picture);
                }
            }
        }
        let (values, objects, changes) = Default::default();
        Self { recording, pictures, numbers: HashMap::new(), values, objects, changes, size: 0 }
    }

    pub fn parts(&self, node: &Node) -> String {
        list(node.parts.iter().filter_map(|part| {
            let name = &*self.recording.function(&node.call).slots[part.slot].name;
            let shape = self.recording.objects[part.object].shape;
            let picture = self.pictures.iter().position(|&picture| picture == (name, shape))?;
            let slice = part.slice.map(|(start, length)| format!(",{start},{length}"));
            Some(format!("[{picture},{}{}]", part.object, slice.unwrap_or_default()))
        }))
    }

    /// Adds each step's new tables and changed cells to the page's data, until they take `room`
    /// bytes of JSON. Returns the index of the first step that is left out, if any.
    pub fn fill(&mut self, room: usize) -> Option<usize> {
        let recording = self.recording;
        for (index, step) in recording.steps.iter().enumerate() {
            let counts = [&self.values, &self.objects, &self.changes].map(Vec::len);
            match step {
                &Step::Call(node) => {
                    let newest =
                        recording.nodes[node].parts.iter().map(|part| part.object + 1).max();
                    for number in self.objects.len()..newest.unwrap_or(0) {
                        self.add_object(&recording.objects[number]);
                    }
                }
                Step::Work(work) => {
                    work.changes.iter().for_each(|change| self.add_change(index, change))
                }
                Step::Return(_) => {}
            }
            if self.size > room {
                self.values.truncate(counts[0]);
                self.objects.truncate(counts[1]);
                self.changes.truncate(counts[2]);
                return Some(index);
            }
        }
        None
    }

    pub fn fields(self) -> [(&'static str, String); 4] {
        let pictures = self.pictures.iter().map(|(name, shape)| {
            object(&[
                ("name", string(name)),
                ("shape", string(&format!("{shape:?}").to_lowercase())),
            ])
        });
        [
            ("pictures", list(pictures)),
            ("values", list(self.values)),
            ("objects", list(self.objects)),
            ("changes", list(self.changes)),
        ]
    }

    fn add_object(&mut self, found: &'a Object) {
        let rows = found.first.rows.iter();
        let rows =
            list(rows.map(|row| list(row.cells.iter().map(|cell| self.number(Some(cell), found)))));
        let width = found.first.rows.iter().map(|row| row.length).max().unwrap_or(0);
        let json = object(&[
            ("rows", rows),
            ("length", found.first.length.to_string()),
            ("width", width.to_string()),
            ("isCut", found.first.is_cut(found.shape).to_string()),
            ("isUnseenAtTheEnd", found.is_unseen_at_the_end.to_string()),
            ("isUnseenAtReturns", found.is_unseen_at_returns.to_string()),
            ("isByValue", found.is_by_value.to_string()),
        ]);
        self.size += json.len() + 1;
        self.objects.push(json);
    }

    fn add_change(&mut self, step: usize, change: &'a Change) {
        let found = &self.recording.objects[change.object];
        let mut cells = Vec::new();
        for cell in &change.cells {
            cells.extend([cell.row.to_string(), cell.column.to_string()]);
            cells.extend(
                [&cell.before, &cell.after].map(|text| self.number(text.as_deref(), found)),
            );
        }
        let head =
            [step, change.object, change.length_before, change.length].map(|n| n.to_string());
        let json = list(head.into_iter().chain([list(cells)]));
        self.size += json.len() + 1;
        self.changes.push(json);
    }

    /// The index of a cell's text in `values`, or -1 if there is no cell.
    fn number(&mut self, cell: Option<&'a str>, found: &Object) -> String {
        let Some(text) = cell else { return "-1".into() };
        let number = self.numbers.entry((text, found.is_letters)).or_insert_with(|| {
            let width = if found.shape == Shape::Single { SINGLE_WIDTH } else { CELL_WIDTH };
            let written = found.as_written(text);
            let shown = cut(&written, width);
            let number = short(text).parse::<i64>().ok();
            let in_cell = cut(short(&written), width);
            let value = list([string(&shown), string(&in_cell), optional(number)]);
            self.size += value.len() + 1;
            self.values.push(value);
            self.values.len() - 1
        });
        number.to_string()
    }
}

/// What stands in a small cell: `*` for `'*'`, `5` for `Some(5)`, and `T` for `true`.
fn short(text: &str) -> &str {
    let wrappers = [("Some(", ")"), ("b'", "'"), ("'", "'"), ("\"", "\"")];
    let inside = |(start, end)| text.strip_prefix(start)?.strip_suffix(end);
    match text {
        "true" => "T",
        "false" => "F",
        "None" => "–",
        _ => wrappers.into_iter().find_map(inside).map_or(text, short),
    }
}
