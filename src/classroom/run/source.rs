//! One student's source files, and the program that they make.

use std::path::{Path, PathBuf};

use super::printed;
use crate::text::Msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SourceLanguage {
    C,
    Cpp,
    Java,
    Python,
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn language_of(path: &Path) -> Option<SourceLanguage> {
    match extension(path).as_str() {
        "c" => Some(SourceLanguage::C),
        "cpp" | "cc" | "cxx" | "c++" => Some(SourceLanguage::Cpp),
        "java" => Some(SourceLanguage::Java),
        "py" => Some(SourceLanguage::Python),
        _ => None,
    }
}

/// Headers count too.
pub(crate) fn is_source(path: &Path) -> bool {
    language_of(path).is_some() || matches!(extension(path).as_str(), "h" | "hpp")
}

/// The names, keywords and signs of C, C++ or Java, without its comments and strings.
fn code_words(mut rest: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let is_letter = |sign: char| sign.is_alphanumeric() || "_$.".contains(sign);
    while let Some(first) = rest.chars().next() {
        let through =
            |closing: &str, from: usize| rest[from..].find(closing).map_or(rest.len(), |at| from + at + closing.len());
        let length = match first {
            '/' if rest.starts_with("//") => through("\n", 2),
            '/' if rest.starts_with("/*") => through("*/", 2),
            '"' | '\'' => {
                let mut is_escaped = false;
                let closes = |sign: char| {
                    let was_escaped = is_escaped;
                    is_escaped = !was_escaped && sign == '\\';
                    !was_escaped && (sign == first || sign == '\n')
                };
                rest[1..].find(closes).map_or(rest.len(), |at| at + 2)
            }
            _ => {
                let length = rest.find(|sign| !is_letter(sign)).unwrap_or(rest.len()).max(first.len_utf8());
                if !first.is_whitespace() {
                    words.push(&rest[..length]);
                }
                length
            }
        };
        rest = &rest[length..];
    }
    words
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SourceFile {
    /// Within the student's own folder.
    pub(crate) path: PathBuf,
    pub(crate) text: String,
}

/// What a Java file declares at its top level.
#[derive(Default)]
struct JavaClasses<'a> {
    package: Option<&'a str>,
    public: Option<&'a str>,
    with_main: Option<&'a str>,
}

impl SourceFile {
    pub(crate) fn of(path: PathBuf, bytes: &[u8]) -> Self {
        Self { path, text: printed::decoded(bytes) }
    }

    fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    fn java_classes(&self) -> JavaClasses<'_> {
        let (words, mut found) = (code_words(&self.text), JavaClasses::default());
        let (mut depth, mut class, mut is_public) = (0, None, false);
        for pair in words.windows(2) {
            match (depth, pair) {
                (0, &["package", name]) => found.package = Some(name),
                (0, &["public", _]) => is_public = true,
                (0, &["class" | "interface" | "enum" | "record", name]) => {
                    class = Some(name);
                    if std::mem::take(&mut is_public) {
                        found.public = found.public.or(class);
                    }
                }
                (1, &["void", "main"]) if found.with_main.is_none() || class == found.public => found.with_main = class,
                (_, &["{", _]) => depth += 1,
                (_, &["}", _]) => depth -= 1,
                _ => {}
            }
        }
        found
    }

    /// The name of the class to run, with its package.
    pub(super) fn java_main(&self) -> Option<String> {
        let JavaClasses { package, with_main, .. } = self.java_classes();
        Some(package.into_iter().chain([with_main?]).collect::<Vec<_>>().join("."))
    }

    /// Java wants a file to be named for its public class.
    pub(super) fn path_to_build(&self) -> PathBuf {
        let is_name = |name: &&str| !name.contains(['.', '/', '\\', ':']);
        let class =
            (language_of(&self.path) == Some(SourceLanguage::Java)).then(|| self.java_classes().public).flatten();
        class
            .filter(is_name)
            .map_or_else(|| self.path.clone(), |class| self.path.with_file_name(format!("{class}.java")))
    }

    /// The text is in UTF-8 by now, whatever Python is told, and only Microsoft's compiler takes `void main` in C++.
    pub(super) fn text_to_build(&self) -> String {
        match language_of(&self.path) {
            Some(SourceLanguage::Python) => {
                let is_cookie = |number: usize, line: &str| {
                    number < 2 && line.trim_start().starts_with('#') && line.contains("coding")
                };
                self.text
                    .split_inclusive('\n')
                    .enumerate()
                    .map(|(number, line)| if is_cookie(number, line) { "\n" } else { line })
                    .collect()
            }
            Some(SourceLanguage::C | SourceLanguage::Cpp) => {
                self.text.replace("void main(", "int main(").replace("void main (", "int main(")
            }
            _ => self.text.clone(),
        }
    }

    fn uses(&self, other: &Self) -> bool {
        let (name, module) = (other.path.file_name().unwrap_or_default().to_string_lossy(), other.stem());
        self.text.lines().map(str::trim_start).any(|line| {
            let is_import =
                (line.starts_with("import ") || line.starts_with("from ")) && extension(&other.path) == "py";
            line.starts_with("#include") && line.split(['"', '/']).any(|part| part == name)
                || is_import && line.split([' ', ',', '.']).any(|word| word == module)
        })
    }

    fn has_main(&self) -> bool {
        match language_of(&self.path) {
            Some(SourceLanguage::Java) => self.java_main().is_some(),
            Some(SourceLanguage::Python) => !self.text.trim().is_empty(),
            Some(_) => code_words(&self.text).windows(2).any(|pair| pair == ["main", "("]),
            None => false,
        }
    }
}

