## Grids and steps

source-standard-input = Standard input
source-argument = Typed puzzle
title-page = { $source }, page { $page }
title-puzzle = { $source }, puzzle { $index }
title-generated = New puzzle { $index } (seed { $seed })
heading-puzzle = Puzzle
heading-solution = Solution
heading-reached = Grid reached
heading-step = Step { $number }: { $name }
heading-singles = Steps { $first } to { $last }: one digit at a time
heading-hint = Hint
heading-hint-named = Hint: { $name }
key-given = clue
key-found = Digits found are in this colour.
key-entry = your entry
key-doubtful = doubtful
key-wrong = at fault
key-differs = not the same in all solutions
key-focus = The cells marked _ are where to look.
key-diagram = In the diagrams, [ ] is a digit to write, ( ) is evidence, and _ marks where to look. Rows (r) count from the top, columns (c) from the left, and boxes in reading order.
key-candidates = Where candidates are shown, < > is a digit already placed, 57-2 is a cell that loses its 2, and a letter after ( ) is its colour.
key-drawn = In the diagrams, a large ring is a digit to write, and shaded cells are where to look.
key-drawn-candidates = Ringed candidates are the evidence, and a struck one is removed.
key-drawn-off = An underlined candidate is taken to be false.
key-drawn-arrows = A solid arrow joins two candidates of which at least one is true, and a dashed arrow two that cannot both be true.
key-drawn-colours = In a colouring, colour A is ringed in green and colour B underlined in purple; C is blue and D amber.
singles-folded = { $count ->
        [one] Step { $first }, a single: { $digits }.
       *[other] Steps { $first } to { $last }, singles: { $digits }.
    }
overview-cells = { $count ->
        [one] One cell can be found now: { $cells }.
       *[other] { $count } cells can be found now.
    }
overview-none = No cell can be found at a glance: candidates must be ruled out first.
reading-corrected = { $cell } looked like { $seen ->
        [0] a blank
        [8] an 8
       *[other] a { $seen }
    }, but the rules call for { $taken ->
        [0] a blank
        [8] an 8
       *[other] a { $taken }
    }. To overrule that: { $flag }
reading-corrected-symbol = { $cell } looked like “{ $seen }”, but the rules call for “{ $taken }”. To overrule that: { $flag }
reading-doubtful = { $count ->
        [one] The reading of { $cells } is doubtful: compare it with the picture.
       *[other] The readings of { $cells } are doubtful: compare them with the picture.
    }
reading-overrule = To overrule a cell, add { $flag }, where N is its digit, or 0 for a blank.
reading-overrule-symbols = There, a symbol is given by its place in { $symbols }, counted from 1.
heading-marks = Pencil marks
reading-unsure-marks = { $count ->
        [one] The pencil marks of { $cells } are unclear.
       *[other] The pencil marks of { $count } cells are unclear: { $cells }.
    } A digit that may be among them is not ruled out.
reading-corrected-sum = The sum of the cage at { $cell } looked like { $seen }, but the rules need { $taken }. To keep { $seen }, add { $flag }.
reading-parted = The line between { $cells } was unclear: the rules need one there.
reading-joined = The line between { $cells } was unclear: the rules need none there.
reading-doubtful-edge = The line between { $cells } is doubtful: compare it with the picture.
reading-doubtful-sums = { $count ->
        [one] The sum of the cage at { $cells } is doubtful: compare it with the picture.
       *[other] The sums of the cages at { $cells } are doubtful: compare them with the picture.
    }
reading-overrule-sum = To overrule a sum, add { $flag }.
reading-marked = { $count ->
        [one] There are pencil marks in { $cells }.
       *[other] There are pencil marks in { $count } cells: { $cells }.
    }
walkthrough-title = Sudoku, step by step
book-puzzle = No. { $index } · { $label }
book-answer = Answer to no. { $index }
book-unsettled = No. { $index } · it has no single solution
book-title = Sudoku
book-answers = { $title }: answers
book-name = Name:
book-range = { $first } to { $last }
book-rule-boxes = Fill the grid so that each row, each column and each box holds each of { $digits } once.
book-rule-regions = Fill the grid so that each row, each column and each outlined region holds each of { $digits } once.
book-rule-samurai = This holds in each of the five grids, which share their corner boxes.
book-rule-diagonal = Each of the two long diagonals holds every digit once too.
book-rule-windoku = Each shaded window holds every digit once too.
book-rule-killer = The digits in a dashed cage add up to its number, and none is repeated there.
book-too-long = A PDF holds at most { $most } puzzles. Split the list, or write it as text.
book-needs-pdf = --title and --answers are for a book: add -o FILE.pdf.
book-bad-answers = --answers takes back, none, or a PDF file other than the book, and not “{ $path }”.

