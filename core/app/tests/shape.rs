//! The rules of `docs/architecture.md` that the compiler cannot hold, checked on the source.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

use std::fs;
use std::path::Path;

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

/// Each file's path within `src`, and its code without comments and tests.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let read = |path: &Path| {
        if path.is_dir() {
            return sources(path);
        }
        let name = path.strip_prefix(SOURCE).unwrap().to_string_lossy().replace('\\', "/");
        let text = fs::read_to_string(path).unwrap().replace('\r', "");
        let shipped = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        let code: Vec<_> = shipped.filter(|line| !line.trim_start().starts_with("//")).collect();
        let is_shipped =
            name.ends_with(".rs") && !["store/tests.rs", "store/growth.rs", "bindings.rs"].contains(&&*name);
        Vec::from_iter(is_shipped.then(|| (name, code.join("\n"))))
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(&entry.unwrap().path())).collect()
}

fn module_of(file: &str) -> &str {
    file.split(['/', '.']).next().unwrap()
}

/// In the order in which `register_features` has them.
fn features() -> Vec<String> {
    let lib = fs::read_to_string(Path::new(SOURCE).join("lib.rs")).unwrap();
    lib.lines()
        .filter_map(|line| line.trim().strip_suffix("::register(&mut api);"))
        .map(str::to_owned)
        .collect()
}

/// The modules that some code names from the crate's root, and the fields of `Core` that it uses.
fn modules_used(code: &str) -> Vec<&str> {
    let first_word = |text| str::split(str::trim_start(text), |c: char| !c.is_alphanumeric()).next().unwrap();
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.chain(code.split("core.").skip(1)).map(first_word).collect()
}

#[test]
fn a_feature_uses_only_those_before_it() {
    let features = features();
    let place = |module: &str| features.iter().position(|feature| feature == module);
    let mut uses = 0;
    for (file, code) in sources(Path::new(SOURCE)) {
        let Some(own) = place(module_of(&file)) else { continue };
        for (used, its_place) in modules_used(&code).into_iter().filter_map(|used| Some((used, place(used)?)))
        {
            assert!(its_place <= own, "{file} uses {used}, which comes after it");
            uses += usize::from(its_place < own);
        }
    }
    assert!(uses > 0, "no feature was found to use another");
}

#[test]
fn only_the_host_knows_the_platform() {
    let marks = [
        "cfg(target",
        "cfg(not(target",
        "cfg!(",
        "cfg(unix",
        "cfg(windows",
        "cfg(feature",
        "thread::",
        "fs::",
        "Instant",
        "SystemTime",
        "Local::now",
        "Utc::now",
        "tokio::time",
        "tokio::spawn",
        "chatur_server",
    ];
    for (file, code) in sources(Path::new(SOURCE)).iter().filter(|(file, _)| module_of(file) != "host") {
        assert_eq!(marks.iter().find(|&mark| code.contains(mark)), None, "in {file}");
    }
}

#[test]
fn only_games_runs_sql_on_its_table() {
    let marks = ["FROM games", "JOIN games", "INTO games", "UPDATE games"];
    for (file, code) in sources(Path::new(SOURCE)).iter().filter(|(file, _)| module_of(file) != "games") {
        assert_eq!(marks.iter().find(|&mark| code.contains(mark)), None, "in {file}");
    }
}
