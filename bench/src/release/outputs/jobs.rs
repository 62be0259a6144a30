//! What both builds are asked to do.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::Setup;

pub struct Job {
    pub name: String,
    /// The arguments of each run of the binary.
    pub runs: Vec<Vec<String>>,
}

pub fn all(setup: &Setup) -> Result<Vec<Job>> {
    let mut jobs = Vec::new();
    for folder in sorted_entries(&setup.data.join("pictures"))?.iter().filter(|path| path.is_dir()) {
        let pictures = sorted_entries(folder)?.into_iter().filter(|path| path.extension() != Some("tsv".as_ref()));
        jobs.push(Job {
            name: format!("pictures {}", folder.file_name().unwrap_or_default().display()),
            runs: pictures.map(|picture| arguments("solve --format json", Some(&picture))).collect(),
        });
    }
    let mut single = |name: &str, words: &str, input: Option<&Path>| {
        jobs.push(Job { name: name.to_owned(), runs: vec![arguments(words, input)] });
    };
    let [easy, hard, hardest] =
        [("17clue", 200), ("top1465", 15), ("hardest1106", 125)].map(|(list, every)| sample(setup, list, every));
    let (easy, hard, hardest) = (easy?, hard?, hardest?);
    single("explain 17clue", "explain --format json", Some(&easy));
    single("explain top1465", "explain --format json", Some(&hard));
    single("explain hardest1106", "explain --format json", Some(&hardest));
    single("explain in French", "explain --lang fr", Some(&hard));
    single("hint", "hint --format json", Some(&easy));
    single("every hint", "hint --all --level master --format json", Some(&sample(setup, "top1465", 300)?));
    single("rate 17clue", "rate --format json", Some(&sample(setup, "17clue", 25)?));
    single("rate top1465", "rate --format json", Some(&sample(setup, "top1465", 5)?));
    single("generate any", "generate --seed 1 -n 2000 --format json", None);
    single("generate hard", "generate --seed 2 -n 40 --difficulty hard --symmetry --format json", None);
    single("generate x-wing", "generate --seed 3 -n 5 --needs x-wing --format json", None);
    Ok(jobs)
}

fn arguments(words: &str, input: Option<&Path>) -> Vec<String> {
    words.split(' ').map(str::to_owned).chain(input.map(|path| path.display().to_string())).collect()
}

/// A file of every `every`th puzzle of a list.
fn sample(setup: &Setup, list: &str, every: usize) -> Result<PathBuf> {
    let text = std::fs::read_to_string(setup.data.join(format!("puzzles/{list}.txt")))?;
    let file = setup.scratch(&format!("{list}-{every}"));
    std::fs::write(&file, text.lines().step_by(every).flat_map(|line| [line, "\n"]).collect::<String>())?;
    Ok(file)
}

fn sorted_entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir().with_context(|| format!("{} (see --data)", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
