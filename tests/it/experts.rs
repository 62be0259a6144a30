//! What an expert asks of an explanation: few hard steps, their usual names and notation, and the famous patterns.

use serde_json::Value;

use crate::binary::run;

const ONE_CHAIN: &str = "..96.74..7...9...8..21387...........6..5.3..7..1...3...7.....1.....2....2.83.46.9";
const EASTER_MONSTER: &str = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
const GOLDEN_NUGGET: &str = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
const LOKI: &str = "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";

fn steps(arguments: &[&str]) -> Vec<Value> {
    run(&[arguments, &["--format", "json"]].concat()).records()[0]["steps"].as_array().unwrap().clone()
}

#[test]
fn looking_ahead_finds_the_one_chain_that_is_needed() {
    let chains = |steps: Vec<Value>| {
        steps.iter().filter_map(|step| step["notation"].as_str().map(str::to_owned)).collect::<Vec<_>>()
    };
    assert!(chains(steps(&["explain", ONE_CHAIN])).len() > 2);
    assert_eq!(
        chains(steps(&["explain", "--shortest", ONE_CHAIN])),
        ["(1=5)r9c2 - (5)r78c3 = (5)r2c3 - (5=1)r2c7 => r2c2<>1"]
    );
}

#[test]
fn a_compact_explanation_draws_only_the_steps_that_are_not_singles() {
    let drawn = steps(&["explain", ONE_CHAIN]).iter().filter(|step| step["single"] != true).count();
    let shown = run(&["explain", "--compact", "--notation", ONE_CHAIN]).out;
    // The grid that is reached is drawn too.
    assert_eq!(shown.matches('┌').count(), drawn + 1);
    assert!(shown.contains("singles: r") && shown.contains("=>"), "{shown}");
    assert!(!run(&["explain", ONE_CHAIN]).out.contains("=>"));
}

#[test]
fn the_hardest_puzzles_open_with_their_famous_patterns() {
    let hinted = |puzzle| steps(&["hint", puzzle]).remove(0);
    let sk_loop = hinted(EASTER_MONSTER);
    assert!(sk_loop["technique"] == "sk-loop" && sk_loop["eliminate"].as_array().unwrap().len() == 13, "{sk_loop}");
    assert_eq!(hinted(GOLDEN_NUGGET)["technique"], "exocet");
    assert!(steps(&["explain", LOKI]).iter().any(|step| step["technique"] == "tridagon"));
}

#[test]
fn steps_have_the_names_that_players_use() {
    let guide = include_str!("../../docs/techniques.md");
    let mut names = Vec::new();
    for line in guide.lines().filter_map(|line| line.strip_prefix("sudokulens hint --techniques ")) {
        let (id, position) = line.trim_end_matches('\'').split_once(" '").unwrap();
        if ["unique-rectangle", "x-chain", "aic", "als-xz", "sue-de-coq", "3d-medusa", "remote-pair", "x-wing"]
            .contains(&id)
        {
            let found = steps(&["hint", "--all", "--techniques", "unique-rectangle,x-chain,aic,als-xz", position]);
            names.extend(found.iter().map(|step| step["name"].as_str().unwrap().to_owned()));
        }
    }
    for wanted in ["Unique rectangle, type ", "X-Cycle", "closed in a ring", "WXYZ-Wing"] {
        assert!(names.iter().any(|name| name.contains(wanted)), "no {wanted} among {names:?}");
    }
}

#[test]
fn a_forcing_link_whose_premise_suffices_is_true_of_the_solution() {
    let puzzle = "005300000800000020070010500400005300010070006003200080060500009004000030000009700";
    let solution = b"145327698839654127672918543496185372218473956753296481367542819984761235521839764";
    let is_true = |end: &Value| {
        let cell = end[0]["cell"].as_str().unwrap().as_bytes();
        end[0]["digit"] == solution[usize::from(9 * (cell[1] - b'1') + cell[3] - b'1')] - b'0'
    };
    let steps = steps(&["explain", puzzle]);
    let links: Vec<&Value> = steps.iter().flat_map(|step| step["evidence"]["links"].as_array().unwrap()).collect();
    assert!(links.iter().any(|link| link["premise"]["holds"] == false && link["strong"] == false));
    let applies =
        |link: &&&Value| link["premise"]["suffices"] == true && link["premise"]["holds"] == is_true(&link["from"]);
    let applying: Vec<_> = links.iter().filter(applies).collect();
    assert!(applying.len() > 20);
    for link in applying {
        assert_eq!(link["strong"], is_true(&link["to"]), "{link}");
    }
}
