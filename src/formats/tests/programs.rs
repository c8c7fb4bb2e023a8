//! Boards inside programs.

use super::*;

const WANTED: &str = "S#../...#/##.G";

fn require_all(sources: &[&str], wanted: &str) {
    let wrong: Vec<String> = sources
        .iter()
        .filter(|source| maze(source).split(' ').next() != Some(wanted))
        .map(|source| format!("{source}\ngave {}", maze(source)))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn arrays_are_read_in_every_language() {
    require_all(
        &[
            "#include <stdio.h>\n#define R 3 // rows\n#define C 4\nint d[4][2]={{0,1},{1,0},{0,-1},{-1,0}};\nint m[R][C]={0,1,0,0,0,0,0,1,1,1,0,0};\nint main(){ if (i % 2) { printf(\"(%d,%d)\\n\", 1, 2); } }",
            "const int N = 1, M = 2;\nint m[N + 2][M + 2] = {0,1,0,0,0,0,0,1,1,1,0,0};",
            "int m[3][4] = {\n#if 0\n{1,1,1,1},\n#endif\n{0,1},{0,0,0,1},{1,1}};",
            "m = [[0,1,0,0]]\nm.append([0,0,0,1])\nm.append([1,1,0,0])",
            "m = [0 1 0 0; ... first\n 0 0 0 1;\n 1 1 0 0];",
            "int m[][4] = {0,1,0,0,0,0,0,1,1,1,0,0};",
            "#define ROWS 3\n#define COLS 4\nint m[ROWS*COLS] = {0,1,0,0,0,0,0,1,1,1,0,0};",
            "enum { O, I };\nint m[3][4] = {{O,I,O,O},{O,O,O,I},{I,I,O,O}};",
            "#define W 1\n#define _ 0\nint m[3][4] = {{_,W,_,_},{_,_,_,W},{W,W,_,_}};",
            "enum Cell { WALL, ROAD };\nCell m[3][4] = {{ROAD,WALL,ROAD,ROAD},{ROAD,ROAD,ROAD,WALL},{WALL,WALL,ROAD,ROAD}};",
            "vector<vector<int>> m{{0,1,0,0},{0,0,0,1},{1,1,0,0}};\nint dx[] = {0,1,0,-1}, dy[] = {1,0,-1,0};",
            "byte[][] m = {{(byte)0,(byte)1,0,0},{0,0,0,0b1},{1L,0x1,0,0}};",
            "List<List<Integer>> m = Arrays.asList(\n Arrays.asList(0,1,0,0),\n Arrays.asList(0,0,0,1),\n Arrays.asList(1,1,0,0));",
            "package main\nvar m = [3][4]int{\n\t{0, 1, 0, 0},\n\t{0, 0, 0, 1},\n\t{1, 1, 0, 0},\n}\nfunc main() { fmt.Println(m[0][1]) }",
            "m := [][]int{[]int{0,1,0,0}, []int{0,0,0,1}, []int{1,1,0,0}}",
            "#[derive(Debug)]\nstruct P<'a>(&'a str);\nconst M: [[u8; 4]; 3] = [[0u8,1,0,0],[0,0,0,1],[1_u8,1,0,0]];\nfn main() {}",
            "let m = [[Cell::Open,Cell::Wall,Cell::Open,Cell::Open],[Cell::Open,Cell::Open,Cell::Open,Cell::Wall],[Cell::Wall,Cell::Wall,Cell::Open,Cell::Open]];",
            "const m = [];\nm[0] = [0,1,0,0];\nm[1] = [0,0,0,1];\nm[2] = [1,1,0,0];\nfunction f() { return [[1,2],[3,4],[5,6],[7,8],[9,9],[2,2],[3,3]]; }",
            "import numpy as np\nROWS, COLS = 3, 4\nm = np.array([0,1,0,0,0,0,0,1,1,1,0,0], dtype=int).reshape((ROWS, COLS))",
            "m = np.reshape([0,1,0,0,0,0,0,1,1,1,0,0], (-1, 4))",
            "m = np.array([[0,0,1],[1,0,1],[0,0,0],[0,1,0]]).T",
            "m <- matrix(c(0,1,0,0,\n 0,0,0,1,\n 1,1,0,0), nrow = 3, byrow = TRUE)",
            "m <- matrix(c(0,0,1,1,0,1,0,0,0,0,1,0), ncol = 4)",
            "m <- rbind(c(0,1,0,0), c(0,0,0,1), c(1,1,0,0))",
            "m <- cbind(c(0,0,1), c(1,0,1), c(0,0,0), c(0,1,0))",
            "m = reshape([0 0 1 1 0 1 0 0 0 0 1 0], 3, 4);",
            "m = [0 0 1; 1 0 1; 0 0 0; 0 1 0]'; % it's turned",
            "function demo()\nm = [0 1 ...\n 0 0; 0 0 0 1\n 1 1 0 0];\nend",
            "array([[0, 1, 0, 0],\n       [0, 0, 0, 1],\n       [1, 1, 0, 0]], dtype=int8)",
            "{\"columns\":[0,1,2,3],\"index\":[0,1,2],\"data\":[[0,1,0,0],[0,0,0,1],[1,1,0,0]]}",
            "[{\"0\":0,\"1\":1,\"2\":0,\"3\":0},{\"0\":0,\"1\":0,\"2\":0,\"3\":1},{\"0\":1,\"1\":1,\"2\":0,\"3\":0}]",
            "{\"width\": 4, \"height\": 3, \"cells\": [0,1,0,0,0,0,0,1,1,1,0,0]}",
        ],
        WANTED,
    );
}

#[test]
fn rows_that_are_each_of_one_kind_are_a_board() {
    assert_eq!(link("import game\nboard = [[1,1,1,1],[2,2,2,2]]"), "1111/2222");
}

#[test]
fn two_columns_are_tiles_if_they_pair_up_and_otherwise_places() {
    assert_eq!(link("import game\nboard = [[1,2],[3,0],[2,1],[0,3]]"), "12/3./21/.3 notice-zero-tile");
    assert!(link("import game\nbombs = [[1,2],[3,4],[5,6]]").contains("no board"));
}

#[test]
fn strings_are_read_however_they_are_joined() {
    require_all(
        &[
            "def main():\n    m = '''\\\n    S#..\n    ...#\n    ##.G'''.split()\n    print('no way', 'found')",
            "m = 'S#.. ...# ##.G'.split()",
            "m = \"S#..\\n\"\nm += \"...#\\n\"\nm += \"##.G\\n\"",
            "void show() {\n cout << \"S#..\" << endl;\n cout << \"...#\" << endl;\n cout << \"##.G\" << endl;\n}",
            "const m = `\nS#..\n...#\n##.G`.trim().split('\\n').map(r => [...r]);",
            "String m = \"S#..\\n\" +\n \"...#\\n\" +\n \"##.G\";",
            "char *m = \"S#..\\n...#\\n##.G\\n\";",
            "void f() {\n strcpy(m[0], \"S#..\");\n strcpy(m[1], \"...#\");\n strcpy(m[2], \"##.G\");\n puts(\"=====\");\n}",
            "let m = r#\"\nS#..\n...#\n##.G\n\"#;",
            "let m = vec![\"S#..\".to_string(), \"...#\".to_string(), \"##.G\".to_string()];",
            "m := [][]byte{[]byte(\"S#..\"), []byte(\"...#\"), []byte(\"##.G\")}",
            "char m[3][5] = {{\"S#..\"},{\"...#\"},{\"##.G\"}};",
            "m = [list('S#  '),\n list('   #'),\n list('## G')]",
            "data = \"\"\"\n3 4\n0 1 0 0\n0 0 0 1\n1 1 0 0\n\"\"\"",
        ],
        WANTED,
    );
}

#[test]
fn a_board_may_stand_only_in_a_comment() {
    require_all(
        &[
            "#include <cstdio>\nint m[9][9];\nint main() { scanf(\"%d\", &n); }\n/*\nSample input\n3 4\n0 1 0 0\n0 0 0 1\n1 1 0 0\n*/",
            "/**\n * S#..\n * ...#\n * ##.G\n */\npublic class Maze { void f() {} }",
            "import sys\n# 0 1 0 0\n# 0 0 0 1\n# 1 1 0 0\ndef f(): return [(0,1),(1,0),(0,-1),(-1,0)]",
            "import sys\n# m = [[0,1,0,0],\n#      [0,0,0,1],\n#      [1,1,0,0]]\nm = read()",
        ],
        WANTED,
    );
}

#[test]
fn what_is_only_code_is_no_board() {
    let sources = [
        "int main() { int m[9][9] = {0}, dx[4] = {0,1,0,-1}, dy[4] = {1,0,-1,0}; }",
        "def f():\n    seen = [[0] * n for _ in range(m)]\n    jumps = [(1,2),(2,1),(-1,2),(-2,1),(1,-2),(2,-1),(-1,-2),(-2,-1)]",
        "int d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};",
        "void menu() {\n puts(\"*********\");\n puts(\"* Start *\");\n puts(\"*********\");\n glColor3f(1,0,0);\n glColor3f(0,1,0);\n}",
    ];
    sources.iter().for_each(|source| assert!(maze(source).contains("no board"), "{source}\ngave {}", maze(source)));
    let filled_in = [
        "m = [top,\n [1,0,0,1],\n [1,0,1,1]]",
        "m = [[1,0,0,1], [1,0,1,1], bottom]",
        "m = [[1] * 4, [1,0,0,1], [1,0,1,1], [1,1,1,1]]",
        "let m = vec![vec![1; 4], vec![1,0,0,1], vec![1,0,1,1]];",
        "m <- rbind(c(1,0,0,1), c(1,0,1,1), rep(1, 4))",
        "m = ['#' * 4, '#S.#', '#.G#', '#' * 4]",
    ];
    filled_in
        .iter()
        .for_each(|source| assert!(maze(source).contains("Code fills in"), "{source}\ngave {}", maze(source)));
}

#[test]
fn of_several_arrays_the_largest_is_read_unless_another_is_picked() {
    let source = "int levels[2][2][2] = {{{0,1},{0,0}}, {{0,0},{1,0}}};\nint m[2][3] = {{0,1,0},{0,0,0}};";
    let board = |number| read_with(source, &Options { board: number, ..Options::default() });
    assert_eq!([board(None), board(Some(1)), board(Some(2))], ["S#./..G notice-boards", "S#/.G", "S./#G"]);
    assert!(board(Some(4)).contains("The file has 3"));
}

#[test]
fn what_the_code_says_of_its_board_is_passed_on() {
    for remark in [
        "// 1 is a path, 0 is a wall",
        "// 0表示墙",
        "WALL=0",
        "enum { WALL, ROAD };",
        "bool isSafe(int r, int c) { return m[r][c] == 1; }",
    ] {
        assert_eq!(maze(format!("{remark}\nint m[2][3] = {{{{0,1,0}},{{0,0,0}}}};")), "S#./..G notice-one-floor");
    }
    for remark in
        ["// 0 is a path, 1 is a wall", "// 0可通 1不通", "// 0表示无障碍", "int path_length = 1;", "int walls = 0;"]
    {
        assert_eq!(maze(format!("{remark}\nint m[2][3] = {{{{0,1,0}},{{0,0,0}}}};")), "S#./..G", "{remark}");
    }
    assert_eq!(maze("m = [[0,1,0],[0,0,0]]\nm[1][0] = 1"), "S#./..G notice-changed-later");
    assert_eq!(maze("row1 = [0,1,0]\nrow2 = [0,0,0]\nm = [row2, row1]"), "S#./..G notice-rows-joined");
    assert_eq!(maze("m = [[0,1,0],[0,0,0]]\nstart = (0, 2)"), "S#./..G notice-own-ends");
}

#[test]
fn the_spacing_of_digits_changes_nothing() {
    let arrays = [
        "[[0,1,0,0,1],[0,0,0,1,1],[1,1,0,0,0]]",
        "[[0,0,0,0,0],[0,0,0,0,0]]",
        "[[1,2],[2,1],[3,3]]",
        "[1,2,2,1,3,3,3]",
    ];
    for array in arrays {
        let source = |comma: &str| format!("import x\nm = {}", array.replace(',', comma));
        for comma in [",", ", "] {
            assert_eq!(maze(source(comma)), maze(source(",  ")), "{array}");
            assert_eq!(link(&source(comma)), link(&source(",  ")), "{array}");
        }
    }
}

#[test]
fn many_comments_do_not_make_a_small_array_a_scrap_in_an_article() {
    let sources = ["//", "#", "%"].map(|mark| format!("{mark} a remark\n").repeat(20) + "m = [[0, 1], [0, 0]]");
    require_all(&sources.each_ref().map(String::as_str), "S#/.G");
}
