//! The flags and the JSON fields that users' scripts may rely on. A line may be added to a snapshot, but never taken
//! out. `UPDATE_SNAPSHOTS=1 cargo test` adds the new ones.

use std::collections::BTreeSet;

use serde_json::Value;
use sudokulens::Control;
use sudokulens::report::{self, Options};

use crate::binary::{HARD, MEDIUM, SAMPLE, SEVERAL, run};

fn keep(name: &str, today: BTreeSet<String>) {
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
