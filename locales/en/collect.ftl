## Bounds on new puzzles

flag-rating = A Sudoku Explainer rating or a range of them, such as 7.2, 7.0-8.5 or 9-
flag-clues = A number of clues or a range of them, such as 24 or 22-25
flag-pattern = Where the clues stand: 81 characters, with x or a digit for a clue and a dot for a blank
expected-ratings = a rating or a range of them, such as 7.2 or 7.0-8.5
expected-clues = a number of clues or a range of them, such as 24 or 22-25
expected-pattern = 81 characters, with x for a clue and a dot for a blank
generate-out-of-bounds = No puzzle can meet all of that. It takes 17 clues or more, some in two of every three lines of a band, and a pattern that has the symmetry. Ratings run from 1.0 to 11.9, and must suit the difficulty.

## Commands for setters and collectors

help-canonical = Give the one form that all the disguises of a puzzle share
help-filter = Keep the puzzles of a list that meet every condition
help-minimise = Take out the clues that a puzzle can spare
help-candidates = Show the digits that each cell has in some solution
examples-canonical = sudokulens canonical --format line puzzles.txt
examples-filter =
    sudokulens filter --rating 7.0-8.5 --clues 22-25 --format line puzzles.txt
    sudokulens filter --distinct --minimal old.txt new.txt -o all.txt
    sudokulens filter --needs x-wing --format csv table.csv
examples-minimise = sudokulens minimise --seed 3 puzzle.txt
examples-candidates = sudokulens candidates draft.txt
flag-minimal = Keep only puzzles with no clue to spare
flag-distinct = Drop a puzzle that is an earlier one, even in disguise
collect-no-sukaku = This command looks at givens alone, and this puzzle’s clues are its pencil marks. Add --marks notes to leave them out.
canonical-classic-only = Only classic puzzles have a canonical form, by which disguises are told.
filter-kept = Kept: { $kept } of { $all }.
minimised = { $count ->
        [0] No clue can be spared, so the puzzle keeps its { $left }.
        [one] One clue was taken out, which leaves { $left }. No other can be spared.
       *[other] { $count } clues were taken out, which leaves { $left }. No other can be spared.
    }
true-candidates = Each empty cell shows the digits that it has in some solution.
rating-opening = Up to the first digit it rates { $ep } (EP), and its first step { $ed } (ED).
