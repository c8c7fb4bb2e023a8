//! The controls that panels and dialogs are made of. Each has a name for screen readers and a tooltip.

use std::ops::RangeInclusive;
use std::time::Duration;

use egui::{
    Align, Button, Color32, ComboBox, DragValue, Image, Layout, Response, RichText, ScrollArea, Sense, Ui, Vec2, vec2,
};

use super::desk::Desk;
use super::{icons, keys, theme};
use crate::Error;
use crate::app::action::AppAction;
use crate::app::command::Command;
use crate::choice::Choice;
use crate::grid::{Dir, Order};
use crate::link::Rules;
use crate::observe::{Container, Mark, Script};
use crate::picture::{Color, Palette};
use crate::rooms::Level;
use crate::text::Msg;

/// What goes into a container. It is boxed so that egui's large code for the container is compiled once, and not again
/// for each closure.
pub(super) type Contents<'a, R = ()> = Box<dyn FnOnce(&mut Ui) -> R + 'a>;

/// The room for a control's name, so that controls line up.
pub(super) const LABEL_WIDTH: f32 = 78.0;

pub(super) fn drawing(ui: &Ui, svg: &'static str, side: f32) -> Image<'static> {
    let pixels = (side * ui.pixels_per_point()).round();
    Image::new((icons::texture(ui.ctx(), svg, pixels as u32), Vec2::splat(pixels / ui.pixels_per_point())))
}

/// Whether a dialog lies over a control. egui would keep a tooltip that was open when the dialog came.
pub(super) fn is_covered(response: &Response) -> bool {
    !response.ctx.memory(|memory| memory.allows_interaction(response.layer_id))
}

/// Adds the message's tip, or else its own words, as a tooltip.
pub(super) fn tipped(response: Response, text: &Msg) -> Response {
    if is_covered(&response) {
        return response;
    }
    response.on_hover_ui(|ui| {
        ui.label(text.tip().unwrap_or_else(|| text.to_string()));
    })
}

fn explain(ui: &mut Ui, command: Command) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(command.label().to_string().trim_end_matches('…')).font(theme::strong(13.5)));
        if let Some(keys) = keys::shortcut_text(ui.ctx(), command) {
            ui.weak(keys);
        }
    });
    if let Some(tip) = command.label().tip() {
        ui.label(tip);
    }
}

/// Adds any button as the one for a command.
pub(super) fn commanding(ui: &mut Ui, desk: Desk, command: Command, button: Button) -> Response {
    let response = ui.add_enabled(desk.can(command), button);
    if response.clicked() {
        desk.send(command);
    }
    if is_covered(&response) {
        return response;
    }
    let explanation = |ui: &mut Ui| explain(ui, command);
    response.on_hover_ui(explanation).on_disabled_hover_ui(explanation)
}

pub(super) fn button(ui: &mut Ui, desk: Desk, command: Command) -> Response {
    commanding(ui, desk, command, Button::new(command.label().to_string()))
}

/// A button whose text stands in its middle.
pub(super) fn centred<'a>(text: impl Into<RichText>, size: Vec2) -> Button<'a> {
    Button::new((egui::Atom::grow(), text.into(), egui::Atom::grow())).gap(0.0).min_size(size)
}

/// Buttons that share one line equally.
pub(super) fn button_row(ui: &mut Ui, desk: Desk, commands: &[Command]) {
    let width = (ui.available_width() + 6.0) / commands.len() as f32 - 6.0;
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 4.0;
        for &command in commands {
            commanding(ui, desk, command, centred(command.label().to_string(), vec2(width.floor(), 28.0)).truncate());
        }
    });
}

pub(super) fn accented<'a>(text: impl ToString, size: Vec2) -> Button<'a> {
    centred(RichText::new(text.to_string()).font(theme::strong(14.5)).color(Color32::WHITE), size).fill(theme::ACCENT)
}

/// The one button that a scene is about.
pub(super) fn primary(ui: &mut Ui, desk: Desk, command: Command, text: Msg) -> Response {
    commanding(ui, desk, command, accented(text, vec2(ui.available_width(), 38.0)).corner_radius(8))
}

pub(super) fn icon<'a>(ui: &Ui, svg: &'static str, side: f32, is_selected: bool) -> Button<'a> {
    let image = (egui::Atom::grow(), drawing(ui, svg, (side * 0.62).round()), egui::Atom::grow());
    Button::selectable(is_selected, image).gap(0.0).image_tint_follows_text_color(true).min_size(Vec2::splat(side))
}

