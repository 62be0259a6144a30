## Every screen

web-back = Back
web-new = New
web-cancel = Cancel
web-dismiss = Dismiss
web-previous = Previous
web-next = Next
web-page = Page
web-page-range = { $first } to { $last } of { $count }
web-size = Size
web-kind-classic = classic
web-kind-killer = killer
web-kind-jigsaw = jigsaw
web-kind-diagonal = diagonal
web-kind-windoku = windoku
web-kind-samurai = samurai
web-theme-light = Light theme
web-theme-dark = Dark theme
web-clues = { $count ->
    [one] { $count } clue
   *[other] { $count } clues
}
web-cells-left = { $count ->
    [0] Grid filled in
    [one] { $count } cell to go
   *[other] { $count } cells to go
}
web-doubts-warning = { $count ->
    [one] One cell may be misread, so this may be wrong.
   *[other] { $count } cells may be misread, so this may be wrong.
}
web-doubts-review = Review

## Waiting, and what can go wrong

web-working-read = Reading the grid…
web-working-solve = Working out the solution…
web-working-check = Checking your digits…
web-working-hint = Looking for the next step…
web-working-explain = Working out every step…
web-working-rate = Rating the puzzle…
web-working-richter = Measuring the magnitude…
web-working-generate = Making your puzzle…
web-working-lesson = Preparing the position…
web-error-offline = sudokulens cannot be reached. Check your connection and that it is still running, then try again.
web-error-unexpected = Something went wrong on our side. Please try again.
web-error-camera = The camera is not available. Choose a photo instead.
web-error-camera-choose = Choose a photo
web-error-saving = Your game could not be saved: this browser’s storage is full or blocked. You can play on, and export it from your games.
web-error-import-storage = Nothing was imported: this browser’s storage is full or blocked.
web-error-import-newer = These games come from a newer version of sudokulens. Update to open them.
web-error-undisplayable = This browser cannot show that kind of file, so its corners cannot be placed by hand.
web-error-link-damaged = This link is incomplete or damaged. Ask for it to be sent again.
web-error-link-newer = This link comes from a newer version of sudokulens. Update to open it.

## Start

web-headline = Stuck on a Sudoku?
web-lead = Take a photo to get a hint, find your mistake or see the answer. Nothing is given away until you ask.
web-take-photo = Take a photo
web-choose-file = Choose a file
web-drop-or-paste = You can also drop or paste a picture, a PDF or text anywhere.
web-drop-here = Drop it here
web-try-sample = Try the sample
web-type-grid = Type a grid
web-continue = Pick up where you left off
web-privacy-local = Your photos never leave this device.
web-privacy-server = Photos go only to the computer running sudokulens, which does not keep them.
web-paste-title = Paste a puzzle
web-paste-label = Paste the digits in one line or row by row, a link or a picture. Use 0 or a dot for an empty cell.
web-paste-open = Open this puzzle
web-choose-title = Which puzzle?
web-choose-lead = There are { $count } puzzles here. Choose yours.
web-choose-number = Puzzle { $number }

## Saved games

web-games-title = Your games
web-games-all = All your games
web-games-count = { $count ->
    [0] No game is saved on this device yet.
    [one] One game is saved on this device.
   *[other] { $count } games are saved on this device.
}
web-games-advice = Games live in this browser, which may clear them: Safari does so after seven days without a visit. Export them to keep them safe, or to move them to another device.
web-games-export = Export
web-games-import = Import
web-games-file = sudokulens-games.json
web-games-import-added = { $count ->
    [0] No game was added.
    [one] One game was added.
   *[other] { $count } games were added.
}
web-games-import-known = { $count ->
    [one] One was here already.
   *[other] { $count } were here already.
}
web-games-import-damaged = { $count ->
    [one] One is damaged, and was left out.
   *[other] { $count } are damaged, and were left out.
}
web-games-delete = Delete
web-games-delete-one = Delete: { $game }
web-games-delete-question = Delete this game, with its digits, notes and photo? This cannot be undone.

