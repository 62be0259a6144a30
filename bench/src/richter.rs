//! The Richter scale against values measured with an independent prototype.

use anyhow::{Result, ensure};
use sudokulens::Control;
use sudokulens::rate::{RichterOptions, richter};

use crate::Setup;
use crate::process::timed;
use crate::table::{self, figure, judged};

/// Two values agree within this many times the root of the sum of their squared 95% half-widths.
const TOLERANCE: f64 = 1.5;

struct Reference {
    name: &'static str,
    grid: &'static str,
    /// Variables and clauses.
    size: (usize, usize),
    eta: f64,
    half_width: f64,
    trajectories: u64,
}

const REFERENCES: [Reference; 10] = [
    Reference {
        name: "Easy",
        grid: "003020600900305001001806400008102900700000008006708200002609500800203009005010300",
        size: (159, 1114),
        eta: 0.73,
        half_width: 0.02,
        trajectories: 4000,
    },
    Reference {
        name: "Medium",
        grid: "000400092001059080000607000030000670006804500094000010000102000050980300210005000",
        size: (169, 1118),
        eta: 1.17,
        half_width: 0.03,
        trajectories: 2000,
    },
    Reference {
        name: "Inkala 2006",
        grid: "850002400720000009004000000000107002305000900040000000000080070017000000000036040",
        size: (246, 2049),
        eta: 2.21,
        half_width: 0.07,
        trajectories: 800,
    },
    Reference {
        name: "Inkala 2010",
        grid: "005300000800000020070010500400005300010070006003200080060500009004000030000009700",
        size: (217, 1591),
        eta: 2.91,
        half_width: 0.14,
        trajectories: 600,
    },
    Reference {
        name: "AI Escargot",
        grid: "100007090030020008009600500005300900010080002600004000300000010040000007007000300",
        size: (223, 1680),
        eta: 3.01,
        half_width: 0.15,
        trajectories: 600,
    },
    Reference {
        name: "Red Dwarf",
        grid: "120300004350000100004000000005400200600070000000008090003100500000009070000060008",
        size: (232, 1718),
        eta: 3.11,
        half_width: 0.19,
        trajectories: 600,
    },
    Reference {
        name: "tarx0134",
        grid: "000000008003000400090020060000079000000061200060502070008000500010000020405000003",
        size: (247, 1960),
        eta: 3.26,
        half_width: 0.28,
        trajectories: 600,
    },
    Reference {
        name: "Golden Nugget",
        grid: "000000039000010005003005800008009006070020000100400000009008050020000600400700000",
        size: (242, 1840),
        eta: 3.64,
        half_width: 0.32,
        trajectories: 600,
    },
    Reference {
        name: "coly013",
        grid: "000090050010000030002300700004500070800000200000006400090010000080060000005400007",
        size: (254, 2025),
        eta: 3.82,
        half_width: 0.43,
        trajectories: 600,
    },
    Reference {
        name: "Platinum Blonde",
        grid: "000000012000000003002300400001800005060070800000009000008500000900040500470006000",
        size: (257, 2085),
        eta: 3.66,
        half_width: 0.14,
        trajectories: 3525,
    },
];

/// Follows as many trajectories as the reference did, and fails if a value disagrees.
pub fn run(setup: &Setup) -> Result<()> {
    let control = Control::new().with_threads(std::thread::available_parallelism()?.into());
    table::heading("The Richter scale", &["Puzzle", "N", "M", "η", "Reference", "Solved", "ms a trajectory"]);
    let mut all_agree = true;
    for reference in REFERENCES.iter().filter(|reference| reference.name.contains(&setup.only)) {
        let (grid, mut options) = (reference.grid.parse()?, RichterOptions::default());
        (options.precision, options.max_trajectories) = (0.0, reference.trajectories);
        let (rating, seconds) = timed(|| richter(&grid, &options, &control))?;
        let rating = rating?;
        let near = |eta: f64| (eta - reference.eta).abs() <= TOLERANCE * reference.half_width.hypot(eta - rating.low);
        let agrees = rating.eta.is_some_and(near) && (rating.variables, rating.clauses) == reference.size;
        let eta =
            rating.eta.map_or(format!("> {:.2}", rating.low), |eta| format!("{eta:.2} ± {:.2}", eta - rating.low));
        table::row(&[
            reference.name.into(),
            rating.variables.to_string(),
            rating.clauses.to_string(),
            judged(eta, agrees),
            format!("{:.2} ± {:.2}", reference.eta, reference.half_width),
            format!("{} of {}", rating.solved(), rating.trajectories),
            figure(1e3 * seconds / rating.trajectories as f64),
        ]);
        all_agree &= agrees;
    }
    ensure!(all_agree, "a rating lies outside the tolerance");
    Ok(())
}
