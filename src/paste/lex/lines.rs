//! Splits a text into lines, without comments, code fences, quotation marks or bullets.

use super::span::Span;
use super::token::quoted_len;
use super::value::DIGITS;

/// What to do with comments.
#[derive(Clone, Copy, PartialEq)]
pub enum Comments {
    /// Comments are removed.
    Skip,
    /// A comment that starts a line is kept without its marker: `// 0,0` becomes `0,0`.
    Read,
}

/// Returns the lines of `text`. A comment in the middle of a line splits it in two.
pub fn lines(text: Span<'_>, comments: Comments) -> Vec<Span<'_>> {
    let mut lines = Vec::new();
    let mut open_comment = None;
    for line in text.split("\n") {
        let mut line = without_margin(line);
        if comments == Comments::Read {
            line = without_margin(without_comment_marks(line));
        }
        for piece in outside_comments(line, &mut open_comment) {
            push_unfenced(&mut lines, piece);
        }
    }
    lines
}

/// Removes a quotation's or a prompt's `>`, and a list's bullet or number: `> 1. 0,0` becomes
/// `0,0`.
fn without_margin(line: Span<'_>) -> Span<'_> {
    let quotes = line.slice(0, line.run_of("> \t")).trim_end_of(" \t");
    let line = if quotes.is_empty() { line } else { after_prefix(line, quotes.len()) };

    let body = line.skip(line.run_of(" \t"));
    let digits = body.run_of(DIGITS);
    let item = body.skip(digits + ". ".len());
    let after_number = item.skip(item.run_of("-0123456789"));
    let has_number = after_number.len() < item.len();
    let is_item = match body.skip(digits).bytes {
        // `1. 0,0` is a numbered item, but `1. 0. 2.` is a row of floats.
        [b'.' | b')', b' ', ..] if digits > 0 => !(has_number && after_number.starts_with(".")),
        // `- (0, 0)` is a bulleted item, but `- X O` is a row that starts with an empty cell.
        [b'-' | b'*' | b'.', b' ', ..] if digits == 0 => {
            item.starts_with_any("([") || (has_number && after_number.starts_with(","))
        }
        _ => false,
    };
    if is_item { item } else { line }
}

/// Skips a prefix of `len` bytes and at most one space, since further spaces may be cells.
pub fn after_prefix(line: Span<'_>, len: usize) -> Span<'_> {
    line.skip(len + usize::from(line.skip(len).starts_with(" ")))
}

fn without_comment_marks(line: Span<'_>) -> Span<'_> {
    let body = line.skip(line.run_of(" \t"));
    let mark = ["//", "/*", "#"].into_iter().find(|mark| body.starts_with(mark));
    let line = mark.map_or(line, |mark| after_prefix(body, mark.len()));
    line.slice(0, line.find("*/").unwrap_or(line.len()))
}

/// Returns the pieces of `line` that are not in a comment.
///
/// `open_comment` carries a block comment from line to line, as the text that will close it.
fn outside_comments<'a>(line: Span<'a>, open_comment: &mut Option<&str>) -> Vec<Span<'a>> {
    let (mut pieces, mut start, mut at) = (Vec::new(), 0, 0);
    // In `X # O` and `X**/*O*`, `#` and `/*` are cells. They start a comment only if the line looks
    // like code, or if something other than cells follows them.
    let is_code = line.has_any("(\"'") || has_coordinates(line);
    let cells_start = line.trim_end_of("xobe._-*#|/,;[] \t0123456789").len();
    loop {
        if let Some(closer) = *open_comment {
            let Some(length) = line.skip(at).find(closer) else { return pieces };
            at += length + closer.len();
            (start, *open_comment) = (at, None);
        }
        let rest = line.skip(at);
        let is_among_cells = !is_code && at >= cells_start;
        let is_hash_comment = rest.starts_with("#")
            && (at == 0 || line.slice(0, at).ends_with_any(" \t"))
            && !(is_among_cells
                || is_spreadsheet_error(rest)
                || rest.len() == 1
                || rest.skip(1).starts_with_any(",;|]"));
        if rest.starts_with("<!--") {
            *open_comment = Some("-->");
        } else if rest.starts_with("/*") && (!is_among_cells || at == line.run_of(" \t")) {
            *open_comment = Some("*/");
        } else if !(rest.is_empty() || rest.starts_with("//") || is_hash_comment) {
            at += quoted_len(line, at).unwrap_or(1);
            continue;
        }
        let piece = line.slice(start, at);
        if piece.len() == line.len() {
            return vec![line];
        }
        pieces.extend(Some(piece.trim_end_of(" \t")).filter(|piece| !piece.is_empty()));
        if open_comment.is_none() {
            return pieces;
        }
        // Step into the comment, so that `/*/` does not close itself.
        at += "/*".len();
    }
}

/// Whether `text` starts with an error such as `#N/A`. Taken for a comment, it would hide its row.
fn is_spreadsheet_error(text: Span) -> bool {
    ["#n/a", "#div/", "#value", "#ref", "#name", "#num"].iter().any(|error| text.starts_with(error))
}

/// Whether the line has a comma between two digits, as in `0, 1`.
fn has_coordinates(line: Span) -> bool {
    let is_pair = |it: &[Span]| it[0].ends_with_any(DIGITS) && it[1].trim().starts_with_any(DIGITS);
    line.split(",").windows(2).any(is_pair)
}

/// Adds `line` without any code fence, backticks or triple quotes: `board = """XO.` adds the two
/// lines `board =` and `XO.`.
fn push_unfenced<'a>(lines: &mut Vec<Span<'a>>, mut line: Span<'a>) {
    const FENCE: &str = "`~\"'";
    let find_fence =
        |line: Span| ["`", "~~~", "\"\"\"", "'''"].iter().find_map(|fence| line.find(fence));
    let Some(start) = find_fence(line) else { return lines.push(line) };
    let before = line.slice(0, start).trim();
    if before.is_empty() || before.ends_with_any("=(:") {
        lines.extend(Some(before).filter(|before| !before.is_empty()));
        let fenced = line.skip(start);
        let is_code_fence = fenced.starts_with("```") || fenced.starts_with("~~~");
        let is_inline_code = fenced.starts_with("`") && !is_code_fence;
        let fence_len = if is_inline_code { "`".len() } else { "```".len() };
        line = fenced.skip(fenced.run_of(FENCE).min(fence_len));
        // A code fence may name its language, such as `python3` or `c++`.
        let is_language = line.trim().has_only("abcdefghijklmnopqrstuvwxyz3+#");
        if line.has_only(");,") || (is_code_fence && is_language) {
            return;
        }
    }
    let end = find_fence(line).filter(|&end| line.skip(end).has_only("`~\"');, "));
    lines.push(line.slice(0, end.unwrap_or(line.len())));
}
