//! People's pictures as textures, and back.

use std::collections::HashMap;

use egui::{Color32, ColorImage, Context, Id, TextureFilter, TextureHandle, TextureId, TextureOptions};

use crate::Result;
use crate::grid::{Grid, Size};
use crate::photo::Photo;

pub(super) const SMOOTH: TextureOptions = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));

/// Holds its picture, so that no other can come to have the same identity.
#[derive(Clone)]
struct PhotoTexture {
    _photo: Photo,
    texture: TextureHandle,
    last_pass: u64,
}

pub(super) fn texture(ctx: &Context, photo: &Photo) -> TextureId {
    type Cache = HashMap<usize, PhotoTexture>;
    let (id, pass) = (Id::unique("photos"), ctx.cumulative_pass_nr());
    // Textures are made and dropped outside the lock on egui's data.
    let mut cache = ctx.data_mut(|data| std::mem::take(data.get_temp_mut_or_default::<Cache>(id)));
    if !cache.contains_key(&photo.identity()) {
        cache.retain(|_, loaded| loaded.last_pass + 1 >= pass);
    }
    let loaded = cache.entry(photo.identity()).or_insert_with(|| {
        let pixels = photo.kept_pixels();
        let image = ColorImage::from_rgb([pixels.size().cols(), pixels.size().rows()], pixels.cells().as_flattened());
        PhotoTexture { _photo: photo.clone(), texture: ctx.load_texture("photo", image, SMOOTH), last_pass: pass }
    });
    loaded.last_pass = pass;
    let texture = loaded.texture.id();
    ctx.data_mut(|data| data.insert_temp(id, cache));
    texture
}

/// A picture from the clipboard, laid over white.
pub(super) fn photo_of(image: &ColorImage) -> Result<Photo> {
    let size = Size::new(image.height(), image.width())?;
    let over_white =
        |pixel: &Color32| [pixel.r(), pixel.g(), pixel.b()].map(|value| value.saturating_add(255 - pixel.a()));
    Ok(Photo::new(Grid::from_cells(size, image.pixels().iter().map(over_white).collect())))
}
