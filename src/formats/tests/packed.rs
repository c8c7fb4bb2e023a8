//! Workbooks and Tiled maps, which can unpack to far more than they weigh.

use std::io::{Cursor, Write};

use base64::Engine;

use super::*;

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        writer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// A workbook of two sheets, each given as its cells' names and numbers.
fn xlsx(sheets: [&[(&str, u8)]; 2]) -> Vec<u8> {
    let cell = |(name, value): &(&str, u8)| format!(r#"<c r="{name}"><v>{value}</v></c>"#);
    let [first, second] = sheets.map(|cells| {
        format!(
            "<worksheet><sheetData><row>{}</row></sheetData></worksheet>",
            cells.iter().map(cell).collect::<String>()
        )
    });
    let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id: &str, kind: &str, target: &str| {
        format!(r#"<Relationship Id="{id}" Type="{kinds}/{kind}" Target="{target}"/>"#)
    };
    archive(&[
        ("_rels/.rels", &format!("<Relationships>{}</Relationships>", link("w", "officeDocument", "xl/workbook.xml"))),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="A" r:id="a"/><sheet name="B" r:id="b"/></sheets></workbook>"#,
        ),
        (
            "xl/_rels/workbook.xml.rels",
            &format!(
                "<Relationships>{}{}</Relationships>",
                link("a", "worksheet", "worksheets/a.xml"),
                link("b", "worksheet", "worksheets/b.xml")
            ),
        ),
        ("xl/worksheets/a.xml", &first),
        ("xl/worksheets/b.xml", &second),
    ])
}

/// A sheet of one cell, repeated.
fn ods(rows: usize, cols: usize) -> Vec<u8> {
    let cell = format!(
        r#"<table:table-cell table:number-columns-repeated="{cols}" office:value-type="float" office:value="0"/>"#
    );
    let row = format!(r#"<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>"#);
    let blanks = r#"<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="1024"/></table:table-row>"#;
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest></manifest:manifest>"),
        (
            "content.xml",
            &format!(
                r#"<office:spreadsheet><table:table table:name="A">{row}{blanks}</table:table></office:spreadsheet>"#
            ),
        ),
    ])
}

#[test]
fn each_sheet_of_a_workbook_is_a_board() {
    let book = xlsx([&[("C3", 0), ("D3", 1), ("C4", 0), ("D4", 0)], &[("A1", 0), ("B1", 0), ("A2", 1), ("B2", 0)]]);
    assert_eq!(maze(&book), "S#/.G notice-boards");
    assert_eq!(read_with(&book, &Options { board: Some(2), ..Options::default() }), "S./#G");
    assert_eq!(maze(ods(2, 3)), "S../..G");
    assert!(maze(xlsx([&[], &[]])).contains("Colours"));
    assert!(maze(&book[..book.len() / 2]).contains("damaged"));
    assert!(maze(archive(&[("notes.txt", "0 1")])).contains("no .xlsx"));
}

#[test]
fn a_small_workbook_that_spans_too_much_is_refused() {
    let mut xls = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    let number = |row: u16, col: u16| [0x027E, 10, row, col, 0, 2, 0].map(u16::to_le_bytes).concat();
    xls.create_stream("Workbook").unwrap().write_all(&[number(0, 0), number(65_535, 255)].concat()).unwrap();
    let mut wordy = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    let strings = [&[0xFC, 0, 0xFF, 0xFF][..], &[b'a'; 0xFFFF]].concat();
    let copies = [0x00FD, 10, 0, 0, 0, 0, 0].map(u16::to_le_bytes).concat().repeat(20_000);
    wordy.create_stream("Workbook").unwrap().write_all(&[strings, copies].concat()).unwrap();
    assert!(maze(wordy.into_inner().into_inner()).contains("past the limit"));
    for book in [xlsx([&[("A1", 0), ("XFD9000", 1)], &[]]), ods(9000, 9000), xls.into_inner().into_inner()] {
        assert!(maze(&book).contains("past the limit"), "{}", maze(&book));
    }
}

fn tmx(head: &str, layers: &str) -> String {
    let tileset = r#"<tileset firstgid="1" source="elsewhere.tsx"/>"#;
    format!(
        r#"<?xml version="1.0"?><map version="1.10" orientation="orthogonal" tilewidth="8" tileheight="8" {head}>{tileset}{layers}</map>"#
    )
}

