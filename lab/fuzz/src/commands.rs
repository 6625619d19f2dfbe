//! Random commands for a real core. Their arguments mix what earlier replies held with what no screen sends.

use std::collections::{BTreeMap, BTreeSet};

use chatur_app::{App, Error};
use serde_json::{Map, Value, json};
use tempfile::TempDir;

/// These would reach the network, or wake the computer, whose moves would look like a refusal's doing.
const LEFT_OUT: [&str; 4] = ["online.connect", "online.host", "app.start", "app.setVisible"];
/// One field in about this many gets a value that no screen sends.
const ODDS_OF_NONSENSE: usize = 24;

/// A core on its own empty folder, in the background.
pub(crate) struct Scratch {
    app: App,
    _folder: TempDir,
}

impl Scratch {
    pub(crate) fn new() -> Scratch {
        let folder = tempfile::tempdir().unwrap();
        let scratch = Scratch { app: App::open(folder.path()).unwrap(), _folder: folder };
        scratch.call("app.setVisible", &json!({"visible": false})).unwrap();
        scratch
    }

    /// The core reports its own panics as `internal`, so that is a finding.
    pub(crate) fn call(&self, name: &str, arguments: &Value) -> Result<Value, Error> {
        let reply = self.app.call(name, &arguments.to_string());
        assert!(!reply.as_ref().is_err_and(|error| error.code() == "internal"), "{name} {arguments}");
        reply.map(|json| serde_json::from_str(&json).unwrap())
    }

    fn games_and_rounds(&self) -> Vec<String> {
        let backup = self.call("backup.export", &json!({"from": null})).unwrap();
        let is_kept =
            |line: &&str| line.starts_with(r#"{"type":"game""#) || line.starts_with(r#"{"type":"round""#);
        backup["text"].as_str().unwrap().lines().filter(is_kept).map(str::to_owned).collect()
    }
}

/// Every command, as the generated TypeScript lists them, so that a new one is tried without being added here.
fn names() -> Vec<&'static str> {
    let lines =
        include_str!("../../../ui/src/core/generated.ts").lines().filter(|line| line.contains("{ args: "));
    lines.filter_map(|line| line.split('\'').nth(1)).filter(|name| !LEFT_OUT.contains(name)).collect()
}

/// The usual values of every field. A command ignores the fields that it does not know.
fn usual_values() -> BTreeMap<String, Vec<Value>> {
    serde_json::from_str(include_str!("usual-values.json")).unwrap()
}

fn nonsense() -> Vec<Value> {
    let numbers =
        [json!(-1), json!(0), json!(255), json!(u32::MAX), json!(i64::MAX), json!(i64::MIN), json!(0.5)];
    let texts =
        ["", "é", "%_\\'", "\0", "--", "a9a9", "8/8/8/8/8/8/8/8 w", &"ก".repeat(700)].map(Value::from);
    numbers.into_iter().chain(texts).chain([Value::Null, json!([]), json!({})]).collect()
}

/// Notes each field of a reply, at any depth, in place of what earlier replies said of it.
fn harvest(reply: &Value, fresh: &mut BTreeMap<String, Vec<Value>>) {
    match reply {
        Value::Array(items) => items.iter().for_each(|item| harvest(item, fresh)),
        Value::Object(fields) => fields.iter().for_each(|(name, value)| {
            fresh.entry(name.clone()).or_default().push(value.clone());
            harvest(value, fresh);
        }),
        _ => {}
    }
}

/// No command panics or spoils the store, and a refused one changes no game and no round.
pub fn commands(input: &[u8]) {
    run_commands(input);
}

/// As [`commands`], and returns the names of those that succeeded.
pub fn run_commands(input: &[u8]) -> BTreeSet<&'static str> {
    let (app, names, usual, nonsense) = (Scratch::new(), names(), usual_values(), nonsense());
    let (mut heard, mut succeeded) = (BTreeMap::<String, Vec<Value>>::new(), BTreeSet::new());
    let mut stored = app.games_and_rounds();
    for choices in input.chunks(1 + usual.len()) {
        let name = names[usize::from(choices[0]) % names.len()];
        let field = |((field, usual), &byte): ((&String, &Vec<Value>), &u8)| {
            let (kind, index) = (usize::from(byte) % ODDS_OF_NONSENSE, usize::from(byte) / 3);
            let pool = match heard.get(field) {
                _ if kind == 0 => {
                    return (
                        field.clone(),
                        nonsense[(index / 8 + usize::from(choices[0])) % nonsense.len()].clone(),
                    );
                }
                Some(heard) if kind % 3 > 0 => heard,
                _ => usual,
            };
            (field.clone(), pool[index % pool.len()].clone())
        };
        let arguments = Value::Object(usual.iter().zip(&choices[1..]).map(field).collect::<Map<_, _>>());
        let reply = app.call(name, &arguments);
        let before = std::mem::replace(&mut stored, app.games_and_rounds());
        match reply {
            Ok(reply) => {
                let mut fresh = BTreeMap::new();
                harvest(&if reply.is_number() { json!({"id": reply}) } else { reply }, &mut fresh);
                heard.extend(fresh);
                succeeded.insert(name);
            }
            Err(error) => {
                assert!(!matches!(error.code(), "damaged" | "storage"), "{name} {arguments}: {error}");
                assert_eq!(stored, before, "{name} {arguments}: {error}");
            }
        }
    }
    succeeded
}
