mod customs;
mod packed;
mod programs;

use proptest::prelude::*;

use super::*;
use crate::grid::{Pos, Size};
use crate::link::Board;
use crate::maze::{Generator, Maze, Recipe};
use crate::{ErrorKind, arbitrary};

/// The board as a drawing on one line, and the keys of any notices after it; or the error.
fn read_with(bytes: impl AsRef<[u8]>, options: &Options) -> String {
    let mut notices = Vec::new();
    let drawing = match read(bytes.as_ref(), options, &mut notices, &Control::default()) {
        Ok(Content::Maze(maze)) => maze.to_string(),
        Ok(content) => content.into_board().unwrap().to_string(),
        Err(error) => return error.to_string(),
    };
    messages(&notices).iter().fold(drawing.trim_end().replace('\n', "/"), |text, notice| text + " " + notice.key())
}

fn maze(bytes: impl AsRef<[u8]>) -> String {
    read_with(bytes, &Options::of(Mode::Maze))
}

fn link(text: &str) -> String {
    read_with(text, &Options::of(Mode::Link))
}

#[test]
fn one_maze_in_many_spellings() {
    let spellings = [
        "0 1 0\n0 0 0",
        "0,1,0,\r\n0,0,0,\r\n,,,\r\n",
        "0;1;0\r0;0;0",
        "0\t1\t0\n\n0\t0\t0\n",
        "０，１，０\n０，０，０",
        "\u{FEFF}\"0\",\"1\",\"0\"\n\"0\",\"0\",\"0\"",
        "010\n000\n\x1a",
        "  010\n  000",
        "2 3\n010\n000",
        "2 3\n0 1 0 0 0 0",
        "0 1 0;\n0 0 0;",
        "0.000000e+00 1.000000e+00 0.0\n0.0 0.0 0.0",
        "s x .\n. o e",
        "A█.\n..B",
        "#include <stdio.h>\n#define N 3\nint m[2][N] = { /* top */ {0, 1, 0}, // {1,1,1}\n {0, 0, 0} };\nint main() { return m[0][1]; }",
        "int m[2][3] = {0, 1, 0, 0, 0, 0};",
        "int[][] m = new int[][] { new int[] {0, 1, 0}, new int[] {0, 0, 0} };",
        "m = np.array([[0, 1, 0],  # it's row 0\n [0, 0, 0]])",
        "m = ((False, True, False), (False, False, False))",
        "[[0. 1. 0.]\n [0. 0. 0.]]",
        "m = [0 1 0; 0 0 0];",
        "{\"rows\": 2, \"start\": [0, 0], \"cells\": [[0,1,0],[0,0,0]]}",
        "char m[2][4] = {\"S#.\", \"..G\"};",
        "[['S', '#', ' '], [' ', ' ', 'G']]",
        "var m = new int[][]{ new[]{0,1,0}, new[]{0,0,0} };",
        "let m = vec![vec![0,1,0], vec![0,0,0]];",
        "maze.append([0,1,0])\nmaze.append([0,0,0])",
        "1 int m[2][3] = {\n2 {0,1,0},\n3 {0,0,0}\n4 };",
        "int m[2][3]={{0,1,0},{0,0,0}}, seen[2][3]={{0,0,0},{0,0,0}};",
        "d = [(0,1),(1,1),(1,0),(1,-1),(0,-1)]\nm = [[0,1,0],[0,0,0]]\nprint(\"No path found\", [n // 2])",
        "m = [list(\"S#.\"), list(\"..G\")]",
        "m = [\"0 1 0\", \"0 0 0\"]",
        "[['S', '#', '.'], ['.', ' ', 'G']]",
        "3 2\nS#.\n..G",
        "2 3 9\nS#.\n..G",
        "Maze\n===\nS#.\n..G",
        "0 1 0\n0 0 0\npath: (0,0) (1,0) (1,1) (1,2)",
        "S# \n  G",
        "type octile\nheight 2\nwidth 3\nmap\n.@.\nG.S",
    ];
    for text in spellings {
        assert_eq!(maze(text).split(' ').next(), Some("S#./..G"), "{text}\ngave {}", maze(text));
    }
    let utf16: Vec<u8> = "\u{FEFF}0 1 0\n0 0 0".encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(maze(utf16), "S#./..G");
}

