//! The program, from outside.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

fn program(arguments: &str) -> Command {
    let mut program = Command::new(env!("CARGO_BIN_EXE_mazelink"));
    program
        .args(arguments.split(' ').filter(|word| !word.is_empty()))
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    program
}

fn finish(program: &mut Command, input: &str) -> (i32, String, String) {
    let mut child = program.spawn().unwrap();
    // A command that fails early never reads its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn run(arguments: &str, input: &str) -> (i32, String, String) {
    finish(&mut program(arguments), input)
}

fn assert_fields(arguments: &str, input: &str, status: i32, wanted: Value) {
    let (code, out, errors) = run(&format!("{arguments} --format json"), input);
    assert_eq!(code, status, "{arguments}: {errors}");
    let got: Value = serde_json::from_str(&out).unwrap();
    wanted
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(field, value)| assert_eq!(&got[field], value, "{field} of {arguments}"));
}

#[test]
fn maze_solve_gives_its_fields_and_status() {
    let wanted = json!({ "found": true, "rows": 2, "cols": 3, "start": [0, 0], "goals": [[1, 2]], "path": [[0, 0], [1, 0], [1, 1], [1, 2]], "steps": 3, "cost": 5.0, "turns": 1 });
    assert_fields("maze solve -", "S#.\n.3G", 0, wanted);
    assert_fields("maze solve - --explain", "S#G", 1, json!({ "found": false, "walls_to_remove": [[0, 1]] }));
    assert_fields(
        "maze solve - --algorithm dfs --order DRUL --to 1,1",
        "S.\n.G",
        0,
        json!({ "path": [[0, 0], [1, 0], [1, 1]] }),
    );
}

#[test]
fn rooms_take_a_guide_and_explain_why_there_is_no_path() {
    let sealed =
        r#"MazelinkRooms(version: 1, layout: "square", rows: ["14", "14"], start: Inside(0, 0), goal: Inside(1, 0))"#;
    assert_fields("maze solve - --explain", sealed, 1, json!({ "expanded": 2, "walls_to_remove": [[0, 2]] }));
    let (status, _, notice) =
        run("maze solve tests/stored/rooms-hex-1.ron --algorithm astar --heuristic manhattan", "");
    assert!(status == 0 && notice.contains("overestimate"), "{notice}");
    let (status, _, error) = run("maze solve tests/stored/rooms-hex-1.ron --algorithm jps", "");
    assert!(status == 2 && error.contains("jps"), "{error}");
}

#[test]
fn answers_are_marked_and_cases_written() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).display().to_string()
    };
    let (maze, right, wrong) =
        (file("maze.txt", "S#\n.G"), file("a.txt", "(0,0) (1,0) (1,1)"), file("b.txt", "No path"));
    assert_fields(&format!("maze check {maze} {right}"), "", 0, json!({ "right": 1 }));
    let (status, report, _) = run(&format!("maze check {maze} {right} {wrong}"), "");
    assert!(status == 1 && report.contains("missed-path"), "{report}");

    let cases = folder.path().join("cases");
    assert_fields(
        &format!("maze cases {} --problem sized --cases 5 --seed 1", cases.display()),
        "",
        0,
        json!({ "cases": 5 }),
    );
    assert_eq!(cases.read_dir().unwrap().count(), 10);
}

#[test]
fn a_program_is_tested_and_fails_on_the_problem_that_it_does_not_solve() {
    for (problem, status) in [("textbook", 0), ("sized", 1)] {
        let mut test =
            program(&format!("maze test --problem {problem} --cases 5 --seed 1 --time-limit 30 --format json --"));
        test.arg(env!("CARGO_BIN_EXE_mazelink")).args(["maze", "solve", "-", "--format", "classic"]);
        let (code, report, _) = finish(&mut test, "");
        let report: Value = serde_json::from_str(&report).unwrap();
        assert_eq!((code, &report["passed"]), (status, &json!(status == 0)), "{report}");
    }
}

