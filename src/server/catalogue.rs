//! Fluent messages as the JSON that `web/engine/messages.js` formats.
//!
//! `xtask` includes this file to make the static site's copy, so it uses nothing else of the crate.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde_json::{Map, Value, json};

/// References nested deeper than this are taken for a cycle.
const MAX_DEPTH: usize = 16;

/// An object from id to pattern, with references to other messages and terms written out.
pub(crate) fn to_json(sources: &[&str]) -> String {
    let mut catalogue = Catalogue::default();
    for entry in sources.iter().flat_map(|&source| parse_runtime(source).unwrap_or_else(|(rest, _)| rest).body) {
        match entry {
            Entry::Message(message) => catalogue.messages.extend(message.value.map(|value| (message.id.name, value))),
            Entry::Term(term) => catalogue.terms.extend([(term.id.name, term.value)]),
            _ => {}
        }
    }
    let patterns = catalogue.messages.iter().map(|(&id, pattern)| (id.to_owned(), catalogue.pattern(pattern, 0)));
    Value::Object(patterns.collect()).to_string()
}

#[derive(Default)]
struct Catalogue<'a> {
    messages: BTreeMap<&'a str, Pattern<&'a str>>,
    terms: BTreeMap<&'a str, Pattern<&'a str>>,
}

impl Catalogue<'_> {
    /// A string if the pattern is all text, or else a list of parts.
    fn pattern(&self, pattern: &Pattern<&str>, depth: usize) -> Value {
        let mut parts = Vec::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => parts.push(json!(value)),
                PatternElement::Placeable { expression } => match self.expression(expression, depth) {
                    Value::Array(nested) => parts.extend(nested),
                    part => parts.push(part),
                },
            }
        }
        let text: Option<String> = parts.iter().map(Value::as_str).collect();
        text.map_or(Value::Array(parts), Value::String)
    }

    fn expression(&self, expression: &Expression<&str>, depth: usize) -> Value {
        match expression {
            Expression::Inline(inline) => self.inline(inline, depth),
            Expression::Select { selector, variants } => {
                let choices: Map<_, _> =
                    variants.iter().map(|variant| (key(variant).into(), self.pattern(&variant.value, depth))).collect();
                let default = variants.iter().find(|variant| variant.default).map(key);
                json!({"select": self.inline(selector, depth)["var"], "variants": choices, "default": default})
            }
        }
    }

    fn inline(&self, expression: &InlineExpression<&str>, depth: usize) -> Value {
        let follow = |patterns: &BTreeMap<&str, Pattern<&str>>, id: &str| match patterns.get(id) {
            Some(pattern) if depth < MAX_DEPTH => self.pattern(pattern, depth + 1),
            _ => json!(id),
        };
        match expression {
            InlineExpression::StringLiteral { value } => json!(unescape_unicode_to_string(value)),
            InlineExpression::NumberLiteral { value } => json!(value),
            InlineExpression::VariableReference { id } => json!({"var": id.name}),
            InlineExpression::MessageReference { id, .. } => follow(&self.messages, id.name),
            InlineExpression::TermReference { id, .. } => follow(&self.terms, id.name),
            InlineExpression::Placeable { expression } => self.expression(expression, depth),
            // No function is registered, and the command line shows an unknown one by its name too.
            InlineExpression::FunctionReference { id, .. } => json!(format!("{}()", id.name)),
        }
    }
}

fn key<'a>(variant: &Variant<&'a str>) -> &'a str {
    match variant.key {
        VariantKey::Identifier { name } => name,
        VariantKey::NumberLiteral { value } => value,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn references_are_written_out_and_choices_are_kept() {
        let first =
            "-box = carré\nplace = le { -box }{ \"\\u00A0\" }{ $n }\nplain = un { -box }\nendless = { endless }\n";
        let second = "left = { $n ->\n    [0] rien\n   *[other] dans { place }\n}\n";
        let catalogue: Value = serde_json::from_str(&to_json(&[first, second])).unwrap();
        let expected = json!({
            "plain": "un carré",
            "endless": "endless",
            "place": ["le ", "carré", "\u{a0}", {"var": "n"}],
            "left": [{
                "select": "n",
                "variants": {"0": "rien", "other": ["dans ", "le ", "carré", "\u{a0}", {"var": "n"}]},
                "default": "other",
            }],
        });
        assert_eq!(catalogue, expected);
    }
}
