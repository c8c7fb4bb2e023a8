//! A book: its pages in rows, and the panel beside them.

use egui::{
    Align2, Color32, CursorIcon, DragAndDrop, FontId, Id, Rect, Response, ScrollArea, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use crate::app::book::{BookAction, BookTab};
use crate::app::command::Command;
use crate::book::{BookPage, Pages};
use crate::picture::Finish;
use crate::ui::desk::Desk;
use crate::ui::{book_fields, photos, theme, widgets};

const GAP: f32 = 18.0;
/// Under each page, for its number.
const FOOT: f32 = 26.0;

/// A maze that is being dragged to another place.
struct Dragged;

fn selected_maze(ui: &mut Ui, tab: &BookTab, desk: Desk) {
    let Some((index, puzzle)) = tab.selected() else { return };
    widgets::section(ui, msg!("book-maze", number = index + 1));
    let mut title = puzzle.title.clone();
    widgets::text_field(ui, msg!("field-maze-title"), &mut title, Finish::LONGEST_HEADING);
    desk.send_changed((title != puzzle.title).then_some(title), BookAction::Title);
    ui.add_enabled_ui(desk.can(Command::RollAgain), |ui| {
        let level = widgets::level_field(ui, msg!("field-level"), puzzle.level());
        desk.send_changed(level, |level| BookAction::Roll(Some(level)));
    });
    widgets::button_row(ui, desk, &[Command::RollAgain, Command::EditMaze]);
    widgets::button_row(ui, desk, &[Command::MoveEarlier, Command::MoveLater, Command::RemoveMaze]);
}

pub(super) fn options(ui: &mut Ui, tab: &BookTab, desk: Desk) {
    let (book, pages) = (tab.book(), tab.book().pages());
    widgets::primary(ui, desk, Command::Export, msg!("book-save"));
    widgets::button_row(ui, desk, &[Command::AddMazes, Command::ExportCover]);
    match pages.require_bindable() {
        Ok(()) => widgets::note(ui, msg!("book-summary", mazes = book.puzzles.len(), pages = pages.count())),
        Err(error) => _ = ui.colored_label(ui.visuals().warn_fg_color, error.to_string()),
    }
    selected_maze(ui, tab, desk);
    widgets::section(ui, msg!("tab-book"));
    let mut setup = book.setup.clone();
    book_fields::main(ui, &mut setup);
    book_fields::more(ui, &mut setup);
    desk.send_changed((setup != book.setup).then_some(setup), BookAction::SetUp);
}

fn maze_input(response: &Response, index: usize, desk: Desk) {
    if response.clicked() || response.drag_started() {
        desk.send(BookAction::Select(index));
    }
    if response.double_clicked() {
        desk.send(Command::EditMaze);
    }
    response.dnd_set_drag_payload(Dragged);
    if response.dnd_release_payload::<Dragged>().is_some() {
        desk.send(BookAction::MoveTo(index));
    }
}

fn page(ui: &Ui, rect: Rect, number: usize, (tab, pages): (&BookTab, &Pages), desk: Desk) {
    let painter = ui.painter();
    painter.rect_filled(rect.translate(vec2(0.0, 2.0)).expand(1.0), 2, Color32::from_black_alpha(45));
    painter.rect_filled(rect, 0, Color32::WHITE);
    match tab.preview(number) {
        Some(Ok(photo)) => {
            let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
            painter.image(photos::texture(ui.ctx(), photo), rect, whole, Color32::WHITE);
        }
        Some(Err(error)) => {
            let words =
                painter.layout(error.to_string(), FontId::proportional(12.0), Color32::DARK_RED, rect.width() - 20.0);
            painter.galley(rect.min + Vec2::splat(10.0), words, Color32::DARK_RED);
        }
        None => {}
    }
    let ink = theme::color(desk.palette().text);
    painter.text(
        rect.center_bottom() + vec2(0.0, 6.0),
        Align2::CENTER_TOP,
        number + 1,
        FontId::proportional(12.0),
        ink,
    );

    let scale = rect.width() / tab.book().setup.size.points().0;
    for (index, slot) in pages.slots(number) {
        let place = Rect::from_min_size(
            rect.min + scale * vec2(slot.corner.x, slot.corner.y),
            scale * vec2(slot.width, slot.height),
        );
        // The arrow keys choose among the mazes, so Tab need not stop at each.
        let response = ui.interact(place.expand(2.0), Id::unique(("book", number, index)), Sense::CLICK | Sense::DRAG);
        let is_selected = tab.selected().is_some_and(|(selected, _)| selected == index);
        response.widget_info(|| {
            WidgetInfo::selected(egui::Role::RadioButton, true, is_selected, msg!("book-maze", number = index + 1))
        });
        maze_input(&response, index, desk);
        let is_target = response.dnd_hover_payload::<Dragged>().is_some();
        if is_selected || is_target || response.hovered() {
            let color = if is_selected || is_target { theme::ACCENT } else { Color32::from_black_alpha(50) };
            painter.rect_stroke(place.expand(2.0), 4, (2.0, color), StrokeKind::Outside);
        }
    }
}

/// Only the rows in view are drawn, and only their pages get pictures.
pub(super) fn pages(ui: &mut Ui, tab: &BookTab, desk: Desk) {
    let (room, pages) = (ui.available_rect_before_wrap(), tab.book().pages());
    ui.painter().rect_filled(room, 0, theme::color(desk.palette().ground));
    let (width, height) = tab.book().setup.size.points();
    let cols = ((room.width() / (0.42 * room.height().max(500.0) * width / height + GAP)) as usize).max(1);
    let page_size = vec2(1.0, height / width) * ((room.width() - GAP - 8.0) / cols as f32 - GAP).max(20.0);
    let step = page_size + vec2(GAP, FOOT + 6.0);
    ScrollArea::vertical().auto_shrink(false).show_viewport(ui, |ui, view| {
        let corner = ui.max_rect().min + Vec2::splat(GAP);
        ui.set_height(GAP + step.y * pages.count().div_ceil(cols) as f32);
        let rect = |number: usize| {
            Rect::from_min_size(corner + step * vec2((number % cols) as f32, (number / cols) as f32), page_size)
        };
        let [first, last] =
            [view.top() - GAP, view.bottom() + step.y].map(|y| (cols * (y / step.y) as usize).min(pages.count()));
        (first..last).for_each(|number| page(ui, rect(number), number, (tab, &pages), desk));
        desk.send_changed((*tab.pages_in_view() != (first..last)).then_some(first..last), BookAction::Look);

        let (selected, seen) = (tab.selected().map(|(index, _)| index), Id::unique("book-selected"));
        let is_new = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(seen), selected)) != selected;
        let holds_it =
            |page: &BookPage| matches!((page, selected), (BookPage::Puzzles(run), Some(index)) if run.contains(&index));
        let is_by_pointer = ui.rect_contains_pointer(ui.clip_rect()) && ui.input(|input| input.pointer.any_down());
        if let Some(number) = pages.all().iter().position(holds_it)
            && is_new
            && !is_by_pointer
        {
            ui.scroll_to_rect(rect(number).expand(GAP), None);
        }
    });
    if DragAndDrop::has_payload_of_type::<Dragged>(ui.ctx()) {
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
    }
}
