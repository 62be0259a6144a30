//! How the reader stands up to spoilt pictures. Those it misreads are left in `target/tmp/stress`.

use std::fs;
use std::path::Path;

use super::damage::Damage::{self, Blur, Crop, Darken, Noise, Recompress, Rotate, Shrink, Tilt};
use super::damage::Subject;
use super::labels::{Sample, Score, Verdict, folder, read_pixels};

/// One picture in every `stride` of those that the model never learnt from, at no more than 44 pixels a cell.
fn subjects(stride: usize) -> Vec<(Sample, Subject)> {
    let samples = ["creased", "wild", "pencil-check"].into_iter().flat_map(folder).step_by(stride);
    let subject = |sample: Sample| {
        let pixels = sample.pixels();
        let corners = read_pixels(&pixels)?.corners();
        Some((sample, Subject { pixels, corners }.shrunk_to(44.0)))
    };
    samples.filter_map(subject).collect()
}

fn score(subjects: &[(Sample, Subject)], damage: Damage) -> Score {
    let misread = Path::new(env!("CARGO_TARGET_TMPDIR")).join("stress");
    fs::create_dir_all(&misread).unwrap();
    let mut score = Score::default();
    for (sample, subject) in subjects {
        let pixels = subject.spoilt_by(damage);
        let verdict = Verdict::of(read_pixels(&pixels).as_ref(), sample);
        if !verdict.solved {
            pixels.save(misread.join(format!("{damage:?}-{}.bmp", sample.name))).unwrap();
        }
        score.add(verdict);
    }
    let Score { pictures, solved, exact, misled, .. } = score;
    println!("{:16} of {pictures}: {solved:3} solved {exact:3} exact {misled} misled", format!("{damage:?}"));
    score
}

#[test]
fn moderate_damage_is_shrugged_off() {
    let subjects = subjects(13);
    assert_eq!(subjects.len(), 12);
    for damage in [Rotate(135.0), Tilt(0.7), Shrink(20.0), Recompress(25), Darken(0.25), Crop(0.0)] {
        let score = score(&subjects, damage);
        assert!(score.solved >= 11 && score.misled == 0, "{damage:?}: {score:?}");
    }
}

#[test]
#[ignore = "takes minutes; prints the table in docs/reading.md"]
fn ruinous_damage_never_misleads() {
    let subjects = subjects(3);
    let damages = [
        &[Damage::None][..],
        &[20.0, 45.0, 100.0, 180.0].map(Rotate),
        &[0.7, 0.5, 0.35].map(Tilt),
        &[20.0, 16.0, 13.0, 10.0].map(Shrink),
        &[25, 10, 5].map(Recompress),
        &[0.25, 0.1, 0.05].map(Darken),
        &[0.04, 0.06, 0.08].map(Blur),
        &[10.0, 20.0, 35.0].map(Noise),
        &[0.0, 0.2, 0.4].map(Crop),
    ];
    let misled: usize = damages.concat().into_iter().map(|damage| score(&subjects, damage).misled).sum();
    assert_eq!(misled, 0);
}
