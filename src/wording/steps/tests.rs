//! The wording of every technique in both languages, and the guide that quotes it.

use std::fmt::Write;
use std::{env, fs};

use super::describe;
use crate::Control;
use crate::logic::tests::samples::{GUIDES, example, examples};
use crate::logic::wide::{Position, Step, all_steps, hint};
use crate::logic::{Technique, TechniqueSet};
use crate::render::diagram::Diagram;
use crate::render::terminal::Terminal;
use crate::rules::Cell;
use crate::wording::{Lang, Messages};

fn example_step(technique: Technique, position: &Position) -> Step {
    hint(position, TechniqueSet::from_iter([technique]), &Control::new()).unwrap().unwrap()
}

/// The grid with the step's cells marked. A single is shown without candidates unless it needs them.
fn diagram(position: &Position, step: &Step) -> String {
    if !position.rules().is_classic() {
        let lines = Diagram::of(step, position).lines(&Terminal { colour: false, width: 120 });
        return lines.iter().map(|line| format!("{}\n", line.trim_end())).collect();
    }
    let pattern = step.evidence(position).cells;
    let text = |cell: Cell| {
        let mark = [(&step.place, "+"), (&step.eliminate, "-")]
            .into_iter()
            .find(|(effects, _)| effects.iter().any(|effect| effect.cell == cell))
            .map_or(if pattern.contains(cell) { "*" } else { "" }, |(_, mark)| mark);
        let content: String = match position.grid().get(cell) {
            Some(digit) if step.technique.is_single() => digit.to_string(),
            None if step.technique.is_single() => ".".to_owned(),
            Some(digit) => format!("[{digit}]"),
            None => position.candidates(cell).iter().map(|digit| digit.to_string()).collect(),
        };
        content + mark
    };
    let cells: Vec<_> = position.rules().cells().iter().map(text).collect();
    let width = |column: usize| cells[column..].iter().step_by(9).map(String::len).max().unwrap().max(2);
    let mut diagram = String::new();
    for (i, row) in cells.chunks(9).enumerate() {
        let padded: Vec<_> = (0..9).map(|column| format!("{:1$}", row[column], width(column))).collect();
        let boxes: Vec<_> = padded.chunks(3).map(|three| three.join(" ")).collect();
        if i == 3 || i == 6 {
            writeln!(diagram, "{}", boxes.iter().map(|three| "-".repeat(three.len())).collect::<Vec<_>>().join("-+-"))
                .unwrap();
        }
        writeln!(diagram, "{}", boxes.join(" | ").trim_end()).unwrap();
    }
    diagram
}

/// All that follows an example's command in the guide, up to the next heading.
fn worked_example(technique: Technique, position: &Position) -> String {
    let step = example_step(technique, position);
    let words = describe(&step, position, &Messages::new(Lang::English));
    let bullet =
        |line: &str| format!("> {}- {}\n", " ".repeat(line.len() - line.trim_start().len()), line.trim_start());
    let argument = match words.why.lines().count() {
        1 => format!("> {}\n", words.text()),
        _ => format!(
            "{}{}>\n> {}\n",
            words.opening().map_or(String::new(), |look| format!("> {look}\n>\n")),
            words.why.lines().map(bullet).collect::<String>(),
            words.follows
        ),
    };
    format!("```\n\n```text\n{}```\n\n{argument}\n", diagram(position, &step))
}

#[test]
fn the_guide_shows_what_the_engine_says() {
    GUIDES.into_iter().for_each(check_guide);
}

fn check_guide(path: &str) {
    let guide = fs::read_to_string(path).unwrap();
    let (mut fresh, mut in_example) = (String::new(), false);
    for line in guide.lines() {
        in_example &= !line.starts_with('#');
        if !in_example {
            writeln!(fresh, "{line}").unwrap();
        }
        if let Some((technique, position)) = example(line) {
            fresh += &worked_example(technique, &position);
            in_example = true;
        }
    }
    let fresh = format!("{}\n", fresh.trim_end());
    if env::var_os("UPDATE_GUIDE").is_some() {
        fs::write(path, fresh).unwrap();
    } else {
        assert!(fresh == guide, "{path} is out of date: run UPDATE_GUIDE=1 cargo test --lib the_guide");
    }
}

#[test]
fn every_step_is_whole_sentences_in_each_language() {
    let quick = TechniqueSet::ALL.iter().filter(|&technique| technique <= Technique::Template).collect();
    for (technique, position) in examples() {
        let mut steps = all_steps(&position, quick, &Control::new()).unwrap();
        steps.push(example_step(technique, &position));
        for (step, lang) in steps.iter().flat_map(|step| Lang::ALL.map(|lang| (step, lang))) {
            let words = describe(step, &position, &Messages::new(lang));
            for line in [&words.look, &words.follows]
                .into_iter()
                .map(String::as_str)
                .chain(words.why.lines().map(str::trim_start))
            {
                let opens = line.starts_with(char::is_uppercase) || line.as_bytes()[1].is_ascii_digit();
                let gaps = ["  ", " .", " ,", "{", "\n"].iter().any(|gap| line.contains(gap));
                assert!(opens && line.ends_with(['.', ':']) && !gaps, "{line:?}");
            }
            let named = |cell| words.follows.contains(&Messages::new(lang).cell(cell));
            assert!(!words.why.is_empty() && step.place.iter().chain(&step.eliminate).all(|effect| named(effect.cell)));
        }
    }
}

#[test]
fn the_code_and_the_messages_name_the_same_ids() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/wording/steps");
    let code: String =
        fs::read_dir(folder).unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let mut named: Vec<_> = code.split('"').filter(|text| text.starts_with("step-")).map(str::to_owned).collect();
    named.retain(|id| !id.ends_with('-'));
    named.extend(Technique::ALL.iter().map(|technique| format!("technique-{technique}")));
    named.sort();
    named.dedup();
    let messages =
        include_str!("../../../locales/en/steps.ftl").lines().filter(|line| line.starts_with(char::is_alphabetic));
    let mut defined: Vec<_> = messages.filter_map(|line| line.split(' ').next()).collect();
    defined.sort_unstable();
    assert_eq!(named, defined);
}

#[test]
fn a_step_names_its_place_once_and_lists_a_house_only_in_full() {
    let messages = Messages::new(Lang::English);
    for (technique, position) in examples().into_iter().filter(|(technique, _)| technique.is_single()) {
        let text = describe(&example_step(technique, &position), &position, &messages).text();
        let sentences: Vec<_> = text.split(". ").map(str::to_lowercase).collect();
        assert!(sentences[0].strip_prefix("look at ").is_none_or(|place| !sentences[1].contains(place)), "{text}");
        assert_eq!(
            text.contains("also rules out"),
            matches!(technique, Technique::Intersection | Technique::NakedSingle)
        );
    }
}

#[test]
fn the_first_lessons_read_naturally_in_french() {
    let why = |wanted| {
        let (technique, position) = examples().into_iter().find(|&(technique, _)| technique == wanted).unwrap();
        describe(&example_step(technique, &position), &position, &Messages::new(Lang::French))
    };
    assert!(why(Technique::LastInBox).why.starts_with("Le carré "));
    assert!(why(Technique::Intersection).follows.starts_with("Écrivez donc le "));
    let pair = why(Technique::NakedPair);
    assert_eq!(pair.name, "Paire exclusive");
    assert!(pair.why.contains("Ces deux cases se partageront ces deux chiffres"));
}
