//! What a written file keeps of a picture.

use super::*;

const SECRET: Rgb = [255, 0, 255];

/// A picture with a band of a colour that no file may keep, and the part of it that is left without the band.
fn beside_a_secret(photo: &Photo) -> (Photo, Area) {
    let size = Size::known(photo.size().rows(), photo.size().cols() + 160);
    let beyond = |pos: Pos| if pos.col as usize > size.cols() - 100 { SECRET } else { [255; 3] };
    (Photo::new(Grid::from_fn(size, |pos| photo.pixels().get(pos).unwrap_or(beyond(pos)))), Area::of(photo.size()))
}

fn shows_secret(pixels: &Grid<Rgb>) -> bool {
    pixels.cells().iter().any(|&[red, green, blue]| red > 220 && green < 40 && blue > 220)
}

/// Whether any picture in a file of ours has the secret: the one that it shows, or one that it carries.
fn leaks(subject: BoardToWrite) -> bool {
    let carried = |file: &[u8]| {
        let content =
            read_file(file, if matches!(subject, BoardToWrite::Maze(_)) { Mode::Maze } else { Mode::Link }).unwrap().0;
        shows_secret(content.underlay().unwrap().photo.pixels())
    };
    let [ron, svg, png] = ["ron", "svg", "png"].map(|extension| exported(subject, Style::Original, extension));
    let embedded = |data: &str| {
        let file = BASE64_STANDARD.decode(data.split('"').next().unwrap()).unwrap();
        shows_secret(&decode::pixels(&file, image::guess_format(&file).unwrap()).unwrap())
    };
    [&ron, &svg, &png].iter().any(|file| carried(file))
        || shows_secret(&decode::pixels(&png, ImageFormat::Png).unwrap())
        || String::from_utf8(svg).unwrap().split(";base64,").skip(1).any(embedded)
}

#[test]
fn no_file_keeps_what_a_crop_left_out() {
    let (photo, crop) = beside_a_secret(&maze_photo());
    let hints = Hints { crop: Some(crop), ..Hints::default() };
    let mut maze = maze::read(&photo, &hints, &Control::default()).unwrap().maze;
    assert!(!leaks(BoardToWrite::Maze(&maze)));
    // As it comes from a file of an earlier release, or from cropping the board itself.
    maze.underlay.as_mut().unwrap().photo = photo;
    assert!(!leaks(BoardToWrite::Maze(&maze)));

    let (screen, _) = beside_a_secret(&game_screenshot());
    let mut board = screenshot::read(&game_screenshot(), &Hints::default(), &Control::default()).unwrap().board;
    board.underlay.as_mut().unwrap().photo = screen;
    assert!(!leaks(BoardToWrite::Board(&board)));
}

#[test]
fn a_stored_picture_loses_the_camera_s_notes_when_it_is_next_saved() {
    let (stored, mut noted) = (include_str!("../../../tests/stored/maze-2.ron"), Vec::new());
    let old = stored.split("file: \"").nth(1).unwrap().split('"').next().unwrap();
    let picture = image::load_from_memory(&BASE64_STANDARD.decode(old).unwrap()).unwrap();
    let mut encoder = image::codecs::png::PngEncoder::new(&mut noted);
    image::ImageEncoder::set_exif_metadata(&mut encoder, b"II*\0\x08\0\0\0\0\0\0\0\0\0home".to_vec()).unwrap();
    picture.write_with_encoder(encoder).unwrap();
    assert!(decode::has_notes(&noted, ImageFormat::Png).unwrap());

    let maze: Maze = stored.replace(old, &BASE64_STANDARD.encode(&noted)).parse().unwrap();
    let saved: Maze = maze.to_ron().parse().unwrap();
    assert!(!saved.underlay.unwrap().photo.file().windows(4).any(|bytes| bytes == b"home"));
}
