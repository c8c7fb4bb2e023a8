//! What a class handed in, from a folder or a zip. It is read into memory, and nothing is unpacked or changed.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Cursor, Read, Seek};
use std::path::{Component, Path, PathBuf};

use super::run::{Code, SourceFile, is_source, printed};
use crate::control::Control;
use crate::formats::{Notices, has_extension};
use crate::text::Msg;
use crate::{Error, Result, disk};

const MOST_FILES: usize = 50_000;
const LARGEST_SOURCE: u64 = 1 << 20;
const MOST_SOURCE: u64 = 64 << 20;
/// For a zip and the zips in it together.
const MOST_UNPACKED: u64 = 1 << 30;
const LARGEST_INNER_ZIP: u64 = 128 << 20;
/// Folders that an IDE fills with code of its own.
const BUILD_FOLDERS: [&str; 5] = ["cmakefiles", "venv", "site-packages", "node_modules", "cmake-build-debug"];

/// One student's work.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StudentWork {
    pub(crate) name: String,
    /// Or why it cannot be read.
    pub(crate) code: std::result::Result<Code, Msg>,
}

#[derive(Clone)]
enum HandedFile {
    Source(Vec<u8>),
    Unread(Msg),
    /// An empty folder or an archive, which stands for a student all the same.
    Container,
    Other,
}

/// Files by their paths within the hand-in.
struct HandInFiles<'a> {
    found: BTreeMap<PathBuf, HandedFile>,
    source_bytes: u64,
    unpacked: u64,
    control: &'a Control,
}

fn is_left_out(path: &Path) -> bool {
    let is_built = |name: &std::ffi::OsStr| BUILD_FOLDERS.iter().any(|own| name.eq_ignore_ascii_case(own));
    path.iter().any(|name| disk::is_litter(name) || is_built(name))
}

fn damaged(cause: zip::result::ZipError) -> Error {
    error!(Malformed, "zip-damaged", cause = cause.to_string())
}

/// A file, or the bytes of a zip within a zip.
trait ZipSource: Read + Seek {}

impl<T: Read + Seek> ZipSource for T {}

/// The names in a zip. Windows writes them in its own encoding, which shows best in all of them together.
fn names_in(archive: &mut zip::ZipArchive<&mut dyn ZipSource>) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for index in 0..archive.len() {
        names.push(archive.by_index_raw(index).map_err(damaged)?.name_raw().to_vec());
    }
    let is_legacy = |name: &&Vec<u8>| str::from_utf8(name).is_err();
    let legacy: Vec<&[u8]> = names.iter().filter(is_legacy).map(Vec::as_slice).collect();
    let decoded = printed::decoded(&legacy.join(&b'\n'));
    let mut decoded = decoded.lines();
    let text_of =
        |name: &Vec<u8>| str::from_utf8(name).ok().or_else(|| decoded.next()).unwrap_or_default().replace('\\', "/");
    Ok(names.iter().map(text_of).collect())
}

impl HandInFiles<'_> {
    /// `depth` counts the zips that it lies in.
    fn add(&mut self, path: PathBuf, file: std::io::Result<impl Read>, depth: usize) -> Result<()> {
        self.control.check()?;
        if self.found.len() >= MOST_FILES {
            return Err(error!(TooLarge, "class-limit"));
        }
        let read = |most: u64| -> Result<Vec<u8>> {
            disk::read_at_most(file?, most)?.ok_or_else(|| error!(TooLarge, "work-limit"))
        };
        let content = if is_source(&path) {
            let bytes = read(LARGEST_SOURCE);
            self.source_bytes += bytes.as_ref().map_or(0, |bytes| bytes.len() as u64);
            bytes.map_or_else(|error| HandedFile::Unread(error.message()), HandedFile::Source)
        } else if has_extension(&path, "zip") && depth < 2 {
            let inner =
                read(LARGEST_INNER_ZIP).and_then(|bytes| self.add_zip(&path, &mut Cursor::new(bytes), depth + 1));
            inner.map_or_else(|error| HandedFile::Unread(error.message()), |()| HandedFile::Container)
        } else if ["zip", "rar", "7z", "gz", "tar"].iter().any(|extension| has_extension(&path, extension)) {
            HandedFile::Container
        } else {
            HandedFile::Other
        };
        self.found.insert(path, content);
        if self.source_bytes > MOST_SOURCE { Err(error!(TooLarge, "class-limit")) } else { Ok(()) }
    }

    fn add_zip(&mut self, within: &Path, zip: &mut dyn ZipSource, depth: usize) -> Result<()> {
        let mut archive = zip::ZipArchive::new(zip).map_err(damaged)?;
        let mut unpacked = self.unpacked;
        for index in 0..archive.len() {
            unpacked = unpacked.saturating_add(archive.by_index_raw(index).map_err(damaged)?.size());
        }
        if unpacked > MOST_UNPACKED || archive.len() > MOST_FILES {
            return Err(error!(TooLarge, "zip-limit"));
        }
        self.unpacked = unpacked;
        let names = names_in(&mut archive)?;
        let is_inside = |name: &&String| {
            !name.contains(":/")
                && Path::new(name).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        };
        if let Some(name) = names.iter().find(|name| !is_inside(name)) {
            return Err(error!(Malformed, "zip-escapes", name = name.as_str()));
        }
        for (index, name) in names.iter().enumerate() {
            let own: PathBuf = Path::new(name).components().filter(|part| *part != Component::CurDir).collect();
            if is_left_out(&own) || own.as_os_str().is_empty() {
                continue;
            } else if name.ends_with('/') {
                self.found.insert(within.join(own), HandedFile::Container);
            } else {
                self.add(within.join(own), archive.by_index(index).map_err(std::io::Error::other), depth)?;
            }
        }
        Ok(())
    }

    fn add_folder(&mut self, root: &Path) -> Result<()> {
        let mut waiting = vec![PathBuf::new()];
        while let Some(folder) = waiting.pop() {
            for entry in root.join(&folder).read_dir()?.flatten() {
                let path = folder.join(entry.file_name());
                // A link to a folder could lead round in a circle.
                if is_left_out(&path) {
                    continue;
                } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) && self.found.len() < MOST_FILES {
                    self.found.insert(path.clone(), HandedFile::Container);
                    waiting.push(path);
                } else if entry.path().is_file() {
                    self.add(path, File::open(entry.path()), 0)?;
                }
            }
        }
        Ok(())
    }
}