/// All the source files of one student.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Code(pub(crate) Vec<SourceFile>);

/// What is to be built.
pub(super) struct Plan<'a> {
    pub(super) language: SourceLanguage,
    pub(super) main: &'a SourceFile,
    /// Those that are compiled, the main one among them.
    pub(super) units: Vec<&'a SourceFile>,
}

impl Code {
    fn is_used(&self, file: &SourceFile) -> bool {
        self.0.iter().any(|other| other.path != file.path && other.uses(file))
    }

    /// The files that could each be a program.
    pub(crate) fn mains(&self) -> Vec<&SourceFile> {
        self.0.iter().filter(|file| file.has_main() && !self.is_used(file)).collect()
    }

    /// It fails, with the reason, where a person has to say what is meant.
    pub(super) fn plan(&self) -> Result<Plan<'_>, Msg> {
        let mains = self.mains();
        let is_named_main = |file: &&&SourceFile| file.stem().eq_ignore_ascii_case("main");
        let main = match (&mains[..], &mains.iter().filter(is_named_main).collect::<Vec<_>>()[..]) {
            (&[main], _) | (_, &[&main]) => main,
            // The compiler will say what is lacking.
            ([], _) => self.0.iter().find(|file| language_of(&file.path).is_some()).ok_or(msg!("work-no-source"))?,
            _ => {
                let names: Vec<_> = mains.iter().map(|file| file.path.to_string_lossy()).collect();
                return Err(msg!("work-many-programs", names = names.join(", ")));
            }
        };
        let family = |file: &SourceFile| language_of(&file.path).map(|language| language.max(SourceLanguage::Cpp));
        let is_unit = |file: &&SourceFile| {
            let is_other_program = mains.contains(file) && *file != main;
            family(file) == family(main) && !is_other_program && (*file == main || !self.is_used(file))
        };
        let units: Vec<&SourceFile> = self.0.iter().filter(is_unit).collect();
        let language = units.iter().filter_map(|file| language_of(&file.path)).max().unwrap_or(SourceLanguage::C);
        Ok(Plan { language, main, units })
    }

    /// Each file under its name, for a person to read.
    pub(crate) fn listing(&self) -> String {
        match &self.0[..] {
            [only] => only.text.clone(),
            files => files.iter().map(|file| format!("── {} ──\n{}\n", file.path.display(), file.text)).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_java_file_is_named_for_its_public_class_and_run_by_the_one_with_main() {
        let text = r#"package hw; // public class Old
            class Cell { char open = '{'; String s = "class \" X"; }
            public final class Solver { static class Inner {} public static void main(String[] a) {} }"#;
        let file = SourceFile::of("张三.java".into(), text.as_bytes());
        assert_eq!((file.path_to_build(), file.java_main()), ("Solver.java".into(), Some("hw.Solver".to_owned())));
    }

    #[test]
    fn a_source_keeps_what_would_be_set_aside_in_an_output() {
        let text = r#"int main() { puts("Press any key to continue . . ."); }"#;
        assert_eq!(SourceFile::of("a.c".into(), text.as_bytes()).text_to_build(), text);
    }
}
