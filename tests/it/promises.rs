//! The flags, fields, ids and names that users' scripts may rely on. A line may be added to a snapshot, but never taken
//! out. `UPDATE_SNAPSHOTS=1 cargo test` adds the new ones.

use std::collections::BTreeSet;

use serde_json::Value;
use sudokulens::Control;
use sudokulens::report::{self, ErrorKind, Options};

use crate::binary::{HARD, MEDIUM, SAMPLE, SEVERAL, run};

pub fn keep(name: &str, today: BTreeSet<String>) {
    let path = format!("{}/tests/snapshots/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    let promised: BTreeSet<_> = std::fs::read_to_string(&path).unwrap().lines().map(str::to_owned).collect();
    assert_eq!(promised.difference(&today).collect::<Vec<_>>(), [&""; 0], "promised, and gone");
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(path, today.into_iter().map(|line| line + "\n").collect::<String>()).unwrap();
    } else {
        assert_eq!(today.difference(&promised).collect::<Vec<_>>(), [&""; 0], "new, and not in {path}");
    }
}

#[test]
fn flags_are_kept() {
    let help = run(&["--help"]).out;
    let commands =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).map_while(|line| line.split_whitespace().next());
    let flags = commands.flat_map(|command| {
        let help = run(&[command, "--help"]).out;
        let flags = help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --"));
        flags.map(|line| format!("{command} {}", line.trim().split("  ").next().unwrap())).collect::<Vec<_>>()
    });
    keep("flags", flags.collect());
}

fn add_fields(path: &str, value: &Value, fields: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(object) => {
            return object.iter().for_each(|(key, value)| add_fields(&format!("{path}.{key}"), value, fields));
        }
        Value::Array(items) => {
            items.iter().for_each(|item| add_fields(&format!("{path}[]"), item, fields));
            "array"
        }
        Value::Null => return,
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    fields.insert(format!("{path}: {kind}"));
}

#[test]
fn json_fields_are_kept() {
    let (photo, struck) = (std::fs::read(SAMPLE).unwrap(), format!(":0000:x:{MEDIUM}:711:::"));
    let [medium, several, hard] = [MEDIUM, SEVERAL, HARD].map(str::as_bytes);
    let mut fields = BTreeSet::new();
    for (command, input, settings) in [
        ("solve", &photo[..], "straightened= set=r1c1=entry:3"),
        ("solve", medium, "method=backtrack events=20000"),
        ("solve", medium, "set=r1c1=4"),
        ("solve", medium, "set=r1c1=3"),
        ("solve", several, ""),
        ("solve", b"123", ""),
        ("read", struck.as_bytes(), ""),
        ("count", several, "list= limit=2"),
        ("explain", hard, ""),
        ("explain", hard, "level=beginner"),
        ("hint", medium, ""),
        ("hint", struck.as_bytes(), ""),
        ("check", medium, "set=r1c1=3"),
        ("rate", medium, "richter="),
        ("generate", b"", "seed=1"),
    ] {
        let mut options = Options::default();
        settings
            .split(' ')
            .filter_map(|setting| setting.split_once('='))
            .for_each(|(name, value)| options.set(name, value).unwrap());
        for record in report::run(command.parse().unwrap(), "input", input, &options, &Control::new()) {
            add_fields(command, &serde_json::from_str(&record.to_json()).unwrap(), &mut fields);
        }
    }
    keep("json", fields);
}

/// Unlike the records above, the schema has the fields that only some pictures bring out.
#[test]
fn every_field_of_the_schema_is_kept() {
    let schema: Value = serde_json::from_str(include_str!("../../docs/records.schema.json")).unwrap();
    let parts = schema["$defs"].as_object().unwrap().iter().map(|(name, part)| (name.as_str(), part));
    let fields = parts.chain([("PuzzleRecord", &schema)]).flat_map(|(part, object)| {
        object["properties"].as_object().unwrap().iter().map(move |(name, field)| {
            let held = field.get("items").unwrap_or(field);
            let kind = held.get("$ref").unwrap_or(&held["type"]).to_string().replace("#/$defs/", "").replace('"', "");
            format!("{part}.{name}: {kind}{}", if held == field { "" } else { "[]" })
        })
    });
    keep("schema", fields.collect());
}

#[test]
fn error_kinds_are_kept_and_documented() {
    let docs = [include_str!("../../docs/records.md"), include_str!("../../docs/http.md")].concat();
    assert_eq!(ErrorKind::ALL.iter().find(|kind| !docs.contains(&format!("`{kind}`"))), None);
    keep("errors", ErrorKind::ALL.iter().map(ToString::to_string).collect());
}

#[test]
fn the_javascript_api_is_kept() {
    let name = |text: &'static str| text.trim_start_matches("async ").trim_start_matches("function ").split('(').next();
    let (mut names, mut in_class) = (BTreeSet::new(), false);
    for line in include_str!("../../web/engine/wasm/sudokulens.js").lines() {
        in_class = line == "class Sudokulens {" || (in_class && line != "}");
        let method = line.strip_prefix("  ").filter(|rest| in_class && rest.starts_with(char::is_lowercase));
        names.extend(line.strip_prefix("export ").and_then(name).map(|name| format!("export {name}")));
        names.extend(
            method.and_then(name).filter(|&name| name != "constructor").map(|name| format!("Sudokulens.{name}")),
        );
        names.extend(line.trim().starts_with("scan:").then(|| "Scanner.scan".to_owned()));
    }
    keep("javascript", names);
}
