//! Finds an element by its tag, and gives its text. This is no general parser of HTML.

const ENTITIES: [(&str, char); 6] =
    [("lt", '<'), ("gt", '>'), ("amp", '&'), ("quot", '"'), ("apos", '\''), ("nbsp", '\u{a0}')];
const STYLE_TAGS: [&str; 9] = ["span", "b", "strong", "i", "em", "u", "font", "code", "a"];

#[derive(Clone, Copy)]
pub struct Html<'a>(pub &'a str);

pub struct Tag<'a> {
    /// `words` is the text between the tag's `<` and `>`, and `rest` is all the HTML after it.
    words: &'a str,
    rest: &'a str,
    /// The number of bytes from the tag's `<` to the end of the HTML.
    distance: usize,
}

impl<'a> Html<'a> {
    pub fn tags(self) -> impl Iterator<Item = Tag<'a>> {
        self.0.match_indices('<').filter_map(move |(at, _)| {
            let after = &self.0[at + 1..];
            let (words, rest) = after.split_at(after.find(['<', '>'])?);
            Some(Tag { words, rest: rest.strip_prefix('>')?, distance: self.0.len() - at })
        })
    }

    pub fn with_id(self, id: &str) -> Option<Self> {
        self.tags().find(|tag| tag.attribute("id") == Some(id))?.inside()
    }

    pub fn all(self, name: &'a str) -> impl Iterator<Item = Self> {
        self.tags().filter(move |tag| tag.name() == name).map_while(|tag| tag.inside())
    }

    /// The markup without MathJax's second copy of each formula, so that only the TeX stays.
    pub fn with_each_formula_once(self) -> String {
        let twins = self.all("mjx-assistive-mml").filter(|_| self.0.contains("mjx-copytext"));
        twins.fold(self.0.into(), |markup: String, twin| markup.replace(twin.0, ""))
    }

    /// The text without its tags. An unknown entity stays as it is.
    pub fn text(self) -> String {
        let pieces = self.0.split('<').enumerate().map(|(index, piece)| match index {
            0 => piece,
            _ => piece.split_once('>').unwrap_or_default().1,
        });
        pieces.map(|piece| decoded(piece).unwrap_or(piece.into())).collect()
    }
}

impl<'a> Tag<'a> {
    fn name(&self) -> &'a str {
        self.words.split_ascii_whitespace().next().unwrap_or_default()
    }

    pub fn attribute(&self, name: &str) -> Option<&'a str> {
        self.words.match_indices(name).find_map(|(at, _)| {
            let (before, after) = self.words.split_at(at);
            let value = after[name.len()..].trim_start().strip_prefix('=')?.trim_start();
            let quote = value.chars().next().filter(|c| ['"', '\''].contains(c))?;
            let (value, _) = value[1..].split_once(quote)?;
            before.ends_with(char::is_whitespace).then_some(value)
        })
    }

    fn inside(&self) -> Option<Html<'a>> {
        let mut depth = 1;
        let end = Html(self.rest).tags().find(|tag| {
            depth += i32::from(tag.name() == self.name());
            depth -= i32::from(tag.name().strip_prefix('/') == Some(self.name()));
            depth == 0
        })?;
        Some(Html(&self.rest[..self.rest.len() - end.distance]))
    }

    /// The exact text of a `<pre>`. `None` if it has an unknown entity, or a tag such as `<br>`.
    pub fn preformatted(&self) -> Option<String> {
        let Html(inside) = self.inside()?;
        // In HTML, one line break straight after `<pre>` is not part of the text.
        let mut pieces = inside.strip_prefix('\n').unwrap_or(inside).split('<');
        let mut text = decoded(pieces.next()?)?;
        for piece in pieces {
            let (tag, after) = piece.split_once('>')?;
            let name = tag.trim_start_matches('/').split_ascii_whitespace().next()?;
            text += &decoded(after).filter(|_| STYLE_TAGS.contains(&name))?;
        }
        Some(text)
    }
}

fn decoded(text: &str) -> Option<String> {
    let mut pieces = text.split('&');
    let mut result = pieces.next()?.to_string();
    for piece in pieces {
        let is_name = |name: &str| {
            !name.is_empty() && name.chars().all(|c| c == '#' || c.is_ascii_alphanumeric())
        };
        match piece.split_once(';').filter(|(name, _)| is_name(name)) {
            Some((name, rest)) => result.extend([entity(name)?].into_iter().chain(rest.chars())),
            None => result.extend(["&", piece]),
        }
    }
    Some(result)
}

fn entity(name: &str) -> Option<char> {
    let Some(number) = name.strip_prefix('#') else {
        return ENTITIES.iter().find(|(known, _)| *known == name).map(|&(_, letter)| letter);
    };
    char::from_u32(match number.strip_prefix(['x', 'X']) {
        Some(hex) => u32::from_str_radix(hex, 16).ok()?,
        None => number.parse().ok()?,
    })
}