## Corners

web-corners-title = Place the corners
web-corners-lead = Drag each ring onto a corner of the grid.
web-corners-read = Read this grid
web-corners-retake = Another photo
web-corner-top-left = Top left corner: move it with the arrow keys
web-corner-top-right = Top right corner: move it with the arrow keys
web-corner-bottom-right = Bottom right corner: move it with the arrow keys
web-corner-bottom-left = Bottom left corner: move it with the arrow keys

## The board, as a screen reader says it

web-board = Sudoku grid
web-zoom-in = Magnify the grid
web-zoom-out = Show the whole grid
web-cell = Row { $row }, column { $column }: { $content }
web-cell-empty = empty
web-cell-given = { $digit }, clue
web-cell-entry = { $digit }, yours
web-cell-found = { $digit }, found
web-cell-trial = trying { $digit }
web-cell-marks = notes { $marks }
web-cell-replaces = instead of your { $digit }
web-cell-region = region { $digit }
web-cell-cage = { $sum ->
    [0] cage { $number }
   *[other] cage { $number }, sum { $sum }
}
web-flag-doubt = may be misread
web-flag-unsure = notes may be misread
web-flag-unconfirmed = may be wrong
web-flag-wrong = wrong
web-flag-clash = clashes with another clue
web-flag-suspect = may be what blocks the puzzle
web-flag-differs = differs between solutions
web-flag-struck = the right digit is missing from the notes

## Keypad

web-keypad = Keypad
web-undo = Undo
web-redo = Redo
web-erase = Erase
web-notes = Notes
web-reveal = Reveal
web-handwritten = Handwritten
web-select-first = Choose a cell first.
web-cell-is-clue = That digit is one of the puzzle’s clues.
web-cage = Sums
web-cage-choose = Choose a cell of a cage to see how its sum can be made.
web-cage-sum = { $count ->
    [one] { $sum } in one cell:
   *[other] { $sum } in { $count } cells:
}
web-cage-none = no combination holds the digits that are in this cage.
web-revealed = This cell is { $digit ->
    [8] an 8
   *[other] a { $digit }
}.

## Review

web-review-title = Your grid
web-review-title-typed = The clues
web-your-photo = Your photo
web-magnified = Your photo, magnified around the chosen cell
web-review-doubts = { $count ->
    [one] One cell to confirm.
   *[other] { $count } cells to confirm.
}
web-review-doubts-where = Look for the question marks, and compare with your paper.
web-review-seen = It looks like { $seen }, but that does not fit.
web-review-outside = This cell is outside the picture. Enter its digit, if it has one.
web-review-covered = Something hides this cell. Enter its digit, if it has one.
web-review-unsure-notes = These notes were hard to read. Switch Notes on to correct them.
web-review-confirm-notes = They’re right
web-review-other-kind = These clues leave several solutions, but just one with more rules. Does your puzzle have them?
web-review-take-kind = Yes: { $kind }
web-review-question-cage = Is this cage right, with its sum of { $sum }?
web-review-question-lines = Are the lines around this cell right?
web-review-confirm-rule = Yes, that’s right
web-review-correct-rule = Correct it
web-review-several = { $marked ->
    [true] They leave several solutions, which differ in the marked cells. Is a clue missing?
   *[false] They leave several solutions so far.
}
web-review-unread-rules = The picture shows rules that were not read. If they are cages, regions, diagonals or windows, add them under “Kind of puzzle”.
web-review-question = { $digit ->
    [empty] Is this one empty? If not, enter its digit.
    [8] Is this an 8? If not, enter the right digit.
   *[other] Is this a { $digit }? If not, enter the right digit.
}
web-review-confirm = { $digit ->
    [empty] Yes, it’s empty
    [8] Yes, it’s an 8
   *[other] Yes, it’s a { $digit }
}
web-review-next-doubt = Next cell to confirm
web-review-skip = Go on without confirming
web-review-sound = { $clues }, one solution.
web-review-compare = Choose any cell to correct it.
web-review-misread = Compare the grid with your paper.
web-review-type = Type the printed digits, row by row. Erase skips an empty cell.
web-review-accept = Looks right
web-review-play = Start playing
web-review-others = Choose another puzzle

