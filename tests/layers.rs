//! The rules of docs/architecture.md on what may use what, checked on the source outside its tests.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// A module's path from the crate's root.
type Module = Vec<String>;

fn read_modules(path: &Path, module: Module, sources: &mut BTreeMap<Module, String>) {
    if path.is_file() {
        let text = std::fs::read_to_string(path).unwrap();
        let code =
            text.split("\nmod tests {").next().unwrap().lines().filter(|line| !line.trim_start().starts_with("//"));
        sources.insert(module, code.collect::<Vec<_>>().join("\n"));
        return;
    }
    for entry in path.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        match entry.file_stem().unwrap().to_str().unwrap() {
            "tests" | "main" | "macros" => {}
            "mod" | "lib" => read_modules(&entry, module.clone(), sources),
            name => read_modules(&entry, [module.clone(), vec![name.to_owned()]].concat(), sources),
        }
    }
}

fn sources() -> BTreeMap<Module, String> {
    let mut sources = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Vec::new(), &mut sources);
    sources
}

/// Every path in some code, with `a::{b, c}` spread into `a::b` and `a::c`.
fn paths_in(code: &str) -> Vec<Module> {
    let mut paths = Vec::new();
    let (mut prefixes, mut path): (Vec<Module>, Module) = (vec![Vec::new()], Vec::new());
    let mut rest = code;
    while let Some(next) = rest.chars().next() {
        let length = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
        let (word, after) = rest.split_at(length.max(next.len_utf8()));
        rest = after;
        if length > 0 {
            if path.is_empty() {
                path = prefixes.last().unwrap().clone();
            }
            path.push(word.to_owned());
            if let Some(inside) = rest.strip_prefix("::{") {
                prefixes.push(std::mem::take(&mut path));
                rest = inside;
            } else if let Some(further) = rest.strip_prefix("::").filter(|further| !further.starts_with(['<', '*'])) {
                rest = further;
            } else {
                paths.push(std::mem::take(&mut path));
            }
        } else if next == '}' && prefixes.len() > 1 {
            prefixes.pop();
        }
    }
    paths
}

/// The module that defines what a path names, following a parent's re-exports.
fn definer(sources: &BTreeMap<Module, String>, from: &Module, path: &[String]) -> Option<Module> {
    let (mut module, rest) = match path.first()?.as_str() {
        "crate" => (Vec::new(), &path[1..]),
        "super" => (from[..from.len().checked_sub(1)?].to_vec(), &path[1..]),
        _ => return None,
    };
    for name in rest {
        let child =
            |name: &String| Some([module.clone(), vec![name.clone()]].concat()).filter(|own| sources.contains_key(own));
        let uses = sources[&module].split(';').filter(|statement| statement.contains("use "));
        let re_export =
            || uses.flat_map(paths_in).filter(|path| path.last() == Some(name)).find_map(|path| child(&path[0]));
        match child(name).or_else(re_export) {
            Some(inner) => module = inner,
            None => break,
        }
    }
    Some(module)
}

/// Which modules each one uses, among those in the same folder.
fn sibling_uses() -> BTreeMap<Module, BTreeSet<Module>> {
    let (sources, mut uses) = (sources(), BTreeMap::<Module, BTreeSet<Module>>::new());
    for (from, code) in &sources {
        for to in paths_in(code).iter().filter_map(|path| definer(&sources, from, path)) {
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            if shared < from.len().min(to.len()) {
                uses.entry(from[..=shared].to_vec()).or_default().insert(to[..=shared].to_vec());
            }
        }
    }
    uses
}

#[test]
fn siblings_do_not_use_one_another_in_a_circle() {
    let mut uses = sibling_uses();
    assert!(uses[&vec!["link".to_owned(), "round".to_owned()]].contains(&vec!["link".to_owned(), "piece".to_owned()]));
    // Whatever uses nothing that is left cannot be in a circle.
    while let Some(leaf) = uses.iter().find(|(_, used)| used.iter().all(|other| !uses.contains_key(other))) {
        uses.remove(&leaf.0.clone());
    }
    assert_eq!(uses.keys().map(|module| module.join("::")).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn only_the_window_knows_egui_and_only_its_top_file_changes_the_app() {
    let uses = sibling_uses();
    for layer in ["app", "ui"] {
        assert!(!uses[&vec![layer.to_owned()]].contains(&vec!["cli".to_owned()]), "{layer} uses cli");
    }
    for (module, code) in sources() {
        let is_in_ui = module.first().is_some_and(|layer| layer == "ui");
        assert!(is_in_ui || !code.contains("egui"), "{module:?} knows egui");
        assert!(module == ["ui"] || !code.contains("&mut App"), "{module:?} takes &mut App");
    }
}
