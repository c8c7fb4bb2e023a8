//! What every later release must still give. If one of these fails, the code is wrong, not the number.

use mazelink::Pos;
use mazelink::link::{self, Board, Gravity};
use mazelink::maze::{self, Maze, Moves};

/// FNV-1a.
fn hash(drawing: &str) -> u64 {
    drawing.bytes().fold(0xCBF2_9CE4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3))
}

#[test]
fn maze_ids_give_the_same_mazes() {
    let pinned = [
        ("M1-backtracker-41x64-7", 0x8EF8_67FD_E781_5BB8),
        ("M1-prim-41x64-7", 0x83CB_49DD_9BE0_4958),
        ("M1-kruskal-41x64-7", 0x3A06_5EB9_4F87_7464),
        ("M1-wilson-41x64-7", 0x2EAE_3A0F_FD49_9474),
        ("M1-eller-41x64-7", 0xEA35_CE28_C298_A92C),
        ("M1-division-41x64-7", 0xD5A2_D79C_79D9_1530),
        ("M1-braid-41x64-7", 0x6397_9742_C9AE_B65D),
        ("M1-scatter-41x64-7-250", 0xDB62_659C_0498_7177),
        ("M1-scatter-20x20-18446744073709551615-600", 0x11DB_8CF0_EB12_11F0),
    ];
    for (id, wanted) in pinned {
        let recipe: maze::Recipe = id.parse().unwrap();
        assert_eq!((recipe.to_string().as_str(), hash(&recipe.generate().unwrap().to_string())), (id, wanted));
    }
}

#[test]
fn game_ids_give_the_same_deals() {
    let pinned = [
        ("L1-8x18k36-n02o-7", 0xA7D4_674D_DEAB_DF3D),
        ("L1-8x18k36-n12o-c2gid", 0xA257_50F2_FC34_6B0F),
        ("L1-6x14k21-e32o-1", 0x7B12_C1D1_35F3_5FD7),
        ("L1-6x14k21-h02o-1", 0x3091_5018_968C_4BEF),
        ("L1-9x15k33-h52i-zz", 0x3D21_A927_461C_FD17),
        ("L1-16x30k42-n81o-2", 0x4783_A25A_EAFA_9DC5),
        ("L1-5x6k4-n6ai-3", 0x6646_EF44_E73A_22D3),
        ("L1-4x6k6-n00i-3", 0xE16F_5E4C_B7DD_98DD),
        ("L1-8x18k36-o02o-7", 0xF3BC_5898_4789_22F3),
        ("L1-9x6k25-o02o-7-dddddddd19dddddddd", 0x3538_7CEA_3835_F2EF),
        ("L1-6x14k16-n12o-5-9d9d0ddddcdeeddmmd4dddd0cdd0", 0x6AD6_0B9B_D497_37B5),
    ];
    for (id, wanted) in pinned {
        let recipe: link::Recipe = id.parse().unwrap();
        assert_eq!((recipe.to_string().as_str(), hash(&recipe.deal().unwrap().board().to_string())), (id, wanted));
    }
}

#[test]
fn version_2_boards_open_with_their_pictures() {
    let (maze, board) = (include_str!("stored/maze-2.ron"), include_str!("stored/board-2.ron"));
    let pictures = |file: &str| file.split_once("pictures:").unwrap().1.split_whitespace().collect::<String>();
    let (read_maze, read_board): (Maze, Board) = (maze.parse().unwrap(), board.parse().unwrap());
    assert_eq!((read_maze.to_string().as_str(), read_maze.moves()), ("S#\n.G\n", Moves::EightAny));
    assert_eq!(read_board.to_string(), "11\n");
    assert_eq!([pictures(&read_maze.to_ron()), pictures(&read_board.to_ron())], [maze, board].map(pictures));
}

#[test]
fn version_1_boards_open_whole() {
    let maze: Maze = include_str!("stored/maze-1.ron").parse().unwrap();
    assert_eq!(
        (maze.to_string().as_str(), maze.moves(), maze.goals()[0]),
        ("S#5G\n..9G\n", Moves::EightCut, Pos::new(1, 3))
    );

    let board: Board = include_str!("stored/board-1.ron").parse().unwrap();
    let rules = board.rules();
    assert_eq!(board.to_string(), "东  # 12 🍎\n12  0 东 🍎\n");
    assert_eq!((rules.gravity(), rules.max_turns(), rules.outside()), (Gravity::InwardV, None, false));
}