## Rules

web-rules-title = Kind of puzzle
web-rules-part = What to change
web-rules-kind = Grid
web-rules-cages = Cages
web-rules-regions = Regions
web-rules-done = Done
web-rules-boxes = Boxes
web-rules-box = { $rows } rows, { $columns } columns
web-rules-jigsaw = Irregular (jigsaw)
web-rules-diagonal = Both diagonals
web-rules-windoku = Four windows (windoku)
web-rules-cleared = The board is empty at its new size. Undo, on the next screen, brings the other back.
web-rules-cage = { $count ->
    [one] One cell
   *[other] { $count } cells
}, { $sum ->
    [0] no sum.
   *[other] sum { $sum }.
}
web-rules-cage-choose = Tap a cell to begin a cage, or a cage to change it.
web-rules-cage-change = Tap cells to add or remove them, then type the sum.
web-rules-another-cage = Another cage
web-rules-region = Region { $region } has { $count } of its { $size } cells.
web-rules-region-change = Choose a region on the keys, then tap the cells to move into it.
web-rules-no-regions = A samurai keeps its boxes.

## Play

web-play-title = Your game
web-play-prompt = { $label ->
    [easy] This one is easy.
    [medium] Medium difficulty.
    [hard] This one is hard.
    [diabolical] This one is diabolical.
   *[other] Over to you.
}
web-hint = Hint
web-check = Check
web-solve = Solve
web-explain = Explain step by step
web-backtrack = Watch backtracking
web-fill-notes = Fill in all notes
web-edit-clues = Edit the clues
web-restart = Start again
web-restarted = Back to the clues. Undo brings your digits back.
web-doubtful-verdict = { $count ->
    [0] No mistake shows, but that holds only if the cells marked “?” were read right.
    [one] One cell does not fit the grid as it was read, but the fault may lie in the reading.
   *[other] { $count } cells do not fit the grid as it was read, but the fault may lie in the reading.
} Confirm the doubtful cells first.
web-full-but-wrong = The grid is full, but something is not right. Check will show you where.

## Hint and Explain

web-hint-stage-1 = Where
web-hint-stage-2 = Technique
web-hint-stage-3 = Answer
web-hint-more-1 = Which technique?
web-hint-more-2 = Show the step
web-hint-next = Next step
web-hint-place = Write it in
web-hint-eliminate = Put this in my notes
web-hint-erase = { $count ->
    [one] Erase the mistake
   *[other] Erase the mistakes
}
web-hint-refill = Redo these notes
web-hint-close = Close
web-hint-doubts = { $count ->
    [one] One cell may be misread, and a hint could then lead you astray.
   *[other] { $count } cells may be misread, and a hint could then lead you astray.
}
web-hint-confirm-first = { $count ->
    [one] Confirm that cell first
   *[other] Confirm those cells first
}
web-hint-anyway = Give the hint anyway
web-notation = Eureka notation
web-chain-walk = Link by link
web-chain-previous = Previous link
web-chain-next = Next link
web-chain-link = Link { $number } of { $count }
web-chain-follows = If { $from }, then { $to }.
web-chain-follows-so-far = If { $from }, then, with what is known so far, { $to }.
web-chain-true = { $count ->
    [one] { $cells } is { $digit }
   *[other] one of { $cells } is { $digit }
}
web-chain-false = { $count ->
    [one] { $cells } is not { $digit }
   *[other] none of { $cells } is { $digit }
}
web-legend-colour = colour { $colour }
web-legend-extra = breaks the pattern
web-legend-one-of = one of these is true
web-legend-base = where the pattern lies
web-legend-cover = where it acts
web-legend-cage-base = the sum in question
web-legend-cage-cover = the sums that give it
web-legend-key = pattern
web-legend-on = if true
web-legend-off = if false
web-legend-fin = fin
web-legend-eliminate = ruled out
web-legend-strong = strong link
web-legend-weak = weak link
web-explain-title = Step by step
web-explain-step = Step { $number } of { $count }
web-explain-end = End of the path
web-explain-mended = The steps start from your grid with its mistakes rubbed out.
web-explain-slider = Step
web-explain-level = Techniques up to
web-explain-candidates = Show all candidates
web-explain-compact = Fold the singles away
web-explain-shortest = Fewest hard steps
web-explain-singles = { $count } singles
web-explain-go-on = Go on with: { $name }
web-explain-learn = Learn: { $name }
web-explain-practise = Practise on a puzzle made for this level
web-explain-from-clues = Start from the clues alone
web-explain-skip = Skip to the next elimination
web-explain-play = Play on from here
web-explain-notes-question = Your notes differ from the candidates shown here. Your digits stay either way.
web-explain-keep-notes = Keep my notes
web-explain-take-candidates = Take the candidates

