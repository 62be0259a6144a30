//! The second-order Runge-Kutta-Chebyshev method of Sommeijer, Shampine and Verwer.
//!
//! It is explicit, yet n stages keep a step h stable up to h·ρ ≈ 0.65 n², where ρ is the fastest rate of decay.

pub(super) const MOST_STAGES: usize = 48;

/// Stage j moves from the start of the step by
/// Dⱼ = `last`·Dⱼ₋₁ + `second_last`·Dⱼ₋₂ + h·(`velocity`·Fⱼ₋₁ + `first_velocity`·F₀).
#[derive(Clone, Copy, Default)]
pub(super) struct Stage {
    pub last: f32,
    pub second_last: f32,
    pub velocity: f32,
    pub first_velocity: f32,
    /// The part of the step that has passed after this stage.
    pub time: f32,
}

/// The largest h·ρ that is stable with this many stages.
pub(super) fn reach(stages: usize) -> f32 {
    0.653 * (stages * stages - 1) as f32
}

/// The methods of up to [`MOST_STAGES`], by their number of stages. There is none below two.
pub(super) fn methods() -> Vec<Vec<Stage>> {
    (0..=MOST_STAGES).map(|stages| if stages < 2 { Vec::new() } else { method(stages) }).collect()
}

fn method(stages: usize) -> Vec<Stage> {
    let w0 = 1.0 + 2.0 / 13.0 / (stages * stages) as f64;
    // Chebyshev's polynomials at w0, with their first two derivatives.
    let mut t = vec![[1.0, 0.0, 0.0], [w0, 1.0, 0.0]];
    for j in 2..=stages {
        let ([a, da, dda], [b, db, ddb]) = (t[j - 1], t[j - 2]);
        t.push([2.0 * w0 * a - b, 2.0 * (w0 * da + a) - db, 2.0 * (w0 * dda + 2.0 * da) - ddb]);
    }
    let w1 = t[stages][1] / t[stages][2];
    let b = |j: usize| t[j.max(2)][2] / (t[j.max(2)][1] * t[j.max(2)][1]);
    let first = (b(1) * w1) as f32;
    let later = (2..=stages).map(|j| {
        let velocity = 2.0 * w1 * b(j) / b(j - 1);
        Stage {
            last: (2.0 * w0 * b(j) / b(j - 1)) as f32,
            second_last: (-b(j) / b(j - 2)) as f32,
            velocity: velocity as f32,
            first_velocity: ((b(j - 1) * t[j - 1][0] - 1.0) * velocity) as f32,
            time: (w1 * t[j][2] / t[j][1]) as f32,
        }
    });
    std::iter::once(Stage { first_velocity: first, time: first, ..Stage::default() }).chain(later).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One step of length 1 of y' = −rate·y from y = 1.
    fn decay(method: &[Stage], rate: f32) -> f32 {
        let (moved, _) = method.iter().fold((0.0, 0.0), |(last, second_last), stage| {
            let pushed = -rate * (stage.velocity * (1.0 + last) + stage.first_velocity);
            (stage.last * last + stage.second_last * second_last + pushed, last)
        });
        1.0 + moved
    }

    #[test]
    fn each_method_is_of_second_order_and_stable_within_its_reach() {
        for (stages, method) in methods().iter().enumerate().skip(2) {
            assert!((decay(method, 0.1) - (-0.1_f32).exp()).abs() < 2e-4, "{stages}");
            assert!((1..=100).all(|part| decay(method, reach(stages) * part as f32 / 100.0).abs() < 1.0), "{stages}");
            assert!((method[stages - 1].time - 1.0).abs() < 1e-6);
        }
    }
}
