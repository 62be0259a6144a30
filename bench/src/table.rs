//! Results as Markdown tables, a row as soon as it is known.

pub fn heading(title: &str, columns: &[&str]) {
    println!("\n{title}\n");
    row(columns);
    println!("|{}", "---|".repeat(columns.len()));
}

pub fn row(cells: &[impl AsRef<str>]) {
    println!("| {} |", cells.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(" | "));
}

/// A number to three significant figures.
pub fn figure(number: f64) -> String {
    let places = (2.0 - number.log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{number:.places$}")
}

/// The text, marked if it is not what it should be.
pub fn judged(text: String, met: bool) -> String {
    if met { text } else { format!("{text} **missed**") }
}
