use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::*;

/// Each message's key, with the arguments that it uses and whether it has a tip.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    assert!(FluentResource::try_new(language.source().to_owned()).is_ok(), "{language:?} does not parse");
    let (mut messages, mut key) = (BTreeMap::<String, BTreeSet<String>>::new(), "");
    for line in language.source().lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if !line.starts_with(' ') {
            key = line.split(" =").next().unwrap();
            assert!(messages.insert(key.to_owned(), BTreeSet::new()).is_none(), "{key} is in {language:?} twice");
        }
        let arguments = line.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap());
        messages
            .get_mut(key)
            .unwrap()
            .extend(arguments.chain(line.contains(".tip =").then_some(".tip")).map(str::to_owned));
    }
    messages
}

fn source_under(folder: &Path) -> String {
    let read = |path: std::path::PathBuf| match path.is_dir() {
        true => source_under(&path),
        false if path.to_string_lossy().contains("tests") || path.ends_with("macros.rs") => String::new(),
        false => std::fs::read_to_string(path).unwrap(),
    };
    folder.read_dir().unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

/// The keys that the code names: in the message macros, and as the options of each table of choices.
fn used_keys() -> BTreeSet<String> {
    let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let quoted =
        |text: &str| text.trim_start().strip_prefix('"').and_then(|rest| rest.split('"').next()).map(str::to_owned);
    let after = |opening: &'static str| source.split(opening).skip(1);
    let after_kinds = after("error!(").filter_map(|rest| Some(rest.split_once(',')?.1));
    let mut keys: BTreeSet<String> = after("msg!(")
        .chain(after("tr!(").filter(|rest| !rest.starts_with("\"../")))
        .chain(after_kinds)
        .filter_map(quoted)
        .collect();

    let choices = after("\nchoices! {").map(|rest| {
        let (head, options) = rest.split_once("\" {\n").unwrap();
        (head.rsplit('"').next().unwrap(), options)
    });
    for (group, options) in choices.chain(after("\nsearches! {").map(|options| ("algorithm", options))) {
        for name in options.split("\n}").next().unwrap().split(" = ").skip(1).filter_map(quoted) {
            keys.insert(format!("{group}-{}", name.replace('.', "-")));
            if group == "generator" {
                keys.insert(format!("steps-{name}"));
            }
        }
    }
    keys
}

#[test]
fn no_message_is_missing_or_unused() {
    let (written, used): (BTreeSet<String>, _) = (messages(Language::English).into_keys().collect(), used_keys());
    assert_eq!(used.difference(&written).collect::<Vec<_>>(), [""; 0], "missing");
    assert_eq!(written.difference(&used).collect::<Vec<_>>(), [""; 0], "unused");
}

#[test]
fn translations_have_the_same_messages_and_arguments() {
    let english = messages(Language::English);
    for language in [Language::Simplified, Language::Traditional] {
        let own = messages(language);
        assert_eq!(own.len(), english.len(), "{language:?}");
        english.iter().for_each(|(key, arguments)| assert_eq!(own.get(key), Some(arguments), "{key} in {language:?}"));
    }
}

#[test]
fn errors_follow_the_thread_s_language() {
    Language::of_locale("zh_TW.UTF-8").use_on_this_thread();
    assert_eq!(error!(BadPosition, "no-goal").at_line(3).to_string(), "第 3 行：迷宮至少要有一個終點。");
    let found = ["zh-Hans-HK", "zh_CN", "zh-HK", "ja_JP", "C"].map(Language::of_locale);
    assert_eq!(
        found,
        [Language::Simplified, Language::Simplified, Language::Traditional, Language::English, Language::English]
    );
}