/// A command's button that shows the given drawing alone.
pub(super) fn drawn_button(ui: &mut Ui, desk: Desk, command: Command, svg: &'static str, side: f32, is_selected: bool) {
    let padding = std::mem::replace(&mut ui.spacing_mut().button_padding, Vec2::ZERO);
    commanding(ui, desk, command, icon(ui, svg, side, is_selected)).accessible_name(command.label().to_string());
    ui.spacing_mut().button_padding = padding;
}

pub(super) fn icon_button(ui: &mut Ui, desk: Desk, command: Command, side: f32, is_selected: bool) {
    let is_muted = command == Command::Mute && desk.settings().is_muted;
    let svg = if is_muted { icons::MUTED } else { icons::of(command).unwrap_or(icons::FILE) };
    drawn_button(ui, desk, command, svg, side, is_selected);
}

/// An ID that is copied when clicked.
pub(super) fn copyable(ui: &mut Ui, desk: Desk, id: String) {
    if tipped(ui.add(Button::new(&id).truncate()), &msg!("copy-id")).clicked() {
        desk.send(AppAction::Copy(id));
    }
}

/// Shows a scroll area that follows the keyboard, so that Tab never leads out of sight.
pub(super) fn scrolled<R>(ui: &mut Ui, area: ScrollArea, add: impl FnOnce(&mut Ui) -> R) -> R {
    let mut inner = None;
    scrolled_contents(ui, area, Box::new(|ui| inner = Some(add(ui))));
    inner.expect("a scroll area always shows its contents")
}

fn scrolled_contents(ui: &mut Ui, area: ScrollArea, add: Contents) {
    let follow_focus = |ui: &mut Ui| {
        add(ui);
        let focused = ui.memory(|memory| memory.focused());
        let seen = ui.scope_id().with("focused");
        let is_new = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(seen), focused)) != focused;
        if is_new
            && let Some(control) = focused.and_then(|id| ui.ctx().read_response(id))
            && control.layer_id == ui.layer_id()
            && ui.min_rect().contains_rect(control.rect)
        {
            ui.scroll_to_rect(control.rect.expand(6.0), None);
        }
    };
    area.show(ui, follow_focus);
}

/// An area that is as high as its content, and scrolls past `height`.
pub(super) fn scrolling_past(height: f32) -> ScrollArea {
    ScrollArea::vertical().max_height(height).min_scrolled_height(height)
}

pub(super) fn section(ui: &mut Ui, title: Msg) {
    ui.add_space(8.0);
    ui.label(RichText::new(title.to_string()).font(theme::strong(12.0)).color(ui.visuals().weak_text_color()));
}

pub(super) fn note(ui: &mut Ui, text: impl ToString) {
    ui.add(egui::Label::new(RichText::new(text.to_string()).size(12.5).weak()).wrap());
}

/// What is wrong with something that was typed.
pub(super) fn fault(ui: &mut Ui, error: &Error) {
    ui.colored_label(ui.visuals().error_fg_color, error.to_string());
}

pub(super) fn headline(ui: &mut Ui, text: impl ToString, color: Color32) {
    ui.add(egui::Label::new(RichText::new(text.to_string()).font(theme::strong(15.0)).color(color)).wrap());
}

/// A tinted box that holds a result.
pub(super) fn card<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = egui::Frame::new().fill(ui.visuals().faint_bg_color).corner_radius(8).inner_margin(10);
    frame
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            add(ui)
        })
        .inner
}

/// A name on the left and its value on the right.
pub(super) fn figure(ui: &mut Ui, name: Msg, value: impl ToString) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 17.0), Layout::left_to_right(Align::Center), |ui| {
        tipped(ui.weak(name.to_string()), &name);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(RichText::new(value.to_string()).font(theme::strong(13.5)))
        });
    });
}

/// A control with its name on the left.
pub(super) fn field(ui: &mut Ui, name: Msg, add: impl FnOnce(&mut Ui) -> Response) -> Response {
    named_contents(ui, name, Box::new(add))
}

fn named_contents(ui: &mut Ui, name: Msg, add: Contents<Response>) -> Response {
    ui.horizontal(|ui| {
        let label = ui.label(name.to_string());
        ui.add_space((LABEL_WIDTH - label.rect.width()).max(0.0));
        tipped(add(ui).labelled_by(label.id), &name)
    })
    .inner
}

// The controls below are given a value, and give back a new one if the person changed it.

