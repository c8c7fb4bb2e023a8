//! `link check`, `link solve` and `link deal`.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::args::{Check, DealFlags, LinkSolve, ReadFlags, RuleFlags};
use super::output::{LONGEST_SHOWN, Output, Places, TerminalColor, listed, notify, place, with_progress};
use super::{CommandResult, load, read_input, save_picture, store, title};
use crate::Result;
use crate::choice::Choice;
use crate::control::Control;
use crate::formats::{self, BoardToWrite, Draft, Mode, Options, rows, word_list};
use crate::grid::{Area, Dir, Pos};
use crate::link::{Board, Cover, Link, NoLink, Pair, Piece, Recipe, Search, Verdict, Words};
use crate::observe::Unwatched;
use crate::rng::fresh_seed;

fn load_board(path: &Path, reading: &ReadFlags, rules: &RuleFlags) -> Result<Board> {
    let board = load(path, reading, Mode::Link)?.into_board()?;
    Ok(Board { rules: rules.over(board.rules)?, ..board })
}

/// The box-drawing character that joins two sides of a cell.
fn joint(sides: [Option<Dir>; 2]) -> char {
    let has = |dir| sides.contains(&Some(dir));
    match (has(Dir::Up), has(Dir::Down), has(Dir::Right)) {
        (true, true, _) => '│',
        (true, _, true) => '└',
        (true, _, false) => '┘',
        (_, true, true) => '┌',
        (_, true, false) => '┐',
        _ => '─',
    }
}

fn print_board(board: &Board, line: Option<&Link>, out: &mut Output) -> Result<()> {
    if board.size().longest_side() > LONGEST_SHOWN {
        return Ok(writeln!(out, "The board is {}: too large to show here.", board.size())?);
    }
    let cells = line.map(Link::cells).unwrap_or_default();
    let sides: HashMap<Pos, _> =
        cells.windows(3).map(|run| (run[1], [run[1].toward(run[0]), run[1].toward(run[2])])).collect();
    let area = cells.iter().fold(Area::of(board.size()), |area, &pos| area.with(pos));
    let width = board.census().keys().map(|&kind| board.face_text(kind).width()).max().unwrap_or(1) + 1;
    for pos in area.positions() {
        let (ink, text) = match (sides.get(&pos), board.grid.get(pos)) {
            (Some(&sides), _) => (Some(TerminalColor::Cyan), joint(sides).to_string()),
            (_, None) => (None, " ".to_owned()),
            (_, Some(Piece::EMPTY)) => (Some(TerminalColor::Faint), ".".to_owned()),
            (_, Some(piece)) => (cells.contains(&pos).then_some(TerminalColor::Green), board.face_text(piece)),
        };
        let is_joined_left = sides.get(&pos).is_some_and(|sides| sides.contains(&Some(Dir::Left)));
        out.paint(ink, (if is_joined_left { "─" } else { " " }).repeat(width.saturating_sub(text.width())) + &text)?;
        if pos.col == area.last.col {
            writeln!(out)?;
        }
    }
    for &cover in Cover::ALL {
        let under: Vec<Pos> = board.covered().filter(|own| own.1 == cover).map(|(pos, _)| pos).collect();
        if !under.is_empty() {
            writeln!(out, "{}: {}", cover.label(), listed(&under))?;
        }
    }
    Ok(writeln!(out)?)
}

pub(super) fn check(args: &Check, out: &mut Output) -> Result<CommandResult> {
    let (board, control) = (load_board(&args.file, &args.reading, &args.rules)?, Control::default());
    let checked =
        board.observe([args.first, args.second], args.search, args.order.sides(), &control, &mut Unwatched)?;
    let line = match &checked {
        Ok(line) | Err(NoLink::TooManyTurns(line)) => Some(line),
        Err(_) => None,
    };
    if let Some(path) = &args.picture {
        let zones = matches!(checked, Err(NoLink::TooManyTurns(_) | NoLink::Enclosed)).then(|| board.zones(args.first));
        let title = title(&args.file);
        save_picture(
            path,
            &Draft { marks: zones.as_ref(), line, ..args.look.draft(BoardToWrite::Board(&board), &title) },
        )?;
    }
    if args.print.is_json() {
        out.json(&match &checked {
            Ok(line) => json!({ "linked": true, "turns": line.turns(), "steps": line.steps(), "corners": Places(line.corners()) }),
            Err(reason) => {
                let mut fields = json!({ "linked": false, "turns": null, "steps": null, "corners": [], "reason": reason.name() });
                if let Some(line) = line {
                    fields["turns_needed"] = line.turns().into();
                }
                fields
            }
        })?;
    } else {
        print_board(&board, line, out)?;
        match &checked {
            Ok(line) => writeln!(
                out,
                "Linked. Turns: {}, steps: {}, corners: {}",
                line.turns(),
                line.steps(),
                listed(line.corners())
            )?,
            Err(reason) => writeln!(out, "Not linked. {reason}")?,
        }
    }
    Ok(checked.is_ok().into())
}

fn places(moves: &[Pair]) -> Vec<[[i32; 2]; 2]> {
    moves.iter().map(|pair| pair.map(place)).collect()
}

