//! The real binary's `serve`, spoken to over loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;

const PUZZLE: &str = "000400092001059080000607000030000670006804500094000010000102000050980300210005000";
const SAMPLE: &[u8] = include_bytes!("../../assets/sample.jpg");
/// With the empty grid, work that only the time limit or its client's leaving can end.
const ENDLESS: &str = "count?limit=1000000000000000";

struct Server {
    process: Child,
    port: u16,
}

struct Answer {
    status: u16,
    head: String,
    body: Vec<u8>,
}

fn sudokulens(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudokulens"));
    command.args(arguments).args(["--lang", "en"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

impl Server {
    fn start() -> Self {
        let process = sudokulens(&["serve", "--port", "0", "--jobs", "2"]).spawn().unwrap();
        let mut server = Self { process, port: 0 };
        let mut url = String::new();
        BufReader::new(server.process.stdout.as_mut().unwrap()).read_line(&mut url).unwrap();
        server.port = url.strip_prefix("http://127.0.0.1:").unwrap().trim_end_matches(['/', '\n']).parse().unwrap();
        server
    }

    /// Sends a request, with `Host` and `Content-Length` unless the headers stand in for them.
    fn send(&self, line: &str, headers: &str, body: &[u8]) -> TcpStream {
        let mut head = format!("{line} HTTP/1.1\r\nConnection: close\r\n{headers}");
        if !headers.contains("Host:") {
            head += &format!("Host: 127.0.0.1:{}\r\n", self.port);
        }
        if !headers.contains("Content-Length:") && !headers.contains("chunked") {
            head += &format!("Content-Length: {}\r\n", body.len());
        }
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(&[head.as_bytes(), b"\r\n", body].concat()).unwrap();
        stream
    }

    fn request(&self, line: &str, headers: &str, body: &[u8]) -> Answer {
        let mut bytes = Vec::new();
        self.send(line, headers, body).read_to_end(&mut bytes).unwrap();
        let end = bytes.windows(4).position(|window| window == b"\r\n\r\n").unwrap();
        let head = String::from_utf8(bytes[..end].to_vec()).unwrap();
        Answer { status: head[9..12].parse().unwrap(), head, body: bytes.split_off(end + 4) }
    }

    fn get(&self, path: &str) -> Answer {
        self.request(&format!("GET {path}"), "", b"")
    }

    fn post(&self, command: &str, body: impl AsRef<[u8]>) -> Answer {
        self.request(&format!("POST /api/v1/{command}"), "", body.as_ref())
    }

    fn start_endless_work(&self) -> TcpStream {
        let client = self.send(&format!("POST /api/v1/{ENDLESS}"), "", &[b'0'; 81]);
        // Requests are taken in order, so by this answer the work has begun.
        assert_eq!(self.get("/").status, 200);
        client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Answer {
    fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    #[track_caller]
    fn refusal(&self, status: u16) -> String {
        assert_eq!(self.status, status, "{}", String::from_utf8_lossy(&self.body));
        assert_eq!([&self.json()[0]["source"], &self.json()[0]["status"]], ["upload", "error"]);
        self.json()[0]["error"]["message"].as_str().unwrap().to_owned()
    }
}

#[test]
fn every_command_answers_with_the_command_lines_record() {
    let server = Server::start();
    for command in ["solve", "read", "count", "explain", "hint", "check", "rate"] {
        let printed = sudokulens(&[command, PUZZLE, "--format", "json"]).output().unwrap().stdout;
        let mut expected: Value = serde_json::from_slice(&printed).unwrap();
        expected["source"] = "upload".into();
        let answer = server.post(command, PUZZLE);
        assert_eq!((answer.status, answer.json()), (200, Value::Array(vec![expected])), "{command}");
    }
    let made = server.post("generate?n=2&seed=1", "").json();
    assert_eq!([&made[0]["status"], &made[1]["status"], &made[2]], [&"unique".into(), &"unique".into(), &Value::Null]);
}

#[test]
fn any_kind_is_made_and_taken_back_but_another_size_only_on_request() {
    let server = Server::start();
    let made = server.post("generate?rules=killer,diagonal&size=4&seed=1", "").json()[0].clone();
    assert!(made["rules"]["cages"].is_array() && made["rules"]["diagonal"] == true, "{made}");
    assert_eq!(server.post("solve", made.to_string()).json()[0]["error"]["kind"], "other-size");
    let explained = &server.post("explain?size=any&layout", made.to_string()).json()[0];
    assert_eq!([&explained["rules"], &explained["finished"]], [&made["rules"], &true.into()]);
    assert!(explained["layout"]["combinations"][0][0].is_string());
}

#[test]
fn routes_are_kept() {
    let server = Server::start();
    let help = crate::binary::run(&["--help"]).out;
    let words = help.lines().filter_map(|line| line.split_whitespace().next().filter(|word| word.is_ascii()));
    let routes = words.filter(|word| server.post(word, PUZZLE).status == 200);
    crate::promises::keep("routes", routes.map(|command| format!("POST /api/v1/{command}")).collect());
}

#[test]
fn a_photo_is_read_and_cells_can_be_overruled() {
    let server = Server::start();
    assert_eq!(server.post("solve", SAMPLE).json()[0]["givens"], PUZZLE);
    let changed = server.post("read?set=r1c1%3D7&set=r1c4=0", SAMPLE).json();
    assert_eq!(changed[0]["givens"], format!("7000{}", &PUZZLE[4..]));
}

#[test]
fn only_a_body_with_no_puzzle_at_all_is_unprocessable() {
    let server = Server::start();
    for body in [&b""[..], b"not a puzzle", &[0xFF; 100], &SAMPLE[..300]] {
        assert_ne!(server.post("solve", body).refusal(422), "");
    }
    let mixed = server.post("solve", format!("{PUZZLE}\n{}\n11{}\n", &PUZZLE[1..], "0".repeat(79)));
    let statuses: Vec<_> = mixed.json().as_array().unwrap().iter().map(|record| record["status"].clone()).collect();
    assert_eq!((mixed.status, statuses), (200, ["unique", "error", "unsolvable"].map(Value::from).to_vec()));
}

#[test]
fn wrong_requests_are_refused_in_their_language() {
    let server = Server::start();
    assert!(server.post("solve?method=guess", PUZZLE).refusal(400).contains("guess"));
    assert!(server.post("guess?lang=fr", PUZZLE).refusal(404).contains("n’existe pas"));
    assert!(server.get("/api/v1/solve").refusal(405).contains("POST"));
    assert!(server.request("POST /", "", b"").refusal(405).contains("GET"));
    let form = "Content-Type: multipart/form-data; boundary=x\r\n";
    assert!(server.request("POST /api/v1/solve", form, b"--x").refusal(400).contains("--data-binary"));
    server.request("POST /live/outline?width=2&height=2", "", b"rgba").refusal(400);
}

#[test]
fn no_request_reaches_the_file_system() {
    let server = Server::start();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("puzzle.txt");
    for option in ["o", "output", "debug-dir"] {
        server.post(&format!("read?{option}={}", file.display()), SAMPLE).refusal(400);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    std::fs::write(&file, PUZZLE).unwrap();
    server.post("solve", file.to_str().unwrap()).refusal(422);
    for path in ["/Cargo.toml", "/../Cargo.toml", "/%2e%2e/Cargo.toml"] {
        server.get(path).refusal(404);
    }
}

#[test]
fn a_large_body_is_refused_however_it_is_sent() {
    let server = Server::start();
    let large = vec![b'0'; 81 << 20];
    assert!(server.post("solve", &large).refusal(413).contains("80 MiB"));
    server.request("POST /api/v1/solve", "Content-Length: 99999999999\r\n", b"").refusal(413);
    let chunked = [format!("{:x}\r\n", large.len()).as_bytes(), &large, b"\r\n0\r\n\r\n"].concat();
    server.request("POST /api/v1/solve", "Transfer-Encoding: chunked\r\n", &chunked).refusal(413);
}

#[test]
fn pixels_and_puzzles_are_limited() {
    let server = Server::start();
    let frame_header = SAMPLE.windows(2).position(|marker| matches!(marker, [0xFF, 0xC0 | 0xC2])).unwrap();
    let [baseline, progressive] = [0xC0, 0xC2];
    for (frame, side, limit) in [(progressive, 9_000_u16, "64"), (baseline, 17_000, "256")] {
        let mut giant = SAMPLE.to_vec();
        giant[frame_header + 1] = frame;
        giant[frame_header + 5..frame_header + 9].copy_from_slice(&[side.to_be_bytes(); 2].concat());
        let message = server.post("read", giant).refusal(422);
        assert!(message.contains(limit), "{message}");
    }

    let records = server.post("read", format!("{PUZZLE}\n").repeat(1500)).json();
    let [taken @ .., last] = &records.as_array().unwrap()[..] else { panic!("no records") };
    assert_eq!((taken.len(), &last["status"]), (1000, &"error".into()));
}

#[test]
fn other_sites_cannot_drive_it() {
    let server = Server::start();
    let solve = |headers: &str| server.request("POST /api/v1/solve", headers, PUZZLE.as_bytes()).status;
    for headers in [
        "Origin: https://other.example\r\n",
        "Origin: null\r\n",
        "Origin: http://127.0.0.1:1\r\n",
        "Origin: http://other.example\r\nX-Forwarded-Host: sudoku.example\r\n",
        "Sec-Fetch-Site: same-site\r\n",
        "Host: other.example\r\nOrigin: http://other.example\r\nSec-Fetch-Site: same-origin\r\n",
    ] {
        assert_eq!(solve(headers), 403, "{headers}");
    }
    assert_eq!(solve(&format!("Origin: http://127.0.0.1:{}\r\n", server.port)), 200);
    assert_eq!(solve("Origin: http://sudoku.example\r\nX-Forwarded-Host: sudoku.example\r\n"), 200);
    assert_eq!(server.request("GET /", "Sec-Fetch-Site: cross-site\r\n", b"").status, 200);
}

#[test]
fn the_page_is_embedded_under_a_strict_policy() {
    let server = Server::start();
    for (path, media_type) in
        [("/", "text/html"), ("/engine/index.js", "text/javascript"), ("/missing", "application/json")]
    {
        let head = server.get(path).head;
        assert!(head.contains(&format!("content-type: {media_type}")), "{head}");
        assert!(head.contains("content-security-policy: default-src 'none'") && !head.contains("unsafe"), "{head}");
    }
    assert_eq!(server.get("/sample.jpg").body, SAMPLE);
    assert_eq!(server.get("/messages/fr.json").json()["camera-close"], "Fermer");
}

#[test]
fn work_stops_when_its_client_leaves() {
    let server = Server::start();
    // Both workers are taken, for longer than a request may wait.
    drop([server.start_endless_work(), server.start_endless_work()]);
    assert_eq!(server.post(ENDLESS, PUZZLE).status, 200);
}

#[test]
fn overload_is_refused_while_the_page_and_quick_work_are_still_served() {
    let server = Server::start();
    let _working_and_waiting: Vec<_> = (0..2 + 32).map(|_| server.start_endless_work()).collect();
    let answer = server.post(ENDLESS, PUZZLE);
    assert!(answer.refusal(503).contains("busy") && answer.head.contains("retry-after"));
    assert_eq!(server.post("solve", PUZZLE).json()[0]["status"], "unique");
}

#[test]
fn a_busy_port_is_explained() {
    let server = Server::start();
    let second = sudokulens(&["serve", "--port", &server.port.to_string()]).output().unwrap();
    assert_eq!((second.status.code(), second.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&second.stderr).contains(&format!("Port {} is already in use", server.port)));
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_it_cleanly_and_no_upload_was_logged() {
    let mut server = Server::start();
    let _client = server.start_endless_work();
    server.post("solve", "private words").refusal(422);
    let interrupt = format!("kill -INT {}", server.process.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert_eq!(server.process.wait().unwrap().code(), Some(0));
    let notes = std::io::read_to_string(server.process.stderr.take().unwrap()).unwrap();
    assert!(notes.contains("Ctrl-C") && !notes.contains("private"), "{notes}");
}