#[test]
fn every_guess_has_a_notice() {
    let cases = [
        ("Maze 1\n\n0 1 0\n0 0 0\n(see figure [2])", "S#./..G notice-title notice-title"),
        ("a,b,c\n0,1,0\n0,0,0", "S#./..G notice-title"),
        ("Map\n010\n000", "S#./..G notice-title"),
        ("3 2\n0 1 0\n0 0 0", "S#./..G notice-size-swapped"),
        ("S,1,\n,,G", "S#./..G notice-blank-cells"),
        ("####\n#S\n# G#", "####/#S../#.G# notice-padded"),
        ("int small[2][2]={{0,1},{0,0}}; int m[3][3]={{0,1,0},{0,0,0},{1,1,1}};", "S#./..G/### notice-boards"),
        ("type octile\nheight 1\nwidth 3\nmap\n.W.", "S#G notice-water"),
    ];
    cases.into_iter().for_each(|(text, wanted)| assert_eq!(maze(text), wanted, "{text}"));
    assert_eq!(maze(encoding_rs::GBK.encode("迷宫\n0 1 0\n0 0 0").0), "S#./..G notice-encoding notice-title");
}

#[test]
fn blanks_are_floor_where_nothing_else_is() {
    let cases = [
        ("S    \n ### \n   # \n    G", "S..../.###./...#./....G"),
        ("S,#,\n,#,\n,,G", "S#./.#./..G"),
        ("S    \n#### \nG    ", "S..../####./G...."),
        ("1,,,1\n1,,,1\n1,1,,1\n1,1\n1,1", "#S.#/#..#/##.#/##../##.G"),
        ("S,,,\n#,#,#,\n,,,\nG,,,", "S.../###./..../G..."),
        ("S #\n  #\n# G", "S.#/..#/#.G"),
        ("# # # #\n# S   #\n#   G #", "####/#S.#/#.G#"),
        ("Maze 1\n010000\n000010", "S#..../....#G"),
    ];
    cases
        .into_iter()
        .for_each(|(text, wanted)| assert_eq!(maze(text).split(' ').next(), Some(wanted), "{}", maze(text)));
    assert_eq!(
        [link("猫,狗,,\n狗,猫,,\n,,鸡,鸡"), link("ABAB\n    \nCDCD")],
        ["猫狗../狗猫../..鸡鸡", "ABAB/..../CDCD"]
    );
}

#[test]
fn titles_of_link_boards_are_told_from_their_rows() {
    for text in [
        "Level 1\nABCDEFG\nGFEDCBA",
        "连连看\nABC\nCBA",
        "第一关\n🍎🍌🍇\n🍇🍌🍎",
        "Level 1\n3 2\n2 3",
        "c1,c2,c3\n1,2,3\n3,2,1",
        "第一关\n东南西北\n北西南东",
    ] {
        assert!(link(text).ends_with(" notice-title") && link(text).matches('/').count() == 1, "{}", link(text));
    }
    for text in ["猫狗鸡鸭\n鸭鸡狗猫\n牛羊牛", "🍎🍌🍇🍓\n🍓🍇🍌🍎\n🍒🍑🍒", "[[1,2],\n[2,1],\n[1,null]]"]
    {
        assert!(link(text).starts_with("line 3"), "{}", link(text));
    }
    assert_eq!([link("1万 3条\n3条 1万"), link("[[1,2],[2,1]]\nprint(\"hello\")")], ["1万,3条/3条,1万", "12/21"]);
}

