//! The formats that state rules.

use serde_json::{Value, json};
use sudokulens::format::Site;
use sudokulens::variant::{self, Cage, Cell, Rules, RulesError};

use super::apps::{refusal, sample};
use super::*;

fn only(text: &str) -> variant::Puzzle {
    let outcomes = variant::parse(text.as_bytes());
    let [Ok(puzzle)] = &outcomes[..] else { panic!("{text}\ngave {outcomes:?}") };
    puzzle.clone()
}

fn cage(sum: u16, cells: &str) -> Cage {
    Cage::new(cells.split(' ').map(|name| name.parse::<Cell>().unwrap()), Some(sum))
}

/// Nine regions of nine: the boxes, where the first two trade a cell.
fn regions() -> String {
    let label = |index: usize| match index {
        2 => 1,
        21 => 0,
        _ => index / 27 * 3 + index % 9 / 3,
    };
    (0..81).map(|index| (label(index) + 1).to_string()).collect()
}

#[test]
fn json_and_links_keep_every_rule() {
    let jigsaw = Rules::jigsaw(regions().chars()).unwrap();
    let killer = jigsaw.with_diagonals().with_cages([cage(3, "r1c1 r1c2"), cage(17, "r9c8 r9c9")]).unwrap();
    for rules in
        [killer, Rules::classic().with_windows().unwrap(), Rules::boxed(3, 2).unwrap(), Rules::sized(16).unwrap()]
    {
        let mut puzzle = variant::Puzzle::empty(rules.clone());
        let [first, second, third] = [0, 1, 2].map(|index| rules.cell(index).unwrap());
        puzzle.set_given(first, rules.digits().iter().last().unwrap());
        puzzle.set_entry(second, rules.digits().first().unwrap());
        puzzle.set_marks(third, rules.digits().iter().skip(2).collect());
        let links = [Site::FPuzzles, Site::SudokuPad].map(|site| site.link(&puzzle).unwrap());
        links.into_iter().chain([variant::to_json(&puzzle)]).for_each(|text| assert_eq!(only(&text), puzzle));
        assert_eq!(Site::SudokuCoach.link(&puzzle), None);
    }
    let samurai = variant::Puzzle::empty(Rules::samurai());
    assert_eq!((only(&variant::to_json(&samurai)), Site::FPuzzles.link(&samurai)), (samurai, None));
}

#[test]
fn a_rule_that_is_not_played_is_refused_by_name() {
    let file: Value = serde_json::from_str(&sample("fpuzzles.json")).unwrap();
    let line = json!([{"lines": [["R1C1", "R1C2"]]}]);
    let rules = [("thermometer", line.clone()), ("arrow", line), ("ratio", json!([{}])), ("antiknight", json!(true))];
    for (name, value) in rules {
        let mut theirs = file.clone();
        theirs[name] = value.clone();
        for text in [theirs, json!({"givens": LINE, "rules": {name: value}})] {
            assert_eq!(refusal(text.to_string()), (Problem::UnsupportedRule, name.into()));
        }
    }
}

#[test]
fn a_size_above_sixteen_and_absurd_rules_are_refused() {
    let with = |rules: Value| json!({"givens": LINE, "rules": rules}).to_string();
    for text in [with(json!({"size": 25})), "1A.P.".repeat(125), "5x5:a1b".to_owned() + &"z".repeat(23) + "w"] {
        assert!(matches!(refusal(&text).0, Problem::BadRules(RulesError::Size { size: 25, .. })), "{text}");
    }
    let cages = vec![json!({"cells": ["r1c1"]}); 10_000];
    for rules in [json!({"cages": cages}), json!({"box": [1u64 << 40, 1u64 << 40]}), json!({"regions": "1".repeat(81)})]
    {
        assert!(matches!(refusal(with(rules)).0, Problem::BadRules(_)));
    }
}

#[test]
fn a_large_grid_is_read_in_each_alphabet() {
    let values = || (0..256).map(|at| (at % 3 > 0).then_some((at / 16 * 4 + at / 64 + at) % 16));
    let rows = |symbol: &dyn Fn(usize) -> String, separator: &str| {
        let cells: Vec<String> = values().map(|value| value.map_or(".".to_owned(), symbol)).collect();
        cells.chunks(16).map(|row| row.join(separator) + "\n").collect::<String>()
    };
    let lettered = ["123456789ABCDEFG", "ABCDEFGHIJKLMNOP", "0123456789ABCDEF"]
        .map(|alphabet| rows(&|value| alphabet[value..=value].to_owned(), ""));
    for text in [lettered[0].replace('\n', ""), rows(&|value| (value + 1).to_string(), " ")].iter().chain(&lettered) {
        assert!(only(text).givens().values().eq(values().map(|value| value.map_or(0, |it| it as u8 + 1))), "{text}");
    }
}

#[test]
fn the_letter_o_is_a_blank_in_a_small_grid() {
    let rows = "100630\n632100\n024000\n000025\n003041\n000060\n";
    assert_eq!(only(&rows.replace('0', "O")).givens(), only(rows).givens());
}

#[test]
fn a_jigsaws_regions_follow_its_cells() {
    for joint in ["\n", "|", ""] {
        let jigsaw = only(&format!("{LINE}{joint}{}", regions()));
        assert_eq!(
            (jigsaw.rules(), jigsaw.givens().to_string()),
            (&Rules::jigsaw(regions().chars()).unwrap(), LINE.into())
        );
    }
    assert_eq!(outcomes(format!("{LINE}|{}", regions())), [Err((Problem::NotClassic, 0, 0))]);
}

#[test]
fn killer_strings_and_links_give_their_cages() {
    let string = format!("3x3:d:k:{0}:{0}:{1}", 3 * 256 + 5, "5:".repeat(79));
    assert_eq!(only(&string).rules(), &Rules::classic().with_diagonals().with_cages([cage(3, "r1c1 r1c2")]).unwrap());

    let colours = ["111111111", "222222222"].repeat(5)[..9].concat();
    let link = format!("https://www.sudokuwiki.org/killersudoku.htm?bd={colours},{}", "450000000000000000".repeat(9));
    assert!(only(&link).rules().cages().iter().map(|cage| (cage.sum(), cage.cells().len())).eq([(Some(45), 9); 9]));
    assert_eq!(refusal(format!("https://www.sudokuwiki.org/jigsaw.aspx?bd=J9B{}", "0a".repeat(81))).1, "J9B");
}

#[test]
fn a_solo_id_gives_its_boxes_diagonals_and_givens() {
    let puzzle = only("2x2x:1_2_3l3");
    assert_eq!(puzzle.rules(), &Rules::sized(4).unwrap().with_diagonals());
    assert_eq!(puzzle.givens().to_string(), "1230000000000003");
}
