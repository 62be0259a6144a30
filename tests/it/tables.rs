//! `--format csv`.

use crate::binary::{MEDIUM, SOLUTION, run, run_with_input};

fn table(command: &str, input: &str) -> Vec<String> {
    run_with_input(&[command, "--format", "csv"], input.as_bytes()).out.lines().map(str::to_owned).collect()
}

#[test]
fn a_table_keeps_its_columns_and_its_bad_rows() {
    let input = format!("id,puzzle,note\n1,{MEDIUM},\"Monday, easy\"\n2,{},short\n3,{MEDIUM},\n", &MEDIUM[1..]);
    let rows = table("solve", &input);
    assert_eq!(rows[0], "id,puzzle,note,status,clues,solution,mistakes,error,message");
    assert_eq!(rows[1], format!("1,{MEDIUM},\"Monday, easy\",unique,28,{SOLUTION},,,"));
    assert!(rows[2].starts_with(&format!("2,{},short,error,,,,bad-puzzle,", &MEDIUM[1..])), "{}", rows[2]);
    assert_eq!(rows.last().unwrap(), &format!("3,{MEDIUM},,unique,28,{SOLUTION},,,"));
}

#[test]
fn a_plain_list_gets_columns_that_name_its_puzzles() {
    let rows = table("rate", &format!("{MEDIUM}\n"));
    assert_eq!(rows[0], "source,index,givens,rules,doubtful,status,clues,se,label,hardest,ep,ed,error,message");
    assert!(rows[1].starts_with(&format!("-,1,{MEDIUM},,,unique,28,1.2,easy,hidden-single,1.")), "{}", rows[1]);
}

#[test]
fn formulas_stay_text_and_numbers_stay_numbers() {
    let rows = table("count", &format!("puzzle,=a,b,c,d\n{MEDIUM},=1+1,@x,-2+3,-1.5\n"));
    assert!(rows[0].starts_with("puzzle,'=a,b,"), "{}", rows[0]);
    assert!(rows[1].starts_with(&format!("{MEDIUM},'=1+1,'@x,'-2+3,-1.5,unique,28,1,true,")), "{}", rows[1]);
}

#[test]
fn a_csv_file_gets_the_table_or_a_pointer_to_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out.csv");
    let solve = |format| run(&[MEDIUM, MEDIUM, "--format", format, "-o", file.to_str().unwrap()]);
    assert!(solve("line").err.contains("--format csv"));
    let tabled = solve("csv");
    assert_eq!((tabled.out.lines().count(), tabled.err.contains("--format")), (3, false));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), tabled.out);
}

#[test]
fn a_rows_second_grid_is_checked_and_may_not_change_a_given() {
    let answers = [SOLUTION.to_owned(), format!("67{}", &SOLUTION[2..]), format!("7659{}", &SOLUTION[4..])];
    let input =
        answers.iter().fold("puzzle,answer\n".to_owned(), |table, answer| format!("{table}{MEDIUM},{answer}\n"));
    let checked = run_with_input(&["check", "--format", "line"], input.as_bytes());
    assert_eq!((checked.status, checked.out.as_str()), (1, "complete\n! mistakes r1c1 r1c2\n! mistakes r1c4\n"));
    let records = run_with_input(&["check", "--format", "json"], input.as_bytes()).records();
    assert_eq!(records[2]["mistakes"], serde_json::json!([{"cell": "r1c4", "entered": 9}]));
}
