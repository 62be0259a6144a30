//! A Richter rating as SVG: the survival curve with its fit, above one trajectory's chaos.

use super::svg::escape;
use crate::Digit;
use crate::rate::Richter;
use crate::wording::Messages;

const WIDTH: f64 = 760.0;
const HEIGHT: f64 = 700.0;
const LEFT: f64 = 76.0;
const RIGHT: f64 = WIDTH - 24.0;
const INK: &str = "#18181c";
const MUTED: &str = "#606068";
const MEASURED: &str = "#104ac8";
const FITTED: &str = "#cc1820";
const DIGIT_COLOURS: [&str; 9] =
    ["#332288", "#56b4e9", "#009e73", "#117733", "#999933", "#e69f00", "#d55e00", "#882255", "#cc79a7"];

/// A whole SVG file.
pub(crate) fn richter(rating: &Richter, messages: &Messages) -> String {
    let band = ("band", messages.text(&format!("band-{}", rating.band.id())).into());
    let title = match rating.eta {
        Some(eta) => {
            let [eta, margin] = [eta, eta - rating.low].map(|number| messages.decimal(number, 2).into());
            let variables = [("eta", eta), ("margin", margin), band];
            messages.say(if rating.is_provisional() { "plot-provisional" } else { "plot-title" }, &variables)
        }
        None => messages.say("plot-lower-bound", &[("eta", messages.decimal(rating.low, 2).into()), band]),
    };
    let runs = [
        ("solved", messages.number(rating.solved()).into()),
        ("trajectories", messages.number(rating.trajectories).into()),
        ("horizon", messages.decimal(Richter::HORIZON, 0).into()),
    ];
    let parts = [
        text([LEFT, 34.0], r#"font-size="20" font-weight="bold""#, &title),
        text([LEFT, 56.0], &format!(r#"fill="{MUTED}""#), &messages.say("plot-runs", &runs)),
        survival(rating, messages),
        trajectory(rating, messages),
    ];
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{WIDTH}\" height=\"{HEIGHT}\" \
         viewBox=\"0 0 {WIDTH} {HEIGHT}\" font-family=\"Helvetica, Arial, sans-serif\" font-size=\"13\" fill=\"{INK}\">\
         <title>{}</title><rect width=\"{WIDTH}\" height=\"{HEIGHT}\" fill=\"#fff\"/>{}</svg>\n",
        escape(&title),
        parts.concat()
    )
}

/// The share of trajectories still unsolved, on a logarithmic scale, where the fit is a straight line.
fn survival(rating: &Richter, messages: &Messages) -> String {
    let (all, unsolved) = (rating.trajectories as f64, rating.trajectories - rating.solved());
    let end = rating.solve_times.last().copied().filter(|_| unsolved == 0).unwrap_or(Richter::HORIZON);
    let lowest = (0.995 * unsolved.max(1) as f64 / all).log10();
    let panel = Panel { top: 104.0, bottom: 334.0, end: end.max(1.0), range: [1.1 * lowest, -0.05 * lowest] };

    let mut steps = vec![(0.0, 0.0)];
    for (solved, &time) in rating.solve_times.iter().enumerate() {
        steps.extend([0.0, 1.0].map(|more| (time, ((all - solved as f64 - more) / all).log10().max(panel.range[0]))));
    }
    steps.extend(steps.last().map(|&(_, share)| (end, share)));

    let percent = |share: f64, places| {
        let number = messages.decimal(100.0 * share, places);
        (share.log10(), messages.say("plot-percent", &[("number", number.into())]))
    };
    let ticks: Vec<_> = if lowest < -0.7 {
        let shares = (0..7_u8).flat_map(|decade| [1.0, 0.3].map(|first| first / 10_f64.powi(decade.into())));
        shares.map(|share| percent(share, (-share.log10() - 2.001).ceil().max(0.0) as usize)).collect()
    } else {
        let step = round_step(1.0 - 10_f64.powf(panel.range[0]));
        (0..10).map(|index| percent(1.0 - f64::from(index) * step, decimal_places(100.0 * step))).collect()
    };

    let mut svg = panel.frame(&messages.text("plot-survival"), &ticks, messages);
    svg += &panel.curve(steps, &format!(r#"stroke="{MEASURED}" stroke-width="2""#));
    svg += &key([RIGHT - 230.0, panel.top - 12.0], MEASURED, &messages.text("plot-measured"));
    if let Some(fit) = rating.fit {
        let (start, slope) = (fit.surviving.log10(), fit.escape_rate * std::f64::consts::LOG10_E);
        let until = panel.end.min(fit.from + (start - panel.range[0]) / slope);
        let line = [fit.from, until].map(|time| (time, start - slope * (time - fit.from)));
        svg += &panel.curve(line, &format!(r#"stroke="{FITTED}" stroke-width="2" stroke-dasharray="7 4""#));
        svg += &key([RIGHT - 140.0, panel.top - 12.0], FITTED, &messages.text("plot-fit"));
    }
    svg
}

/// A line for each candidate of one box, coloured by its digit.
fn trajectory(rating: &Richter, messages: &Messages) -> String {
    let trace = &rating.trace;
    let end = trace.samples.last().map_or(0.0, |last| last.time);
    let panel = Panel { top: 420.0, bottom: 650.0, end: end.max(1.0), range: [-1.05, 1.05] };
    let ticks = [(1.0, messages.text("plot-true")), (0.0, String::new()), (-1.0, messages.text("plot-false"))];
    let id = if trace.solved { "plot-trace-solved" } else { "plot-trace-unsolved" };
    let mut svg = panel.frame(&messages.say(id, &[("box", trace.house.number().into())]), &ticks, messages);
    for (index, candidate) in trace.candidates.iter().enumerate() {
        let points = trace.samples.iter().map(|sample| (sample.time, f64::from(sample.spins[index])));
        svg += &panel.curve(points, &format!(r#"stroke="{}""#, DIGIT_COLOURS[candidate.digit.index()]));
    }
    let digits: Vec<_> = Digit::all().filter(|&digit| trace.candidates.iter().any(|one| one.digit == digit)).collect();
    for (place, digit) in digits.iter().rev().enumerate() {
        let left = RIGHT - 26.0 - 32.0 * place as f64;
        svg += &key([left, panel.bottom + 38.0], DIGIT_COLOURS[digit.index()], &digit.to_string());
    }
    svg
}

/// A plot of values within `range` against times from 0 to `end`.
struct Panel {
    top: f64,
    bottom: f64,
    end: f64,
    range: [f64; 2],
}

impl Panel {
    fn point(&self, (time, value): (f64, f64)) -> [f64; 2] {
        let [low, high] = self.range;
        [LEFT + (RIGHT - LEFT) * time / self.end, self.top + (self.bottom - self.top) * (high - value) / (high - low)]
    }

    /// The heading, the rules and the labels of both axes. Ticks outside the range are left out.
    fn frame(&self, heading: &str, ticks: &[(f64, String)], messages: &Messages) -> String {
        let (rule, [low, high]) = (r##"stroke="#e2e2e6""##, self.range);
        let label = |anchor: &str| format!(r#"text-anchor="{anchor}" fill="{MUTED}""#);
        let mut svg = text([LEFT, self.top - 12.0], r#"font-weight="bold""#, heading);
        for (value, words) in ticks.iter().filter(|(value, _)| (low..=high).contains(value)) {
            svg += &self.curve([(0.0, *value), (self.end, *value)], rule);
            svg += &text([LEFT - 8.0, self.point((0.0, *value))[1] + 4.5], &label("end"), words);
        }
        let step = round_step(self.end);
        for time in (0..).map(|index| f64::from(index) * step).take_while(|&time| time <= self.end) {
            let words = messages.decimal(time, decimal_places(step));
            svg += &self.curve([(time, low), (time, high)], rule);
            svg += &text([self.point((time, low))[0], self.bottom + 18.0], &label("middle"), &words);
        }
        svg += &self.curve([(0.0, high), (0.0, low), (self.end, low)], &format!(r#"stroke="{MUTED}""#));
        svg + &text([LEFT, self.bottom + 38.0], &label("start"), &messages.text("plot-time"))
    }

    /// A line through the points, less those too near the one before to show.
    fn curve(&self, points: impl IntoIterator<Item = (f64, f64)>, style: &str) -> String {
        let mut points: Vec<_> = points.into_iter().map(|point| self.point(point)).collect();
        points.dedup_by(|[x, y], [kept_x, kept_y]| (*x - *kept_x).hypot(*y - *kept_y) < 0.9);
        let points: Vec<_> = points.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect();
        format!(r#"<polyline points="{}" fill="none" stroke-linejoin="round" {style}/>"#, points.join(" "))
    }
}

/// A round step that cuts `span` into three to eight parts.
fn round_step(span: f64) -> f64 {
    let power = 10_f64.powf((span / 8.0).log10().floor());
    [1.0, 2.0, 5.0].map(|factor| factor * power).into_iter().find(|step| 8.0 * step >= span).unwrap_or(10.0 * power)
}

fn decimal_places(step: f64) -> usize {
    (-step.log10() - 0.001).ceil().max(0.0) as usize
}

fn text([x, y]: [f64; 2], style: &str, words: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" {style}>{}</text>"#, escape(words))
}

/// An entry of a legend: a dash of colour, then its name.
fn key([x, y]: [f64; 2], colour: &str, name: &str) -> String {
    let dash = format!(r#"<path d="M{x} {}h14" stroke="{colour}" stroke-width="3"/>"#, y - 4.5);
    dash + &text([x + 17.0, y], "", name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Control;
    use crate::rate::{self, RichterOptions};
    use crate::wording::Lang;

    const MEDIUM: &str = "000400092001059080000607000030000670006804500094000010000102000050980300210005000";
    const PLATINUM_BLONDE: &str = "000000012000000003002300400001800005060070800000009000008500000900040500470006000";

    fn plot(grid: &str, max_trajectories: u64, lang: Lang) -> String {
        let options = RichterOptions { max_trajectories, ..Default::default() };
        let rating = rate::richter(&grid.parse().unwrap(), &options, &Control::new()).unwrap();
        let svg = richter(&rating, &Messages::new(lang));
        for points in svg.split("points=\"").skip(1).map(|rest| rest.split('"').next().unwrap()) {
            for (x, y) in points.split(' ').map(|point| point.split_once(',').unwrap()) {
                assert!((LEFT..=RIGHT).contains(&x.parse().unwrap()) && (0.0..HEIGHT).contains(&y.parse().unwrap()));
            }
        }
        svg
    }

    #[test]
    fn a_rating_is_drawn_with_its_fit_in_either_language() {
        let (english, french) = (plot(MEDIUM, 64, Lang::English), plot(MEDIUM, 8, Lang::French));
        assert!(english.contains("η = 1.") && english.contains("stroke-dasharray") && english.contains("64 of 64"));
        assert!(french.contains("provisoire") && french.contains("faux"));
    }

    #[test]
    fn a_lower_bound_has_no_fit() {
        let svg = plot(PLATINUM_BLONDE, 8, Lang::English);
        assert!(svg.contains("η &gt; 2.30") && !svg.contains("stroke-dasharray"));
    }

    #[test]
    fn a_full_grid_stays_within_the_page() {
        let full = crate::solve::first_solution(&MEDIUM.parse().unwrap()).unwrap();
        assert!(plot(&full.to_string(), 16, Lang::English).contains("η = 0.00"));
    }
}
