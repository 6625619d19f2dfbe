//! Writes the TypeScript types of every command, event and refusal.

use std::any::type_name;
use std::collections::BTreeMap;
use std::fs;

use ts_rs::{Config, TS, TypeVisitor};

use crate::events::Event;

const GENERATED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui/src/core/generated.ts");

#[derive(Default)]
pub(crate) struct Bindings {
    commands: BTreeMap<&'static str, String>,
    events: BTreeMap<&'static str, String>,
    reasons: Vec<String>,
    /// By TypeScript name: the Rust type's path, and its declaration.
    types: BTreeMap<String, (&'static str, String)>,
}

fn config() -> Config {
    // JSON has no big integers, so nothing past 2^53 may be sent.
    Config::new().with_large_int("number")
}

impl Bindings {
    pub(crate) fn add_command<Args: TS + 'static, Reply: TS + 'static>(&mut self, name: &'static str) {
        let types = format!("{{ args: {}; reply: {} }}", Args::name(&config()), Reply::name(&config()));
        self.commands.insert(name, types);
        self.visit::<Args>();
        self.visit::<Reply>();
    }

    pub(crate) fn add_event<E: Event>(&mut self) {
        self.events.insert(E::NAME, E::name(&config()));
        self.visit::<E>();
    }

    pub(crate) fn add_reasons<Reasons: TS + 'static>(&mut self) {
        self.reasons.push(Reasons::name(&config()));
        self.visit::<Reasons>();
    }

    fn render(&self) -> String {
        let interface = |members: &BTreeMap<&str, String>| -> String {
            members.iter().map(|(name, types)| format!("  '{name}': {types};\n")).collect()
        };
        let types: String =
            self.types.values().map(|(_, declaration)| format!("\nexport {declaration}\n")).collect();
        format!(
            "// Generated from the Rust types by `cargo test -p chatur-app --lib bindings`. Do not edit.\n\n\
             export interface Commands {{\n{}}}\n\nexport interface Events {{\n{}}}\n\n\
             export type RefusalReason = {};\n{types}",
            interface(&self.commands),
            interface(&self.events),
            self.reasons.join(" | "),
        )
    }
}

impl TypeVisitor for Bindings {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if T::output_path().is_none() {
            return;
        }
        let path = type_name::<T>().split('<').next().unwrap();
        match self.types.insert(T::ident(&config()), (path, T::decl(&config()))) {
            None => T::visit_dependencies(self),
            Some((earlier, _)) => assert_eq!(earlier, path, "two types share a name: give one #[ts(rename)]"),
        }
    }
}

#[test]
fn the_generated_typescript_is_current() {
    let fresh = crate::register_features().bindings.render();
    if fs::read_to_string(GENERATED).unwrap_or_default().replace("\r\n", "\n") != fresh {
        fs::write(GENERATED, fresh).unwrap();
        panic!("ui/src/core/generated.ts was stale. It has been written again: commit it.");
    }
}