#[test]
fn faults_are_named_with_their_line() {
    let cases = [
        ("0 0 0\n0 0 0\n0 0", "line 3: This row has 2 cells"),
        ("0 0\n0 0 0\n0 0 0", "line 1: This row has 2 cells"),
        ("###\n#?#\n#.#", "line 2, column 2: The symbol “?”"),
        ("0 2 0\n1 0 0", "line 1, column 3: The symbol “2”"),
        ("0 0 0\n0 0x 0\n0 0 0", "line 2, column 3: The symbol “0x”"),
        ("S1#\n2.G", "line 1, column 2: The symbols “1”, “2”"),
        ("0,,0\n0,1,0", "line 1, column 3: This cell is blank"),
        ("[[0,0],\n[0]]", "line 2: This row has 1 cell"),
        ("\n[[0,0],\n[0,0],", "line 2: The bracket"),
        ("4 4\n0 1 0\n0 0 0", "line 1: The size is given as 4 × 4"),
        ("+--+--+\n|  |  |\n+--+-+\n|     |\n+--+--+", "line 3"),
        ("0 0 1 1 1 1\n0 1 1 1 1 1\n0 2 1 1 1 1\n0 2 1 1 1 1", "line 4: This X and Y"),
        ("Mazelink(version: 4, anything: else)", "version 4, from a newer Mazelink"),
        (
            "Mazelink(version:1,board:Maze(moves:\"four\",start:(0,0),goals:[(0,1)],rows:[\n\"..\",\n\".x\"]))",
            "line 3: “x”",
        ),
        ("Mazelink(version:1,board:Maze(moves:\"four\",start:(0,0),goals:[],rows:[\"..\"]))", "at least one goal"),
        ("#####\n#S  ##\n# # #\n#  G#\n#####", "line 2: This row has 6 cells"),
        ("+--+--+\n|S | G|\n+--+--+\n\n+--+--+\n|  |  |\n+--+--+", "notice-boards"),
        (" \n", "no board"),
    ];
    cases.into_iter().for_each(|(text, wanted)| assert!(maze(text).contains(wanted), "{text}\ngave {}", maze(text)));
    assert!(link(&"1 1\n".repeat(1025)).contains("1,024"));
}

#[test]
fn overrides_change_what_symbols_mean() {
    let with = |mode, meanings: &[(&str, Meaning)]| Options {
        meanings: meanings.iter().map(|&(text, meaning)| (text.to_owned(), meaning)).collect(),
        ..Options::of(mode)
    };
    assert_eq!(read_with("1 0\n1 1", &with(Mode::Maze, &[("0", Meaning::Solid)])), "S#/.G");
    assert_eq!(read_with("3 1\n0 2", &with(Mode::Maze, &[("2", Meaning::Start), ("3", Meaning::Goal)])), "G#/.S");
    assert_eq!(read_with("1 0 1\n5 9 1", &Options { costs: true, ..Options::default() }), "S#./59G");
    assert_eq!(read_with("0 1 0 0", &Options { cols: Some(2), ..Options::default() }), "S#/.G");
    assert_eq!(read_with("*1A\nA1*", &with(Mode::Link, &[("*", Meaning::Open), ("1", Meaning::Solid)])), ".#A/A#.");
}

#[test]
fn link_boards_keep_their_own_faces() {
    assert_eq!(link("# 0 2\n2 -1 -2"), "#.2/2.#");
    assert_eq!(link("第一关\n🍎👍🏽东.\n东👍🏽🍎*"), "🍎👍🏽东./东👍🏽🍎# notice-title");
    assert_eq!(link("aAb\nbAa"), "aAb/bAa");
    assert_eq!(link("apple,pear\npear,apple"), "apple,pear/pear,apple");
    assert_eq!(link("10 99999\n99999 10"), "   10 99999/99999    10");
}

#[test]
fn wall_art_and_micromouse_files_become_cells() {
    assert_eq!(maze("+--+--+\n    G |\n+  +--+\n|S     \n+--+--+"), "#####/...G#/#.###/#S.../#####");
    let drawings = [
        "+-----+\n|S    |\n+--+  +\n|G    |\n+-----+",
        "+--+--+\n|S    |\n|     |\n+--+  |\n|     |\n|G    |\n+--+--+",
    ];
    assert_eq!(drawings.map(maze), ["#####/#S..#/###.#/#G..#/#####"; 2]);
    assert_eq!(maze("o---o---o---o\n|           |\no---o---o---o"), "#######/#S.G..#/#######");
    assert_eq!(maze("0 0 1 0 1 1\n1 0 1 0 1 0\n2 0 1 1 1 0"), "#######/#S.G..#/#######");
    let mut walls = [0u8; 256];
    (walls[0], walls[16]) = (1 | 4 | 8, 2);
    let (read, _) = Maze::from_bytes(&walls).unwrap();
    let is_wall = |row, col| !read.cell(Pos::new(row, col)).is_floor();
    assert_eq!((read.start(), read.goals().len()), (Pos::new(31, 1), 4));
    assert_eq!([is_wall(30, 1), is_wall(31, 2), is_wall(31, 4), is_wall(30, 3)], [true, false, true, false]);
}

