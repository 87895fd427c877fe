//! From bytes in any usual encoding to text whose lines end in `\n`.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::draft::Draft;
use super::error::{FileKind, RosterCause, RosterError, RosterLimit};
use super::warning::RosterWarning;
use crate::limits;

/// "Åsa João" in Windows-1252. A few names are little to go by, so the detector reads these first,
/// and leans to Western. Without that it takes Hélène for Hélčne, and with a country as its hint,
/// such as `nl`, it never answers Central European.
const WESTERN_HINT: &[u8] = b"\xc5sa Jo\xe3o\n";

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

/// UTF-8, or else the code page that `chardetng` names. Lists get pasted together, so a line that
/// is UTF-8 stays so.
fn eight_bit(bytes: &[u8], draft: &mut Draft) -> String {
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(WESTERN_HINT, false);
    for line in lines().filter(|line| str::from_utf8(line).is_err()) {
        detector.feed(line, false);
        draft.has_code_page = true;
    }
    let code_page = detector.guess(None, Utf8Detection::Deny);
    if code_page != WINDOWS_1252 {
        draft.warn(RosterWarning::GuessedEncoding);
    }
    let decode = |line| match str::from_utf8(line) {
        Ok(line) => line.into(),
        Err(_) => code_page.decode_without_bom_handling(line).0,
    };
    lines().map(decode).collect()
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