pub(super) fn solve(args: &LinkSolve, out: &mut Output) -> Result<CommandResult> {
    if args.time_limit.is_nan() || args.time_limit < 0.0 {
        return Err(error!(BadArgument, "bad-time-limit"));
    }
    let limit = Duration::try_from_secs_f64(args.time_limit).unwrap_or(Duration::MAX);
    let mut board = load_board(&args.file, &args.reading, &args.rules)?;
    let (verdict, seconds) = with_progress("solving", |control| {
        let began = Instant::now();
        (board.solve_with(limit, control), began.elapsed().as_secs_f64())
    });
    let (name, answer, moves, reason) = match verdict? {
        Verdict::Solvable(moves) => ("solvable", CommandResult::Yes, moves, None),
        Verdict::Unsolvable => ("unsolvable", CommandResult::No, Vec::new(), Some(board.why_unsolvable().to_string())),
        Verdict::Undecided => ("undecided", CommandResult::Undecided, Vec::new(), Some(tr!("verdict-undecided"))),
    };
    if let Some(path) = &args.picture {
        let (title, line) =
            (title(&args.file), moves.first().and_then(|&[a, b]| board.check(a, b, Search::Scan).ok()?.ok()));
        save_picture(
            path,
            &Draft { moves: &moves, line: line.as_ref(), ..args.look.draft(BoardToWrite::Board(&board), &title) },
        )?;
    }
    if args.print.is_json() {
        out.json(&json!({ "verdict": name, "moves": places(&moves), "seconds": seconds, "reason": reason }))?;
        return Ok(answer);
    }
    board.settle();
    print_board(&board, None, out)?;
    for (number, &pair) in (1..).zip(&moves) {
        writeln!(out, "{number:4}. {}  {}", listed(&pair), board.face_text(board.piece(pair[0])))?;
        board.remove(pair);
    }
    let detail = reason.unwrap_or_else(|| format!("Moves: {}.", moves.len()));
    writeln!(out, "The board is {name}. {detail} ({:.3} ms)", seconds * 1000.0)?;
    Ok(answer)
}

fn load_words(path: &Path, args: &DealFlags) -> Result<Words> {
    let (options, mut doubts, mut notices) =
        (Options { encoding: args.encoding, ..Options::default() }, Vec::new(), Vec::new());
    let bytes = read_input(path, &options, &Control::default())?;
    let has_heading = (args.header || args.no_header).then_some(args.header);
    let words = word_list::decode(&bytes, &options, &mut doubts)
        .and_then(|text| word_list::read(&text, has_heading, &mut notices));
    notify(&[formats::messages(&doubts), notices].concat());
    Ok(words.map_err(|error| error.in_file(path))?.words)
}

fn recipe(args: &DealFlags) -> Result<Recipe> {
    let words = args.words.as_ref().map(|path| load_words(path, args)).transpose()?.unwrap_or_default();
    if let Some(id) = &args.id {
        return Ok(id.parse::<Recipe>()?.with_words(words));
    }
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let recipe = match &args.shape {
        Some(path) => {
            let shape = load_board(path, &ReadFlags::of_pieces(&args.stone, &args.empty), &args.rules)?;
            Recipe::like(&Board { words, ..shape }, seed)?
        }
        None if !words.is_empty() => Recipe::of_words(words, 1, (args.rows, args.cols), seed)?,
        None => Recipe::new(Board::playable_size(args.rows.unwrap_or(8), args.cols.unwrap_or(18))?, seed)?,
    };
    let (kinds, rules) = (args.kinds.unwrap_or(recipe.kinds), args.rules.over(recipe.rules)?);
    let difficulty = args.difficulty.unwrap_or(recipe.difficulty);
    Ok(recipe.with_kinds(kinds).with_rules(rules).with_difficulty(difficulty))
}

pub(super) fn deal(args: &DealFlags, out: &mut Output) -> Result<CommandResult> {
    let recipe = recipe(args)?;
    let deal = recipe.deal()?;
    if let Some(path) = &args.output {
        store(BoardToWrite::Board(&deal.board), path, &args.writing, &args.print, out)?;
    }
    if args.print.is_json() {
        let numbers = rows::numbers(&deal.board);
        let rows: Vec<&[i32]> = numbers.rows().collect();
        let mut fields =
            json!({ "id": recipe.to_string(), "seed": recipe.seed, "board": rows, "moves": places(&deal.moves) });
        let board = &deal.board;
        if !board.words.is_empty() {
            let faces = |row: &[Piece]| {
                row.iter().map(|&piece| board.words.on(piece).unwrap_or_default()).collect::<Vec<&str>>()
            };
            fields["faces"] = board.grid.rows().map(faces).collect();
        }
        if !board.covers.is_empty() {
            for (field, cover) in [("face_down", Cover::FaceDown), ("ice", Cover::Ice)] {
                fields[field] =
                    board.covered().filter(|own| own.1 == cover).map(|(pos, _)| json!(place(pos))).collect();
            }
        }
        out.json(&fields)?;
    } else if args.output.as_deref() != Some(Path::new("-")) {
        if args.output.is_none() {
            print_board(&deal.board, None, out)?;
        }
        writeln!(out, "Game ID {recipe}")?;
    }
    Ok(CommandResult::Yes)
}
