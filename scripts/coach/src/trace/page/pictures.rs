//! The objects of a page, and what each step changes in them. Each name gets one picture.

use super::json::{list, object, optional, string};
use crate::trace::recording::{Change, Contents, Object, Recording, Shape, Step};
use judge_tests::show::{cut, grouped};
use judge_tests::{Error, Result};
use std::collections::{BTreeMap, HashMap};

/// In columns: the text of a cell, and that of a value that is no table.
const CELL_WIDTH: usize = 40;
const SINGLE_WIDTH: usize = 160;
/// In bytes, for the names of the fields and the notes.
const SPARE: usize = 20_000;

pub struct Pictures<'a> {
    recording: &'a Recording,
    palette: Palette<'a>,
    /// The name and the shape of each picture, and the rows and columns that it needs.
    frames: Vec<Frame<'a>>,
    objects: Vec<String>,
    changes: Vec<String>,
    /// From this step on, the pictures stand still until the last one.
    cut_from: Option<usize>,
}

struct Frame<'a> {
    name: &'a str,
    shape: Shape,
    rows: usize,
    columns: usize,
}

/// Each different text is in the page once, and a cell is its number.
#[derive(Default)]
struct Palette<'a> {
    numbers: HashMap<&'a str, usize>,
    entries: Vec<String>,
    size: usize,
}

/// By row and column: what a cell held before some steps, and after them.
type Net<'a> = BTreeMap<(usize, usize), [Option<&'a str>; 2]>;

impl<'a> Pictures<'a> {
    /// They take at most `room` bytes: a quarter for the first states, a quarter for the steps,
    /// and the rest for the last states.
    pub fn new(recording: &'a Recording, room: usize) -> Result<Self> {
        let mut pictures = Self {
            recording,
            palette: Palette::default(),
            frames: Vec::new(),
            objects: Vec::new(),
            changes: Vec::new(),
            cut_from: None,
        };
        let quarter = room.saturating_sub(SPARE) / 4;
        pictures.add_objects(quarter);
        pictures.add_changes(quarter, 2 * quarter)?;
        Ok(pictures)
    }

    pub fn note(&self) -> Option<String> {
        let step = grouped(self.cut_from? + 1);
        Some(format!("there is no room for the pictures from step {step} on, except at the end"))
    }

    pub fn fields(self) -> Vec<(&'static str, String)> {
        let frames = self.frames.iter().map(|frame| {
            object(&[
                ("name", string(frame.name)),
                ("shape", string(&format!("{:?}", frame.shape).to_lowercase())),
                ("rows", frame.rows.to_string()),
                ("columns", frame.columns.to_string()),
            ])
        });
        let stale_from = self.cut_from.into_iter().chain(self.recording.unfollowed_from).min();
        vec![
            ("pictures", list(frames)),
            ("values", list(self.palette.entries)),
            ("objects", format!("{{{}}}", self.objects.join(","))),
            ("changes", list(self.changes)),
            ("staleFrom", optional(stale_from)),
        ]
    }

    fn frame(&mut self, object: &'a Object) -> usize {
        let Object { name, shape, .. } = object;
        let found =
            self.frames.iter().position(|frame| (frame.name, frame.shape) == (name, *shape));
        found.unwrap_or_else(|| {
            self.frames.push(Frame { name, shape: *shape, rows: 1, columns: 1 });
            self.frames.len() - 1
        })
    }

    fn add_objects(&mut self, room: usize) {
        let recording = self.recording;
        let mut size = 0;
        for (number, found) in recording.objects.iter().enumerate() {
            let Some(found) = found.as_ref().filter(|found| !found.is_output) else { continue };
            let frame = self.frame(found);
            let (height, width) = extent(&found.first);
            self.frames[frame].grow(height, width);
            // One that is left out still hides the one that its caller has under the same name.
            let mut fields = vec![("picture", frame.to_string())];
            if size + self.palette.size < room {
                let rows = found.first.rows.iter().map(|row| {
                    list(row.cells.iter().map(|cell| self.palette.number(Some(cell), found.shape)))
                });
                fields.push(("rows", list(rows)));
                fields.push(("length", found.first.length(found.shape).to_string()));
                let is_unseen = found.is_unseen_at_the_end || recording.ending.is_none();
                fields.push(("isUnseenAtTheEnd", is_unseen.to_string()));
                fields.push(("isByValue", found.is_by_value.to_string()));
            }
            let json = format!("\"{number}\":{}", object(&fields));
            size += json.len();
            self.objects.push(json);
        }
    }