type Entries = Vec<(PathBuf, HandedFile)>;

/// The entries under each name of the top level, with that name taken off their paths.
fn by_top_name(entries: Entries) -> BTreeMap<PathBuf, Entries> {
    let mut groups: BTreeMap<PathBuf, Entries> = BTreeMap::new();
    for (path, content) in entries {
        let mut parts = path.components();
        if let Some(top) = parts.next() {
            groups.entry(top.as_os_str().into()).or_default().push((parts.as_path().to_owned(), content));
        }
    }
    groups
}

fn work_of(name: &Path, entries: &Entries) -> StudentWork {
    let file_of = |(path, content): &(PathBuf, HandedFile)| match content {
        HandedFile::Source(bytes) => {
            Some(Ok(SourceFile::of(if path.as_os_str().is_empty() { name } else { path }.to_owned(), bytes)))
        }
        HandedFile::Unread(reason) => Some(Err(reason.clone())),
        HandedFile::Container | HandedFile::Other => None,
    };
    StudentWork {
        name: name.to_string_lossy().into_owned(),
        code: entries.iter().filter_map(file_of).collect::<std::result::Result<_, _>>().map(Code),
    }
}

fn is_loose_file(entries: &Entries) -> bool {
    matches!(&entries[..], [(path, HandedFile::Other)] if path.as_os_str().is_empty())
}

fn entries_at(path: &Path, control: &Control) -> Result<Entries> {
    let mut files = HandInFiles { found: BTreeMap::new(), source_bytes: 0, unpacked: 0, control };
    let added = match path {
        _ if path.is_dir() => files.add_folder(path),
        _ if is_source(path) => File::open(path)
            .map_err(Error::from)
            .and_then(|file| files.add(path.file_name().unwrap_or_default().into(), Ok(file), 0)),
        _ if has_extension(path, "zip") || !path.exists() => {
            File::open(path).map_err(Error::from).and_then(|mut zip| files.add_zip(Path::new(""), &mut zip, 1))
        }
        _ => Err(error!(BadArgument, "not-a-class")),
    };
    added.map_err(|error| error.in_file(path))?;
    Ok(files.found.into_iter().collect())
}

/// Each source file at the top is one student's work, and so is each folder or archive there.
pub(crate) fn read(path: &Path, notices: &mut Notices, control: &Control) -> Result<Vec<StudentWork>> {
    let (mut groups, mut left_out) = (by_top_name(entries_at(path, control)?), Vec::new());
    loop {
        left_out.extend(
            groups
                .extract_if(.., |_, entries| is_loose_file(entries))
                .map(|(name, _)| name.to_string_lossy().into_owned()),
        );
        // A course site puts the whole class in one folder.
        let holds_class = |(name, entries): (&PathBuf, &Entries)| {
            work_of(name, entries).code.map_or(entries.len() > 2, |code| code.mains().len() > 1)
        };
        match groups.pop_first() {
            Some((name, entries)) if groups.is_empty() && holds_class((&name, &entries)) => {
                groups = by_top_name(entries)
            }
            first => break groups.extend(first),
        }
    }
    if !left_out.is_empty() {
        notices.push(msg!(
            "notice-not-sources",
            count = left_out.len(),
            names = left_out[..left_out.len().min(8)].join(", ")
        ));
    }
    let works: Vec<StudentWork> = groups.iter().map(|(name, entries)| work_of(name, entries)).collect();
    if works.is_empty() { Err(error!(BadArgument, "no-works").in_file(path)) } else { Ok(works) }
}

/// One source file, or one folder of them, as one program.
pub(crate) fn read_one(path: &Path, control: &Control) -> Result<Code> {
    let entries: Entries = entries_at(path, control)?;
    work_of(path, &entries).code.map_err(|reason| Error::new(crate::ErrorKind::BadArgument, reason).in_file(path))
}
