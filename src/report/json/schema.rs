//! Keeps the published schema, and the page's types, the same as the structs. `UPDATE_SNAPSHOTS=1` rewrites them.

use schemars::Schema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde_json::Value;

use super::record::RecordJson;

fn schema() -> Value {
    let settings = SchemaSettings::draft2020_12().for_serialize().with_transform(RecursiveTransform(never_null));
    settings.into_generator().into_root_schema_for::<RecordJson>().to_value()
}

fn is_required(object: &Value, name: &str) -> bool {
    object["required"].as_array().is_some_and(|required| required.contains(&name.into()))
}

/// A field that may be absent is left out, and never written as null.
fn never_null(schema: &mut Schema) {
    let object = schema.as_value().clone();
    let Some(Value::Object(fields)) = schema.get_mut("properties") else { return };
    for (_, field) in fields.iter_mut().filter(|(name, _)| !is_required(&object, name)) {
        let field = field.as_object_mut().unwrap();
        if let Some(choices) = field.remove("anyOf") {
            field.extend(choices[0].as_object().unwrap().clone());
        }
        if let Some(Value::Array(words)) = field.get_mut("enum") {
            words.retain(|word| !word.is_null());
        }
        if let Some(kind) = field.get_mut("type").filter(|kind| kind.is_array()) {
            *kind = kind[0].take();
        }
    }
}

fn jsdoc_type(schema: &Value) -> String {
    if let Some(reference) = schema["$ref"].as_str() {
        return reference.trim_start_matches("#/$defs/").to_owned();
    }
    if let Some(words) = schema["enum"].as_array() {
        return words.iter().map(Value::to_string).collect::<Vec<_>>().join(" | ");
    }
    let named = |kind: &Value| match (kind.as_str().unwrap(), schema["maxItems"].as_u64()) {
        ("array", Some(length)) => format!("[{}]", vec![jsdoc_type(&schema["items"]); length as usize].join(", ")),
        ("array", None) => jsdoc_type(&schema["items"]) + "[]",
        ("object", _) => format!("Record<string, {}>", jsdoc_type(&schema["additionalProperties"])),
        ("integer", _) => "number".to_owned(),
        (kind, _) => kind.to_owned(),
    };
    let kinds = schema["type"].as_array().map_or(std::slice::from_ref(&schema["type"]), Vec::as_slice);
    kinds.iter().map(named).collect::<Vec<_>>().join(" | ")
}

fn typedef(name: &str, object: &Value) -> String {
    let described = |schema: &Value| schema["description"].as_str().unwrap_or_default().replace('\n', " ");
    let mut text = format!("/**\n * {}\n * @typedef {{object}} {name}\n", described(object));
    for (name, field) in object["properties"].as_object().unwrap() {
        // The page turns error records away before it looks at any puzzle.
        let name = if is_required(object, name) || name == "givens" { name.clone() } else { format!("[{name}]") };
        text += format!(" * @property {{{}}} {name} {}", jsdoc_type(field), described(field)).trim_end();
        text += "\n";
    }
    text + " */\n\n"
}

fn keep_current(file: &str, text: &str) {
    let path = format!("{}/{file}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(&path, text).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == text, "{file} is out of date: run with UPDATE_SNAPSHOTS=1");
}

#[test]
fn the_published_schema_is_current() {
    keep_current("docs/records.schema.json", &format!("{:#}\n", schema()));
}

#[test]
fn the_pages_types_are_the_schemas() {
    let schema = schema();
    let parts: String = schema["$defs"].as_object().unwrap().iter().map(|(name, part)| typedef(name, part)).collect();
    let head = "// The shapes of the engine's records. Made from src/report/json by `UPDATE_SNAPSHOTS=1 cargo test --lib schema`.";
    keep_current("web/records.js", &format!("{head}\n\n{}{parts}export {{}};\n", typedef("PuzzleRecord", &schema)));
}
