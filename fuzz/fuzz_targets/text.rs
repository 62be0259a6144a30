//! Any bytes give puzzles or placed errors, the same in pieces as whole, and what is read survives being written.

#![no_main]

mod hook;

use libfuzzer_sys::fuzz_target;
use sudokulens::format::{self, Form, Parser};
use sudokulens::variant;

const FORMS: [&str; 10] = ["txt", "sdm", "sdk", "ss", "sdx", "opensudoku", "csv", "tsv", "md", "json"];

fuzz_target!(init: hook::abort_on_our_panics(), |bytes: &[u8]| {
    let outcomes = variant::parse(bytes);
    assert!(!outcomes.is_empty());

    let mut parser = Parser::new();
    bytes.chunks(1 + bytes.len() % 13).for_each(|piece| parser.push(piece));
    parser.finish();
    assert_eq!(std::iter::from_fn(|| parser.take_variant()).collect::<Vec<_>>(), outcomes);

    for place in outcomes.iter().filter_map(|outcome| outcome.as_ref().err()?.place.as_ref()) {
        assert!(place.line > 0 && place.column > 0 && place.offset <= place.excerpt.chars().count());
        assert!(!place.excerpt.contains(char::is_control));
    }

    let Some(puzzle) = outcomes.into_iter().find_map(Result::ok) else { return };
    assert_eq!(variant::parse(variant::to_json(&puzzle).as_bytes()), [Ok(puzzle.clone())]);
    if let Some(puzzle) = puzzle.classic() {
        let form = Form::from_extension(FORMS[bytes.len() % FORMS.len()]).unwrap();
        let text = format::write(std::slice::from_ref(&puzzle), form);
        let [Ok(again)] = &format::parse(text.as_bytes())[..] else { panic!("{form:?} does not read back:\n{text}") };
        // A candidate grid cannot tell a given from a last candidate when stale marks surround it.
        assert!(again.givens() == puzzle.givens() || (form == Form::Sdx && puzzle.has_marks()), "{text}");
        assert!(again.entries() == puzzle.entries() || !form.keeps_progress(), "{text}");
    }
});