#[test]
fn a_book_is_written_with_an_id_for_each_maze() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.pdf");
    let (status, report, _) =
        run(&format!("maze book {} --count 2 --layout hex --seed 1 --format json", path.display()), "");
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!((status, report["ids"].as_array().map(Vec::len)), (0, Some(2)));
    assert!(std::fs::read(path).unwrap().starts_with(b"%PDF"));
}

#[test]
fn classic_output_is_the_course_program_s() {
    let maze = "1 1 1 1\n1 0 0 1\n1 1 0 1\n1 1 1 1\n";
    assert_eq!(run("maze solve - --format classic", maze).1, "(1,2)\n(1,1)\n1 1 1 1 \n1 →↓1 \n1 1 0 1 \n1 1 1 1 \n");
    assert_eq!(
        run("maze solve - --format classic", &maze.replace("1 1 0", "1 1 1")),
        (1, "No path\n".to_owned(), String::new())
    );
}

#[test]
fn link_commands_give_their_fields_and_status() {
    assert_fields("link check - 0,0 0,2", "A#A", 0, json!({ "linked": true, "turns": 2, "steps": 4 }));
    assert_fields(
        "link check - 0,0 0,2 --max-turns 1",
        "A#A",
        1,
        json!({ "reason": "too-many-turns", "turns_needed": 2 }),
    );
    assert_fields("link check - 0,0 0,2 --no-outside", "A#A", 1, json!({ "reason": "enclosed" }));
    assert_fields(
        "link solve - --gravity left",
        ".A.A",
        0,
        json!({ "verdict": "solvable", "moves": [[[0, 0], [0, 1]]] }),
    );
    assert_fields(
        "link solve -",
        "AAB",
        1,
        json!({ "verdict": "unsolvable", "reason": "These kinds have an odd number of tiles: B." }),
    );
    assert_fields(
        "link deal --rows 1 --cols 3 --seed 40",
        "",
        0,
        json!({ "id": "L1-1x3k1-n02o-14", "seed": 40, "board": [[1, 0, 1]] }),
    );
    let large = run("link deal --rows 60 --cols 60 --difficulty easy --seed 1 -o -", "").1;
    assert_fields("link solve - --time-limit 0", &large, 3, json!({ "verdict": "undecided" }));
}

#[test]
fn files_are_converted_and_a_flag_beats_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let here = |arguments: &str, input: &str| finish(program(arguments).current_dir(folder.path()), input);
    assert_eq!(here("link convert - a.ron --no-outside", "A#A").0, 0);
    assert_eq!((here("link check a.ron 0,0 0,2", "").0, here("link check a.ron 0,0 0,2 --outside", "").0), (1, 0));
    assert!(here("maze convert - m.map", "S5.\n.#G").2.contains("no costs"));
    std::fs::write(
        folder.path().join("m.scen"),
        "version 1\n0\tmaps/m.map\t3\t2\t0\t0\t2\t1\t3\n0\tm.map\t3\t2\t0\t0\t1\t0\t7\n",
    )
    .unwrap();
    let (status, out, _) = here("maze scenarios m.scen", "");
    assert!(status == 1 && out.contains("Line 3") && out.contains("1 of 2 scenarios match"), "{out}");

    std::fs::write(folder.path().join("apart.map"), "type octile\nheight 1\nwidth 4\nmap\n..@.\n").unwrap();
    let lines = ["0 0 3 0 0", "0 0 0 0 0", "0 0 1 0 0", "0 0 2 0 2"].map(|ends| format!("0 apart.map 4 1 {ends}\n"));
    std::fs::write(folder.path().join("apart.scen"), format!("version 1\n{}", lines.concat())).unwrap();
    let (status, out, _) = here("maze scenarios apart.scen", "");
    assert!(status == 1 && out.contains("an end on a wall") && out.contains("2 of 4 scenarios match"), "{out}");
    assert_eq!(here("maze generate --id M1-prim-5x5-1 -o g.svg", "").0, 0);
    assert!(std::fs::read_to_string(folder.path().join("g.svg")).unwrap().starts_with("<svg"));
}

