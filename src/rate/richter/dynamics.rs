//! The equations of motion, a group at a time.
//!
//! With y = (1 + s)/2, a clause "not both" is violated by K = yᵢyⱼ, and a clause "at least one" by K = Π(1 − yⱼ). Then
//!
//! ```text
//! dsᵢ/dt = (1 − yᵢ) Σ a Π(1 − yⱼ)²  −  yᵢ Σ a yⱼ²        da/dt = a K        (j ≠ i)
//!          └────── lift ─────────┘      └─ drag ┘
//! ```
//!
//! Only s is stiff. Within a step each weight a therefore follows its tangent, and is corrected at the end (Heun's
//! rule), so that the many stages of a step read the two thousand weights but do not write them.

use super::formula::{Formula, clauses_in_group};
use super::pack::Pack;

/// A clause's weight a at the start of the step, and da/dt there.
#[derive(Clone, Copy)]
struct Weight<P> {
    value: P,
    slope: P,
}

impl<P: Pack> Weight<P> {
    #[inline(always)]
    fn after(&self, time: P) -> P {
        self.value + self.slope * time
    }

    /// Moves to the end of a step, at which the clause is violated by `violation`.
    #[inline(always)]
    fn advance(&mut self, step: P, violation: P) {
        self.value = self.value + (self.slope + self.after(step) * violation) * (step * P::splat(0.5));
        self.slope = self.value * violation;
    }
}

/// Runs `$body` on each group, with its members in an array so that the loops over them unroll.
macro_rules! for_each_group {
    ($system:ident, |$members:ident, $weights:ident| $body:expr) => {
        for_each_group!($system, $members, $weights, $body, 1 2 3 4 5 6 7 8 9)
    };
    ($system:ident, $members:ident, $weights:ident, $body:expr, $($size:literal)*) => {$(
        let weights = $system.weights[$size].as_chunks_mut::<{ clauses_in_group($size) }>().0;
        for ($members, $weights) in $system.formula.groups[$size].as_chunks::<$size>().0.iter().zip(weights) {
            $body;
        }
    )*};
}

pub(super) struct System<'a, P> {
    formula: &'a Formula,
    /// Arranged like the formula's groups. Each group has "at least one" first, then its pairs.
    weights: [Vec<Weight<P>>; 10],
    diagonal: Vec<P>,
}

/// What holds at the start of a step.
pub(super) struct Survey<P> {
    /// Zero in a lane whose signs satisfy every clause.
    pub faults: P,
    /// The fastest rate at which one variable alone relaxes.
    pub stiffness: P,
}

impl<'a, P: Pack> System<'a, P> {
    pub fn new(formula: &'a Formula) -> Self {
        let mut weights: [Vec<Weight<P>>; 10] = Default::default();
        for (size, weights) in weights.iter_mut().enumerate().skip(1) {
            let clauses = formula.groups[size].len() / size * clauses_in_group(size);
            *weights = vec![Weight { value: P::splat(1.0), slope: P::splat(0.0) }; clauses];
        }
        Self { formula, weights, diagonal: vec![P::splat(0.0); formula.variables.len()] }
    }

    /// Writes ds/dt at `y`, which is `time` into the step.
    #[inline(always)]
    pub fn velocity(&mut self, y: &[P], time: P, velocity: &mut [P]) {
        velocity.fill(P::splat(0.0));
        let velocity = &mut velocity[..y.len()];
        for_each_group!(self, |members, weights| {
            let y = gather(y, members);
            let (lift, drag) = pulls(&y, weights, time);
            for index in 0..members.len() {
                let member = usize::from(members[index]);
                velocity[member] =
                    velocity[member] + (lift[index] * (P::splat(1.0) - y[index]) - drag[index] * y[index]);
            }
        });
    }

    /// Brings the weights to the end of a step that reached `y`, and writes ds/dt there. A step of zero changes none.
    #[inline(always)]
    pub fn advance(&mut self, y: &[P], step: P, velocity: &mut [P]) -> Survey<P> {
        velocity.fill(P::splat(0.0));
        self.diagonal.fill(P::splat(0.0));
        let (velocity, diagonal) = (&mut velocity[..y.len()], &mut self.diagonal[..y.len()]);
        let mut faults = P::splat(0.0);
        for_each_group!(self, |members, weights| {
            let y = gather(y, members);
            let excess = advance_group(&y, weights, step) - P::splat(1.0);
            faults = faults + excess * excess;
            let (lift, drag) = pulls(&y, weights, P::splat(0.0));
            for index in 0..members.len() {
                let member = usize::from(members[index]);
                velocity[member] =
                    velocity[member] + (lift[index] * (P::splat(1.0) - y[index]) - drag[index] * y[index]);
                diagonal[member] = diagonal[member] + (lift[index] + drag[index]);
            }
        });
        let mut steepest = P::splat(0.0);
        for &entry in &*diagonal {
            steepest = steepest.max(entry);
        }
        Survey { faults, stiffness: steepest * P::splat(0.5) }
    }
}

