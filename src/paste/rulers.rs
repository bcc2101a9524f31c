//! Coordinates written along the top and left of a grid.

use super::span::Span;
use super::token::number;

const SEPARATORS: &[u8] = b" \t\x0c|,;:";

/// The lines without their rulers, if they have any, and whether one ran down the left.
pub fn strip<'a>(lines: &[Span<'a>]) -> Option<(Vec<Span<'a>>, bool)> {
    let (first, rest) = lines.split_first()?;
    let header = first.fields(SEPARATORS);
    let has_header = header.len() == rest.len() && counts_up(&header);
    let mut lines = if has_header { rest } else { lines }.to_vec();

    let mut labels = lines.clone();
    for label in &mut labels {
        *label = label.fields(SEPARATORS).first().copied().unwrap_or(*label);
    }
    let has_labels = counts_up(&labels);
    if has_labels {
        for (line, label) in lines.iter_mut().zip(&labels) {
            let rest = line.skip(label.end() - line.at());
            *line = rest.skip(rest.run_of(b":"));
        }
    }

    // Among numbers, one ruler alone could as well be data.
    let is_drawn = lines.iter().any(|line| line.has_any(b"xo|"));
    let is_sure = if is_drawn {
        has_header || has_labels
    } else {
        has_header && has_labels && lines.len() > 2
    };
    is_sure.then_some((lines, has_labels))
}

/// `0 1 2`, `1 2 3`, `a b c` or `c0 c1 c2`, or the same backwards, as on a chess board.
fn counts_up(labels: &[Span]) -> bool {
    let rank = |label: &Span| match label.trim_of(b"*").bytes {
        [letter @ b'a'..=b'n'] => Some(isize::from(letter - b'a')),
        _ => number(label.trim_of(b"*colrw")),
    };
    let n = labels.len() as isize;
    let runs = |&(start, step): &(isize, isize)| {
        (0..).zip(labels).all(|(index, label)| rank(label) == Some(start + index * step))
    };
    n > 1 && [(0, 1), (1, 1), (n, -1)].iter().any(runs)
}
