//! Dates as `yyyymmdd`, and runs of days.

use std::collections::BTreeSet;

use jiff::civil::Date;

fn number(date: Date) -> u32 {
    date.year() as u32 * 10_000 + date.month() as u32 * 100 + date.day() as u32
}

fn date(number: u32) -> Option<Date> {
    Date::new(i16::try_from(number / 10_000).ok()?, (number / 100 % 100) as i8, (number % 100) as i8).ok()
}

/// The local date.
pub(crate) fn today() -> u32 {
    number(jiff::ZonedDateTime::now().date())
}

fn day_before(day: u32) -> Option<u32> {
    date(day)?.yesterday().ok().map(number)
}

fn run_up_to(last: u32, days: &BTreeSet<u32>) -> usize {
    std::iter::successors(Some(last), |&day| day_before(day)).take_while(|day| days.contains(day)).count()
}

/// The days in a row up to today or, while today is still open, up to yesterday.
pub(crate) fn streak(days: &BTreeSet<u32>, today: u32) -> usize {
    let last = if days.contains(&today) { Some(today) } else { day_before(today) };
    last.map_or(0, |last| run_up_to(last, days))
}

pub(crate) fn longest_streak(days: &BTreeSet<u32>) -> usize {
    let days: Vec<u32> = days.iter().copied().collect();
    days.chunk_by(|&a, &b| day_before(b) == Some(a)).map(<[u32]>::len).max().unwrap_or(0)
}

/// The days of the month that lies `back` months before a day's, with the weekday of the first from Monday as 0.
pub(crate) fn month(day: u32, back: u32) -> (usize, Vec<u32>) {
    let months = (day / 10_000 * 12 + day / 100 % 100).saturating_sub(back + 1);
    let first = months / 12 * 10_000 + (months % 12 + 1) * 100 + 1;
    let weekday = date(first).map_or(0, |date| date.weekday().to_monday_zero_offset() as usize);
    (weekday, (first..first + 31).filter(|&day| date(day).is_some()).collect())
}