## Learn

web-learn-title = Learn
web-learn-lead = One technique at a time: a short lesson, a worked example, then your turn to find the step.
web-learn-begin = Start with the first lesson
web-learn-resume = Go on with your lessons
web-learn-done = done
web-learn-progress = { $solved } of { $of }
web-lesson-example = Worked example
web-lesson-names = { $cell } is the cell in row 3, column 4. Boxes are numbered in reading order.
web-lesson-practise = Your turn
web-lesson-exercise = Exercise { $number }.
web-lesson-place = Find a cell that this technique fills. Choose it, then its digit.
web-lesson-eliminate = Find a candidate that this technique rules out. Choose its cell, then that digit.
web-lesson-right = Right!
web-lesson-left = { $left ->
    [0] This lesson is done.
    [one] One more, and this lesson is done.
   *[other] { $left } more, and this lesson is done.
}
web-lesson-no-cell = Choose an empty cell first.
web-lesson-wrong-digit = No, { $digit } does not go there. Try again.
web-lesson-true-but-other = { $digit } does go there, but this technique does not show it yet. Look for a cell that it fills now.
web-lesson-not-ruled-out = No, this technique does not rule out { $digit } there. Try again.
web-lesson-no-candidate = { $digit } is not among that cell’s candidates. Choose one that is.
web-lesson-where = Where to look?
web-lesson-show = Show me
web-lesson-next = Next exercise
web-lesson-following = Next lesson
web-lesson-again = Read the lesson again
web-lesson-whole-puzzle = Play a whole puzzle that needs it
web-teach-last-in-row = Each row holds the digits 1 to 9, once each. When a row has only one empty cell, count from 1 to 9: the digit that is missing goes there.
web-teach-last-in-column = Each column also holds the digits 1 to 9, once each. Look for a column with only one empty cell, and find the digit that it lacks.
web-teach-last-in-box = The bold lines make nine boxes, and each holds the digits 1 to 9. A box with only one empty cell takes the digit that it lacks.
web-teach-hidden-single = Choose a digit, and a box, row or column that lacks it. Pass over each cell whose row, column or box has that digit already. If one cell is left, the digit goes there.
web-teach-intersection = Choose an empty cell, and list the digits of its row and its column. If they make eight different digits, the cell takes the ninth.
web-teach-naked-single = A cell cannot repeat a digit of its row, its column or its box. If the three together hold eight different digits, the cell takes the ninth.
web-teach-pointing = The small digits are candidates: what each cell can still be. If a digit’s candidates in a box all lie in one row or column, the digit will be there. Rule it out from the rest of that line.
web-teach-claiming = If a digit’s candidates in a row or column all lie in one box, the digit will be there. Rule it out from the rest of that box.
web-teach-naked-pair = Two cells of a row, column or box that have the same two candidates, and no other, will use up both digits. Rule them out from its other cells.
web-teach-hidden-pair = If two digits fit in only the same two cells of a row, column or box, they will fill those cells. Rule out every other candidate of the two.
web-teach-naked-triple = Three cells of a row, column or box with only three digits between them will use up all three, even if no cell has them all. Rule them out from its other cells.
web-teach-hidden-triple = If three digits fit in only three cells of a row, column or box, they will fill those cells. Rule out every other candidate of the three.
web-teach-x-wing = Find two rows where a digit has two places each, in the same two columns. The rows will give both columns their digit, so rule it out from the rest of those columns. Rows and columns can swap parts.
web-teach-swordfish = An X-Wing of three: a digit’s places in three rows all lie in three columns. Rule it out from the rest of those columns. Rows and columns can swap parts.
web-teach-skyscraper = Find two parallel lines where a digit has two places each, with one pair of them level. These two cannot both hold it, so one of the two other places does. Rule it out from cells that share a row, column or box with both.
web-teach-two-string-kite = Find a row and a column where a digit has two places each, with one end of each in the same box. These two cannot both hold it, so one of the far ends does. Rule it out from the cell in line with both far ends.
web-teach-empty-rectangle = In a box, a digit’s places lie on one row and one column. A line elsewhere has two places for it, one of them on an arm of that cross. The cell in line with the second place and the other arm would leave the box with no place: rule the digit out there.
web-teach-xy-wing = A cell with candidates X and Y sees two cells, one with X and Z and one with Y and Z: it shares a row, column or box with each. Whichever it is, one of them is Z. Rule out Z from cells that see both.
web-teach-xyz-wing = Like an XY-Wing, but the middle cell may be Z too. One of the three cells is Z, so rule out Z from cells that see all three.
web-teach-w-wing = Two cells have the same candidates, X and Y. If both were X, some row, column or box would have no place left for X. So one is Y: rule out Y from cells that see both.
web-teach-unique-rectangle = If four cells in two rows, two columns and two boxes held only the same two digits, these could be swapped, giving two solutions. A proper puzzle has one, so rule out whatever would lead to that.
web-teach-bug-plus-one = Every empty cell has two candidates, but for one that has three. Without its extra digit the puzzle could not have just one solution. That digit is the one that appears three times in the cell’s row, column and box.
web-teach-finned-x-wing = An X-Wing but for a few more places, the fins, in the box of one corner. Either a fin holds the digit or the X-Wing works. Rule it out where both would: in the X-Wing’s line, inside the fins’ box.
web-teach-simple-colouring = Wherever a digit has just two places in a row, column or box, give them opposite colours, and follow on. One colour is all true. Rule the digit out from cells that see both colours, or from a colour that sees itself.
web-teach-x-chain = Follow one digit: if it is not here it must be there, so it is not in the next cell, and so on. One of the chain’s two ends holds it. Rule it out from cells that see both ends.
web-teach-xy-chain = Go through cells with two candidates: if the first is not Z it is its other digit, which settles the next, and so on until one is Z. One end is Z, so rule out Z from cells that see both ends.
web-teach-aic = Suppose a candidate false, and alternate: so that one is true, so that one is false, across digits and cells. Ending on a true one shows that one of the two ends holds. Rule out what either end would forbid alike.
web-teach-als-xz = An almost locked set has one more digit than cells, within a row, column or box. If two sets share a digit X that only one of them can take, the other must use all its other digits. Rule out any second shared digit Z from cells that see every Z of both.

