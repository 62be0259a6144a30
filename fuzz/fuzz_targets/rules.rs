//! Any rules are refused, or else they read back from JSON and from a link, and the solver keeps to them.

#![no_main]

use std::sync::atomic::{AtomicU32, Ordering};

use libfuzzer_sys::fuzz_target;
use serde_json::json;
use sudokulens::Control;
use sudokulens::format::Site;
use sudokulens::variant::{self, Solver};

/// How often a search may ask whether to go on, so that no input takes long.
const CHECKS: u32 = 3;

fuzz_target!(|bytes: &[u8]| {
    let Some((&[rows, columns, kinds, swaps], rest)) = bytes.split_first_chunk() else { return };
    let [rows, columns] = [rows, columns].map(|side| 1 + usize::from(side % 5));
    let has = |bit: u8| kinds >> bit & 1 == 1;
    let side = if has(2) { 21 } else { rows * columns };
    let name = |at: u8| format!("r{}c{}", usize::from(at) / side + 1, usize::from(at) % side + 1);
    let mut rules = json!({"size": rows * columns, "diagonal": has(0), "windoku": has(1), "samurai": has(2)});

    let (swaps, rest) = rest.split_at(rest.len().min(usize::from(swaps % 16)));
    if has(3) {
        let label = |at: usize| char::from(b'A' + (at / side / rows * rows + at % side / columns) as u8);
        let mut labels: Vec<char> = (0..side * side).map(label).collect();
        swaps.windows(2).for_each(|pair| labels.swap(usize::from(pair[0]) % side, usize::from(pair[1]) % side.pow(2)));
        rules["regions"] = String::from_iter(labels).into();
    } else {
        rules["box"] = json!([rows, columns]);
    }
    // Each piece is a given, as a cell and a digit; or a cage, as a sum and its cells.
    let (mut givens, mut cages) = (vec![0; side * side], Vec::new());
    for piece in rest.split(|&byte| byte == u8::MAX) {
        match *piece {
            [at, digit] => givens[usize::from(at) % side.pow(2)] = digit % 18,
            [sum, ref cells @ ..] => {
                let cells: Vec<String> = cells.iter().map(|&at| name(at)).collect();
                cages.push(json!({"sum": (sum > 0).then_some(sum), "cells": cells}));
            }
            [] => {}
        }
    }
    rules["cages"] = cages.into();

    let Ok(puzzle) = variant::parse(json!({"givens": givens, "rules": rules}).to_string().as_bytes()).remove(0) else {
        return;
    };
    assert_eq!(variant::parse(variant::to_json(&puzzle).as_bytes()), [Ok(puzzle.clone())]);
    if let Some(link) = Site::FPuzzles.link(&puzzle).filter(|_| has(4)) {
        assert_eq!(variant::parse(link.as_bytes()).remove(0).unwrap().givens(), puzzle.givens());
    }

    let checks = AtomicU32::new(0);
    let is_late = || checks.fetch_add(1, Ordering::Relaxed) >= CHECKS;
    let rules = puzzle.rules();
    let tally = Solver::new(rules).tally(puzzle.givens(), 1, &Control::new().with_cancel(&is_late));
    if let Some(solution) = tally.as_ref().ok().and_then(|tally| tally.solution()) {
        assert!(solution.filled() == rules.cells() && solution.clashes(rules).is_empty());
        assert!(puzzle.givens().digits().all(|given| solution.get(given.cell) == Some(given.digit)));
        for cage in rules.cages() {
            let digits = cage.cells().iter().filter_map(|cell| solution.get(cell));
            assert!(cage.sum().is_none_or(|sum| sum == digits.map(|digit| u16::from(digit.get())).sum::<u16>()));
        }
    }
});