pub(super) fn check(ui: &mut Ui, mut value: bool, name: Msg) -> Option<bool> {
    tipped(ui.checkbox(&mut value, name.to_string()), &name).changed().then_some(value)
}

/// Picks from a list that drops down.
pub(super) fn combo<T: PartialEq + Copy>(
    ui: &mut Ui,
    name: Msg,
    value: T,
    options: &[T],
    label: impl Fn(T) -> Msg,
) -> Option<T> {
    let (mut chosen, shown) = (value, label(value));
    let list = |ui: &mut Ui| {
        for &option in options {
            if list_row(ui, &label(option), option == value) {
                chosen = option;
            }
        }
    };
    drop_down(ui, name, shown, Box::new(list));
    (chosen != value).then_some(chosen)
}

/// Tells whether it was clicked.
pub(super) fn list_row(ui: &mut Ui, label: &Msg, is_chosen: bool) -> bool {
    tipped(ui.selectable_label(is_chosen, label.to_string()), label).clicked()
}

fn drop_down(ui: &mut Ui, name: Msg, shown: Msg, list: Contents) {
    let salt = name.key().to_owned();
    field(ui, name, |ui| {
        let height = ui.spacing().combo_height.min(ui.ctx().content_rect().height() / 2.0 - 20.0);
        let combo = ComboBox::from_id_salt(salt).width(ui.available_width()).height(height).truncate();
        combo.selected_text(shown.to_string()).show_ui(ui, list).response
    });
}

pub(super) fn choice<T: Choice>(ui: &mut Ui, name: Msg, value: T) -> Option<T> {
    combo(ui, name, value, T::ALL, T::label)
}

/// All the options side by side.
pub(super) fn segments<T: PartialEq + Copy>(
    ui: &mut Ui,
    value: T,
    options: impl IntoIterator<Item = (T, Msg)>,
) -> Option<T> {
    let mut chosen = value;
    ui.horizontal_wrapped(|ui| {
        for (option, label) in options {
            let segment = Button::selectable(value == option, label.to_string()).frame_when_inactive(true);
            if tipped(ui.add(segment), &label).clicked() {
                chosen = option;
            }
        }
    });
    (chosen != value).then_some(chosen)
}

/// Puts a new value, if there is one, into a form that is being filled in. It tells whether there was one.
pub(super) fn revise<T: Copy>(value: &mut T, control: impl FnOnce(T) -> Option<T>) -> bool {
    control(*value).map(|changed| *value = changed).is_some()
}

pub(super) fn labelled<T: Choice>() -> impl Iterator<Item = (T, Msg)> {
    T::ALL.iter().map(|&option| (option, option.label()))
}

pub(super) fn number(ui: &mut Ui, name: Msg, mut value: usize, range: RangeInclusive<usize>) -> Option<usize> {
    let control = |ui: &mut Ui| ui.add_sized([72.0, 26.0], DragValue::new(&mut value).range(range).speed(0.2));
    field(ui, name, control).changed().then_some(value)
}

/// A list of the ten levels, as wide as there is room. `name` is for screen readers.
pub(super) fn level(ui: &mut Ui, name: Msg, level: Level) -> Option<Level> {
    let mut chosen = level;
    let list =
        |ui: &mut Ui| Level::all().for_each(|own| _ = ui.selectable_value(&mut chosen, own, own.label().to_string()));
    let combo = ComboBox::from_id_salt(name.key().to_owned()).width(ui.available_width()).height(340.0);
    tipped(combo.selected_text(level.label().to_string()).show_ui(ui, list).response, &name)
        .accessible_name(name.to_string());
    (chosen != level).then_some(chosen)
}

pub(super) fn level_field(ui: &mut Ui, name: Msg, level: Level) -> Option<Level> {
    combo(ui, name, level, &Level::all().collect::<Vec<_>>(), Level::label)
}

pub(super) fn text_field(ui: &mut Ui, name: Msg, text: &mut String, longest: usize) {
    field(ui, name, |ui| {
        ui.add(egui::TextEdit::singleline(text).char_limit(longest).margin(5).desired_width(f32::INFINITY))
    });
}

