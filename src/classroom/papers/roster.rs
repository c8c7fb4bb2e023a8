//! The names in a class list: one to a line, or a column of a table.

use std::path::Path;

use crate::formats::{self, Notices};
use crate::sorting::Arrange;
use crate::{Error, Result, disk};

pub(crate) const MOST_NAMES: usize = 500;
const MOST_BYTES: u64 = 8 << 20;
const WHOLE_NAMES: &str = "name|names|full name|student name|student|students|姓名|名字|学生姓名|學生姓名|学生|學生";
const FIRST_NAMES: &str = "first name|firstname|given name|名";
const LAST_NAMES: &str = "last name|lastname|surname|family name|姓";
/// A title or two may stand above the heading.
const HEADING_ROWS: usize = 6;

fn column_headed(row: &[String], headings: &str) -> Option<usize> {
    let squeezed = |text: &str| text.to_lowercase().replace([' ', '_', '\u{3000}'], "");
    headings.split('|').find_map(|heading| row.iter().position(|cell| squeezed(cell) == squeezed(heading)))
}

fn rows_of(text: &str) -> Vec<Vec<String>> {
    let separator = [b'\t', b';', b','].into_iter().max_by_key(|&sign| text.bytes().filter(|&own| own == sign).count());
    let text = text.replace('，', ",");
    let mut table = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator.unwrap_or(b','))
        .from_reader(text.as_bytes());
    let rows = table.records().flatten().map(|row| row.iter().map(|cell| cell.trim().to_owned()).collect::<Vec<_>>());
    rows.filter(|row| row.iter().any(|cell| !cell.is_empty())).collect()
}

/// In a table with no heading, the names are the column with the most different words in it.
fn likeliest_column(rows: &[Vec<String>]) -> usize {
    let is_name = |cell: &&String| {
        cell.contains(char::is_alphabetic) && !cell.contains(|sign: char| sign == '@' || sign.is_ascii_digit())
    };
    let names = |column: &usize| {
        rows.iter().filter_map(|row| row.get(*column)).filter(is_name).collect::<std::collections::HashSet<_>>().len()
    };
    (0..rows.iter().map(Vec::len).max().unwrap_or(1).min(100)).rev().max_by_key(names).unwrap_or(0)
}

fn names_in(text: &str, notices: &mut Notices) -> Result<Vec<String>> {
    let rows = rows_of(text);
    let parts = |row: &[String]| Some(vec![column_headed(row, FIRST_NAMES)?, column_headed(row, LAST_NAMES)?]);
    let columns_in = |row: &[String]| parts(row).or_else(|| Some(vec![column_headed(row, WHOLE_NAMES)?]));
    let heading = rows.iter().enumerate().take(HEADING_ROWS).find_map(|(at, row)| Some((at + 1, columns_in(row)?)));
    let has_numbers = |row: &Vec<String>| {
        row.len() > 1 && row.iter().any(|cell| cell.contains(|sign: char| sign == '@' || sign.is_ascii_digit()))
    };
    let (first, mut columns) = match heading {
        Some(found) => found,
        None if rows.iter().any(has_numbers) => {
            let column = likeliest_column(&rows);
            notices.push(msg!("notice-roster-column", column = column + 1));
            (0, vec![column])
        }
        // A comma in a line of its own is part of the name, as in "Smith, Jo".
        None => (0, Vec::new()),
    };
    columns.arrange();
    let name_in = |row: &Vec<String>| match &columns[..] {
        [] => row.iter().filter(|cell| !cell.is_empty()).cloned().collect::<Vec<_>>().join(", "),
        _ => columns
            .iter()
            .filter_map(|&column| row.get(column))
            .cloned()
            .collect::<Vec<_>>()
            .join(" ")
            .trim()
            .to_owned(),
    };
    let names: Vec<String> = rows[first..].iter().map(name_in).filter(|name| !name.is_empty()).collect();
    if (1..=MOST_NAMES).contains(&names.len()) {
        Ok(names)
    } else {
        Err(error!(BadArgument, "exam-count", most = MOST_NAMES))
    }
}

/// From text, CSV or the first sheet of a workbook.
pub(crate) fn read_roster(path: &Path, notices: &mut Notices) -> Result<Vec<String>> {
    let mut read = || {
        let bytes = disk::read_at_most(std::fs::File::open(path)?, MOST_BYTES)?;
        names_in(
            &formats::table_text(&bytes.ok_or_else(|| error!(BadArgument, "exam-count", most = MOST_NAMES))?)?,
            notices,
        )
    };
    read().map_err(|error: Error| error.in_file(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_list_gives_its_names_however_it_is_laid_out() {
        let lists = [
            "Li Lei\r\n\r\n韩梅梅\r\n",
            "No.,Name\n1,Li Lei\n2,韩梅梅",
            "三班名单\n学号\t姓 名\t性别\n01\tLi Lei\t男\n02\t韩梅梅\t女",
            "First name;Last name;Email\nLi;Lei;l@example.org\n韩梅梅;;h@example.org",
            "2026001,M,Li Lei\n2026002,M,韩梅梅",
        ];
        for list in lists {
            assert_eq!(names_in(list, &mut Vec::new()).unwrap(), ["Li Lei", "韩梅梅"], "{list}");
        }
        assert_eq!(names_in("Smith, Jo\nNg, Al", &mut Vec::new()).unwrap(), ["Smith, Jo", "Ng, Al"]);
    }
}
