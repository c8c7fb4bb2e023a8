//! Makes a program of a student's source, in a scratch folder.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::confine;
use super::program::{Ending, Program, ScratchFolder};
use super::source::{Code, Plan, SourceLanguage};
use crate::Result;
use crate::control::Control;
use crate::text::Msg;

const LONGEST_BUILD: Duration = Duration::from_secs(30);

/// What the compilers of a classroom let pass, and newer ones do not. Nothing is optimised, as in an IDE.
const C_FLAGS: &str = "-w -fcommon -Wno-error=implicit-function-declaration -Wno-error=implicit-int \
    -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -fpermissive -std=gnu11";
const CPP_FLAGS: &str = "-w -fpermissive -std=gnu++17 -x c++";
/// Java starts soonest, and leaves nothing in the system's folders, like this.
const JAVA_FLAGS: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xmx512m -Xss32m \
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8";
/// For a program that was written on Windows, the few things that a course takes from its headers.
const WINDOWS_HEADERS: [(&str, &str); 3] =
    [("conio.h", "#define getch() 13\n#define _getch() 13\n"), ("windows.h", WINDOWS_H), ("Windows.h", WINDOWS_H)];
const WINDOWS_H: &str =
    "#include <stdlib.h>\n#define Sleep(time) 0\n#define SetConsoleOutputCP(page) 0\n#define SetConsoleCP(page) 0\n";

fn words(text: &str) -> impl Iterator<Item = OsString> {
    text.split_whitespace().map(Into::into)
}

impl SourceLanguage {
    /// Its compilers or interpreters, the likeliest first.
    fn tool_names(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Java => &["javac"],
            Self::Python if cfg!(windows) => &["py", "python", "python3"],
            Self::Python => &["python3", "python"],
        }
    }

    /// The first of its tools that answers. A system may have a mere stand-in under such a name, and Python is often
    /// reached through a launcher that needs the person's own environment.
    fn find_tool(self, control: &Control) -> Result<Option<PathBuf>> {
        let question: &[&str] = match self {
            Self::C | Self::Cpp => &["--version"],
            Self::Java => &["-version"],
            Self::Python => &["-X", "utf8", "-c", "import sys; print(sys.executable)"],
        };
        for tool in self.tool_names().iter().filter_map(|name| which::which(name).ok()) {
            let words = [tool.clone().into()].into_iter().chain(question.iter().map(Into::into));
            let answer = Program::own(words.collect()).run("", LONGEST_BUILD, control);
            control.check()?;
            if let Some(run) =
                answer.ok().filter(|run| matches!(run.ending, Ending::Exited(status) if status.success()))
            {
                return Ok(Some(if self == Self::Python { run.output.trim().into() } else { tool }));
            }
        }
        Ok(None)
    }
}

pub(crate) enum Built {
    Program(Program),
    /// With what the compiler said.
    NotCompiled(String),
    /// A person has to say what is meant.
    Unclear(Msg),
}

/// The compilers and interpreters that some sources need.
pub(crate) struct Tools {
    paths: BTreeMap<SourceLanguage, PathBuf>,
    is_confined: bool,
}

fn write_sources(code: &Code, folder: &Path) -> Result<()> {
    let own = code.0.iter().map(|file| (folder.join("src").join(file.path_to_build()), file.text_to_build()));
    let headers = WINDOWS_HEADERS.map(|(name, text)| (folder.join("include").join(name), text.to_owned()));
    for (path, text) in own.chain(headers) {
        std::fs::create_dir_all(path.parent().unwrap_or(folder))?;
        std::fs::write(path, text)?;
    }
    Ok(())
}

impl Tools {
    /// Fails if one is missing, or if programs cannot be confined and the person has not agreed to that.
    pub(crate) fn for_all<'a>(
        codes: impl Iterator<Item = &'a Code>,
        may_run_unconfined: bool,
        control: &Control,
    ) -> Result<Self> {
        let is_confined = confine::is_possible();
        if !is_confined && !may_run_unconfined {
            return Err(error!(Unsuitable, "cannot-confine"));
        }
        let mut tools = Self { paths: BTreeMap::new(), is_confined };
        for language in codes.filter_map(|code| Some(code.plan().ok()?.language)) {
            if let Entry::Vacant(place) = tools.paths.entry(language) {
                let missing = || error!(Io, "compiler-missing", name = language.tool_names()[0]);
                place.insert(language.find_tool(control)?.ok_or_else(missing)?);
            }
        }
        if tools.paths.contains_key(&SourceLanguage::C) && !tools.paths.contains_key(&SourceLanguage::Cpp) {
            tools.paths.extend(SourceLanguage::Cpp.find_tool(control)?.map(|tool| (SourceLanguage::Cpp, tool)));
        }
        Ok(tools)
    }

    /// The command that builds, and the one that runs.
    fn commands(&self, language: SourceLanguage, plan: &Plan, folder: &Path) -> Option<[Vec<OsString>; 2]> {
        let tool = self.paths.get(&language)?;
        let units = plan.units.iter().map(|file| Path::new("src").join(file.path_to_build()).into_os_string());
        let (mut build, mut run) = (vec![tool.into()], Vec::new());
        match language {
            SourceLanguage::C | SourceLanguage::Cpp => {
                build.extend(words(if language == SourceLanguage::C { C_FLAGS } else { CPP_FLAGS }).chain(units));
                build.extend(words("-o program.exe -idirafter include -lm").chain(words(if cfg!(windows) {
                    ""
                } else {
                    "-Dscanf_s=scanf"
                })));
                run.push(folder.join("program.exe").into());
            }
            SourceLanguage::Java => {
                build.extend(JAVA_FLAGS.split_whitespace().map(|flag| format!("-J{flag}").into()));
                build.extend(words("-encoding UTF-8 -nowarn -proc:none -d .").chain(units));
                run.push(tool.with_file_name("java").into());
                run.extend(words(JAVA_FLAGS).chain([
                    "-cp".into(),
                    folder.into(),
                    plan.main.java_main().unwrap_or("Main".to_owned()).into(),
                ]));
            }
            SourceLanguage::Python => {
                build.extend(words("-m py_compile").chain(units));
                run.extend([tool.into(), "-B".into(), folder.join("src").join(&plan.main.path).into()]);
            }
        }
        Some([build, run])
    }

    pub(crate) fn build(&self, code: &Code, control: &Control) -> Result<Built> {
        let plan = match code.plan() {
            Ok(plan) => plan,
            Err(reason) => return Ok(Built::Unclear(reason)),
        };
        let scratch = Arc::new(ScratchFolder::new(self.is_confined)?);
        let folder = scratch.path().join("build");
        if let Err(error) = write_sources(code, &folder) {
            return Ok(Built::Unclear(error.message()));
        }
        // The textbooks' C passes references, so many a .c file is C++.
        let languages = [Some(plan.language), (plan.language == SourceLanguage::C).then_some(SourceLanguage::Cpp)];
        let mut first_complaint = None;
        for [build, run] in languages.into_iter().filter_map(|language| self.commands(language?, &plan, &folder)) {
            let built = Program::in_scratch(build, &scratch).run_in(Some(&folder), "", LONGEST_BUILD, control)?;
            if matches!(built.ending, Ending::Exited(status) if status.success()) {
                return Ok(Built::Program(Program::in_scratch(run, &scratch)));
            }
            first_complaint.get_or_insert(built.errors + &built.output);
        }
        Ok(Built::NotCompiled(first_complaint.unwrap_or_default()))
    }
}
