//! How far an output has moved from the release's.

use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Identical,
    /// The same JSON but for new fields, which a release may add.
    Extended,
    Different,
}

impl Likeness {
    pub fn of(release: &str, today: &str) -> Self {
        if release.lines().count() != today.lines().count() {
            return Self::Different;
        }
        let line = |(old, new): (&str, &str)| match (old == new, [old, new].map(serde_json::from_str::<Value>)) {
            (true, _) => Self::Identical,
            (_, [Ok(old @ Value::Object(_)), Ok(new)]) if extends(&new, &old) => Self::Extended,
            _ => Self::Different,
        };
        release.lines().zip(today.lines()).map(line).max().unwrap_or(Self::Identical)
    }
}

fn extends(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| extends(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| extends(new, old))
        }
        _ => new == old,
    }
}

#[cfg(test)]
mod tests {
    use super::Likeness::{self, Different, Extended, Identical};

    #[test]
    fn only_new_fields_are_forgiven() {
        let release = r#"{"steps":[{"cell":"r1c1"}]}"#;
        for (today, likeness) in [
            (release, Identical),
            (r#"{"steps":[{"cell":"r1c1","digit":4}],"more":1}"#, Extended),
            (r#"{"steps":[{"cell":"r1c2"}]}"#, Different),
            (r#"{"steps":[]}"#, Different),
            ("{}", Different),
            ("", Different),
        ] {
            assert_eq!(Likeness::of(release, today), likeness, "{today}");
        }
    }
}