## Solution

web-solution-title = Solution
web-solution-unique = This is the only solution.
web-solution-key = The large digits are the ones to copy.
web-solution-key-photo = The blue digits are the ones to copy.
web-solution-yours = You had already found it.
web-solution-mistakes = { $count ->
    [one] One of your digits was wrong. It is struck out, beside the right one.
   *[other] { $count } of your digits were wrong. They are struck out, beside the right ones.
}
web-solution-unit = How much to show
web-solution-whole = Whole grid
web-solution-by-row = By row
web-solution-by-box = By box
web-solution-by-region = By region
web-solution-house-row = Row { $number } of { $count }
web-solution-house-box = Box { $number } of { $count }
web-solution-house-region = Region { $number } of { $count }
web-solution-on-photo = Show on my photo
web-solution-caption-doubtful = Cells marked ? may be misread, so this solution may be wrong.
web-solution-caption-multiple = One of several solutions. Cells marked ? can differ.
web-solution-file = sudoku-solution.png
web-download = Download
web-print = Print

## Backtracking

web-backtrack-title = Backtracking
web-backtrack-lead = The classroom method: in each empty cell, try 1 to 9 and keep the first digit that fits. When none fits, go back to the cell before.
web-backtrack-calls = Calls
web-backtrack-tried = Digits tried
web-backtrack-run = Run
web-backtrack-pause = Pause
web-backtrack-step = One step
web-backtrack-again = Watch again
web-backtrack-speed = Speed
web-backtrack-pace = { $rate }/s
web-backtrack-finish = Skip to the end
web-backtrack-restart = Back to the beginning
web-backtrack-try = Row { $row }, column { $column }: trying { $digit }.
web-backtrack-place = Row { $row }, column { $column }: { $digit } fits, so it is written in.
web-backtrack-undo = Dead end. Back to row { $row }, column { $column }, where { $digit } is rubbed out.
web-backtrack-rejected = Row { $row }, column { $column }: { $digit } is rejected, as its { $house ->
    [row] row
    [column] column
   *[box] box
} already has one, in { $other }.
web-backtrack-back = One step back
web-backtrack-print = Print the trace
web-backtrack-trace = { $whole ->
    [true] The whole search: { $count } moves
   *[false] The first { $count } moves of the search
}
web-backtrack-done = Every cell is filled: the search is over.