/// A maze drawn with walls and corridors of these widths, and with blobs on its ends.
fn drawn(maze: &Maze, wall: u32, corridor: u32, margin: u32) -> image::RgbImage {
    let (pitch, side) = (wall + corridor, |cells: usize| cells as u32 / 2 * (wall + corridor) + wall + 2 * margin);
    let cell = |pixel: u32| {
        pixel.checked_sub(margin).map_or(-1, |pixel| (pixel / pitch * 2 + u32::from(pixel % pitch >= wall)) as i32)
    };
    let is_core =
        |pixel: u32| (wall + corridor / 4..pitch - corridor / 4).contains(&(pixel.saturating_sub(margin) % pitch));
    image::RgbImage::from_fn(side(maze.size().cols()), side(maze.size().rows()), |x, y| {
        let pos = Pos::new(cell(y), cell(x));
        image::Rgb(match maze.grid.get(pos) {
            Some(cell) if !cell.is_floor() => [20, 20, 30],
            _ if pos == maze.start() && is_core(x) && is_core(y) => [0, 200, 0],
            _ if maze.goals().contains(&pos) && is_core(x) && is_core(y) => [230, 0, 0],
            _ => [255; 3],
        })
    })
}

#[test]
fn clean_pictures_come_back_as_their_cells() {
    let mut wanted = Recipe::new(Generator::Kruskal, Size::known(11, 15), 1).generate().unwrap();
    wanted.set_ends(Pos::new(5, 7), &[Pos::new(1, 13)]).unwrap();
    for (wall, corridor, margin) in [(1, 1, 0), (1, 1, 3), (1, 4, 0), (2, 14, 9), (6, 6, 20), (4, 21, 1)] {
        let picture = drawn(&wanted, wall, corridor, margin);
        let mut files = vec![Vec::new()];
        let mut encoder = png::Encoder::new(&mut files[0], picture.width(), picture.height());
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&picture).unwrap();
        for format in [image::ImageFormat::Bmp, image::ImageFormat::Gif, image::ImageFormat::Jpeg]
            .into_iter()
            .take(if corridor > 10 { 3 } else { 2 })
        {
            let mut file = std::io::Cursor::new(Vec::new());
            picture.write_to(&mut file, format).unwrap();
            files.push(file.into_inner());
        }
        for (format, file) in files.iter().enumerate() {
            assert_eq!(
                Maze::from_bytes(file).unwrap().0.to_string(),
                wanted.to_string(),
                "{wall} {corridor} {margin}, format {format}"
            );
        }
    }
}

#[test]
fn a_resized_picture_with_a_speck_in_its_margin_comes_back_too() {
    let wanted = Recipe::new(Generator::Prim, Size::known(15, 21), 2).generate().unwrap();
    for (wall, corridor, percent) in [(1, 19, 137), (2, 14, 73), (10, 10, 137), (10, 10, 125), (12, 6, 145)] {
        let mut picture = drawn(&wanted, wall, corridor, 12);
        [(3, 3), (3, 4), (4, 3), (4, 4)].into_iter().for_each(|(x, y)| picture.put_pixel(x, y, image::Rgb([0; 3])));
        let [width, height] = [picture.width(), picture.height()].map(|side| side * percent / 100);
        let mut file = std::io::Cursor::new(Vec::new());
        image::imageops::resize(&picture, width, height, image::imageops::FilterType::CatmullRom)
            .write_to(&mut file, image::ImageFormat::Bmp)
            .unwrap();
        assert!(Maze::from_bytes(file.get_ref()).unwrap().0 == wanted, "{wall} {corridor} at {percent}%");
    }
}

/// The formats that hold a board rather than a picture of one.
fn writers() -> impl Iterator<Item = &'static Format> {
    FORMATS.iter().filter(|format| !format.is_picture && !matches!(format.writer, format::Writer::None))
}

fn written(format: &Format, draft: &Draft) -> Result<(Vec<u8>, Notices)> {
    let (mut bytes, mut lost) = (Vec::new(), Vec::new());
    format.write(draft, &mut bytes, &mut lost, &Control::default())?;
    Ok((bytes, lost))
}