fn layer(name: &str, data: &str) -> String {
    format!(r#"<layer name="{name}" width="3" height="2"><data encoding="csv">{data}</data></layer>"#)
}

fn packed(tiles: &[u32]) -> String {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    tiles.iter().for_each(|tile| encoder.write_all(&tile.to_le_bytes()).unwrap());
    base64::engine::general_purpose::STANDARD.encode(encoder.finish().unwrap())
}

const SIZE: &str = r#"width="3" height="2""#;

#[test]
fn a_layer_named_for_walls_decides_and_objects_mark_the_ends() {
    let ends = r#"<objectgroup><object id="1" name="Start" x="20" y="4"><point/></object><object id="2" type="exit" gid="9" x="0" y="16" width="8" height="8"/><object id="3" template="chest.tx" x="0" y="0"/></objectgroup>"#;
    let layers = layer("ground", "5,5,5,5,5,5") + &layer("Collisions", "0,2147483655,0,0,0,0") + ends;
    assert_eq!(maze(tmx(SIZE, &layers)), ".#S/G.. notice-unread-part notice-layers-left-out notice-objects-left-out");
    let chunk = r#"<layer name="walls" width="9" height="9"><data encoding="csv"><chunk x="-3" y="-2" width="3" height="2">1,0,0,0,0,1</chunk></data></layer>"#;
    assert_eq!(maze(tmx(r#"width="9" height="9" infinite="1""#, chunk)), "#S./.G# notice-map-ends");
    let json = format!(
        r#"{{"width":3,"height":2,"tilewidth":8,"tileheight":8,"layers":[{{"name":"Walls","layers":[{{"width":3,"height":2,"compression":"zlib","data":"{}"}}]}}]}}"#,
        packed(&[0, 7, 0, 0, 0, 0])
    );
    assert_eq!(maze(json), "S#./..G notice-map-ends");
}

#[test]
fn walls_add_up_over_layers_and_shapes_and_decoration_neither_makes_nor_hides_one() {
    let walls = |layers: &[&str]| maze(tmx(SIZE, &layers.concat())).replace(['S', 'G'], ".")[..7].to_owned();
    let (north, south) = (layer("North walls", "0,7,0,0,0,0"), layer("Walls", "0,0,0,7,0,0"));
    let block = r#"<objectgroup name="Collision"><object id="1" x="16" y="0" width="8" height="8"/></objectgroup>"#;
    assert_eq!(walls(&[&north, &south]), ".#./#..");
    assert_eq!(walls(&[&north, block]), ".##/...");
    assert_eq!(walls(&[&north, &layer("wall decoration", "3,3,3,3,3,3")]), ".#./...");
    assert_eq!(walls(&[&north, &layer("collisions", "0,0,0,7,0,0")]), ".../#..");
}

#[test]
fn with_no_such_layer_each_tile_is_a_symbol() {
    let map = tmx(SIZE, &layer("Tile Layer 1", "4,17,4,4,4,4"));
    assert!(maze(&map).contains("“4”, “17”"), "{}", maze(&map));
    assert_eq!(
        read_with(&map, &Options { meanings: vec![("17".into(), Meaning::Solid)], ..Options::default() }),
        "S#./..G notice-unread-part notice-map-ends"
    );
    assert_eq!(link(&tmx(SIZE, &layer("tiles", "1,2,0,2,1,0"))), "12./21.");
}

#[test]
fn a_map_that_holds_more_than_it_says_or_says_too_much_is_refused() {
    let zlib = |size: &str| {
        format!(
            r#"<layer name="walls" {size}><data encoding="base64" compression="zlib">{}</data></layer>"#,
            packed(&[0; 9999])
        )
    };
    assert!(maze(tmx(SIZE, &zlib(SIZE))).contains("the 6 tiles"));
    assert!(maze(tmx(SIZE, &layer("walls", "1,0"))).contains("the 6 tiles"));
    let huge = r#"width="9000" height="9000""#;
    assert!(maze(tmx(huge, &zlib(huge))).contains("past the limit"));
}

#[test]
fn a_json_map_is_saved_with_its_tiles_but_not_over_other_ones() {
    let (folder, maze) = (tempfile::tempdir().unwrap(), Maze::new(Size::known(2, 2)));
    let save =
        || save(&folder.path().join("a.tmj"), &Draft::of(BoardToWrite::Maze(&maze)), &Control::default()).unwrap();
    let tiles = folder.path().join("mazelink-tiles.png");
    assert_eq!((save().len(), image::load_from_memory(&std::fs::read(&tiles).unwrap()).unwrap().width()), (1, 160));
    std::fs::write(&tiles, "art").unwrap();
    assert_eq!((save().len(), std::fs::read_to_string(&tiles).unwrap().as_str()), (0, "art"));
}