#[test]
fn an_id_with_covers_gives_the_deal_that_was_stored() {
    let recipe: link::Recipe = "L2-2x4k2-n02o-7-6g6l".parse().unwrap();
    assert_eq!(include_str!("stored/covered-2.ron").parse().as_ref(), Ok(recipe.deal().unwrap().board()));
}

#[test]
fn ids_of_rooms_give_the_mazes_that_were_stored() {
    let run = |arguments: &[&str]| {
        let output = std::process::Command::new(env!("CARGO_BIN_EXE_mazelink")).args(arguments).output().unwrap();
        assert!(output.status.success(), "{arguments:?}");
    };
    let folder = tempfile::tempdir().unwrap();
    let [made, picture] = ["made.ron", "picture.svg"].map(|name| folder.path().join(name).display().to_string());
    let drawing = |file: &str| {
        run(&["maze", "solve", file, "--picture", &picture]);
        let text = std::fs::read_to_string(&picture).unwrap();
        text.split('<').filter(|tag| tag.starts_with("path")).collect::<String>()
    };
    for (layout, size) in [("square", "4x5"), ("hex", "4x5"), ("triangle", "4x7"), ("round", "4"), ("weave", "6x7")] {
        run(&["maze", "generate", "--id", &format!("R1-{layout}-backtracker-{size}-7"), "-o", &made]);
        let stored = drawing(&format!("{}/tests/stored/rooms-{layout}-1.ron", env!("CARGO_MANIFEST_DIR")));
        assert!(!stored.is_empty() && stored == drawing(&made), "{layout}");
    }
}

/// A line has an ID, the hash of its doors and ends, and any words whose shape it has.
#[test]
fn ids_of_rooms_give_the_same_doors_with_any_kind_grade_loops_or_words() {
    for line in include_str!("stored/rooms-ids.txt").lines() {
        let parts: Vec<&str> = line.splitn(3, ' ').collect();
        let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_mazelink"));
        program.args(["maze", "generate", "--format", "json", "--id", parts[0]]);
        if let Some(words) = parts.get(2) {
            program.args(["--text", words]);
        }
        let output = program.output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        let made: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        let doors = serde_json::json!([made["doors"], made["start_room"], made["goal_room"]]).to_string();
        assert_eq!(format!("{:016x}", hash(&doors)), parts[1], "{line}");
    }
}

/// A line has a level's seconds, its ID with seed 7, and the hash of that deal. The campaign's own test holds each
/// level to the first two.
#[test]
fn the_levels_of_the_campaign_give_the_same_deals() {
    for line in include_str!("stored/campaign.txt").lines() {
        let [_, id, wanted] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let recipe: link::Recipe = id.parse().unwrap();
        // The hashes are of files in the oldest version that holds the deal.
        let version = if id.starts_with("L1") { "version: 1" } else { "version: 2" };
        let file = recipe.deal().unwrap().board().to_ron().replacen("version: 3", version, 1);
        assert_eq!(format!("{:016x}", hash(&file)), wanted, "{id}");
    }
}

#[test]
fn a_stored_book_a_dressed_maze_and_shared_words_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    let stored = |name: &str| format!("{}/tests/stored/{name}", env!("CARGO_MANIFEST_DIR"));
    let content = |file: &str| {
        std::fs::read_to_string(file).unwrap().lines().filter(|line| !line.contains("version:")).collect::<String>()
    };
    let copy = folder.path().join("copy.ron").display().to_string();
    let (book, maze, words) = (stored("book-1.ron"), stored("rooms-dressed-2.ron"), stored("words-3.ron"));
    for (file, arguments) in [
        (&book, ["maze", "book", &copy, "--from", &book].as_slice()),
        (&maze, &["maze", "convert", &maze, &copy]),
        (&words, &["link", "convert", &words, &copy]),
    ] {
        let output = std::process::Command::new(env!("CARGO_BIN_EXE_mazelink")).args(arguments).output().unwrap();
        assert!(output.status.success() && content(&copy) == content(file), "{file}");
    }
}
