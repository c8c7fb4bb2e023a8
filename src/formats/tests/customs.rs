//! Judges' inputs, printed tables, and symbols other than the usual ones.

use super::*;

fn require(read: impl Fn(&str) -> String, cases: &[(&str, &str)]) {
    let is_wrong = |&&(text, wanted): &&(&str, &str)| match wanted.strip_prefix('!') {
        Some(cause) => !read(text).contains(cause),
        None => read(text) != wanted,
    };
    let wrong: Vec<String> =
        cases.iter().filter(is_wrong).map(|(text, _)| format!("{text}\ngave {}", read(text))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn counts_and_queries_are_not_cells() {
    require(
        |text| maze(text),
        &[
            ("2\n2 3\n0 1 0\n0 0 0\n2 2\n0 0\n1 0", "S#./..G notice-boards notice-numbers"),
            ("2 3 5\nS#.\n..G\n2 2 1\nS.\n#G\n0 0 0", "S#./..G notice-boards notice-numbers"),
            ("2 3\n0 1 0\n0 0 0\n1 1\n2 3", "S#./..G notice-numbers"),
            ("1\n2 2 3 20\n0 1 0\n0 0 0\n1 1 1\n0 0 0", "S#./..G notice-boards notice-numbers"),
            ("0 1 0 0\n0 0 0 0\n(0,0)->(1,0)->(1,1)", "S#../...G notice-title"),
            ("0 1 0 0\n0 0 0 0\n\n(0, 0)\n(1, 0)\n(1, 1)", "S#../...G notice-numbers"),
            ("0 1 0 0\n0 0 0 0\n\n(2, 2)\n(1, 0)\n(1, 1)", "S#../...G notice-numbers"),
            ("0 1 0 0\n0 0 0 0\n0 0\n1 0\n1 1", "S#../...G notice-numbers"),
            ("3\n0 1 0\n0 0 0\n1 1 0", "S#./.../##G"),
            ("Level 1\nS#.\n..G\n\nLevel 2\nS.\n#G", "S#./..G notice-boards notice-title"),
            ("0 1 0 0\n0 0 0 1\n1 1 0", "!line 3: This row has 3 cells"),
        ],
    );
    assert_eq!(link("2\nI T I T\nY T I A\nT A T Y\nI K K T\n1\n1 1 1 3"), "ITIT/YTIA/TATY/IKKT notice-numbers");
    assert!(link("2\n4 4\nABCD\nDCBA\nEEFF\nGGHH\n2 2\nAB\nBA").starts_with("ABCD/DCBA/EEFF/GGHH notice-boards"));
    assert_eq!(link("2 2\nA B\nB A"), "AB/BA");
    let cases = "2 4\n1 2 0 0\n2 1 0 0\n2\n1 1 2 2\n1 2 2 1\n2 2\n3 3\n4 4\n1\n1 1 1 2\n0 0";
    let board = |number| read_with(cases, &Options { board: Some(number), ..Options::of(Mode::Link) });
    assert_eq!([board(1), board(2)], ["12../21.. notice-numbers", "33/44 notice-numbers"]);
}

#[test]
fn printed_tables_lose_their_frames_and_labels() {
    let labelled = "S#./..G notice-header-dropped notice-index-dropped";
    require(
        |text| maze(text),
        &[
            ("   0  1  2\n0  0  1  0\n1  0  0  0", labelled),
            (",0,1,2\n0,0,1,0\n1,0,0,0", labelled),
            (",0,1,2,\n0,0,1,0,\n1,0,0,0,", labelled),
            ("\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",0,0,0", labelled),
            ("|   | 0 | 1 | 2 |\n|---|---|---|---|\n| 0 | 0 | 1 | 0 |\n| 1 | 0 | 0 | 0 |", labelled),
            ("     [,1] [,2] [,3]\n[1,]    0    1    0\n[2,]    0    0    0", "S#./..G"),
            ("A =\n\n   0   1   0\n   0   0   0\n", "S#./..G notice-title"),
            (" Columns 1 through 2:\n\n 0 1\n 0 0\n\n Column 3:\n\n 0\n 0", "S#./..G"),
            ("[[S, #, .], [., ., G]]", "S#./..G"),
            ("# Created by Octave 8\n# rows: 2\n# columns: 3\n 0 1 0\n 0 0 0", "S#./..G"),
            ("   0  1  2\n0  0  1  0\n1  0  0  0\n\n[2 rows x 3 columns]", labelled),
            ("-  -  -\n0  1  0\n0  0  0\n-  -  -", "S#./..G"),
            ("   0  1  2\n0  S  #  .\n1  .  .  G", labelled),
            ("[0, 1, 0]\n[0, 0, 0]", "S#./..G"),
            ("[[0 1 0 ... 0 0 1]\n [0 0 0 ... 1 1 0]]", "!shortened"),
        ],
    );
    let said = Options { header: Some(true), index: Some(true), ..Options::default() };
    assert_eq!(read_with("1 1 1 1\n1 0 1 0\n1 0 0 0", &said), "S#./..G");
}

#[test]
fn other_conventions_are_read_and_named() {
    require(
        |text| maze(text),
        &[
            ("0 2 2\n0 0 2\n2 0 0", "S##/..#/#.G notice-wall-value"),
            ("255 0 0\n255 255 0\n0 255 255", "S##/..#/#.G notice-wall-value"),
            ("1 inf 1\n2 3 1", "S#./23G"),
            ("%%%%%\n%P G%\n%. o%\n%%%%%", "#####/#S..#/#G..#/##### notice-pacman"),
            ("S#-\n--G", "S#./..G"),
            ("S#.\n*.G", "S#./#.G notice-wall-signs"),
            ("████████\n██S   ██\n████  ██\n██G   ██\n████████", "####/#S.#/##.#/#G.#/#### notice-doubled"),
            ("1 0 1 1 1\n1 0 1 0 1\n1 1 1 0 1", "#S###/#.#.#/###G# notice-one-floor"),
            ("1 1 0\n0 1 0\n0 1 1", "##S/.#./G## notice-one-floor"),
            ("#S+M#\n#C#G#\n#####", "!“+”, “M”, “C”"),
        ],
    );
    require(
        link,
        &[
            ("A0B\nB0A", "A.B/B.A notice-zero-tile"),
            ("A-B\nB-A", "A.B/B.A"),
            ("0,1\nA,B\nB,A", "AB/BA notice-header-dropped"),
            ("第一关\n猫狗鸡\n鸡狗猫", "猫狗鸡/鸡狗猫 notice-title"),
            ("A,B,C\n1,2,3\n3,2,1", "123/321 notice-header-dropped"),
            ("1,2\n2,1\n1,null", "!line 3"),
        ],
    );
    assert!(read_with("1 12\n1 0.5", &Options { costs: true, ..Options::default() }).contains("1 to 9"));
}

#[test]
fn a_flat_list_may_have_a_value_on_each_line() {
    assert_eq!(read_with("0\n1\n0\n0\n0\n0\n", &Options { cols: Some(3), ..Options::default() }), "S#./..G");
    assert!(maze("0\n1\n0\n0\n0\n0\n").contains("notice-one-row"));
}

#[test]
fn a_named_encoding_overrides_the_guess() {
    let options = Options { encoding: Some(encoding_labelled("big5").unwrap()), ..Options::of(Mode::Link) };
    assert_eq!(read_with(encoding_rs::BIG5.encode("貓,狗\n狗,貓").0, &options), "貓狗/狗貓");
    assert!(encoding_labelled("klingon").is_err());
}

#[test]
fn json_is_read_inside_a_fence_or_under_a_comment() {
    let original: Maze = "S#5\n.2G".parse().unwrap();
    for format in [json::JSON, tiled_map::TMJ] {
        let text = format.text(BoardToWrite::Maze(&original), &mut Vec::new()).unwrap();
        assert_eq!([maze(format!("```json\n{text}```")), maze(format!("// mine\n{text}"))], ["S#5/.2G"; 2]);
    }
}

#[test]
fn a_native_file_may_have_comments_anywhere() {
    let parts = [
        "",
        "Mazelink",
        "(",
        "version",
        ":",
        "1",
        ",",
        "board",
        ":",
        "Maze(moves:\"four\",start:(0,",
        "0),goals:[(0,1)],rows:[",
        "\"..\"",
        "]))",
        "",
    ];
    for comment in ["/* a /* nested */ [1] */", "// 0 1 0\n"] {
        assert_eq!(maze(parts.join(comment)), "SG");
    }
}

proptest! {
    #![proptest_config(arbitrary::cases(300))]

    /// Any row of small numbers could pass for a size, a header or a query.
    #[test]
    fn a_plain_table_of_pairs_keeps_every_tile(
        (cols, tiles) in (2..=3usize, 3..=6usize, 2..=9usize).prop_flat_map(|(half_rows, cols, kinds)| {
            let tiles: Vec<usize> = (0..2 * half_rows * cols).map(|at| 1 + at / 2 % kinds).collect();
            (Just(cols), Just(tiles).prop_shuffle())
        }),
        title in prop::sample::select(&["", "Level one\n"][..]),
    ) {
        let rows = |between| tiles.chunks(cols).map(|row| row.iter().map(usize::to_string).collect::<Vec<_>>().join(between)).collect::<Vec<_>>();
        let read = link(&format!("{title}{}", rows(" ").join("\n")));
        prop_assert_eq!(read.split(' ').next().unwrap(), rows("").join("/"));
    }
}

#[test]
fn a_first_row_that_begins_with_a_stone_is_not_taken_for_a_remark_with_a_size() {
    let mut rng = crate::rng::Rng::new(1);
    for _ in 0..3000 {
        let (rows, cols) = (2 + rng.below(4), 2 + rng.below(4));
        let cell =
            |index: usize| if index == 0 { "#" } else { ["#", "0", "1", "1", "2", "2", "3", "3", "4"][rng.below(9)] };
        let cells: Vec<&str> = (0..rows * cols).map(cell).collect();
        let text: String = cells.chunks(cols).map(|row| row.join(" ") + "\n").collect();
        let size = text.parse::<crate::link::Board>().map(|board| (board.size().rows(), board.size().cols()));
        assert_eq!(size, Ok((rows, cols)), "{text}");
    }
}
