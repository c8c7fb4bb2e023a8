//! Reading what a class hands in, and running it.

use std::io::Write;
use std::path::Path;

use crate::Result;
use crate::classroom::hand_in;
use crate::control::Control;

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each student, with how many source files they have.
fn students(zip: &[u8], folder: &Path) -> Result<Vec<String>> {
    std::fs::write(folder.join("class.zip"), zip)?;
    let works = hand_in::read(&folder.join("class.zip"), &mut Vec::new(), &Control::default())?;
    Ok(works
        .iter()
        .map(|work| format!("{} {}", work.name, work.code.as_ref().map_or(0, |code| code.0.len())))
        .collect())
}

#[test]
fn a_course_site_s_zip_gives_a_row_for_each_student_and_one_that_escapes_is_refused() {
    let (folder, main) = (tempfile::tempdir().unwrap(), &b"int main() {}"[..]);
    let inner = zipped(&[("work/maze.py", b"print(1)")]);
    let files = [
        ("week 3/张三.c", main),
        ("week 3/Bo/src/main.cpp", main),
        ("week 3/Bo/src/stack.h", b""),
        ("week 3/Cy.zip", &inner),
        ("week 3/Di.rar", b"Rar!"),
        ("week 3/index.html", b""),
        ("__MACOSX/._a.c", b""),
    ];
    assert_eq!(students(&zipped(&files), folder.path()).unwrap(), ["Bo 2", "Cy.zip 1", "Di.rar 0", "张三.c 1"]);
    for name in ["../a.c", "/a.c", "a\\..\\..\\a.c", "C:\\a.c"] {
        let refusal = students(&zipped(&[(name, main)]), folder.path()).unwrap_err();
        assert!(refusal.to_string().contains("outside its folder"), "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_program_that_loops_crashes_or_floods_gets_a_verdict_and_leaves_nothing_running() {
    use std::time::Duration;

    use crate::classroom::assignment::{Assignment, MazeTask, Problem};
    use crate::classroom::case::Case;
    use crate::classroom::marking::Verdict;
    use crate::classroom::run::Program;
    use crate::classroom::testing::Test;

    let folder = tempfile::tempdir().unwrap();
    let late = folder.path().join("late");
    let cases = &[Case::Maze(MazeTask::sized(), crate::maze::Maze::new(crate::Size::known(1, 1)).into())];
    let verdict = |script: &str, millis: u64| {
        let program = Program::own(["sh".into(), "-c".into(), script.into(), late.clone().into()].into());
        let assignment = &Assignment { time_limit: Duration::from_millis(millis), ..Assignment::of(Problem::Sized) };
        let test = Test { assignment, cases, longest_shrinking: Duration::ZERO, control: &Control::default() };
        let mark = test.of(&program, &|| Ok(())).unwrap().shown.mark;
        (mark.verdict, mark.reading.key().to_owned())
    };
    assert_eq!(verdict(r#"(sleep 1; echo > "$0") & echo 0"#, 60_000).0, Verdict::Right);
    assert_eq!(verdict(r#"(sleep 1; echo > "$0") & sleep 60"#, 50), (Verdict::TimedOut, "read-out-of-time".into()));
    assert_eq!(verdict("yes", 60_000), (Verdict::TimedOut, "read-flooded".into()));
    assert_eq!(verdict("echo 0; kill -9 $$", 60_000), (Verdict::Crashed, "read-status".into()));
    std::thread::sleep(Duration::from_millis(1300));
    assert!(!late.exists());
}
