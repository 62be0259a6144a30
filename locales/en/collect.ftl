## Bounds on new puzzles

flag-rating = A Sudoku Explainer rating or a range of them, such as 7.2, 7.0-8.5 or 9-
flag-clues = A number of givens or a range of them, such as 24 or 22-25
flag-pattern = Where the givens stand: 81 characters, with x or a digit for a given and a dot for a blank
expected-ratings = a rating or a range of them, such as 7.2 or 7.0-8.5
expected-clues = a number of givens or a range of them, such as 24 or 22-25
expected-pattern = 81 characters, with x for a given and a dot for a blank
generate-out-of-bounds = No puzzle can meet all of that. It takes 17 givens or more, some in two of every three lines of a band, and a pattern that has the symmetry. Ratings run from 1.0 to 11.9, and must suit the difficulty.
