//! The lists of word pairs, and a round from one of them.

use egui::{ComboBox, Context, TextEdit, Ui};

use super::{Buttons, DialogState, body_height, modal};
use crate::app::action::{Action, AppAction};
use crate::app::dialog::WordsForm;
use crate::app::files::{FileAction, NewBoard, NewRound, QuestionAnswer};
use crate::app::store::word_lists::{ListChange, NamedList};
use crate::app::workshop::WorkshopAction;
use crate::formats::word_list::{self, WordList};
use crate::link::{Recipe, Words};
use crate::rng::fresh_seed;
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, revise};

fn change(change: ListChange, desk: Desk) {
    desk.send(WorkshopAction::ReviseLists(change));
}

fn list_choice(ui: &mut Ui, form: &mut WordsForm, shown: &NamedList, desk: Desk) {
    let (lists, before) = (desk.word_lists(), form.list);
    ui.horizontal_wrapped(|ui| {
        let choices = |ui: &mut Ui| {
            for list in &lists.lists {
                if ui.selectable_label(list.id == shown.id, &list.name).clicked() {
                    form.list = Some(list.id);
                }
            }
        };
        let combo = ComboBox::from_id_salt("lists").width(220.0).truncate().selected_text(&shown.name);
        combo.show_ui(ui, choices).response.accessible_name(tr!("words-lists"));
        if ui.button(tr!("words-new")).clicked() {
            change(ListChange::add(NamedList::new(lists.unused_name(), String::new())), desk);
            *form = WordsForm { list: None, is_pasted: false, is_deleting: false, ..*form };
        }
        if ui.button(tr!("words-open")).clicked() {
            desk.send(AppAction::Browse);
        }
        let name = if form.is_deleting { tr!("words-really-delete") } else { tr!("words-delete") };
        if ui.add_enabled(!lists.lists.is_empty(), egui::Button::new(name)).clicked() {
            if form.is_deleting {
                change(ListChange::Remove(shown.id), desk);
                (form.list, form.is_pasted) = (None, false);
            }
            form.is_deleting = !form.is_deleting;
        }
    });
    if form.list != before {
        (form.is_pasted, form.is_deleting) = (false, false);
    }
}

fn text_area(ui: &mut Ui, text: &mut String) {
    let is_empty = text.is_empty();
    let field = TextEdit::multiline(text).hint_text("apple,苹果,píngguǒ\nriver,河,hé").desired_width(f32::INFINITY);
    let area = widgets::scrolling_past((body_height(ui.ctx()) - 150.0).clamp(70.0, 290.0)).id_salt("list");
    let field = area.show(ui, |ui| ui.add(field.desired_rows(16).margin(6))).inner.accessible_name(tr!("title-words"));
    if is_empty && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
}

/// Tells how the list is read, and gives its words if it is sound.
fn reading(ui: &mut Ui, list: &mut NamedList) -> Option<Words> {
    if list.text.trim().is_empty() {
        widgets::note(ui, msg!("words-about"));
        return None;
    }
    let mut notices = Vec::new();
    let read =
        word_list::read(&list.text, list.has_heading, &mut notices).inspect_err(|error| widgets::fault(ui, error));
    let WordList { words, first: (first, is_heading) } = read.ok()?;
    let pairs = words.pairs().len();
    let summary = msg!("words-read", pairs = pairs, rounds = pairs.div_ceil(list.part_size.max(1)));
    widgets::headline(ui, summary, ui.visuals().text_color());
    let name = msg!("words-is-heading", pair = first.words.join(", "));
    list.has_heading = widgets::check(ui, is_heading, name).or(list.has_heading);
    // The box above says it of the heading.
    notices.iter().filter(|notice| notice.key() != "notice-words-header").for_each(|notice| widgets::note(ui, notice));
    Some(words)
}

fn options(ui: &mut Ui, form: &mut WordsForm, list: &mut NamedList) {
    revise(&mut list.part_size, |size| widgets::number(ui, msg!("field-part-size"), size, 4..=100));
    revise(&mut form.copies, |copies| widgets::number(ui, msg!("field-copies"), copies, 1..=6));
    revise(&mut form.rules, |rules| widgets::rules(ui, rules));
}

pub(super) fn show(ctx: &Context, form: &mut WordsForm, desk: Desk) -> DialogState {
    let lists = desk.word_lists();
    let kept = lists.lists.iter().find(|list| Some(list.id) == form.list).or(lists.lists.first());
    let before = kept.cloned().unwrap_or_else(|| NamedList::new(lists.unused_name(), String::new()));
    let (mut list, mut words, mut is_board) = (before.clone(), None, false);
    let answer = modal(ctx, msg!("title-words"), 720.0, |ui| {
        list_choice(ui, form, &before, desk);
        ui.spacing_mut().item_spacing.x = 16.0;
        ui.columns(2, |columns| {
            widgets::text_field(&mut columns[0], msg!("field-list-name"), &mut list.name, 60);
            text_area(&mut columns[0], &mut list.text);
            let ui = &mut columns[1];
            words = reading(ui, &mut list);
            is_board = form.is_pasted && ui.button(tr!("words-as-board")).clicked();
            ui.separator();
            options(ui, form, &mut list);
        });
        let choices = [
            (QuestionAnswer::Yes, msg!("deal")),
            (QuestionAnswer::Other, msg!("words-to-design")),
            (QuestionAnswer::No, msg!("cancel")),
        ];
        Buttons::of(choices).enabled_if(words.is_some())
    });
    if is_board {
        change(ListChange::Remove(list.id), desk);
        return DialogState::chosen(FileAction::Paste(list.text));
    }
    let (id, part_size, WordsForm { copies, rules, .. }) = (list.id, list.part_size, *form);
    if list != before {
        change(ListChange::Keep { list, text_before: before.text }, desk);
    }
    DialogState::of(answer, |answer| {
        change(ListChange::Play(id), desk);
        Some(match (answer, words?) {
            (QuestionAnswer::Yes, words) => {
                FileAction::NewRound(NewRound::Words { list: words.pairs().to_vec(), part_size, copies, rules }).into()
            }
            (_, words) => match Recipe::of_words(words, copies, (None, None), fresh_seed()) {
                Ok(recipe) => FileAction::NewBoard(NewBoard::Dealt(recipe.with_rules(rules))).into(),
                Err(error) => Action::from(AppAction::Fail(error)),
            },
        })
    })
}
