//! Prose above and below the data, and captions such as `Move 1:` in front of it.

use super::span::Span;
use super::table::value;
use super::tidy::{FOREIGN, GAP};

const SEPARATORS: &[u8] = b" \t\x0c,;|";

/// Blanks the prose lines that come before or after all the data, and says whether there were any.
/// Prose among the data stays, to be reported.
pub fn blank_titles(text: &mut [u8]) -> bool {
    let mut lines: Vec<&mut [u8]> = text.split_mut(|&byte| byte == b'\n').collect();
    for line in &mut lines {
        let caption = caption_len(Span::whole(line));
        line[..caption].fill(GAP);
    }
    let is_data = |line: &&mut [u8]| {
        let line = Span::whole(line);
        !line.trim_of(b" \t\x0c,;=-").is_empty() && !is_prose(line)
    };
    let data = lines.iter().position(is_data).zip(lines.iter().rposition(is_data));

    let mut found = false;
    let mut title_len = 0;
    for (index, line) in lines.iter_mut().enumerate() {
        let span = Span::whole(line);
        let is_outside = data.is_none_or(|(first, last)| index < first || index > last);
        let underlines =
            title_len > 3 && span.trim().len() == title_len && span.trim().has_only(b"-=");
        let is_title = is_outside && is_prose(span);
        title_len = if is_title { span.trim().len() } else { 0 };
        if is_title || underlines {
            line.fill(GAP);
            found = true;
        }
    }
    found
}

/// Two letters or more that are not cells, so that one mistyped cell is no word.
fn is_word(field: Span) -> bool {
    let is_letter = |byte: &&u8| byte.is_ascii_lowercase() || **byte == FOREIGN;
    let others = field.bytes.iter().filter(is_letter).count() - field.count(b"xo");
    let is_short_word = others == 1 && field.is_one_of("to of on no or go do so");
    (others > 1 || is_short_word) && !field.has_only(b"xobe") && value(field).is_none()
}

fn is_prose(line: Span) -> bool {
    let is_list = |pair: &[u8]| matches!(pair, [b'"' | b'\'' | b')', b',' | b')' | b';']);
    let has_parenthesis = line.has_any(b"(");
    let has_coordinates = line.bytes.windows(4).any(|four| {
        matches!(four, [b'0'..=b'9', b',', b'0'..=b'9', _] | [_, b'0'..=b'9', b',', b'0'..=b'9'])
            || matches!(four, [b'0'..=b'9', b',', b' ', b'0'..=b'9']) && has_parenthesis
    });
    let is_code = line.has_any(b"[]{}")
        || line.count(b"(") != line.count(b")")
        || line.bytes.windows(2).any(is_list)
        || (line.has_any(b"=") && line.has_any(b"\"'"));
    let fields = line.fields(SEPARATORS);
    let words = fields.iter().copied().filter(|&field| is_word(field)).count();
    !is_code && !has_coordinates && words > 0 && 3 * words >= fields.len()
}

/// The length of a caption that ends in `:` or `=` and has bare cells or moves after it.
fn caption_len(line: Span) -> usize {
    let Some(end) = line.bytes.iter().position(|byte| b":=".contains(byte)) else { return 0 };
    let (caption, rest) = (line.slice(0, end), line.skip(end + 1));
    let has_word = |span: Span| span.fields(SEPARATORS).into_iter().any(is_word);
    let is_caption = has_word(caption) && !caption.has_any(b"[{(\"'");
    let is_flat_digits = rest.trim().len() >= 9 && rest.trim().has_only(b"012 /");
    let is_data = (rest.has_any(b"xo,_|") || is_flat_digits) && !has_word(rest);
    if is_caption && is_data { end + 1 + rest.run_of(b" ").min(1) } else { 0 }
}