## Progress and closing words

progress = { $number } { $count ->
        [one] puzzle
       *[other] puzzles
    }
progress-calls = { $number } calls
summary = { $number } in all: { $parts }.
summary-unique = { $number } with one solution
summary-solved = { $number } solved
summary-multiple = { $number } with several solutions
summary-unsolvable = { $number } with no solution
summary-error = { $number } { $count ->
        [one] error
       *[other] errors
    }
warning = { $source }: { $message }
warning-multiple = The puzzle has several solutions.
warning-unsolvable = The puzzle has no solution.
interrupted = Interrupted.

## Files

input-not-found = There is no such file or folder.
input-empty-folder = This folder holds no file.
input-dangling-link = This link points to nothing.
input-special-file = This is a pipe or a device, which is read only when it is named.
input-unreadable = It cannot be read: { $cause }.
input-too-large = A picture or PDF may be { $megabytes } MB at most.
internal-error = A bug in sudokulens stopped the work on this input. Please report it, with the input.
output-written = Wrote { $path }
output-cannot-hold = That kind of file cannot hold this puzzle’s rules, so it is left out. Write a .json file.
output-try-csv = That file holds each grid as nine rows. For a table with a row a puzzle, add --format csv.
output-nothing = { $path } was not written, as there is no result to put in it.
output-is-input = { $path } is an input, and is never overwritten. Choose another name.
output-failed = { $path } cannot be written: { $cause }.
output-unknown-kind = { $path }: the extension says what to write, and “{ $command }” can write { $known }.
output-needs-richter = With “rate”, -o draws the plot of the Richter rating: add --richter.
print-failed = The results cannot be written: { $cause }.
io-not-found = its folder does not exist
io-denied = permission was denied
io-full = the disk is full
io-is-folder = it is a folder
no-server = This build has no web server. Build it with the “server” feature.

## Usage

usage-see-help = For help: sudokulens --help
usage-other-command = { $word } is not an option of “{ $command }”. It goes with { $others }.
usage-needs-value = { $word } needs a value.
usage-takes-no-value = { $word } takes no value.
usage-unexpected = “{ $command }” does not take “{ $word }”.
usage-needs-input = “{ $command }” needs an input: a picture, a PDF, a text file, a folder, a puzzle typed in place, or - for standard input.

## Help

help-about = Photograph a Sudoku; get it solved, explained, checked and rated.
help-usage = sudokulens [COMMAND] [OPTIONS] INPUT...
help-after = With no command, an input is solved. “sudokulens COMMAND --help” lists a command’s options. The exit status is 0 when done; 1 for a puzzle with no solution, with several where one is needed, or with a mistake that “check” found; and 2 for wrong usage or an input that cannot be read.
help-heading-name = Name
help-heading-examples = Examples:
help-heading-usage = Usage:
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options
help-solve = Solve a puzzle
help-read = Show a puzzle as it was read, unsolved
help-count = Count a puzzle’s solutions
help-explain = Explain every step from the position to the end
help-hint = Teach the next step from the position
help-check = Find the player’s mistakes, without giving the answer away
help-rate = Say how hard a puzzle is
help-generate = Make new puzzles
help-serve = Run the web app and the HTTP API
help-completions = Print a shell’s completion script
help-manual = Print the man page
examples-all =
    sudokulens photo.jpg                   Solve the puzzle in a photo
    sudokulens photo.jpg -o solved.jpg     Write the solution onto the photo
    sudokulens check photo.jpg             Find my mistakes
    sudokulens hint photo.jpg              Teach me the next step
    sudokulens generate -n 8 -o book.pdf   Print new puzzles
    sudokulens serve                       Open the web app
examples-solve =
    sudokulens solve photo.jpg -o solved.jpg
    sudokulens solve photo.jpg --set r3c4=7
    sudokulens solve --format line puzzles.txt
    sudokulens solve --method backtrack puzzle.txt
examples-read =
    sudokulens read photo.jpg
    sudokulens read photo.jpg -o puzzle.sdk