#[inline(always)]
fn gather<P: Pack, const K: usize>(y: &[P], members: &[u16; K]) -> [P; K] {
    let mut values = [P::splat(0.0); K];
    for index in 0..K {
        values[index] = y[usize::from(members[index])];
    }
    values
}

/// The lift and the drag that a group puts on each of its variables.
#[inline(always)]
fn pulls<P: Pack, const K: usize>(y: &[P; K], weights: &[Weight<P>], time: P) -> ([P; K], [P; K]) {
    let (mut lift, mut drag) = ([P::splat(0.0); K], [P::splat(-0.0); K]);
    let (mut before, mut after) = (weights[0].after(time), P::splat(1.0));
    let mut clause = 1;
    for i in 0..K {
        lift[i] = before;
        before = before * ((P::splat(1.0) - y[i]) * (P::splat(1.0) - y[i]));
        for j in 0..K {
            if j < i {
                let weight = weights[clause].after(time);
                drag[i] = drag[i] + weight * (y[j] * y[j]);
                drag[j] = drag[j] + weight * (y[i] * y[i]);
                clause += 1;
            }
        }
    }
    for i in (0..K).rev() {
        lift[i] = lift[i] * after;
        after = after * ((P::splat(1.0) - y[i]) * (P::splat(1.0) - y[i]));
    }
    (lift, drag)
}

/// Advances a group's weights, and counts its true variables.
#[inline(always)]
fn advance_group<P: Pack, const K: usize>(y: &[P; K], weights: &mut [Weight<P>], step: P) -> P {
    let (mut none, mut count, mut clause) = (P::splat(1.0), P::splat(0.0), 1);
    for i in 0..K {
        none = none * (P::splat(1.0) - y[i]);
        count = count + P::splat(1.0).only_where(y[i], P::splat(0.5));
        for j in 0..K {
            if j < i {
                weights[clause].advance(step, y[i] * y[j]);
                clause += 1;
            }
        }
    }
    weights[0].advance(step, none);
    count
}

#[cfg(test)]
mod tests {
    use super::super::pack::Portable;
    use super::*;
    use crate::random::Random;

    #[test]
    fn the_velocity_is_that_of_the_published_equations() {
        let grid = "000000012000000003002300400001800005060070800000009000008500000900040500470006000";
        let formula = Formula::new(&grid.parse().unwrap());
        let mut random = Random::new(1);
        let s: Vec<f32> = formula.variables.iter().map(|_| 2.0 * random.unit() - 1.0).collect();

        let mut clauses: Vec<(f32, Vec<u16>)> = Vec::new();
        for group in (1..10).flat_map(|size| formula.groups[size].chunks(size)) {
            clauses.push((1.0, group.to_vec()));
            clauses.extend((0..group.len()).flat_map(|i| (0..i).map(move |j| (-1.0, vec![group[i], group[j]]))));
        }
        let time = 0.25;
        let mut expected = vec![0.0; s.len()];
        for (sign, members) in &clauses {
            let factor = |&member: &u16| (1.0 - sign * s[usize::from(member)]) / 2.0;
            let violation: f32 = members.iter().map(factor).product();
            for member in members {
                let others: f32 = members.iter().filter(|&other| other != member).map(factor).product();
                expected[usize::from(*member)] += (1.0 + time * violation) * sign * violation * others;
            }
        }

        let y: Vec<_> = s.iter().map(|s| Portable::splat((1.0 + s) / 2.0)).collect();
        let (mut system, mut velocity) = (System::new(&formula), y.clone());
        system.advance(&y, Portable::splat(0.0), &mut velocity);
        system.velocity(&y, Portable::splat(time), &mut velocity);
        for (found, expected) in velocity.iter().zip(expected) {
            assert!((found.lanes()[0] - expected).abs() < 1e-4, "{expected}");
        }
    }
}