/// Each arrow moves one place earlier when clicked, which reaches every order.
pub(super) fn order(ui: &mut Ui, order: Order, allowed: &[Dir]) -> Option<Order> {
    let (before, mut dirs) = (order.among(allowed), order.among(allowed));
    for (row, four) in before.chunks(4).enumerate() {
        ui.horizontal(|ui| {
            let label =
                tipped(ui.label(if row == 0 { tr!("field-order") } else { String::new() }), &msg!("field-order"));
            ui.add_space((LABEL_WIDTH - label.rect.width()).max(0.0));
            for (place, &dir) in (4 * row..).zip(four) {
                let name = msg!("order-place", dir = Dir::label(dir), place = place + 1);
                let arrow = ui.add(centred(dir.arrow().to_string(), vec2(34.0, 26.0)));
                if tipped(arrow, &name).accessible_name(name.to_string()).clicked() {
                    if place == 0 { dirs.rotate_left(1) } else { dirs.swap(place - 1, place) }
                }
            }
        });
    }
    if dirs != before { Order::of(&dirs) } else { None }
}

pub(super) fn rules(ui: &mut Ui, mut rules: Rules) -> Option<Rules> {
    const LIMITS: [Option<u32>; 7] = [Some(0), Some(1), Some(2), Some(3), Some(4), Some(5), None];
    let limit_name = |turns: Option<u32>| turns.map_or(msg!("turns-any"), |turns| msg!("turns-spent", turns = turns));
    let before = rules;
    revise(&mut rules.gravity, |gravity| choice(ui, msg!("field-gravity"), gravity));
    revise(&mut rules.max_turns, |limit| combo(ui, msg!("field-turns"), limit, &LIMITS, limit_name));
    revise(&mut rules.outside, |outside| check(ui, outside, msg!("field-outside")));
    (rules != before).then_some(rules)
}

/// The legend's entries for some marks.
pub(super) fn marked(
    palette: &Palette,
    marks: impl IntoIterator<Item = (Mark, Msg)>,
) -> impl Iterator<Item = (Color, Msg)> {
    marks.into_iter().filter_map(|(mark, name)| Some((palette.mark(mark)?, name)))
}

/// The marks that a search leaves, with their names.
pub(super) fn search_marks(script: &Script) -> Vec<(Mark, Msg)> {
    let mut marks = vec![(Mark::arrow(Dir::Right), msg!("legend-path"))];
    if script.container == Container::Calls {
        // It clears its marks, so it leaves no dead ends.
    } else if script.holds_path || script.is_walk {
        marks.push((Mark::DEAD_END, msg!("legend-dead-end")));
    } else {
        marks.extend([(Mark::VISITED, msg!("legend-visited")), (Mark::FRONTIER, msg!("legend-frontier"))]);
    }
    if script.fills {
        marks.push((Mark::DEAD_END, msg!("legend-dead-end")));
    }
    if script.has_fog {
        marks.push((Mark::UNSEEN, msg!("legend-unseen")));
    }
    if script.has_two_sides {
        marks.push((Mark::VISITED_BACK, msg!("legend-visited-back")));
    }
    marks
}

pub(super) fn legend(ui: &mut Ui, entries: impl IntoIterator<Item = (Color, Msg)>) {
    legend_of(ui, entries.into_iter().collect());
}

fn legend_of(ui: &mut Ui, entries: Vec<(Color, Msg)>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(12.0, 2.0);
        for (color, name) in entries {
            // One allocation for both, so that a line never breaks between a swatch and its name.
            let text = ui.painter().layout_no_wrap(
                name.to_string(),
                egui::FontId::proportional(12.0),
                ui.visuals().text_color(),
            );
            let (rect, response) = ui.allocate_exact_size(vec2(text.size().x + 17.0, 18.0), Sense::hover());
            response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, text.text()));
            let swatch = egui::Rect::from_center_size(rect.left_center() + vec2(6.0, 0.0), Vec2::splat(12.0));
            ui.painter().rect(
                swatch,
                3,
                theme::color(color),
                (1.0, ui.visuals().weak_text_color().gamma_multiply(0.4)),
                egui::StrokeKind::Inside,
            );
            ui.painter().galley(rect.left_center() + vec2(17.0, -text.size().y / 2.0), text, Color32::PLACEHOLDER);
        }
    });
}

/// A count with its thousands parted.
pub(super) fn count(number: usize) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

pub(super) fn cost(cost: f64) -> String {
    ((cost * 100.0).round() / 100.0).to_string()
}

pub(super) fn brief(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds < 1e-3 => format!("{:.0} µs", seconds * 1e6),
        seconds if seconds < 1.0 => format!("{:.1} ms", seconds * 1e3),
        seconds => format!("{seconds:.2} s"),
    }
}

pub(super) fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