examples-count = sudokulens count --limit 1000 puzzle.txt
examples-explain =
    sudokulens explain photo.jpg -o steps.html
    sudokulens explain --techniques intersection,naked-pair puzzle.txt
examples-hint =
    sudokulens hint --reveal 1 photo.jpg
    sudokulens hint --all --level master puzzle.txt
examples-check = sudokulens check photo.jpg -o marked.jpg
examples-rate =
    sudokulens rate photo.jpg
    sudokulens rate --richter puzzle.txt -o plot.svg
examples-generate =
    sudokulens generate --needs x-wing
    sudokulens generate --level beginner
    sudokulens generate --rules killer --difficulty medium
    sudokulens generate --size 6 --difficulty easy
    sudokulens generate -n 12 --difficulty medium --symmetry -o book.pdf
examples-serve =
    sudokulens serve
    sudokulens serve --host 0.0.0.0
examples-completions = sudokulens completions bash > ~/.local/share/bash-completion/completions/sudokulens
examples-manual = sudokulens manual | man -l -
value-input = INPUT
value-method = METHOD
value-level = LEVEL
value-label = LABEL
value-kind = KIND
value-seconds = SECONDS
value-file = FILE
value-size = SIZE
value-dir = DIR
value-address = ADDRESS
value-when = WHEN
flag-input = A picture, a PDF, a text file, a workbook, a folder of them, a puzzle typed in place, or - for standard input
flag-shell = { $choices }
flag-help = Show this help
flag-version = Show the version
flag-method = fast (the default), or backtrack: the classroom algorithm, with its counters
flag-trace = Backtrack, and print each digit tried and why it is rejected
flag-events = How many tries, placements and undos a trace has (at most 20,000, the default)
flag-events-from = How many of them to skip first
flag-first = Stop at the first solution, without checking that it is the only one
flag-require-unique = Refuse a puzzle that has several solutions
flag-limit = Stop counting here (default 1000000)
flag-list = Print the solutions too
flag-level = Use the techniques up to this level, or make puzzles for them: { $choices }
flag-techniques = Use these techniques, or make puzzles for them: { $choices }
flag-no-uniqueness = Leave out the techniques that rely on there being one solution
flag-reveal = 1 says where to look, 2 adds the technique, 3 (the default) gives it all
flag-all = List every step that the techniques find, and not only the easiest
flag-to-digit = Give the fewest steps that lead to a digit; the grid format does so unless your marks are full candidates
flag-shortest = Look ahead, for as few hard steps as can be found
flag-compact = Fold each run of singles into one line
flag-notation = Add Eureka notation to chains and wings
flag-marks = What pencil marks mean: { $choices } (auto for pictures, candidates for text)
flag-title = The title of a PDF book
flag-answers = Where a PDF book’s answers go: at the back (the default), nowhere, or in a file of their own
flag-richter = Add the Richter rating, which takes up to 30 seconds
flag-number = How many puzzles to make (default 1)
flag-difficulty = { $choices }, or several; “generate” shares out its puzzles in that order
flag-needs = The hardest technique that each puzzle must need, such as x-wing (“explain --help” lists them)
flag-symmetry = The symmetry of the clues: { $choices } (rotational if none is named)
flag-seed = The same seed gives the same result
flag-time-limit = Give up on a puzzle after this long; for “generate”, on the whole request
flag-output = Also write a file; its extension says what kind
flag-paper = The paper of a PDF: a4 (the default) or letter
flag-per-page = How many puzzles go on a page of a PDF (default 4)
flag-debug-dir = Save a picture of each stage of the reading in this folder
flag-host = The address to listen on (default 127.0.0.1); 0.0.0.0 lets a phone on the same network in
flag-port = The port (default 8981); 0 picks a free one
flag-set = Overrule a cell of the input; =0 clears it, and =given:7 or =entry:7 says whose digit it is
flag-corners = The grid’s four corners in a picture, in pixels, for when it is not found
flag-puzzle = Take only this puzzle of each input, counting from 1
flag-format = grid (the default), line, json or csv
flag-lang = { $choices } (default: from the locale)
flag-jobs = How many threads to use (default: one for each core)
flag-color = auto (the default), always or never

## Other programs

flag-from = The one format in which to read a text: { $choices }
flag-links = Also give links that open the position on other sites
links-none = No other site can be told this puzzle’s rules, so there is no link.
