//! From bytes in any usual encoding to text whose lines end in `\n`.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::draft::Draft;
use super::{FileKind, RosterCause, RosterError, RosterLimit, RosterWarning};
use crate::limits;

pub(super) fn text(bytes: &[u8], draft: &mut Draft) -> Result<String, RosterError> {
    let text = match (bytes, Encoding::for_bom(bytes).or_else(|| unmarked_utf16(bytes))) {
        ([0xff, 0xfe, 0, 0, rest @ ..], _) => utf32(rest, u32::from_le_bytes),
        ([0, 0, 0xfe, 0xff, rest @ ..], _) => utf32(rest, u32::from_be_bytes),
        (_, Some((encoding, mark))) if encoding != UTF_8 => encoding
            .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
            .map(Into::into),
        (_, mark) => Some(eight_bit(&bytes[mark.map_or(0, |(_, length)| length)..], draft)),
    };
    let text = text.ok_or(RosterCause::NotARoster { found: FileKind::Binary })?;
    if text.matches('\n').count().max(text.matches('\r').count()) > limits::ROSTER_CELLS {
        return Err(RosterLimit::Cells.passed().into());
    }
    Ok(plain_lines(&text))
}

/// Without its byte-order mark, UTF-16 shows by zeros in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let clear = even.max(odd) > (bytes.len() / 16).max(2).max(4 * even.min(odd));
    clear.then_some((if odd > even { UTF_16LE } else { UTF_16BE }, 0))
}

fn utf32(bytes: &[u8], number: fn([u8; 4]) -> u32) -> Option<String> {
    bytes.chunks(4).map(|unit| char::from_u32(number(unit.try_into().ok()?))).collect()
}

/// UTF-8, or else Windows-1252. Each line decides for itself, as lists get pasted together.
fn eight_bit(bytes: &[u8], draft: &mut Draft) -> String {
    let mut text = String::with_capacity(bytes.len());
    let mut doubtful = false;
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        if let Ok(line) = std::str::from_utf8(line) {
            text.push_str(line);
        } else {
            doubtful = doubtful || is_another_code_page(line);
            text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0);
        }
    }
    if doubtful {
        draft.warn(RosterWarning::GuessedEncoding);
    }
    text
}

/// Other scripts give runs of high bytes. Mac and DOS accents give punctuation inside a word.
fn is_another_code_page(line: &[u8]) -> bool {
    let odd = |byte| matches!(byte, 0x81..=0x84 | 0x86..=0x89 | 0x8b | 0x8d..=0x91 | 0x95 | 0x9d);
    line.windows(3).any(|run| run.iter().all(|&byte| byte > 0xa0))
        || line.windows(2).any(|pair| pair[0].is_ascii_alphabetic() && odd(pair[1]))
}

/// One kind of line end and of space. A chat's code fences go, but leave their lines to be counted.
fn plain_lines(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let ends = ['\r', '\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];
    for line in text.split('\n').flat_map(|line| line.trim_end_matches('\r').split(ends)) {
        if !line.trim_start().starts_with("```") {
            let line = line.trim_start_matches('\u{feff}');
            plain.extend(line.chars().map(|c| if c == '\u{a0}' { ' ' } else { c }));
        }
        plain.push('\n');
    }
    plain
}
