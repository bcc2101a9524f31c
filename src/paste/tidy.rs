//! The tidying pass: lower-case ASCII, one byte for each character, with the wrapping blanked.

use super::span::Span;

/// Stands where something was blanked. It is white space, but never an empty cell.
pub const GAP: u8 = b'\x0c';
/// Stands for a character with no plain twin, such as a letter of another script.
pub const FOREIGN: u8 = 0x7f;

#[derive(Clone, Copy, PartialEq)]
pub enum Comments {
    Skip,
    /// Blank only the marker of a comment that starts a line.
    Read,
}

pub fn tidy(text: &str, comments: Comments) -> Vec<u8> {
    let mut bytes: Vec<u8> = characters(text).map(|(_, plain)| plain).collect();
    let mut comment_end = None;
    for line in bytes.split_mut(|&byte| byte == b'\n') {
        blank_comments(line, comments, &mut comment_end);
        blank_markup(line);
    }
    bytes
}

/// Each visible character with its plain twin. A CRLF is one character.
pub fn characters(text: &str) -> impl Iterator<Item = (char, u8)> {
    let mut previous = '\0';
    text.chars().filter_map(move |character| {
        let ends_crlf = (std::mem::replace(&mut previous, character), character) == ('\r', '\n');
        if ends_crlf { None } else { Some((character, plain(character)?)) }
    })
}

fn plain(character: char) -> Option<u8> {
    Some(match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{1a}' => return None,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '\0'..='\x7f' => (character as u8).to_ascii_lowercase(),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => b' ',
        '‘'..='‛' => b'\'',
        '“'..='‟' => b'"',
        '‐'..='―' | '−' | '─' | '━' | '═' => b'-',
        '│' | '┃' | '║' => b'|',
        '\u{2504}'..='\u{257f}' => b'+',
        '×' | '✕'..='✘' | '❌' | 'Х' | 'х' => b'x',
        '○' | '◯' | '⭕' | '〇' | 'О' | 'о' => b'o',
        '·' | '•' | '□' | '⬛' | '⬜' => b'.',
        '→' => b'>',
        '！'..='～' => ((character as u32 - 0xfee0) as u8).to_ascii_lowercase(),
        _ => FOREIGN,
    })
}

/// `comment_end` is what closes the block comment that an earlier line left open.
fn blank_comments(line: &mut [u8], comments: Comments, comment_end: &mut Option<&'static [u8]>) {
    let (mut at, mut is_first) = (0, true);
    // In `X O #` the hash is an empty cell.
    let is_row = Span::whole(line).has_only(b"xo#,> \t") && Span::whole(line).has_any(b"xo");
    while let Some(&byte) = line.get(at) {
        let rest = &line[at..];
        let after_space = at == 0 || line[at - 1].is_ascii_whitespace();
        let blanked = if let Some(end) = *comment_end {
            let closes = rest.starts_with(end);
            *comment_end = if closes { None } else { Some(end) };
            if closes { end.len() } else { 1 }
        } else if rest.starts_with(b"//") || (byte == b'#' && after_space && !is_row) {
            let marker = rest.iter().take_while(|&&next| next == byte).count();
            if comments == Comments::Read && is_first { marker } else { rest.len() }
        } else if rest.starts_with(b"/*") && after_space_or_code(line, at) {
            *comment_end = (comments == Comments::Skip).then_some(b"*/");
            2
        } else if rest.starts_with(b"<!--") {
            *comment_end = Some(b"-->");
            4
        } else if comments == Comments::Read && rest.starts_with(b"*/") {
            2
        } else {
            0
        };
        line[at..at + blanked].fill(GAP);
        is_first &= byte.is_ascii_whitespace();
        at += if blanked > 0 { blanked } else { quoted_len(line, at).unwrap_or(1) };
    }
}

/// In `XO*/*X*/**O` the stars are empty cells.
fn after_space_or_code(line: &[u8], at: usize) -> bool {
    at == 0 || !b"xo*".contains(&line[at - 1])
}

/// The length of the string that opens at `at`, with its quotes. An apostrophe opens none.
pub fn quoted_len(text: &[u8], at: usize) -> Option<usize> {
    let quote = text[at];
    let in_word = at > 0 && text[at - 1].is_ascii_alphanumeric();
    if quote != b'"' && (quote != b'\'' || in_word) {
        return None;
    }
    let inside = text[at + 1..].iter().position(|&byte| byte == quote || byte == b'\n')?;
    (text[at + 1 + inside] == quote).then_some(inside + 2)
}

/// Blanks code fences, string delimiters that span lines, quotation and prompt marks, and the bullets and numbers of lists.
fn blank_markup(line: &mut [u8]) {
    let run = |from: usize, wanted: &dyn Fn(u8) -> bool| {
        from + line[from..].iter().take_while(|&&byte| wanted(byte)).count()
    };
    let start = run(0, &|byte| byte.is_ascii_whitespace() || byte == b'>');
    let after_digits = run(start, &|byte| byte.is_ascii_digit());
    let end = match &line[after_digits..] {
        [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..] => {
            let fence = run(after_digits, &|byte| b"`~ ".contains(&byte));
            let language = run(fence, &|byte| byte.is_ascii_alphanumeric() || byte == b'+');
            if line[language..].trim_ascii().is_empty() { language } else { fence }
        }
        [b'.' | b')', b' ', ..] if after_digits > start => after_digits + 2,
        [b'-' | b'*' | b'.', b' ', b'(' | b'[', ..]
        | [b'-' | b'*' | b'.', b' ', b'0'..=b'9', b',', ..]
        | [b'-' | b'*' | b'.', b' ', b'0'..=b'9', b'0'..=b'9', b',', ..] => after_digits + 2,
        _ => line[..start].iter().rposition(|&byte| byte == b'>').map_or(0, |last| last + 1),
    };
    line[..end].fill(GAP);

    for at in 0..line.len() {
        match &mut line[at..] {
            [tick @ b'`', ..] => *tick = GAP,
            // In a string, `\n` parts rows as a slash does.
            [slash @ b'\\', n @ b'n', ..] => (*slash, *n) = (b'/', GAP),
            [a @ (b'"' | b'\''), b, c, ..] if a == b && b == c => (*a, *b, *c) = (GAP, GAP, GAP),
            _ => {}
        }
    }
}
