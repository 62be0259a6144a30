## Kinds of puzzle

kind-classic = classic
kind-diagonal = diagonal
kind-windoku = windoku
kind-jigsaw = jigsaw
kind-killer = killer
kind-samurai = samurai
kind-plain = { $size }×{ $size } Sudoku
kind-named = { $size }×{ $size } Sudoku: { $kinds }

## Why there is no solution, or more than one

unsolvable-clash-rules = There is no solution: a digit stands twice where the rules allow it once. The cells that clash are { $cells }.
unsolvable-cage-sum = There is no solution: the cage at { $cell } must make { $sum }, but { $count ->
        [one] one digit makes
       *[other] { $count } different digits make
    } { $least } to { $most }.
unsolvable-cage-digits = There is no solution: the cage at { $cell } cannot be filled, given its sum and the digits in and around it.
unsolvable-total = There is no solution: the cages add up to { $found }, but the digits of the whole grid make { $expected }.
unsolvable-house-total = There is no solution: the cages that fill { $house } add up to { $found }, but its digits make { $expected }.
unsolvable-cages = There is no solution, whatever the clues: { $count ->
        [one] the cage at { $cells } cannot make its sum.
       *[other] the cages at { $cells } cannot all make their sums.
    }
unsolvable-layout = There is no solution, whatever the clues and sums: no grid at all fits these shapes.
unique-as = Under the { $kinds } rules it has exactly one solution. If it is that kind of puzzle, add --rules { $ids }.
maybe-misread-rules = Compare the grid with the picture: a digit, a sum or a line may have been misread or hidden.

## Results

count-cut-short = The count was stopped there, before its end.
scales-classic-only = The Sudoku Explainer and Richter scales are for classic 9×9 puzzles only, so there is no number.

## Failures

size-other = This puzzle is { $size }×{ $size }, and not { $wanted }×{ $wanted }. To take it, add the option --size any.
size-samurai = This puzzle is a samurai, and not a single { $wanted }×{ $wanted } grid. To take it, add the option --size any.
rules-refused = Those rules cannot be had: { $problem }
rules-not-given = --rules says { $kind ->
        [jigsaw] jigsaw, but no regions were
        [killer] killer, but no cages were
       *[samurai] samurai, but five grids were not
    } found in the input.
set-no-cell = --set names { $cell }, which this puzzle does not have.
set-no-digit = --set puts too large a digit in { $cell }: this puzzle’s digits go up to { $size }.
set-no-cage = --set gives a sum for { $cell }, which is in no cage.
backtrack-classic-only = The classroom algorithm is for classic 9×9 puzzles only. Leave out --method backtrack.
batch-several = This row holds more than one puzzle.
batch-no-board = { $count } numbers fill no grid with boxes. A classic one has 81.
batch-no-digit = The number in { $cell } is none of this puzzle’s digits. A blank is 0.
batch-classic-only = Only a classic 9×9 puzzle can be disguised.
batch-other-answer = The answer is not a grid of its puzzle’s size.

## Options

expected-size = “any”, or a whole number from 4 to 16
expected-box = the rows and columns of a box of 4 to 16 cells, such as 2x3
flag-size = The size to accept or to make: 4 to 16, or any (default: any with --format grid, otherwise 9)
flag-rules = The kind of puzzle, where the input does not say or is misread, or the kind to make: { $choices }
flag-box = The rows and columns of a box, where the input does not say, such as 3x2
