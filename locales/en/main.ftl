## Notation

cell = r{ $row }c{ $column }
list-and = { $items } and { $last }
list-or = { $items } or { $last }
thousands-separator = ,
decimal-separator = .

## Levels and scales

level-beginner = beginner
level-expert = expert
level-master = master
level-extreme = extreme
label-easy = easy
label-medium = medium
label-hard = hard
label-diabolical = diabolical
symmetry-none = none
symmetry-rotational = rotational
symmetry-quarter-turn = quarter turn
symmetry-mirror = mirror
symmetry-diagonal = diagonal
symmetry-full = full
method-fast = fast
method-backtrack = backtracking
band-easy = easy
band-medium = medium
band-hard = hard
band-ultra-hard = ultra-hard

## Results

unsolvable-clash = There is no solution: a digit stands twice in a row, column or box. The cells that clash are { $cells }.
unsolvable-remove-one = There is no solution, although no digits clash. { $count ->
        [one] Without the clue in { $cells } there would be one.
       *[other] Removing any one of these clues would make it solvable: { $cells }.
    }
unsolvable-remove-all = There is no solution, although no digits clash. More than one clue is wrong: removing { $cells } together would make it solvable.
solutions-exactly = { $count ->
        [one] There is exactly one solution.
       *[other] There are { $number } solutions.
    }
solutions-more-than = { $count ->
        [one] There is more than one solution.
       *[other] There are more than { $number } solutions.
    }
solutions-differ = They differ in { $count } cells, so a clue may be missing.
needs-unique = This takes a puzzle with just one solution.
maybe-misread = Compare the grid with the picture: a digit may have been misread or hidden.
mistakes = { $count ->
        [one] One entry is wrong: { $cells }.
       *[other] { $count } entries are wrong: { $cells }.
    }
mistakes-doubtful = { $count ->
        [one] The entry in { $cells } looks wrong, but it is hard to read.
       *[other] The entries in { $cells } look wrong, but they are hard to read.
    }
mistakes-unless-misread = { $count ->
        [one] As the puzzle was read, the entry in { $cells } looks wrong.
       *[other] As the puzzle was read, the entries in { $cells } look wrong.
    }
reading-pivotal = The solution depends on { $cells }, which may have been misread.
confirm-first = { $count ->
        [one] Confirm or correct it, then ask again.
       *[other] Confirm or correct them, then ask again.
    }
reading-outside = { $count ->
        [one] { $cells } is outside the picture.
       *[other] { $cells } are outside the picture.
    }
reading-covered = { $count ->
        [one] { $cells } seems to be covered.
       *[other] { $cells } seem to be covered.
    }
supply-unseen = Supply any clue that is printed there, or take the picture again.
check-unconfirmed = { $count ->
        [one] No mistake was found, but { $cells } could not be checked: it is hard to read.
       *[other] No mistake was found, but { $cells } could not be checked: they are hard to read.
    }
struck = { $count ->
        [one] The right digit is missing from the pencil marks of { $cells }.
       *[other] The right digits are missing from the pencil marks of { $cells }.
    }
mend-first = Put that right first, then ask again.
mended = The steps start from your grid with that rubbed out.
backtrack-stats = Backtracking made { $calls } calls and tried { $tried } digits.
backtrack-abandoned = Backtracking was stopped, since it could take years to try everything.
trace-clash = { $cell }: not { $digit }, as its { $house ->
        [row] row
        [column] column
       *[box] box
    } has one, in { $other }.
trace-place = { $cell }: { $digit } fits. Write it, and go on.
trace-undo = Nothing more fits. Back to { $cell }, and rub out its { $digit }.
trace-goes-on = The search goes on: add --events-from { $next } to see more.
check-complete = The grid is complete and correct. Well done!
check-nothing = There is no entry to check yet. The puzzle itself is sound: it has exactly one solution.
check-so-far = No mistake so far. { $left ->
        [one] One cell is left.
       *[other] { $left } cells are left.
    }
explained = { $count ->
        [one] Solved in one step, without guessing.
       *[other] Solved in { $count } steps, without guessing.
    }
stuck = The chosen techniques go no further, with { $left ->
        [one] one cell
       *[other] { $left } cells
    } still empty.
