//! The preview in which a person says what an ambiguous file means.

use egui::{ComboBox, Context, DragValue, ScrollArea, Ui, vec2};

use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
};

use super::{Buttons, body_height, modal, readings};
use crate::app::files::{self, FileAction, Previewing, QuestionAnswer};
use crate::formats::{Doubt, Meaning, Mode, Options};
use crate::maze::Cell;
use crate::text::Msg;
use crate::ui::board::PreviewCanvas;
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, revise};

fn name(meaning: Option<Meaning>, mode: Mode) -> Msg {
    match (meaning, mode) {
        (None, _) => msg!("meaning-unknown"),
        (Some(Meaning::Solid), Mode::Maze) => msg!("cell-wall"),
        (Some(Meaning::Solid), Mode::Link) => msg!("cell-stone"),
        (Some(Meaning::Open), Mode::Maze) => msg!("cell-floor"),
        (Some(Meaning::Open), Mode::Link) => msg!("cell-empty"),
        (Some(Meaning::Costly(cell)), _) => msg!("cell-costly", cost = u32::from(cell.code())),
        (Some(Meaning::Start), _) => msg!("cell-start"),
        (Some(Meaning::Goal), _) => msg!("cell-goal"),
        (Some(Meaning::Tile), _) => msg!("meaning-tile"),
    }
}

fn symbol_row(ui: &mut Ui, symbol: &str, meaning: Option<Meaning>, options: &mut Options) {
    let costs = (2..=9).filter_map(Cell::with_cost).map(Meaning::Costly);
    let offered: Vec<Meaning> = match options.mode {
        Mode::Maze => [Meaning::Solid, Meaning::Open, Meaning::Start, Meaning::Goal].into_iter().chain(costs).collect(),
        Mode::Link => vec![Meaning::Tile, Meaning::Open, Meaning::Solid],
    };
    let label = if symbol.is_empty() {
        msg!("symbol-blank")
    } else {
        msg!("symbol", symbol = symbol.chars().take(8).collect::<String>())
    };
    widgets::field(ui, label, |ui| {
        let text = egui::RichText::new(name(meaning, options.mode).to_string());
        let text = if meaning.is_none() { text.color(ui.visuals().error_fg_color) } else { text };
        let list = |ui: &mut Ui| {
            for offer in offered {
                if ui.selectable_label(meaning == Some(offer), name(Some(offer), options.mode).to_string()).clicked() {
                    options.meanings.push((symbol.to_owned(), offer));
                }
            }
        };
        ComboBox::from_id_salt(symbol).width(ui.available_width()).selected_text(text).show_ui(ui, list).response
    });
}

/// The choices that only some files call for.
fn doubt_fields(ui: &mut Ui, options: &mut Options, doubts: &[Doubt]) {
    let guessed =
        doubts.iter().find_map(|doubt| if let Doubt::Encoding(encoding) = doubt { Some(*encoding) } else { None });
    if let Some(encoding) = options.encoding.or(guessed) {
        let offered =
            [GBK, BIG5, SHIFT_JIS, EUC_JP, EUC_KR, WINDOWS_1252, WINDOWS_1250, WINDOWS_1251, UTF_16LE, UTF_16BE, UTF_8];
        let chosen = widgets::combo(ui, msg!("field-encoding"), encoding, &offered, |encoding| {
            msg!("encoding", name = encoding.name())
        });
        if chosen.is_some() {
            *options = Options { encoding: chosen, folder: options.folder.take(), ..Options::of(options.mode) };
        }
    }
    let boards = doubts.iter().find_map(|doubt| match *doubt {
        Doubt::Boards { count, read, .. } => Some((count, Some(read), options.board.is_some())),
        Doubt::Joined { count, .. } => Some((count, None, true)),
        _ => None,
    });
    if let Some((count, read, has_usual)) = boards {
        let offered: Vec<Option<usize>> = has_usual.then_some(None).into_iter().chain((1..=count).map(Some)).collect();
        let name = |board| match board {
            Some(number) => msg!("board-of", number = number, count = count),
            None => msg!("board-usual"),
        };
        options.board = widgets::combo(ui, msg!("field-board"), read, &offered, name).unwrap_or(options.board);
    }
}

