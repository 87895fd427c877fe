//! xlsx workbooks, built here part by part.

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use crate::{json, reads_as, refused};

pub fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(*name, SimpleFileOptions::DEFAULT.compression_level(Some(1))).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The XML of these (position, text) cells.
pub fn sheet(cells: &[(&str, &str)]) -> String {
    let cell = |(at, text): &(&str, &str)| match text.parse::<f64>() {
        Ok(_) => format!(r#"<row><c r="{at}"><v>{text}</v></c></row>"#),
        Err(_) => format!(r#"<row><c r="{at}" t="inlineStr"><is><t>{text}</t></is></c></row>"#),
    };
    format!("<sheetData>{}</sheetData>", cells.iter().map(cell).collect::<String>())
}

pub fn workbook(sheets: &[&str]) -> Vec<u8> {
    let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id: usize, kind: &str, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{kinds}/{kind}" Target="{target}"/>"#)
    };
    let (mut list, mut links, mut parts) = (String::new(), String::new(), Vec::new());
    for (k, sheet) in sheets.iter().enumerate() {
        list += &format!(r#"<sheet name="Tab{k}" sheetId="{k}" r:id="r{k}"/>"#);
        links += &link(k, "worksheet", &format!("worksheets/{k}.xml"));
        parts.push((format!("xl/worksheets/{k}.xml"), format!("<worksheet>{sheet}</worksheet>")));
    }
    let links_part = |links| format!("<Relationships>{links}</Relationships>");
    let book = format!(r#"<workbook xmlns:r="{kinds}"><sheets>{list}</sheets></workbook>"#);
    parts.push(("xl/workbook.xml".into(), book));
    parts.push(("xl/_rels/workbook.xml.rels".into(), links_part(links)));
    parts.push(("_rels/.rels".into(), links_part(link(0, "officeDocument", "xl/workbook.xml"))));
    zip(&parts.iter().map(|(name, xml)| (name.as_str(), xml.as_str())).collect::<Vec<_>>())
}

fn couple() -> String {
    sheet(&[
        ("A1", "Party"),
        ("C3", "Name"),
        ("D3", "Household"),
        ("C4", "Ada"),
        ("D4", "7"),
        ("C5", "Bo"),
        ("D5", "7.0"),
        ("C7", "Cy"),
    ])
}

#[test]
fn the_first_sheet_with_names_is_read() {
    let notes = sheet(&[("A1", "Bring a poem")]);
    reads_as(workbook(&[&notes, &couple()]), "Ada!Bo Bo!Ada Cy", &[]);
    reads_as(workbook(&[&couple(), &couple()]), "Ada!Bo Bo!Ada Cy", &["ignored_sheet"]);
    refused(workbook(&[&notes, &notes]), "no_name_column", 0);
}

#[test]
fn a_merged_cell_holds_for_all_its_rows() {
    let merged = couple() + r#"<mergeCells><mergeCell ref="D5:D1048576"/></mergeCells>"#;
    reads_as(workbook(&[&merged]), "Ada!Bo!Cy Bo!Ada!Cy Cy!Ada!Bo", &[]);
}

#[test]
fn a_formula_counts_by_its_saved_result_and_is_refused_without_one() {
    let with = |cell: &str| {
        workbook(&[&couple().replace("</sheetData>", &format!("<row>{cell}</row></sheetData>"))])
    };
    reads_as(with(r#"<c r="D7"><f>D4</f><v>7</v></c>"#), "Ada!Bo!Cy Bo!Ada!Cy Cy!Ada!Bo", &[]);
    reads_as(with(r#"<c r="D7" t="str"><f>""</f><v></v></c>"#), "Ada!Bo Bo!Ada Cy", &[]);
    refused(with(r#"<c r="D7"><f>D4</f><v></v></c>"#), "damaged_workbook", 0);
}

#[test]
fn one_column_needs_no_header() {
    reads_as(workbook(&[&sheet(&[("B2", "Ada &amp; Bo"), ("B4", "Cy")])]), "Ada!Bo Bo!Ada Cy", &[]);
    refused(workbook(&[&sheet(&[("B2", "Ada"), ("B4", "Ada")])]), "twice", 4);
}

#[test]
fn a_far_cell_costs_nothing() {
    let far = sheet(&[("A1", "name"), ("A2", "Ada"), ("XFD1048576", "oops")]);
    let roster = reads_as(workbook(&[&far]), "Ada", &["ignored_columns", "skipped_line"]);
    assert_eq!(json(&roster.warnings()[0])["columns"][0], "XFD");
}

#[test]
fn a_workbook_is_refused_when_cut_or_too_big_unpacked() {
    refused(&workbook(&[&couple()])[..300], "damaged_workbook", 0);
    let tags = couple() + &"<a/>".repeat(4 * lootjes::limits::ROSTER_CELLS);
    assert_eq!(json(refused(workbook(&[&tags]), "too_large", 0))["what"], "cells");
    let padded = couple() + &" ".repeat(lootjes::limits::WORKBOOK_BYTES);
    assert_eq!(json(refused(workbook(&[&padded]), "too_large", 0))["what"], "workbook_bytes");
}