stuck-next = The simplest technique that would go on is “{ $name }”, from the { $level } level.
candidates-left = Candidates left
marks-candidates = The pencil marks were taken as all the candidates of their cells.
marks-notes = The pencil marks were taken as notes, which rule nothing out.
marks-clues = The pencil marks were taken as the clues of a Sukaku.
unsolvable-marks = No solution keeps to the pencil marks, and the clues alone have several.
step-technique-is = The technique to use: { $name }.
rating-words = { $label ->
        [easy] This puzzle is easy.
        [medium] This puzzle is of medium difficulty.
        [hard] This puzzle is hard.
       *[diabolical] This puzzle is diabolical.
    } Hardest technique needed: { $hardest }.
rating-full = The grid is already full, so there is nothing to rate.
rating-se = It rates { $se } on the Sudoku Explainer scale, which scores the hardest step: easy below 1.5, medium below 2.5, hard below 5.0, and diabolical up to about 12.
richter-value = On the Richter scale η is { $eta } (95% interval { $low } to { $high }): { $band }.
richter-provisional = On the Richter scale η is about { $eta } ({ $low } to { $high }; { $band }), but too few runs finished to be sure. Allow more time.
richter-lower-bound = On the Richter scale η is above { $low }, so at least { $band }: too few runs finished to say more. Allow more time.
richter-meaning = That scale measures how long an analogue solver wanders in chaos, and each unit is ten times longer: easy up to 1, medium up to 2, hard up to 3, then ultra-hard. Runs solved by time { $horizon }: { $solved } of { $runs }.

## Failures

no-grid = No Sudoku grid was found in this picture. Take it again from straight above, in even light, with the whole grid in view and in focus; or point out its four corners.
other-size = The grid in this picture is { $cells }×{ $cells }, but no Sudoku could be read in it. If it is one, from 4×4 to 16×16, take it again from closer, in even light and in focus.
unread-rules = This puzzle has rules that are not read, such as dots, lines, signs or shading, and its digits alone do not settle it. If those are only decoration, name its kind, as in --rules classic.
unread-rules-needless = This puzzle seems to have rules that are not read, such as dots, lines or signs. Its digits alone settle it.
other-rules = The puzzle in this picture seems to have rules that are not read, such as a KenKen's operators or a Futoshiki's signs. If it is a Sudoku, take it again with the whole grid in view and nothing on it.
no-such-puzzle = There is no puzzle { $wanted }: this input holds { $count }.
too-many-puzzles = One request may have { $most } puzzles at most.
stopped = The work was stopped before its end: it was cancelled, or ran out of time.
stopped-rating = The rating was stopped before its end. The puzzle rates at least { $se } on the Sudoku Explainer scale.
generate-contradictory = No puzzle of that difficulty needs that technique. Ask for one or the other.
generate-unsuited = Those techniques cannot finish a puzzle of that kind. They must include the one that it needs, a way to fill a cell and, for a killer, a way to use its sums. A technique for cages or regions needs those rules.
generate-classic-only = Only classic puzzles are made by rating, number of clues or pattern. Ask for a difficulty instead.
generate-too-small = No puzzle that hard was found on so small a grid. Ask for an easier one, or a larger size.
generate-no-boxes = A grid of size { $size } has no boxes. Ask for a jigsaw, or another size.
generate-no-such-kind = No such puzzle can be made: { $why }
generate-samurai = A samurai is made of 9×9 grids with boxes. It cannot be a jigsaw, or of another size.
generate-boxes = A box must have as many cells as the grid has digits, and a jigsaw has no boxes.
generate-short = The search ended with { $made } of { $wanted } { $wanted ->
        [one] puzzle
       *[other] puzzles
    } made. Allow more time, or ask for something less rare.

## Options

option-unknown-command = There is no command “{ $word }”.
option-unknown = There is no option “{ $word }”.
option-bad-value = The option “{ $option }” cannot be “{ $word }”. It takes { $expected }.
did-you-mean = Did you mean “{ $word }”?
expected-number = a whole number from { $least } to { $most }
expected-number-from = a whole number, { $least } or more
expected-switch = true or false
expected-to-digit = true, false or auto
expected-seconds = a number of seconds above 0
expected-overrule = a cell and a digit, such as r3c4=7 (r3c4=0 clears the cell)
expected-corners = the x and y of four corners in pixels, such as 10,10,590,12,595,600,8,590