proptest! {
    #![proptest_config(arbitrary::cases(500))]

    #[test]
    fn a_maze_comes_back_from_any_format_unless_a_notice_says_what_is_lost(
        mut maze in arbitrary::maze(1..=7, 2..=8),
        has_usual_ends: bool,
    ) {
        maze.ends.goals.sort_unstable();
        maze.ends.goals.dedup();
        if has_usual_ends {
            maze = Maze::marked(maze.grid, None, Vec::new()).unwrap();
        }
        for format in writers().filter(|format| ![micromouse::MAZ, micromouse::NUM].contains(format)) {
            let (bytes, lost) = written(format, &Draft::of(BoardToWrite::Maze(&maze))).unwrap();
            let text = String::from_utf8_lossy(&bytes);
            let (mut back, _) = Maze::from_bytes(&bytes).unwrap_or_else(|error| panic!("{error}\n{text}"));
            prop_assert_eq!(back.grid.map(|cell| cell.is_floor()), maze.grid.map(|cell| cell.is_floor()), "{}", text);
            // A Moving AI map leaves its moves to the scenario.
            if *format == movingai::MAP {
                back.moves = maze.moves;
            }
            prop_assert!(back == maze || !lost.is_empty() && !LOSSLESS.contains(format), "{}", text);
        }
    }

    #[test]
    fn a_micromouse_maze_comes_back_whole(rooms in prop_oneof![Just((16, 16)), (1..6usize, 3..6usize)], seed: u64) {
        let size = Size::known(2 * rooms.0 + 1, 2 * rooms.1 + 1);
        let mut maze = Recipe::new(Generator::Kruskal, size, seed).generate().unwrap();
        maze.ends = legend::micromouse_ends(size);
        for format in [micromouse::NUM, micromouse::MAZ] {
            match written(&format, &Draft::of(BoardToWrite::Maze(&maze))) {
                Ok((bytes, lost)) => prop_assert_eq!((Maze::from_bytes(&bytes).unwrap().0, lost), (maze.clone(), vec![])),
                Err(error) => prop_assert!(rooms.0 != 16 && error.to_string().contains("16 × 16")),
            }
        }
    }

    #[test]
    fn a_link_board_comes_back_from_any_format(board in arbitrary::board(1..=5, 1..=6, prop::sample::select(&NAMES[..]))) {
        let names = |board: &Board| board.grid.cells().iter().map(|&piece| board.name(piece)).collect::<Vec<_>>();
        prop_assert_eq!(&board.to_ron().parse::<Board>().unwrap(), &board);
        let board = Board { rules: Default::default(), ..board };
        for format in writers().filter(|format| format.holds_tiles()) {
            let (bytes, lost) = written(format, &Draft::of(BoardToWrite::Board(&board))).unwrap();
            let text = String::from_utf8_lossy(&bytes);
            let back: Board = text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"));
            prop_assert!(back.size() == board.size() && (names(&back) == names(&board) || !lost.is_empty()), "{}", text);
        }
    }
}

const LOSSLESS: [Format; 4] = [native::RON, tiled_map::TMX, tiled_map::TMJ, json::JSON];

const NAMES: [[&str; 3]; 5] =
    [["1", "2", "7"], ["3", "12", "450"], ["A", "B", "C"], ["东", "🍎", "南"], ["=1+1", "5", "a,b"]];

#[test]
fn csv_keeps_text_as_text_and_can_carry_a_byte_order_mark() {
    let mut board = Board::new(Size::known(1, 10)).unwrap();
    for (col, name) in (0..).zip(["猫", "=A1", "+A1", "-A1", "@A1", "＝A1", "＋A1", "－A1", "＠A1", "-7"]) {
        let kind = board.kind_named(name, &mut Default::default()).unwrap();
        board.set_piece(Pos::new(0, col), kind).unwrap();
    }
    let draft = Draft { has_byte_order_mark: true, ..Draft::of(BoardToWrite::Board(&board)) };
    let (bytes, _) = written(&csv_file::CSV, &draft).unwrap();
    assert_eq!(String::from_utf8(bytes).unwrap(), "\u{FEFF}猫,'=A1,'+A1,'-A1,'@A1,'＝A1,'＋A1,'－A1,'＠A1,-7\n");
}

#[test]
fn an_endless_input_is_refused_from_its_first_part() {
    let refusal =
        |byte| fetch::from_stream(std::io::repeat(byte), 0, &Options::default(), &Control::default()).unwrap_err();
    assert!(refusal(b'0').kind() == ErrorKind::TooLarge && refusal(0).kind() == ErrorKind::NotText);
}