## Difficulty

web-rating-title = Difficulty
web-rating-hardest = Hardest technique needed: { $technique }.
web-rating-se = Sudoku Explainer scale
web-rating-classic-only = The Sudoku Explainer and Richter scales exist only for classic 9×9 puzzles.
web-rating-se-meaning = The scale that players quote. It scores the hardest step on the easiest way through, from 1 to nearly 12.
web-richter = Richter scale
web-richter-meaning = Physicists’ measure: how long a chaotic system wanders before it settles on the solution. One point more means ten times longer. Measuring takes up to { $seconds } seconds.
web-richter-measure = Measure it
web-richter-interval = Between { $low } and { $high }, with 95% confidence.
web-richter-at-least = at least { $band }
web-richter-bound = Too few runs finished to give more than a lower bound.
web-richter-runs = Runs that reached the solution: { $solved } of { $runs }.
web-richter-provisional = With so few, the value is provisional.

## New puzzle

web-generate-title = New puzzle
web-generate-way = How to choose
web-generate-kind = Kind
web-generate-by-difficulty = By difficulty
web-generate-by-technique = By technique
web-generate-easy = { $kind ->
    [classic] Scanning the boxes is enough
    [killer] Needs cage combinations and simple sums
   *[other] One digit at a time is enough
}
web-generate-medium = { $kind ->
    [classic] Takes a closer look, but no notes
    [killer] Needs notes, and sums across cages
   *[other] Needs a few notes, or pairs
}
web-generate-hard = { $kind ->
    [classic] Needs notes, pairs and patterns
   *[other] Needs notes and harder patterns
}
web-generate-diabolical = Needs chains, and patience
web-generate-needs = Practise on a puzzle that needs:
web-generate-make = Make a puzzle

## Share

web-share-title = Share the puzzle
web-share-label = This link holds the clues only: not your digits, nor your photo.
web-share-copy = Copy the link
web-share-send = Send…
web-share-copied = Link copied.
web-share-elsewhere = Open your position, with its digits and notes, on another site:
web-share-copy-yourself = The link is selected: copy it from the field above.