    /// Past `room`, all the later changes are made at the last step.
    fn add_changes(&mut self, room: usize, room_for_the_end: usize) -> Result<()> {
        let recording = self.recording;
        let mut size = 0;
        let palette_size = self.palette.size;
        let mut later = Vec::new();
        for (index, step) in recording.steps.iter().enumerate() {
            let Step::Change { changes, .. } = step else { continue };
            if size + self.palette.size - palette_size > room {
                self.cut_from.get_or_insert(index);
                later.extend(changes);
                continue;
            }
            for change in changes {
                let json = self.change(index, &[change]);
                size += json.len();
                self.changes.push(json);
            }
        }
        later.sort_by_key(|change| change.object);
        for changes in later.chunk_by(|a, b| a.object == b.object) {
            let json = self.change(recording.steps.len(), changes);
            size += json.len();
            let fits = size + self.palette.size - palette_size <= room + room_for_the_end;
            if !fits {
                let help = "trace a smaller input, or leave --html out";
                return Err(Error::new("the last state of its tables would not fit a page", help));
            }
            self.changes.push(json);
        }
        Ok(())
    }

    /// Some changes of one object, as one.
    fn change(&mut self, step: usize, changes: &[&'a Change]) -> String {
        let mut net = Net::new();
        for cell in changes.iter().flat_map(|change| &change.cells) {
            let states = net.entry((cell.row, cell.column)).or_insert([cell.before.as_deref(); 2]);
            states[1] = cell.after.as_deref();
        }
        let (first, last) = (changes[0], changes[changes.len() - 1]);
        let mut cells = Vec::new();
        if let Some(found) = self.recording.object(first.object) {
            let frame = self.frame(found);
            for ((row, column), states) in net {
                self.frames[frame].grow(row + 1, column + 1);
                cells.extend([row.to_string(), column.to_string()]);
                cells.extend(states.map(|cell| self.palette.number(cell, found.shape)));
            }
        }
        let head = [step, first.object, first.length_before, last.length].map(|n| n.to_string());
        list(head.into_iter().chain([list(cells)]))
    }
}

impl Frame<'_> {
    fn grow(&mut self, rows: usize, columns: usize) {
        self.rows = self.rows.max(rows);
        self.columns = self.columns.max(columns);
    }
}

/// The rows and columns to draw. A table that is too large to follow whole is often far larger
/// than the input needs, so there the margin that equals its last cell is left off.
fn extent(contents: &Contents) -> (usize, usize) {
    let last = contents.rows.last().and_then(|row| row.cells.last()).filter(|_| contents.is_cut());
    let widths = contents.rows.iter().map(|row| {
        row.cells.iter().rposition(|cell| Some(cell) != last).map_or(0, |column| column + 1)
    });
    let widths: Vec<_> = widths.collect();
    let height = widths.iter().rposition(|&width| width > 0 || last.is_none());
    (height.map_or(0, |row| row + 1), widths.into_iter().max().unwrap_or(0))
}

impl<'a> Palette<'a> {
    /// No cell is -1.
    fn number(&mut self, cell: Option<&'a str>, shape: Shape) -> String {
        let Some(text) = cell else { return "-1".into() };
        let number = self.numbers.entry(text).or_insert_with(|| {
            let shown = cut(text, if shape == Shape::Single { SINGLE_WIDTH } else { CELL_WIDTH });
            let short = short(&shown);
            let entry = list([string(&shown), string(short), optional(short.parse::<i64>().ok())]);
            self.size += entry.len() + 1;
            self.entries.push(entry);
            self.entries.len() - 1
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
