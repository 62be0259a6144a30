## The whole input

input-empty = The input is empty.
input-no-puzzle = No puzzle was found in this text. Write 81 cells on one line, or nine rows of nine, with 0 or a dot for each blank.
input-not-text = This file is not text, nor a picture, PDF or workbook that can be read.
input-workbook-too-large = The workbook is too large: the limit is { $count } MiB once unpacked. Save it as CSV, which has no such limit.
input-bad-workbook = This archive is damaged, or is not an xlsx or ods workbook.
input-unsupported-workbook = This kind of document cannot be read. Save it as CSV, without a password.
input-bad-archive = The gzip file is cut short or damaged. Copy or download it again.
input-unpacks-too-large = The gzip file unpacks to more than the limit of { $count } times its size. Unpack it first.
input-not-classic = This is not a classic 9×9 puzzle.
input-none-in-format = This input holds no puzzle in the format { $name }.

## A place in a text. Each problem follows the place and a colon.

input-at = { $place }: { $problem }
input-place = Line { $line }, column { $column }
input-place-sheet = Sheet “{ $sheet }”, cell { $column }{ $line }
input-not-a-puzzle = this line is not a puzzle. Start it with # if it is a comment.
input-cell-count = a puzzle has 81 cells, but this one has { $count }.
input-row-length = a row has 9 cells, but this one has { $count }.
input-row-count = a grid has 9 rows, but this one has { $count }.
input-uneven-groups = this group of cells is not as long as it should be. Look for a missing cell and an extra one.
input-bad-cell = a cell holds one digit from 1 to 9, or 0 or a dot if it is blank.
input-unclear-edges = empty rows or columns hide where the grid starts. Write 0 in its blank corner cells.
input-rows-or-columns = these nine objects could be rows or columns. Save the grid as a list of nine rows.
input-rounded = a spreadsheet took this puzzle for a number and lost most of its digits. Format the column as text and enter it again.
input-bad-progress = this entry, pencil mark or move does not fit the grid.
input-diagram = this is the diagram of a step, which does not show which digits are clues. Use the puzzle itself.
input-unclosed = this bracket is never closed.
input-too-deep = brackets are nested more than { $count } deep.
input-line-too-long = the line is longer than the limit of { $count } MiB. Put each puzzle on a line of its own.
input-unsupported-rule = this puzzle has a rule that is not played: “{ $name }”. Cages, regions, diagonals, windows and samurai are.
input-stray-rule = “{ $name }” states a rule, so the puzzle is not read without it. Put the rules in a member “rules”, beside “givens”.
input-bad-cage-cell = a cage names “{ $name }”, which is no cell or stands there twice. Write cells as r1c2.
input-stray-regions = these regions have no puzzle just before them. In a list, put each jigsaw on one line: its cells, a bar, then its regions.
input-sized-row-length = a row of this grid has { $size } cells, but this one has { $count }.
input-sized-row-count = a grid { $size } cells wide has { $size } rows, but this one has { $count }.
input-unknown-member = “{ $name }” looks misspelt. The members of a position are “givens”, “entries”, “marks” and “rules”.
input-missing-member = “{ $name }” is missing.
input-bad-member = the value of “{ $name }” is not of the right form, or does not fit the grid.
input-missing-puzzle = this row of the table has no puzzle in the column for it.
input-bad-answer = this answer is not a grid of the puzzle’s size.
input-unclosed-quote = this quote is never closed.
input-malformed = this text in the format { $name } is cut short or damaged. Copy all of it again.
input-other-format = this is not in the format { $name }, which was asked for.
input-unsupported-version = this form, “{ $name }”, cannot be read. Export the puzzle in another way.
input-needs-server = this link holds no puzzle, only a name that the server of { $name } can look up. Open it there and export the puzzle, or take a screenshot.
input-link-too-long = this link is longer than the limit of { $count } characters. Save the puzzle as JSON.
input-too-wide = only the first { $count } columns of a sheet are read, and this cell lies beyond them.

## Rules that make no sense. Each follows a colon.

input-rules-size = the size is { $size }, but it must be from 4 to 16.
input-rules-no-boxes = a grid of size { $size } has no boxes, so it needs regions.
input-rules-box-shape = a box of { $rows }×{ $columns } is only a line.
input-rules-region-map = the regions cover { $count } cells, which make no square.
input-rules-region-size = a region has { $size } cells, but the one at { $cell } has { $count }.
input-rules-windows = a windoku has size 9, not { $size }.
input-rules-too-many-cages = there are more than { $count } cages.
input-rules-empty-cage = cage { $number } has no cell.
input-rules-off-board = a cage holds { $cell }, which is off the board.
input-rules-cage-size = the cage at { $cell } has { $count } cells, but there are only { $size } digits.
input-rules-symbols = the symbols must be { $size } different visible characters.
input-rules-grid-length = this kind of puzzle has { $size } cells, but this one has { $count }.
input-rules-grid-symbol = { $cell } holds a digit that this puzzle does not have, or lies off its board.

## Pictures and PDFs

input-not-a-picture = This file is neither a picture nor a PDF.
input-unsupported-format = { $format } files cannot be read. Save the picture as JPEG or PNG.
input-unsupported-variant = This variant of { $format } cannot be read. Save the picture as an ordinary JPEG or PNG.
input-cut = The file is cut short. Copy or download it again.
input-damaged = The file is damaged and cannot be decoded.
input-locked = The PDF is protected by a password. Save a copy without one.
input-too-many-pixels = The picture is too large: { $width } × { $height } pixels, where the limit is { $limit } in all. Crop it or reduce it.
input-too-many-pages = The file has more than { $limit } pages. Split it into smaller files.
input-side-too-long = The picture is too long: a side may have { $limit } pixels at most. Crop it or reduce it.
input-part-too-large = A part of this PDF unpacks to more than the limit of { $megabytes } MB. Save the page as a picture.

## Results

too-many-to-list = There are more solutions than the { $most } that can be listed. Lower the limit, or count them without the list.
