use fearless_simd::Level;

use super::*;

/// A synthetic crop that the network was not trained on, with its labels and PyTorch's answer.
struct Example {
    crop: Crop,
    digit: usize,
    kind: usize,
    probabilities: Vec<f32>,
}

/// `training/train.py` writes these with the weights: the crop, two bytes of labels, then the outputs.
fn examples() -> Vec<Example> {
    let (records, rest) = include_bytes!("digits.examples").as_chunks::<{ size_of::<Crop>() + 2 + 4 * OUTPUTS }>();
    assert!(records.len() >= 40 && rest.is_empty());
    let example = |record: &[u8]| {
        let (crop, rest) = record.split_first_chunk().unwrap();
        let probabilities = rest[2..].as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        Example { crop: *crop, digit: rest[0].into(), kind: rest[1].into(), probabilities }
    };
    records.iter().map(|record| example(record)).collect()
}

fn crops(examples: &[Example]) -> Vec<Crop> {
    examples.iter().map(|example| example.crop).collect()
}

fn kinds(scores: &CellScores) -> [f32; 5] {
    let KindScores { blank, printed, written, marks, foreign } = scores.kind;
    [blank, printed, written, marks, foreign]
}

fn likeliest(probabilities: &[f32]) -> usize {
    (0..probabilities.len()).max_by(|&a, &b| probabilities[a].total_cmp(&probabilities[b])).unwrap()
}

fn turned_clockwise(crop: &Crop) -> Crop {
    std::array::from_fn(|i| crop[(CROP_SIDE - 1 - i % CROP_SIDE) * CROP_SIDE + i / CROP_SIDE])
}

fn assert_mostly(examples: &[Example], crops: &[Crop], right: impl Fn(&Example, &CellScores) -> bool) {
    let count = examples.iter().zip(classify(crops)).filter(|(example, scores)| right(example, scores)).count();
    assert!(count * 100 >= examples.len() * 85, "only {count} of {} are right", examples.len());
}

#[test]
fn the_best_and_the_portable_kernel_agree_with_pytorch() {
    let examples = examples();
    let crops = crops(&examples);
    let fill = |index: usize, input: &mut [f32]| normalise(&crops[index], input);
    let portable = Network::parse_for(Level::baseline(), include_bytes!("digits.weights"), CROP_SIDE, OUTPUTS).unwrap();
    assert_eq!(portable.logits(crops.len(), &fill), NETWORK.logits(crops.len(), &fill));
    for (example, scores) in examples.iter().zip(classify(&crops)) {
        let ours = [&scores.digit[..], &kinds(&scores), &scores.turn].concat();
        for (ours, theirs) in ours.iter().zip(&example.probabilities) {
            // PyTorch does not round the activations. A quarter of a nat moves a probability by a sixteenth at most.
            assert!(
                (ours.ln() - theirs.ln()).abs() < 0.25 && (ours - theirs).abs() < 0.0625,
                "{ours} against {theirs}"
            );
        }
    }
}

#[test]
fn digits_and_kinds_are_read() {
    let examples = examples();
    assert_mostly(&examples, &crops(&examples), |example, scores| likeliest(&scores.digit) == example.digit);
    assert_mostly(&examples, &crops(&examples), |example, scores| likeliest(&kinds(scores)) == example.kind);
}

#[test]
fn a_negative_reads_the_same() {
    let examples: Vec<_> = examples().into_iter().filter(|example| example.digit > 0).collect();
    let negatives: Vec<_> = examples.iter().map(|example| example.crop.map(|grey| 255 - grey)).collect();
    assert_mostly(&examples, &negatives, |example, scores| likeliest(&scores.digit) == example.digit);
}

#[test]
fn turns_are_counted_clockwise() {
    // Some examples are barely legible any way up.
    let is_plain =
        |example: &Example| [2, 3, 4, 5, 7].contains(&example.digit) && example.probabilities[example.digit] > 0.95;
    let examples: Vec<_> = examples().into_iter().filter(is_plain).collect();
    assert!(examples.len() >= 10);
    let mut crops = crops(&examples);
    for turn in 0..4 {
        assert_mostly(&examples, &crops, |_, scores| likeliest(&scores.turn) == turn);
        crops = crops.iter().map(turned_clockwise).collect();
    }
}

#[test]
fn plain_paper_is_blank_and_says_nothing_of_the_turn() {
    for scores in classify(&[128, 200, 255].map(|grey| [grey; _])) {
        assert!(scores.digit[0] > 0.95 && scores.kind.blank > 0.5, "{scores:?}");
        assert!(scores.turn.iter().all(|share| (0.15..0.35).contains(share)), "{scores:?}");
    }
}

#[test]
fn the_harshest_crops_still_give_probabilities() {
    let stripes = std::array::from_fn(|i| if i % 3 == 0 { 255 } else { 0 });
    let speck = std::array::from_fn(|i| if i == 820 { 255 } else { 0 });
    for scores in classify(&[[0; _], stripes, speck]) {
        for head in [&scores.digit[..], &kinds(&scores), &scores.turn] {
            assert!((head.iter().sum::<f32>() - 1.0).abs() < 1e-4, "{scores:?}");
        }
    }
}

#[test]
fn a_crop_scores_the_same_in_any_company() {
    let crops = crops(&examples());
    let together = classify(&crops);
    for count in 0..8 {
        assert_eq!(classify(&crops[5..][..count]), together[5..][..count]);
    }
}

#[test]
fn weights_of_another_version_or_length_are_refused() {
    let weights = include_bytes!("digits.weights");
    let parse = |bytes: &[u8]| Network::parse(bytes, CROP_SIDE, OUTPUTS);
    assert!(Network::parse(weights, CROP_SIDE, OUTPUTS + 1).is_none());
    assert!(weights.len() < 600_000 && parse(weights).is_some());
    assert!(parse(&weights[..weights.len() - 1]).is_none());
    assert!(parse(&[&weights[..], &[0]].concat()).is_none());
    assert!(parse(&[b"SLNN\x02\0", &weights[6..]].concat()).is_none());
}
