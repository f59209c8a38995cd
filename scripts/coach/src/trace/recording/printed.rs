//! Finds the recorded pieces of text in the real output. A piece that is not found there is never
//! called output: it may have gone to stderr, or into a string that was thrown away.

use coach_probes::events::Output;
use std::collections::BTreeMap;
use std::ops::Range;

/// The whole output is searched only so often, which keeps the time in step with its length.
const MOST_SEARCHES: usize = 20;

/// The index of an event, and its text.
type Piece<'a> = (usize, &'a Output);

/// Where each piece is, by the index of its event. The parts are in the order of the output, and
/// do not overlap. `outermost` has the numbers of the outermost calls.
pub fn find(pieces: &[Piece], outermost: &[usize], output: &str) -> BTreeMap<usize, Range<usize>> {
    let mut finder = Finder { output, cursor: 0, searches: 0, found: BTreeMap::new() };
    let stretch_of = |call: usize| outermost.partition_point(|&number| number <= call);
    // A stretch is the work of one outermost call, or one piece that `main` made.
    let are_together = |a: &Piece, b: &Piece| {
        let (a, b) = (a.1.maker.call, b.1.maker.call);
        a != 0 && b != 0 && stretch_of(a) == stretch_of(b)
    };
    for stretch in pieces.chunk_by(are_together) {
        finder.place_stretch(stretch);
    }
    finder.found
}

/// Pieces that would follow each other in the output.
struct Stream<'a> {
    kind: Kind,
    pieces: Vec<Piece<'a>>,
    text: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    AllWriters,
    OneWriter,
    Buffer,
}

/// Every way in which a stretch may have reached the output, the longest text first.
fn streams<'a>(stretch: &[Piece<'a>]) -> Vec<Stream<'a>> {
    let mut by_sink = BTreeMap::<_, Vec<_>>::new();
    for &piece in stretch {
        by_sink.entry((piece.1.buffer, &piece.1.writer)).or_default().push(piece);
    }
    let mut groups: Vec<_> = by_sink.into_values().collect();
    groups.sort_by_key(|pieces| (is_pushed(pieces[0]), pieces[0].0));
    let kind = |piece| if is_pushed(piece) { Kind::Buffer } else { Kind::OneWriter };
    let mut streams: Vec<_> =
        groups.into_iter().map(|pieces| Stream::new(kind(pieces[0]), pieces)).collect();
    let written = stretch.iter().copied().filter(|&piece| !is_pushed(piece)).collect();
    streams.push(Stream::new(Kind::AllWriters, written));
    streams.retain(|stream| !stream.text.is_empty());
    streams.sort_by_key(|stream| std::cmp::Reverse(stream.text.len()));
    streams
}

fn is_pushed((_, piece): Piece) -> bool {
    piece.buffer.is_some()
}

impl<'a> Stream<'a> {
    fn new(kind: Kind, pieces: Vec<Piece<'a>>) -> Self {
        Self { kind, text: pieces.iter().map(|(_, piece)| &*piece.text).collect(), pieces }
    }
}

struct Finder<'a> {
    output: &'a str,
    /// All before this is dealt with.
    cursor: usize,
    searches: usize,
    found: BTreeMap<usize, Range<usize>>,
}

impl Finder<'_> {
    /// One call may fill several buffers, as for three orders of a tree.
    fn place_stretch(&mut self, stretch: &[Piece]) {
        let mut streams = streams(stretch);
        while let Some((index, start)) = self.next_match(&streams, stretch[0].1.maker.call != 0) {
            let stream = streams.remove(index);
            self.claim(&stream, start);
            // The other kinds are the same text, seen in another way.
            streams.retain(|other| other.kind == stream.kind);
        }
    }

    /// A stream counts if it comes next, or else if it is in the rest of the output just once.
    fn next_match(&mut self, streams: &[Stream], may_search: bool) -> Option<(usize, usize)> {
        let rest = &self.output[self.cursor..];
        for (index, Stream { text, .. }) in streams.iter().enumerate() {
            // A program may trim its text before it prints it, or be stopped in the middle of it.
            let wanted = if text.trim_end().is_empty() { text } else { text.trim_end() };
            for ahead in [rest, rest.trim_start()] {
                if !ahead.is_empty() && (ahead.starts_with(wanted) || text.starts_with(ahead)) {
                    return Some((index, self.output.len() - ahead.len()));
                }
            }
        }
        if !may_search || self.searches >= MOST_SEARCHES {
            return None;
        }
        self.searches += 1;
        for (index, Stream { text, .. }) in streams.iter().enumerate() {
            let wanted = text.trim_end();
            let at_line_start = |&(at, _): &(usize, _)| rest[..at].ends_with('\n');
            let mut places = rest.match_indices(wanted).filter(at_line_start);
            let Some((at, _)) = places.next() else { continue };
            if places.next().is_none() && !wanted.is_empty() {
                return Some((index, self.cursor + at));
            }
        }
        None
    }

    fn claim(&mut self, stream: &Stream, start: usize) {
        self.cursor = start;
        for &(index, piece) in &stream.pieces {
            let pairs = piece.text.chars().zip(self.output[self.cursor..].chars());
            let length: usize = pairs.take_while(|(a, b)| a == b).map(|(c, _)| c.len_utf8()).sum();
            if length > 0 {
                self.found.insert(index, self.cursor..self.cursor + length);
                self.cursor += length;
            }
            if length < piece.text.len() {
                break;
            }
        }
    }
}
