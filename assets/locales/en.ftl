## Errors

unknown-choice = “{ $name }” is not one of: { $names }.
at-column = line { $line }, column { $column }: { $cause }
at-line = line { $line }: { $cause }
in-file = { $file }: { $cause }
io-not-found = There is no such file or folder.
io-denied = Permission is denied, or it is read-only.
io-full = The disk is full.
io-folder = This is a folder, not a file.
io-closed = The other end stopped reading.
io-other = The system reports: { $detail }
cancelled = Cancelled.
no-window = This build has no window. Use the subcommands: mazelink --help lists them.
bad-position = “{ $text }” is not a position. Write row,col as in 3,4.
bad-order = “{ $text }” is not an order. Name each side once, as in up,right,down,left.
bad-turns = “{ $text }” is not a turn limit. Give a whole number, or “any”.
bad-time-limit = The time limit must be a number of seconds, 0 or more.
bad-maze-id = “{ $id }” is not a maze ID. One looks like M1-wilson-21x41-7.
bad-game-id = “{ $id }” is not a game ID. One looks like L1-8x18k36-n02o-7.
size-zero = A board needs at least one row and one column.
size-limit = A side of { $side } is past the limit of 16,384.
link-limit = { $size } is too large: Lianliankan boards go up to 1,024 a side.
play-limit = { $size } is too large: rounds, solving and dealing go up to 60 a side.
kinds-limit = There are too many different symbols: the limit is 32,767 kinds.
file-limit = The file is past 2 GB, which is more than any board of up to 16,384 a side needs.
svg-limit = An SVG holds up to 2,048 cells a side. Use PNG for this board.
paths-limit = All paths are listed only on mazes of up to { $cells } cells.
off-board = { $pos } is off the board, which is { $size }.
no-floor = The maze has no floor: every cell is a wall. If 1 is the floor in this file, use --wall 0.
no-goal = A maze needs at least one goal.
wall-on-end = { $pos } is the start or a goal, and cannot be a wall.
start-on-wall = The start { $pos } is on a wall.
goal-on-wall = The goal { $pos } is on a wall.
two-starts = There are two starts, at { $first } and { $second }. A maze has one.
jps-moves = Jump point search needs eight-way moves that cut no corners (--moves eight).
jps-costs = Jump point search needs all floor to cost 1, and this maze has costly floor.
density-kind = Only the scatter generator has a density.
density-range = The density is a share from 0 to 1, such as 0.25 or 25%.
generate-small = A maze needs at least 3 × 3 cells to have walls around it.
deal-no-room = The shape has no room for a pair of tiles.
deal-kinds = { $kinds } kinds do not fit: there must be from 1 to { $pairs }, the number of pairs.
deal-shape = No way was found to clear this shape under these rules. Stones may seal some cells off, or the turn limit may be too tight.
shuffle-impossible = No arrangement of these tiles was found that can be won.
odd-kinds = These kinds have an odd number of tiles: { $kinds }.
round-no-tiles = The board has no tiles to play with.
round-bad-move = Move { $number } of the saved round is not legal.
not-text = This is neither text nor a picture that Mazelink reads (PNG, JPEG, BMP or GIF).
no-board = There is no board here: it is empty, or holds only other text.
not-a-maze = This is a Lianliankan board, not a maze.
not-a-link-board = This is a maze, not a Lianliankan board.
row-width = This row has { $found ->
        [one] 1 cell
       *[other] { $found } cells
    }, but the board is { $wanted } wide.
cols-misfit = { $cells } cells do not make whole rows of { $cols }.
size-misfit = The size is given as { $stated }, but the board is { $size }.
unknown-maze-symbol = The symbol “{ $symbol }” has no meaning in a maze. Say what it is with --wall, --floor, --start or --goal, or use --costs if numbers are costs.
unknown-link-symbol = The symbol “{ $symbol }” has no meaning on a Lianliankan board. Say what it is with --stone or --empty.
array-deep = The brackets are nested too deeply to be a board.
array-open = The bracket that opens here is never closed. The file may be cut short.
art-misaligned = This does not line up with the posts of the maze.
num-repeat = This X and Y were given before.
num-missing = { $missing ->
        [one] 1 cell of the maze has
       *[other] { $missing } cells of the maze have
    } no line.
map-header = A Moving AI map begins with the lines “type”, “height N”, “width N” and “map”.
scen-header = A scenario file begins with “version 1” or “version 1.0”.
scen-line = A scenario is “bucket map width height x y x y length”.
bad-picture = The picture is damaged or cut short ({ $detail }).
bad-ron = This Mazelink file is damaged: { $detail }
bad-ron-cell = “{ $symbol }” is not a cell. A row holds #, . and the digits 2 to 9.
newer-version = This file is of format version { $version }, from a newer Mazelink. This one reads up to version { $known }.
unknown-extension = The extension picks the format. Use .ron, .txt, .csv, .map, .png or .svg.
not-a-picture-name = A picture’s name must end in .png or .svg.
map-is-for-mazes = The .map format holds only mazes.

## Notices

notice-encoding = The text is not UTF-8, and was read as { $name }.
notice-title = Line { $line } was left out as a title or caption: “{ $text }”.
notice-not-size = Line { $line } was read as tiles, though it could be the board’s size.
notice-size-swapped = Line { $line } gives the columns before the rows.
notice-indent = Every row began with { $cells ->
        [one] 1 blank, which was
       *[other] { $cells } blanks, which were
    } left out.
notice-padded = Line { $line } and any other short lines were filled out with spaces.
notice-largest-array = There are several arrays. The largest was read, at line { $line }.
notice-water = Water (W) was read as wall.
notice-blank-cells = Blank cells were read as floor.
notice-one-row = The board is a single row. If it is a flat list, give its width with --cols.
notice-threshold = The picture is faint, so pixels darker than { $threshold } were read as wall.
notice-picture = The picture’s { $pixels } pixels were read as { $cells } cells.
notice-green-blobs = There are several green blobs. The largest is the start.
lost-costs = This format has no costs, so all floor now costs 1 in it.
lost-end-costs = This format does not keep the cost under the start or a goal.
lost-ends = This format does not keep where this maze’s start and goals are.
lost-rules = This format does not keep the rules. The .ron format does.
lost-labels = This format holds only numbers, so the tiles’ labels became numbers.
lost-round = This format keeps only the board as it stands, not the round’s clock and history.

## Answers

no-link-same-cell = That is the same cell.
no-link-not-a-tile = Both cells must hold tiles.
no-link-different-kinds = The tiles differ.
no-link-too-many-turns = The line needs { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }.
no-link-enclosed = The way is blocked.
verdict-no-order = No order of moves clears it.
verdict-undecided = The time ran out before an answer was found.