fn label_fields(ui: &mut Ui, options: &mut Options, doubts: &[Doubt]) {
    let has_header = options.header.unwrap_or(doubts.contains(&Doubt::Header { is_dropped: true }));
    options.header = widgets::check(ui, has_header, msg!("field-header")).or(options.header);
    let has_index = options.index.unwrap_or(doubts.contains(&Doubt::Index { is_dropped: true }));
    options.index = widgets::check(ui, has_index, msg!("field-index")).or(options.index);
}

fn form(ui: &mut Ui, options: &mut Options, preview: Option<&files::Preview>) {
    if revise(&mut options.mode, |mode| widgets::segments(ui, mode, widgets::labelled())) {
        options.meanings.clear();
    }
    let doubts = preview.map_or(&[][..], |preview| &preview.doubts);
    doubt_fields(ui, options, doubts);
    let mut cols = options.cols.unwrap_or(0);
    let shown = |cols: f64, _| if cols == 0.0 { tr!("cols-as-written") } else { cols.to_string() };
    widgets::field(ui, msg!("field-cols"), |ui| {
        ui.add(DragValue::new(&mut cols).range(0..=16_384).speed(0.1).custom_formatter(shown))
    });
    options.cols = (cols > 0).then_some(cols);
    label_fields(ui, options, doubts);
    if options.mode == Mode::Maze {
        revise(&mut options.costs, |is_on| widgets::check(ui, is_on, msg!("field-costs")));
    }
    widgets::section(ui, msg!("section-symbols"));
    let symbols = preview.map_or(&[][..], |preview| &preview.symbols);
    ScrollArea::vertical().max_height(170.0).min_scrolled_height(170.0).show_rows(
        ui,
        26.0,
        symbols.len(),
        |ui, rows| {
            symbols[rows].iter().for_each(|(symbol, meaning)| symbol_row(ui, symbol, *meaning, options));
        },
    );
}

fn outcome(ui: &mut Ui, preview: &files::Preview, options: &mut Options, canvas: &mut PreviewCanvas, desk: Desk) {
    let size = vec2(
        ui.available_width(),
        (body_height(ui.ctx()) - if preview.readings.is_empty() { 60.0 } else { 180.0 }).clamp(60.0, 320.0),
    );
    match preview.content() {
        Ok(content) => {
            canvas.show(ui, size, content, &preview.damage, desk);
            widgets::note(ui, content.size());
        }
        Err(error) => widgets::card(ui, |ui| {
            ui.set_min_height(size.y - 20.0);
            let is_unknown = preview.symbols.iter().any(|(_, meaning)| meaning.is_none());
            ui.colored_label(
                ui.visuals().warn_fg_color,
                if is_unknown { tr!("import-unknown") } else { error.to_string() },
            );
        }),
    }
    readings::show(ui, preview, 104.0, options);
    preview.notices().iter().for_each(|notice| widgets::note(ui, notice));
}

pub(super) fn show(
    ctx: &Context,
    previewing: &Previewing,
    canvas: &mut PreviewCanvas,
    desk: Desk,
) -> Option<QuestionAnswer> {
    let mut options = previewing.options().clone();
    let answer = modal(ctx, previewing.title(), 780.0, |ui| {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(270.0);
                form(ui, &mut options, previewing.preview());
            });
            ui.add_space(10.0);
            ui.vertical(|ui| match previewing.preview() {
                Some(preview) => outcome(ui, preview, &mut options, canvas, desk),
                None => drop(ui.spinner()),
            });
        });
        Buttons::confirm(msg!("picker-choose")).enabled_if(previewing.is_ready() && options == *previewing.options())
    });
    if options != *previewing.options() {
        desk.send(FileAction::Reread(options));
    }
    answer
}
