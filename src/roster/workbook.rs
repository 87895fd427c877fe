//! An xlsx workbook: the first visible sheet that has a column of names.

use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::draft::Draft;
use super::error::{clip, quote};
use super::grid::Grid;
use super::{RosterCause, RosterError, RosterLimit, RosterWarning, foreign, lines, table};
use crate::limits;

/// Real workbooks have a few parts for each sheet.
const PARTS: usize = 2_000;

type Workbook = Xlsx<Metered>;

pub(super) fn read(bytes: &[u8], draft: &mut Draft) -> Result<(), RosterError> {
    let unpacked = unpack(bytes)?;
    // Each sheet is read at most twice, unless many sheets claim the same part.
    let left = 2 * unpacked.len() + 1_000_000;
    let mut book = Xlsx::new(Metered { bytes: Cursor::new(unpacked), left }).map_err(damaged)?;
    let sheets = book.sheets_metadata().iter();
    let visible =
        sheets.filter(|s| s.typ == SheetType::WorkSheet && s.visible == SheetVisible::Visible);
    let names: Vec<String> = visible.take(PARTS).map(|sheet| sheet.name.clone()).collect();

    let mut chosen: Option<(&str, Grid)> = None;
    let mut others = Vec::new();
    for name in &names {
        let grid = cells(&mut book, name)?;
        let has_names = grid.header().is_some_and(|(likeness, _)| likeness.has_names);
        match &chosen {
            None if has_names => chosen = Some((name, grid)),
            Some((read, _)) if has_names => {
                draft.warn(RosterWarning::IgnoredSheet { read: quote(read), ignored: quote(name) });
            }
            None if grid.rows().next().is_some() && others.len() < 2 => others.push(grid),
            _ => {}
        }
    }
    let Some((name, mut grid)) = chosen else {
        return match &others[..] {
            [] => Err(RosterCause::Empty.into()),
            [only] => lines::read(&as_lines(only).ok_or(RosterCause::NoNameColumn)?, draft),
            _ => Err(RosterCause::NoNameColumn.into()),
        };
    };
    // People merge the cells of a household, and the file then has its label in the top one only.
    let merges = book.merge_cells_by_sheet_name(name).map_err(damaged)?;
    drop(book);
    let lines = |top: u32, bottom: u32| top.saturating_add(1)..bottom.saturating_add(2);
    let merges: Vec<_> = merges.iter().map(|m| (m.start.1, lines(m.start.0, m.end.0))).collect();
    grid.fill_down(&merges)?;
    table::read(&grid, draft)
}

/// The workbook with its parts stored plainly, so that their true size is known: a zip file's own
/// figures can lie. Styles are left out, since a few bytes of them can ask for any amount of memory.
fn unpack(bytes: &[u8]) -> Result<Vec<u8>, RosterCause> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = archive.file_names().flatten().take(PARTS + 1);
    let names: Vec<String> = names.map(|name| name.to_lowercase().replace('\\', "/")).collect();
    if let Some(found) = foreign::recognise_zip(&names) {
        return Err(RosterCause::NotARoster { found });
    }
    if archive.len() > PARTS {
        return Err(RosterLimit::WorkbookBytes.passed());
    }
    let mut plain = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
    let mut room = limits::WORKBOOK_BYTES as u64;
    let mut tags = 4 * limits::ROSTER_CELLS;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?;
        let name = part.name().map_err(damaged)?.into_owned();
        let ends = |end: &str| name.to_lowercase().ends_with(end);
        if !(ends(".xml") || ends(".rels")) || ends("styles.xml") || ends("theme1.xml") {
            continue;
        }
        let packed = part.compressed_size();
        let mut content = Vec::new();
        part.by_ref().take(room + 1).read_to_end(&mut content).map_err(damaged)?;
        let size = packed.max(content.len() as u64);
        room = room.checked_sub(size).ok_or(RosterLimit::WorkbookBytes.passed())?;
        // The parser spends time on every tag, and in some parts memory too.
        let is_kept = ends("strings.xml") || ends(".rels") || ends("workbook.xml");
        let weight = if is_kept { 4 } else { 1 };
        for tag in content.split(|&byte| byte == b'<') {
            tags = tags.checked_sub(weight).ok_or(RosterLimit::Cells.passed())?;
            if tag.len() > limits::ROSTER_BYTES {
                return Err(RosterLimit::FileBytes.passed());
            }
        }
        plain.start_file(&name, stored).map_err(damaged)?;
        plain.write_all(&content).map_err(damaged)?;
    }
    Ok(plain.finish().map_err(damaged)?.into_inner())
}

/// Cell by cell, because a range would fill in all the empty ones up to the farthest.
fn cells(book: &mut Workbook, sheet: &str) -> Result<Grid, RosterCause> {
    let mut reader = book.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut grid = Grid::default();
    while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
        let (row, column) = cell.pos;
        let mut push = |text: &str| grid.push(row.saturating_add(1), column, text);
        match &cell.value {
            // Some programs save a formula without its result, which could be a rule.
            DataRef::Empty if cell.formula.is_some() => {
                Err(damaged(format!("a formula in row {} has no saved result", u64::from(row) + 1)))
            }
            DataRef::Empty => Ok(()),
            DataRef::SharedString(text) => push(text),
            DataRef::String(text) => push(text),
            other => push(&calamine::Data::from(other.clone()).to_string()),
        }?;
    }
    grid.sort();
    Ok(grid)
}

/// A sheet of one column without a header, as a text roster with the same line numbers.
fn as_lines(grid: &Grid) -> Option<String> {
    let (mut text, mut line) = (String::new(), 1);
    for row in grid.rows() {
        let [(_, cell)] = row.cells().take(2).collect::<Vec<_>>()[..] else { return None };
        let gap = Some(row.line - line).filter(|_| row.line <= 2 * limits::ROSTER_CELLS)?;
        text.extend(std::iter::repeat_n('\n', gap));
        text.push_str(&cell.replace(['\n', '\r'], " "));
        line = row.line;
    }
    Some(text)
}

fn damaged(error: impl ToString) -> RosterCause {
    RosterCause::DamagedWorkbook { detail: clip(&error.to_string(), 120) }
}

/// Bytes of which only so many may be read in all.
struct Metered {
    bytes: Cursor<Vec<u8>>,
    left: usize,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        let left = self.left.checked_sub(count);
        self.left = left.ok_or_else(|| io::Error::other("its sheets overlap"))?;
        Ok(count)
    }
}

impl Seek for Metered {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(to)
    }
}