#[test]
fn errors_name_their_cause_and_exit_with_2() {
    let cases = [
        ("maze solve nowhere.txt", "nowhere.txt"),
        ("maze solve - --from -1,0", "(-1,0) is off the board"),
        ("maze solve - --algorithm jps", "--moves eight"),
        ("maze convert - out.doc", ".ron"),
        ("link check - 0,0 0,1 --max-turns few", "“few”"),
        ("link deal --id L9", "not a game ID"),
        ("link deal --rows 61", "60"),
        ("maze generate --kind prim --rows 99999 --cols 9", "16,384"),
    ];
    for (arguments, cause) in cases {
        let (status, out, errors) = run(arguments, "S.\n.G");
        assert!(status == 2 && out.is_empty() && errors.contains(cause), "{arguments}: {errors}");
    }
}

#[test]
#[cfg(all(target_os = "linux", feature = "gui"))]
fn with_no_display_the_subcommands_are_pointed_to() {
    let (status, _, errors) = run("", "");
    assert!(status == 2 && errors.contains("DISPLAY") && errors.contains("subcommands"));
}

#[test]
fn a_closed_pipe_ends_quietly_and_a_pipe_gets_no_colour() {
    let mut child = program("maze generate --kind eller --rows 999 --cols 999").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    assert!(run("maze solve -", "S.G").1.starts_with("S → G\n"));
    assert!(
        run("completions fish", "").1.contains("scenarios")
            && run("--version", "").1.contains(env!("CARGO_PKG_VERSION"))
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_device_is_an_error_and_no_panic() {
    for arguments in ["completions bash", "maze generate --kind prim --rows 5 --cols 5", "link deal --format json"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output = program(arguments).stdout(full).output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && errors.contains("full"), "{arguments}: {errors}");
    }
}

#[test]
#[cfg(unix)]
fn cases_that_cannot_be_written_leave_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let with_no_room = r#"trap '' XFSZ; ulimit -f 0; exec "$0" maze cases "$1" --problem textbook"#;
    let mut shell = Command::new("sh");
    let output = shell.args(["-c", with_no_room, env!("CARGO_BIN_EXE_mazelink")]).arg(folder.path()).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("001.in"));
    assert_eq!((output.status.code(), std::fs::read_dir(folder.path()).unwrap().count()), (Some(2), 0));
}

#[test]
#[cfg(unix)]
fn a_signal_ends_the_tested_program_too() {
    let send = |signal: &str, process: &str| {
        Command::new("sh").args(["-c", &format!("kill -{signal} {process}")]).output().unwrap().status.success()
    };
    for signal in ["HUP", "INT", "QUIT", "TERM"] {
        let folder = tempfile::tempdir().unwrap();
        let id_file = folder.path().join("id");
        let mut test = program("maze test --problem textbook --time-limit 60 -- sh -c");
        let mut tester = test.arg(r#"echo $$ >"$0"; exec sleep 60"#).arg(&id_file).spawn().unwrap();
        let tested = loop {
            match std::fs::read_to_string(&id_file) {
                Ok(id) if id.ends_with('\n') => break id,
                _ => assert!(tester.try_wait().unwrap().is_none(), "the program never ran"),
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        };
        assert!(send(signal, &tester.id().to_string()));
        tester.wait().unwrap();
        let is_running = send("0", &tested);
        assert!(!is_running, "{signal}");
    }
}

#[test]
fn a_csv_has_a_byte_order_mark_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    for (flag, wanted) in [("", "猫,猫\n"), ("--bom", "\u{FEFF}猫,猫\n")] {
        finish(program(&format!("link convert - a.csv {flag}")).current_dir(folder.path()), "猫猫");
        assert_eq!(std::fs::read_to_string(folder.path().join("a.csv")).unwrap(), wanted);
    }
}
