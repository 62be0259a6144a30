use sudokulens::format::Parser;

use super::*;

#[test]
fn the_size_of_the_pieces_changes_nothing() {
    let text = format!(
        "Grille n° 1\r\n{}\r\n\r\n{LINE}\r\noops\r\n[\"{LINE}\",\r\n \"{}\"]",
        rows("·", " ").join("\r\n"),
        &LINE[1..]
    );
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let zero_after_ten_rows = format!("{}123456789\n\0", framed(&rows(".", ""), "@\n"));
    for file in [text.into_bytes(), wide, files::sample("progress.ss"), zero_after_ten_rows.into_bytes()] {
        for size in [1, 2, 3, 7, 82] {
            let mut parser = Parser::new();
            file.chunks(size).for_each(|piece| parser.push(piece));
            parser.finish();
            assert_eq!(std::iter::from_fn(|| parser.take()).collect::<Vec<_>>(), format::parse(&file));
        }
    }
}

#[test]
fn a_typed_puzzle_is_given_up_as_soon_as_it_is_whole() {
    let mut parser = Parser::new();
    for text in [LINE.to_owned(), rows(".", "").join("\n"), format!("[[{}]]", rows("0", ",").join("],\n["))] {
        for line in text.lines() {
            assert_eq!(parser.take(), None);
            parser.push(format!("{line}\n").as_bytes());
            parser.pause();
        }
        assert_eq!(parser.take(), Some(Ok(puzzle(LINE))));
    }
}

#[test]
fn a_pause_does_not_part_a_grid_from_its_moves() {
    let file = files::sample("progress.ss");
    let mut parser = Parser::new();
    for line in file.split_inclusive(|&byte| byte == b'\n') {
        parser.push(line);
        parser.pause();
    }
    parser.finish();
    assert_eq!(Vec::from_iter(parser.take()), format::parse(&file));
}

#[test]
fn long_arrays_and_unbroken_rows_stream() {
    for (opening, item) in [("{\"puzzles\": [\n", format!("\"{LINE}\",\n")), ("", framed(&rows("0", ""), "@\n"))] {
        let mut parser = Parser::new();
        parser.push(opening.as_bytes());
        parser.push(item.repeat(6_000).as_bytes());
        let early: Vec<_> = std::iter::from_fn(|| parser.take()).collect();
        assert!(early.len() > 4_000 && early.iter().all(|outcome| *outcome == Ok(puzzle(LINE))));
    }
}

#[test]
fn binary_input_stops_the_parser() {
    let mut parser = Parser::new();
    parser.push(&[0; 64]);
    assert!(parser.has_stopped());
}
