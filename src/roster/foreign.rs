//! Files that people give in place of a roster.

use super::error::FileKind;
use crate::format::FileType;

const SIGNATURES: &[(&[u8], FileKind)] = &[
    (b"%PDF-", FileKind::Pdf),
    (b"\xd0\xcf\x11\xe0", FileKind::OldOffice),
    (b"{\\rtf", FileKind::Document),
    (b"\x89PNG", FileKind::Picture),
    (b"\xff\xd8\xff", FileKind::Picture),
    (b"GIF89a", FileKind::Picture),
    (b"\x1f\x8b", FileKind::Archive),
    (b"7z\xbc\xaf", FileKind::Archive),
    (b"Rar!\x1a", FileKind::Archive),
    (b"PK\x05\x06", FileKind::Archive),
];

/// What the first bytes give away.
pub(super) fn recognise(bytes: &[u8]) -> Option<FileKind> {
    if FileType::of(bytes).is_some() {
        return Some(FileKind::Transcript);
    }
    SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)).map(|&(_, kind)| kind)
}

/// What the decoded text gives away.
pub(super) fn recognise_text(text: &str) -> Option<FileKind> {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(12).collect();
    let starts = |marks: &[&str]| marks.iter().any(|mark| start.to_lowercase().starts_with(mark));
    // A stray control character is tidied away; one in every twenty bytes is no accident.
    let controls = text.bytes().filter(|&byte| is_binary(byte)).count();
    if controls > 2 && controls > text.len() / 20 {
        Some(FileKind::Binary)
    } else if starts(&["<!doctype", "<html", "<?xml", "<table", "<head", "<meta", "<body"]) {
        Some(FileKind::WebPage)
    } else if starts(&["begin:vcard"]) {
        Some(FileKind::Contacts)
    } else if is_yaml(text) {
        Some(FileKind::Yaml)
    } else {
        starts(&["{\"", "[{", "[\""]).then_some(FileKind::Json)
    }
}

/// A heading with bullets under it is YAML too, but reads well as a text roster. So it takes a
/// setting, `key: value`, in a text that has nothing but keys and list items.
fn is_yaml(text: &str) -> bool {
    let (mut settings, mut nested) = (0, false);
    let lines =
        text.lines().filter(|line| !line.trim().is_empty() && !line.trim().starts_with('#'));
    for line in lines.filter(|line| !line.starts_with("---") && !line.starts_with("%YAML")) {
        let (indented, item) = (line.starts_with(' '), line.trim().strip_prefix("- "));
        let is_key = |key: &str| key.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
        let entry = item.unwrap_or(line.trim()).split_once(':').filter(|(key, _)| is_key(key));
        if entry.is_none() && item.is_none() && !indented {
            return false;
        }
        // A program's keys are in one letter case, unlike "Budget: 20" or "Ada: ada@example.org".
        let is_setting = |&(key, value): &(&str, &str)| {
            let one_case = key == key.to_lowercase() || key == key.to_uppercase();
            value.starts_with(' ') && (one_case || value.trim().starts_with('['))
                || indented && item.is_none() && value.is_empty()
        };
        let setting = entry.filter(is_setting);
        settings += usize::from(setting.is_some());
        nested |= indented || item.is_some() || setting.is_some_and(|(_, v)| v.ends_with(']'));
    }
    settings > 0 && nested
}

/// What a zip file is, going by the names of its parts; `None` for an xlsx workbook.
pub(super) fn recognise_zip(parts: &[String]) -> Option<FileKind> {
    let has = |start: &str| parts.iter().any(|part| part.starts_with(start));
    if has("xl/workbook.bin") || has("index/document.iwa") {
        Some(FileKind::OtherSpreadsheet)
    } else if has("xl/") {
        None
    } else if has("word/") || has("ppt/") {
        Some(FileKind::Document)
    } else if has("content.xml") {
        Some(FileKind::OtherSpreadsheet)
    } else {
        Some(FileKind::Archive)
    }
}

fn is_binary(byte: u8) -> bool {
    byte < b' ' && !matches!(byte, b'\t'..=b'\r' | 0x1b)
}
