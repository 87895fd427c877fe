//! Files that people give in place of a roster.

use super::FileKind;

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
    // A Dutch roster may well have the title LOOTJES, but then it goes on as text.
    let binary = || bytes.iter().take(256).any(|&byte| is_binary(byte));
    if bytes.starts_with(b"LOOTJES") && binary() {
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
    } else {
        starts(&["{\"", "[{", "[\""]).then_some(FileKind::Json)
    }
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
