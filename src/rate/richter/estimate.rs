//! From the times of solving to η.

use super::result::{Band, Fit, Richter, Trace};

/// 1.96 / ln 10: the 95% half-width of η after one escape.
const HALF_WIDTH: f64 = 0.85;
/// The 95% upper limits on the mean of a Poisson count that came to 0 and to 1.
const MOST_EXPECTED: [f64; 2] = [2.996, 4.744];

/// The half-width of the interval once this many trajectories are solved.
pub(super) fn half_width(solved: usize) -> f64 {
    HALF_WIDTH / (solved.div_ceil(2) as f64).sqrt()
}

/// How many trajectories must be solved for this half-width.
pub(super) fn solved_needed(half_width: f64) -> f64 {
    (2.0 * (HALF_WIDTH / half_width).powi(2).ceil() - 1.0).max(2.0)
}

impl Richter {
    pub(super) fn estimate(trajectories: u64, mut solve_times: Vec<f64>, size: (usize, usize), trace: Trace) -> Self {
        solve_times.sort_by(f64::total_cmp);
        let solved = solve_times.len();
        let fit = (solved / 2).checked_sub(1).map(|last_early| {
            let (from, late) = (solve_times[last_early], &solve_times[last_early + 1..]);
            let unsolved = (trajectories - solved as u64) as f64;
            let exposure = late.iter().map(|time| time - from).sum::<f64>() + unsolved * (Self::HORIZON - from);
            let surviving = (unsolved + late.len() as f64) / trajectories as f64;
            // Only in a full grid do all trajectories end together. It stands at the foot of the scale.
            Fit { from, surviving, escape_rate: if exposure > 0.0 { late.len() as f64 / exposure } else { 1.0 } }
        });
        let eta = fit.map(|fit| 0.0 - fit.escape_rate.log10());
        let low = match eta {
            Some(eta) => eta - half_width(solved),
            // The rate rises with time and the fit would start about halfway, so only the second half counts.
            None => ((trajectories - solved as u64) as f64 * Self::HORIZON / 2.0 / MOST_EXPECTED[solved]).log10(),
        };
        let (high, band) = (eta.map(|eta| eta + half_width(solved)), Band::of(eta.unwrap_or(low)));
        Self { eta, low, high, band, trajectories, solve_times, fit, variables: size.0, clauses: size.1, trace }
    }
}
