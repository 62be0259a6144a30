//! Solving a large photo against merely decoding it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use sudokulens::Grid;

use crate::Setup;
use crate::process::{Cost, Measured};
use crate::table::{self, figure};

/// The hidden command that is the yardstick.
pub const DECODE: &str = "decode";

pub fn run(setup: &Setup, binary: &Path) -> Result<()> {
    let folder = setup.data.join("pictures/pencil-check");
    let labels = std::fs::read_to_string(folder.join("labels.tsv"));
    let labels = labels.with_context(|| format!("{} (see --data)", folder.display()))?;
    let names = labels.lines().filter(|line| line.contains("full-size")).filter_map(|line| line.split('\t').next());
    table::heading(
        "Photos: processor time of the whole process",
        &["Photo", "Megapixels", "Full decode", "`solve`", "Ratio", "Peak memory"],
    );
    for name in names.filter(|name| name.contains(&setup.only)) {
        let (photo, output, report) = (folder.join(name), setup.scratch("output"), setup.scratch("cost"));
        let (mut decoding, mut solving) = (Cost::UNKNOWN, Cost::UNKNOWN);
        for _ in 0..3 * setup.rounds {
            decoding.merge(Measured::new(&std::env::current_exe()?, &[&DECODE, &photo], report.clone())?.run(&output)?);
            solving
                .merge(Measured::new(binary, &[&"solve", &"--format", &"line", &photo], report.clone())?.run(&output)?);
            let solution: Grid = std::fs::read_to_string(&output)?.lines().next().unwrap_or_default().parse()?;
            ensure!(solution.filled().len() == 81 && solution.clashes().is_empty(), "{name} was not solved");
        }
        let (width, height) = image::image_dimensions(&photo)?;
        let ratio = solving.processor_seconds / decoding.processor_seconds;
        table::row(&[
            name.into(),
            format!("{:.1}", f64::from(width) * f64::from(height) / 1e6),
            format!("{} ms", figure(1e3 * decoding.processor_seconds)),
            format!("{} ms", figure(1e3 * solving.processor_seconds)),
            format!("{ratio:.2}×"),
            format!("{} MB", figure(solving.peak_megabytes)),
        ]);
    }
    Ok(())
}

pub fn decode(photo: &Path) -> Result<()> {
    std::hint::black_box(image::open(photo)?);
    Ok(())
}
