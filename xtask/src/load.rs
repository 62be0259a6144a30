//! `cargo xtask load`: a fixed amount of work from many clients at once, against a server of its own on loopback.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, bail, ensure};
use image::codecs::jpeg::JpegEncoder;
use image::{RgbImage, imageops};
use serde_json::Value;

const CLIENTS: usize = 16;
const MEMORY_LIMIT: u64 = 1_000_000_000;
const PATIENCE: Duration = Duration::from_secs(120);
const SAMPLE_GIVENS: &str = "000400092001059080000607000030000670006804500094000010000102000050980300210005000";

struct Case {
    name: &'static str,
    query: &'static str,
    body: Vec<u8>,
    /// The status when the server is not too busy for it.
    status: u16,
}

struct Server {
    process: Child,
    port: u16,
}

pub fn run(root: &Path, binary: &Path) -> Result<()> {
    let server = Server::start(binary)?;
    let photo = photo(&root.join("assets/sample.jpg"))?;
    let bad = bad_cases(&photo)?;
    let good = Case { name: "12 MP photo", query: "", body: photo, status: 200 };
    let round: Vec<_> = bad.iter().flat_map(|case| [&good, case]).collect();

    let start = Instant::now();
    let client = |number: usize| -> Result<Vec<_>> {
        let cases = round.iter().cycle().skip(number).take(round.len());
        cases.map(|case| Ok((case.name, ask(server.port, case).context(case.name)?))).collect()
    };
    let outcomes: Vec<_> = thread::scope(|scope| {
        let clients: Vec<_> = (0..CLIENTS).map(|number| scope.spawn(move || client(number))).collect();
        clients.into_iter().map(|client| client.join().expect("a client panicked")).collect::<Result<_>>()
    })?;
    let seconds = start.elapsed().as_secs_f64();

    let mut tally = BTreeMap::new();
    for &outcome in outcomes.iter().flatten() {
        *tally.entry(outcome).or_insert(0) += 1;
    }
    for ((name, status), count) in &tally {
        println!("{count:4} × {status} {name}");
    }
    let peak = server.peak_memory()?;
    let (requests, megabytes) = (CLIENTS * round.len(), good.body.len() as f64 / 1e6);
    println!("{requests} requests in {seconds:.1} s; photo {megabytes:.1} MB; peak memory {} MB", peak / 1_000_000);
    ensure!(tally.contains_key(&(good.name, 200)), "every photo was refused");
    ensure!(ask(server.port, &good)? == 200, "the server stays busy after the load");
    ensure!(peak < MEMORY_LIMIT, "the server took more than {MEMORY_LIMIT} bytes");
    Ok(())
}

/// The sample at 12 megapixels, with a sensor's grain so that it weighs what a phone's photo does.
fn photo(sample: &Path) -> Result<Vec<u8>> {
    let sample = image::open(sample)?.into_rgb8();
    let scale = (12e6 / f64::from(sample.width() * sample.height())).sqrt();
    let [width, height] = [sample.width(), sample.height()].map(|side| (f64::from(side) * scale).ceil() as u32);
    let mut large = imageops::resize(&sample, width, height, imageops::Nearest);
    let mut state = 1_u32;
    for pixel in large.pixels_mut() {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        pixel.0 = pixel.0.map(|shade| shade.saturating_sub((state >> 28) as u8));
    }
    jpeg(&large)
}

fn jpeg(picture: &RgbImage) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, 90).encode_image(picture)?;
    Ok(bytes)
}

fn bad_cases(photo: &[u8]) -> Result<Vec<Case>> {
    let blank = jpeg(&RgbImage::from_pixel(640, 480, [200; 3].into()))?;
    let mut giant = blank.clone();
    let frame_header = giant.windows(2).position(|marker| marker == [0xFF, 0xC0]).context("no frame header")?;
    giant[frame_header + 5..frame_header + 9].fill(0xF0);
    let case = |name, body, status| Case { name, query: "", body, status };
    Ok(vec![
        case("empty body", Vec::new(), 422),
        case("noise", photo[photo.len() / 2..].to_vec(), 422),
        case("photo cut short", photo[..2000].to_vec(), 422),
        case("picture of nothing", blank, 422),
        case("header of 3,800 MP", giant, 422),
        case("body of 81 MiB", vec![b'0'; 81 << 20], 413),
        Case { name: "wrong option", query: "?method=guess", body: photo.to_vec(), status: 400 },
    ])
}

/// The status, if the answer is the right one or a refusal that says why.
fn ask(port: u16, case: &Case) -> Result<u16> {
    let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let Case { query, body, .. } = case;
    let headers = format!("Host: localhost\r\nConnection: close\r\nContent-Length: {}", body.len());
    stream.write_all(format!("POST /api/v1/solve{query} HTTP/1.1\r\n{headers}\r\n\r\n").as_bytes())?;
    stream.write_all(body)?;
    let mut answer = String::new();
    stream.read_to_string(&mut answer)?;

    let (head, json) = answer.split_once("\r\n\r\n").context("no answer")?;
    let status: u16 = head.split(' ').nth(1).context("no status")?.parse()?;
    let record = &serde_json::from_str::<Value>(json)?[0];
    let right = match status {
        200 => record["givens"] == SAMPLE_GIVENS && record["solution"].as_str().is_some_and(solves_sample),
        _ => record["error"]["message"].as_str().is_some_and(|message| !message.is_empty()),
    };
    ensure!(right && (status == case.status || status == 503), "wrong answer: {answer}");
    Ok(status)
}

fn solves_sample(solution: &str) -> bool {
    let digits = solution.as_bytes();
    let share_a_house =
        |a: usize, b: usize| a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3);
    digits.len() == 81
        && SAMPLE_GIVENS
            .bytes()
            .zip(digits)
            .all(|(given, &digit)| matches!(digit, b'1'..=b'9') && [b'0', digit].contains(&given))
        && (0..81).all(|a| (0..a).all(|b| digits[a] != digits[b] || !share_a_house(a, b)))
}

impl Server {
    fn start(binary: &Path) -> Result<Self> {
        let process = Command::new(binary)
            .args(["serve", "--host", "127.0.0.1", "--port", "0"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot run {}; `cargo build --release` makes it", binary.display()))?;
        let mut server = Self { process, port: 0 };
        let mut url = String::new();
        BufReader::new(server.process.stdout.as_mut().context("no output")?).read_line(&mut url)?;
        let Some((_, port)) = url.trim().trim_end_matches('/').rsplit_once(':') else { bail!("it did not start") };
        server.port = port.parse()?;
        Ok(server)
    }

    fn peak_memory(&self) -> Result<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).context("this needs Linux")?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("the server has ended")?;
        Ok(peak.trim_end_matches("kB").trim().parse::<u64>()? * 1024)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
