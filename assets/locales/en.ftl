## Errors

unknown-choice = “{ $name }” is not one of: { $names }.
at-column = line { $line }, column { $column }: { $cause }
at-line = line { $line }: { $cause }
at-cell = cell { $cell }: { $cause }
two-sentences = { $first } { $second }
in-file = { $file }: { $cause }
io-not-found = There is no such file or folder.
io-denied = Permission is denied, or it is read-only.
io-in-use = Another program, such as Excel, has it open. Close it there, or choose another name.
io-full = The disk is full.
io-folder = This is a folder, not a file.
io-closed = The other end stopped reading.
io-other = The system reports: { $detail }
io-link-loop = Its symbolic links run in a circle.
cancelled = Cancelled.
no-window = This build has no window. Use the subcommands: mazelink --help lists them.
bad-position = “{ $text }” is not a position. Write row,col as in 3,4.
bad-order = “{ $text }” is not an order. Name each side once, as in up,right,down,left, or all eight directions, as in N,NE,E,SE,S,SW,W,NW.
bad-weight = “{ $text }” is not a weight. Give a number from 0 to 1,000.
guide-unused = --heuristic and --weight are for --algorithm astar or greedy.
backtrack-limit = The recursive search gave up after 10,000,000 calls more than the maze has cells. It clears its marks, and so can take exponential time; the textbook DFS finds the same path.
search-needs-four = The search { $name } takes four-way moves only.
hand-circles = The hand on the wall has gone round in a circle, so this wall does not lead to a goal. Another way may.
walk-limit = The walker gave up after 100,000,000 steps.
mouse-limit = The mouse gave up after correcting 50,000,000 distances.
deepening-limit = Iterative deepening gave up after 50,000,000 visits.
answer-limit = An answer of more than 16 MB is past the limit.
answers-limit = This folder holds more than 5,000 files, which is past the limit.
no-answers = This folder holds no files.
cases-range = The number of cases is from 1 to 10,000.
case-in-the-way = A different file of this name is there already, so nothing was written. Choose an empty folder.
no-program = No program was named.
program-not-started = “{ $name }” could not be started. { $cause } A script needs its interpreter before it, and a program in this folder needs ./ before it.
program-not-installed = Windows says that “{ $name }”, or a command that it calls, is not installed. For Python, try py, or install it from python.org.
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
rooms-too-few = A maze with thin walls needs at least 2 rows and 2 columns, or 2 rings.
rooms-limit = A side of { $side } is past the limit of 2,048 rooms, or 1,024 rings.
rooms-picture-limit = A picture holds up to 250,000 rooms. The .ron format holds any maze.
rooms-bad-doors = The doors of the room at { $at } do not match those of its neighbours.
rooms-bad-end = The entrance and the exit must each be a room, or a gap in the outer wall.
rooms-bad-sign = “{ $symbol }” is not the sign of a room.
rooms-kind = { $kind } makes only mazes of blocks. Thin walls take backtracker, prim, kruskal or wilson.
search-needs-cells = { $name } follows the straight lines of a grid, so it cannot search a maze with thin walls. astar can.
rooms-flags = --moves, --from, --to, --order and --format classic are for mazes of blocks, and this one has thin walls.
rooms-not-cells = This is a maze with thin walls, and one of blocks is needed. A square one can be converted to .txt.
rooms-format = This format holds cells, which only a square maze with thin walls has. Use .ron, .svg, .png or .pdf.
lost-rooms = This format holds cells, so each room, wall and post became one.
bad-rooms-id = “{ $id }” is not the ID of a maze with thin walls. One looks like R2-hex-20x20-L5-7.
id-needs-mask = This ID is of a shaped maze. Give the same mask or text beside it.
id-other-mask = This mask or text is not the one that the ID was made with.
mask-needs-layout = --mask and --text shape a maze with thin walls, so they need --layout.
mask-empty = The shape has no dark part to fill with rooms.
mask-too-fine = The shape is too fine for rooms this large. Ask for more rows.
mask-no-picture = A mask is a picture of a dark shape, of up to 64 megapixels, and not a board.
mask-text-limit = A maze can be made of up to { $most } letters.
loops-range = The share of loops is from 0 to 1, as 0.1 or 10%.
thickness-range = The thickness is a share from 0.02 to 0.5.
bad-color = “{ $text }” is not a colour. One looks like 1b2230.
title-limit = A title holds up to { $most } characters.
no-font-for = No font on this system has “{ $text }”. For Chinese, install one such as fonts-noto-cjk.
pdf-failed = The PDF could not be made: { $cause }
format-pdf = PDF
book-count = A book holds from 1 to { $most } mazes.
book-per-page = A page holds from 1 to { $most } mazes.
book-format = A book is written as .pdf, or as .ron to be opened and changed.
book-empty = The book has no mazes yet.
book-too-thin = A printer binds { $fewest } pages or more, and this book has { $pages }. As it is set, it needs { $needed } mazes.
book-too-thick = The margins are for up to { $most } pages, and this book has { $pages }. Put more on a page, or print on both sides.
book-too-fine = Maze { $number } is too fine for its place on page { $page }. Put fewer on a page, or choose larger pages.
book-no-way = This maze has no way through, so a book cannot take it.
book-costs = A page shows walls and no costs, so a book cannot take a maze with costly floor.
book-maze-limit = A page holds a maze of up to { $most } rooms or cells a side.
book-roll-blocks = Only a maze with thin walls can be rolled again.
book-bad-maze = Maze { $number } of the book: { $cause }
is-a-book = This is a book of mazes, and one maze is needed. `maze book OUT.pdf --from` prints it.
not-a-book = This is not a saved book. --maze adds a single maze.
cover-needs-trim = Only a book with a trim size has a cover of its own. Loose sheets begin with theirs.
cover-name = A cover is a file of its own, whose name ends in .pdf.
bad-language = “{ $tag }” is not a language of Mazelink. They are en, zh-Hans and zh-Hant.
bad-level = “{ $level }” is not a level. They go from 1 to 10.
bad-levels = Levels rise through a book, so “{ $levels }” needs the lower one first.
route-needs-shape = --as-route needs the shape, from --text or --mask.
route-too-many-pieces = A route can join up to { $most } pieces, and this shape has more. Choose a plainer one.
rooms-bad-figure = There is no tile art for “{ $symbol }”.
rooms-bad-list = A locked room or a step of the drawn route is not in the maze, or the route is not one line.
notice-level-missed = At this size and shape, the nearest that was found is level { $level }.
maze-level = Level { $level }
book-subtitle = { $count } mazes, levels { $lowest } to { $highest }
book-subtitle-one-level = { $count ->
        [one] One maze of level { $lowest }
       *[other] { $count } mazes of level { $lowest }
    }
book-maze-titled = { $number }. { $title }
book-credit = Pictures: Twemoji, CC BY 4.0
story-rabbit = Help the rabbit find the carrot
story-bee = Help the bee reach the flower
story-monkey = Lead the monkey to the banana
story-rocket = Fly the rocket to the moon
story-panda = Help the panda find the bamboo
story-penguin = Help the penguin catch the fish
story-mouse = Lead the mouse to the cheese
story-dog = Help the dog find the bone
story-butterfly = Guide the butterfly to the tulip
story-squirrel = Help the squirrel find the nut
story-car = Drive the car home
story-pirate = Help the parrot find the treasure
paper-6x9 = 6 × 9 in, bound
paper-8x10 = 8 × 10 in, bound
paper-8-5x11 = 8.5 × 11 in, bound
book-title = A Book of Mazes
book-with-keys = With solutions at the back
book-maze = Maze { $number }
book-keys = Solutions
notice-round-cols = A round maze has rings, so --cols is not used.
notice-rooms-unseen = -o maze.png, .svg, .pdf or .ron writes the maze itself.
notice-even-size = Walls and corridors take turns, so an even number of rows or columns makes the last wall twice as thick.
layout-square = Square
layout-hex = Hexagonal
layout-triangle = Triangular
layout-round = Round
layout-weave = Weave
    .tip = Passages cross under one another
paper-a4 = A4
paper-letter = US Letter
no-link-covered = A tile that is face down or in ice links only after a tile beside it has gone.
cover-no-tile = The cell at { $at } is listed as covered, but holds no tile.
words-none = The list holds no pair of words.
words-limit = A list holds at most 1,800 pairs, and 1 MB.
words-not-a-pair = A line needs exactly two words, parted by a comma, tab or semicolon, or all lines by spaces. Put a word in quotes if it holds one of those.
words-ambiguous = This line could be parted at its comma or at its semicolon. Part the words with a tab, or put one in quotes.
word-too-long = A word is too long for a tile, which holds { $most } letters or half as many Chinese characters.
word-twice = “{ $word }” stands on line { $line } already, in the same pair or in the other column.
words-no-room = The list has { $words } pairs, but the board has room for only { $pairs }.
words-chained = “{ $word }” shares its partner with another word on line { $line }, so it cannot have a second one. Join its meanings in one.
notice-words-header = Line { $line } was taken for a heading, and left out. --no-header keeps it.
notice-words-heading = Line { $line } was taken for a heading, and left out.
lost-words = This format has no words, so each pair became a number. The .ron format keeps them.
lost-covers = This format does not keep which tiles are face down or in ice. The .ron format does.
format-pack = Level pack
pack-count = A pack holds from 1 to { $most } levels.
pack-bad-level = Level { $number } of the pack cannot be played. { $cause }
pack-choose = This is a pack of { $count } levels. Choose one with --board N, or open it in the window.
pack-not-open = Open this level’s pack again to go on with it.
pack-unsolvable = “{ $name }” cannot be won, so it was not added. { $cause }
pack-undecided = “{ $name }” was added, but the solver has not found a way to win it.
no-solution-to-export = There is no solution to export. { $cause }
faces-none = This folder holds no picture that can be a tile: PNG, JPEG, BMP, GIF or WebP.
notice-faces-left-out = Files left out as no pictures, too large, repeats or past the first 100: { $count } ({ $names }).
not-text = This is not text, a spreadsheet, or a picture that Mazelink reads (PNG, JPEG, BMP, GIF, WebP, PGM or SVG). Save it as one of those or, if it is text in UTF-16, name that with --encoding.
no-board = There is no board here: it is empty, or holds only other text.
not-a-maze = This is a Lianliankan board, not a maze.
not-a-link-board = This is a maze, not a Lianliankan board.
row-width = This row has { $found ->
        [one] 1 cell
       *[other] { $found } cells
    }, but the board is { $wanted } wide.
cols-misfit = { $cells } cells do not make whole rows of { $cols }.
size-misfit = The size is given as { $stated }, but the board is { $size }.
unknown-maze-symbol = { $count ->
        [one] The symbol { $symbols } has no meaning in a maze. Say what it is
       *[other] The symbols { $symbols } have no meaning in a maze. Say what they are
    } with --wall, --floor, --start or --goal, or use --costs if numbers are costs.
unknown-blank = This cell is blank, though the floor has a symbol of its own. Fill it in, or say what blanks are with --wall '' or --floor ''.
unknown-cost = A cost is a whole number from 1 to 9, and 0 is wall. That leaves out { $symbols }. Change them, or say what they are with --wall or --floor.
unknown-tiles = No layer is named for collision or walls, so the tiles { $symbols } have no meaning. Say what each is with --wall or --floor.
unknown-encoding = “{ $label }” is no encoding. Try utf-8, gbk, big5, shift_jis, windows-1252 or utf-16le.
bad-encoding = This is not valid text in { $name }, nor a picture or a spreadsheet. If it is text, name its encoding with --encoding.
no-board-in-code = There is no board in this program: no array, string or comment holds one. If it reads its board from a file, open that file.
no-values = There is no board here: no cell of the workbook holds a value. Colours are read from an .xlsx file only, and borders are not read.
no-such-board = There is no board { $number }. The file has { $count }, and --board counts from 1.
shortened = This printout is shortened, with dots in place of cells. Print or save the whole table.
array-computed = Code fills in part of this array, and programs are not run. Print the array and open the printout.
sheet-limit = The workbook is past the limit: its values may span 4,194,304 cells, and it may unpack to 128 MB. Save the board as CSV.
not-a-workbook = This archive or document is no .xlsx, .xls or .ods workbook, or is locked with a password.
workbook-damaged = The workbook is damaged or cut short: { $cause }
json-damaged = This JSON maze cannot be read: { $cause }
tiled-damaged = This Tiled map cannot be read: { $cause }
tiled-cut = This Tiled map is cut short.
tiled-count = A layer does not hold the { $wanted } tiles that its size calls for.
tiled-limit = A Tiled map is past the limit if its layers hold more than 16,777,216 tiles between them.
tiled-not-square = The cells of a hexagonal or staggered map are not in rows and columns, so it is no board.
tiled-packing = Layers stored as { $name } are not read. In Tiled, set the map’s Tile Layer Format to CSV.
robot-map-picture = The picture of this robot’s map has to lie beside it. { $cause }
named-file-limit = A file that a map names may be at most 256 MB.
formula-without-value = Its formula has no stored value. Open the workbook in a spreadsheet program, and save it again.
notice-fills = The sheet was read by its colours: the dark cells are wall.
notice-notes-beside = Notes beside the board were left out, such as “{ $text }”.
notice-merged = Each cell of a merged range was given its value.
notice-objects-left-out = These objects are neither walls nor ends, and were left out ({ $count }): { $names }.
notice-layers-left-out = These layers hold no walls, and were left out: { $names }.
notice-thin-objects = Some shapes of walls cover the middle of no cell, and were left out ({ $count }).
notice-unread-part = A tileset or a template could not be read, so walls or ends may be missing. { $cause }
notice-obstacles = Kind { $kind } has far more tiles than any other ({ $count }). If it only blocks the way, as a crate does, use --stone { $kind }.
notice-words-columns = The list has more than two columns. Columns { $first } and { $second } were read.
lost-mouse-gaps = A micromouse’s maze is enclosed, so the gaps in the outer wall were closed.
rooms-size = A micromouse maze is rooms with walls between them, so both its sides are odd and at least 3. This one is { $size }.
rooms-post = A micromouse maze has a post at each corner of a room, but { $pos } is floor.
rooms-filled = A micromouse maze has a room wherever the row and the column are both odd, but { $pos } is wall.
maz-size = A .maz file holds 16 × 16 rooms, which is 33 × 33 cells. This maze is { $size }; .num holds other sizes.
num-small = With fewer than three rooms a side, a .num file cannot be told from a matrix.
unknown-link-symbol = { $count ->
        [one] The symbol { $symbols } has no meaning on a Lianliankan board. Say what it is
       *[other] The symbols { $symbols } have no meaning on a Lianliankan board. Say what they are
    } with --tile, --stone or --empty.
array-deep = The brackets are nested too deeply to be a board.
array-open = The bracket that opens here is never closed. The file may be cut short.
art-misaligned = This does not line up with the posts of the maze.
art-several = A second maze seems to begin here. A file holds one.
json-and-board = With --format json, standard output cannot also take the board. Name a file for it.
num-repeat = This X and Y were given before.
num-missing = { $missing ->
        [one] 1 cell of the maze has
       *[other] { $missing } cells of the maze have
    } no line.
map-header = A Moving AI map begins with the lines “type”, “height N”, “width N” and “map”.
scen-header = A scenario file begins with “version 1” or “version 1.0”.
scen-line = A scenario is “bucket map width height x y x y length”.
bad-picture = The picture is damaged or cut short ({ $detail }).
no-tiles-in-picture = No grid of tiles in pairs was found in this picture. It has to be a screenshot, upright, with tiles at least 11 pixels wide. Cropping it to the board may help.
crop-outside = The part to be read lies outside the picture.
no-floor-in-picture = This picture is not a maze as it stands: all of it is dark enough to be wall. If its walls are the light parts, use --invert; --threshold sets what counts as dark.
no-original = The style “original” needs a board that was read from a picture.
svg-read-limit = An SVG drawing of more than 64 MB is past the limit.
bad-ron = This Mazelink file is damaged: { $detail }
bad-ron-cell = “{ $symbol }” is not a cell. A row holds #, . and the digits 2 to 9.
newer-version = This file is of format version { $version }, from a newer Mazelink. This one reads up to version { $known }.
unknown-extension = The extension picks the format. Use one of { $extensions }.
not-a-picture-name = A picture’s name must end in .png or .svg.
format-is-for-mazes = The .{ $extension } format holds only mazes.

## Notices

notice-encoding = The text is not UTF-8, and was read as { $name }. If that is wrong, name its encoding with --encoding.
notice-title = Line { $line } was left out as a title or caption: “{ $text }”.
notice-boards = There are { $count } boards, and board { $read } was read. Pick another with --board N.
notice-joined = Line { $line } is blank, but the rows were read as one board. If they are { $count } boards, pick one with --board N.
notice-header-dropped = The first row was left out as a header. --no-header keeps it.
notice-header-kept = The first row was read as cells, though it could be a header. --header leaves it out.
notice-index-dropped = The first column was left out as an index. --no-index keeps it.
notice-index-kept = The first column was read as cells, though it could be an index. --index leaves it out.
notice-one-floor = 1 was read as wall, but here it may be the floor. If so, use --wall 0.
notice-zero-tile = 0 was read as empty, but here it may be a kind of tile. If so, use --tile 0.
notice-wall-value = { $wall } was read as wall. If it is not, name the wall with --wall.
notice-wall-signs = Several symbols were read as wall: { $symbols }. If one marks a path, name it with --floor.
notice-judged = The symbols were given the meanings that make the best maze, as by: { $flags }
readings-left = These readings are about as likely: { $flags }
notice-pacman = This was read as a Pacman layout: P is the start, each dot is a goal, and ghosts are floor.
notice-numbers = { $count ->
        [one] Line { $line } was left out as a count or a query.
       *[other] { $count } lines, from line { $line } on, were left out as counts or queries.
    }
notice-blank-columns = Blank columns at the edge were left out. --cols { $cols } keeps them.
notice-blank-row = Line { $line } is a blank row at the edge, and was left out.
notice-doubled = Each two columns of the drawing were read as one cell.
notice-by-columns = The outer keys were read as columns, as pandas writes them.
notice-changed-later = The code at line { $line } changes the array. It was read as it is written, without that change.
notice-rows-joined = From line { $line } on, each row has a name of its own. They were read in the order in which they are written.
notice-zero-padded = Short rows were filled out with 0, as the compiler would fill them.
notice-outside-code = The code has no board, so one was read from the comment or text at line { $line }.
notice-own-ends = Line { $line } sets a start or a goal, which was not read: its order of row and column cannot be told.
notice-end-on-wall = The map’s start or goal at { $pos } is not on floor, and was left out.
notice-first-start = The map has several starts. The first, at { $pos }, was taken.
notice-map-ends = No objects named start and goal were found, so the ends are a guess.
notice-top-tiles = Of { $count } layers, the topmost tile in each cell was read.
notice-companion = The tiles’ picture was written beside it, as { $name }. Tiled needs it there to show them.
notice-picture = The picture’s { $pixels } pixels were read as { $cells } cells.
notice-traced = The walls were traced as they are drawn, on { $cells } cells.
notice-not-a-maze = This does not look like a maze with an outer wall, so each pixel became a cell.
notice-light-walls = The light lines were read as walls.
notice-robot-map = This was read as a robot’s map: a cell for each pixel, with unknown ground as wall.
ends-found = The start is { $start }, and the goal is { $goal }.
ends-among = { $count } places could be ends, so these are a guess: { $start } and { $goal }.
ends-guessed = The ends are not both shown, so these are a guess: { $start } and { $goal }.
end-given = the place given
end-green = the green mark
end-red = the red mark
end-mark = a mark
end-gap = a gap in the outer wall
end-middle = the middle room
end-notch = a notch in the outer wall
end-first-floor = the first floor
end-last-floor = the last floor
unsure-loops = The walls found leave more than one way through. If the picture has only one, a wall was missed: check the route against it.
unsure-stray-floor = Much of the floor is cut off from the route. Something may have been taken for a wall: check the route against the picture.
unsure-blot = A blot hides the walls near pixel { $pixel }, so they are a guess.
unsure-far-click = An end that was given lies far from any floor that was found.
unsure-no-way = No way joins the ends. If the picture has one, something in it was taken for a wall, or the ends are elsewhere.
notice-give-ends = { $cause } Give them with --from and --to; a position such as 120,40px is a pixel of a picture.
notice-readings = It can also be read another way, with { $flags }.
doubt-readings = It can be read in more than one way. Choose the picture that is right.
notice-cut-picture = The picture’s file is cut short, so its lower part is missing.
pixel-outside = The pixel { $pos } is outside the picture, which is { $size }.
pixel-without-picture = A position in px is a pixel of a picture, and this maze comes from none.
no-such-reading = There is no such reading: this picture has { $count }.
not-square-rooms = Only a maze of square rooms in even rows and columns can have thin walls, and this is not one.
picture-heic = This is a HEIC or AVIF picture, which Mazelink does not read. Export it as JPEG or PNG, or paste a screenshot of it.
lost-gaps = Gaps in the outer wall that are not the start or the goal were closed.
lost-by-thin-walls = A maze with thin walls has no costs, and one goal: the first.
notice-painted = This picture was changed after Mazelink wrote it, so it was read from its pixels.
notice-pixel-end = { $pixel } was taken as a pixel of the picture, in cell { $cell }.
notice-screenshot = The screenshot was read as { $cells } cells, with { $tiles } tiles of { $kinds } kinds.
notice-selected = The tile at { $pos } looks selected, and was put with its kind.
notice-close-faces = Some faces are so alike that they may be grouped wrongly.
notice-odd-kind = Kind { $kind }, first at { $pos }, has an odd count ({ $count }), so a tile may be misread.
lost-mouse-ends = This format does not keep the start and goals: a micromouse starts at the bottom left and makes for the centre.
notice-not-size = Line { $line } was read as a row, though it could be the board’s size.
notice-size-swapped = Line { $line } gives the columns before the rows.
notice-indent = Every row began with { $cells ->
        [one] 1 blank, which was
       *[other] { $cells } blanks, which were
    } left out.
notice-padded = Line { $line } and any other short lines were filled out with spaces.
notice-scen-size = The scenarios are for a map of { $stated }, but this one is { $size }.
notice-water = Water (W) was read as wall.
notice-blank-cells = Blank cells were read as floor.
notice-one-row = The board is a single row or column. If it is a flat list, give its width with --cols.
notice-threshold = The picture is faint, so pixels darker than { $threshold } were read as wall.
notice-overestimate = This estimate can overestimate the way left, so the path may not be the cheapest.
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

## Errors in the window

no-display = No window could be opened on this display ({ $detail }). The subcommands need no display: mazelink --help lists them.
window-crashed = Mazelink has to close because of a fault of its own. Unsaved work will be offered back at the next start. ({ $detail })
mac-quit = Quit Mazelink
mac-hide = Hide Mazelink
mac-hide-others = Hide Others
no-chinese-font = No Chinese font is installed, so the window stays in English. On Debian or Ubuntu, install fonts-noto-cjk; elsewhere, Noto Sans CJK. Then start Mazelink again.
job-lost = The work stopped because of a fault in Mazelink. Your board is as it was.
watch-limit = Runs can be watched on boards of up to 4,096 a side.
gif-limit = An animation holds up to { $side } cells a side.
copy-limit = This board is too large for the clipboard. Export it instead.
path-copy-limit = This path is too long for the clipboard. The command line can write it to a file.
selection-limit = Up to 2,048 × 2,048 cells can be moved or copied at once.
cut-off-start = The start was left outside, so it is now on the nearest cell of the edge, which is floor. Undo takes that back.
cut-off-goal = No goal was left inside, so one is now on the nearest cell of the edge, which is floor. Undo takes that back.
cut-off-goals = Goals that were left outside are gone: { $count }. Undo takes that back.
answer-first = Answer the open dialog first, then open the file again.
picker-too-late = That file dialog had been cancelled here, so nothing was opened or saved. Please try again.
no-time-to-rewind = Going back that far would take more time than is left. Try a shuffle.
store-failed = Settings and autosaves could not be written. { $cause }
score-not-stored = The score was not stored. Mazelink keeps trying while it is open. { $cause }
score-stored = The score is stored now.
set-aside = { $name } was damaged. It is kept as { $aside }, and a fresh one is in use.

## Choices

mode-maze = Maze
mode-link = Lianliankan
language-en = English
    .tip = English
language-zh-Hans = 简体中文
    .tip = Simplified Chinese
language-zh-Hant = 繁體中文
    .tip = Traditional Chinese
theme-system = As the system
theme-light = Light
theme-dark = Dark
style-light = Light
style-dark = Dark
style-print = Print
    .tip = Black on white, with thin walls
style-original = On the picture
tiles-pictures = Pictures
tiles-symbols = Shapes and numbers
tiles-mahjong = Mahjong
tiles-animals = Animals
tiles-characters = Chinese characters
tiles-food = Food
backdrop-mountains = Mountains
backdrop-grove = Bamboo
backdrop-lanterns = Lanterns
backdrop-glacier = Glacier
backdrop-waves = Waves
backdrop-felt = Green felt
cover-face-down = Face down
cover-ice = In ice
cover-none = Uncovered
cell-ice = { $name }, in ice
section-cover = Covers
chapter-grove = Bamboo Grove
    .tip = Shapes, stones and the first gravity
chapter-mountains = Far Mountains
    .tip = Larger boards, and tiles that slide every way
chapter-lanterns = Lantern Night
    .tip = A face-down tile turns over when a neighbour goes
chapter-glacier = The Glacier
    .tip = Ice thaws when a tile beside it is removed
chapter-shore = The Shore
    .tip = Each level takes away something that you relied on
chapter-summit = The Summit
    .tip = Few moves at a time, so look ahead
trial-courtyard = The Courtyard
    .tip = No line may leave the board, so work outward from the courtyard.
trial-twins = Twins
    .tip = Each tile has one partner, and no other.
trial-frozen-shore = The Frozen Shore
    .tip = The whole rim is in ice. Break in at the corners.
trial-fog = Fog
    .tip = Only eight tiles can be seen. Each match shows a little more.
trial-reef = The Reef
    .tip = Rocks ring the board, so no line goes round it. Begin with tiles that touch.
trial-two-rooms = Two Rooms
    .tip = A wall parts the board, and its one door is the only way across.
trial-one-corner = One Corner
    .tip = A line may turn only once.
trial-well = The Well
    .tip = Tiles fall, and the only open air is at the top.
trial-decoys = Decoys
    .tip = The pair that is easiest to see is often the wrong one. Look at all four before you take two.
trial-vice = The Vice
    .tip = The rows close in after every match, so a gap in the middle never lasts.
trial-ice-cap = The Ice Cap
    .tip = Ice seals the top and the bottom, and sinks as you dig under it.
trial-keep = The Keep
    .tip = Walls, frozen gates and a dark hall: all that you have learnt, at once.
campaign-journey = The Journey
    .tip = 32 levels through shapes, stones, gravity and covers
campaign-trials = The Trials
    .tip = 12 levels, each with an idea of its own
ending-trials = From the shore to the summit, you have come through the last of the trials. Thank you for playing.
dir-right = right
dir-down = down
dir-left = left
dir-up = up
dir-down-right = down-right
dir-down-left = down-left
dir-up-left = up-left
dir-up-right = up-right
exit-clockwise = clockwise
exit-inward = inward
exit-anticlockwise = anticlockwise
exit-outward = outward
exit-outward-second = outward (second door)
moves-four = Four ways
    .tip = Right, down, left and up
moves-eight = Eight ways
    .tip = Also diagonals, when both cells beside the diagonal are floor
moves-eight-cut = Eight, cutting corners
    .tip = Also diagonals, when one cell beside the diagonal is floor
moves-eight-any = Eight, between walls
    .tip = Also diagonals, even between two walls
algorithm-dfs = Textbook DFS
    .tip = Walks on with a stack, and backs out of dead ends. Finds a path, seldom the shortest.
algorithm-bfs = BFS
    .tip = Spreads out in rings with a queue. Finds the fewest steps.
algorithm-bidirectional = Bidirectional BFS
    .tip = Spreads from both ends until they meet. Finds the fewest steps.
algorithm-greedy = Greedy best-first
    .tip = Always heads for the goal. Finds a path, not always the best.
algorithm-dijkstra = Dijkstra
    .tip = Takes the cheapest cell first. Finds the least cost.
algorithm-astar = A*
    .tip = Adds an estimate of the way left. Finds the least cost.
algorithm-jps = Jump point search
    .tip = Leaps over open floor. Least cost, for eight ways on plain floor.
algorithm-straightest = Straightest
    .tip = The least cost, and among those the fewest turns.
algorithm-shortest = Shortest, fastest
    .tip = The least cost, by whichever method is fastest for this maze.
algorithm-backtrack = Recursive backtracking
    .tip = Clears each mark on the way back. Finds the textbook’s path, but may take very long.
algorithm-dfs-push-all = DFS, pushing all
    .tip = Pops a cell and pushes all its new neighbours. Finds a path, seldom the shortest.
algorithm-left-hand = Left hand on the wall
    .tip = Always takes the way farthest to the left. It may go round in a circle.
algorithm-right-hand = Right hand on the wall
    .tip = Always takes the way farthest to the right. It may go round in a circle.
algorithm-tremaux = Trémaux
    .tip = Marks each passage that it walks, and walks none more than twice.
algorithm-flood-fill = Micromouse flood fill
    .tip = Knows only the walls that it has stood beside, and takes the rest for floor.
algorithm-dead-end-filling = Dead-end filling
    .tip = Fills the dead ends, and searches what is left. Finds the fewest steps.
algorithm-iterative-deepening = Iterative deepening
    .tip = Searches depth first, one step farther each round. Finds the fewest steps.
heuristic-auto = To suit the moves
    .tip = Manhattan for four ways, and octile for eight
heuristic-manhattan = Manhattan
heuristic-euclidean = Euclidean
heuristic-octile = Octile
heuristic-chebyshev = Chebyshev
heuristic-zero = Zero
textbook-course = The course program
    .tip = A stack of (x, y, di); right, down, left, up; all from 0
textbook-yan-weimin = Yan Weimin
    .tip = A stack; east, south, west, north, numbered from 1; positions from 0
textbook-horowitz-sahni = Horowitz and Sahni
    .tip = A stack; eight ways clockwise from north, even between walls; positions from 1
textbook-recursive = The recursive version
    .tip = Calls itself, and clears each mark on the way back
textbook-cs50 = CS50
    .tip = A stack that takes all new neighbours; up, down, left, right
generator-backtracker = Backtracker
    .tip = Long winding corridors, with one way between any two cells.
generator-prim = Prim
    .tip = Many short dead ends, with one way between any two cells.
generator-kruskal = Kruskal
    .tip = Passages opened in random order, with one way between any two cells.
generator-wilson = Wilson
    .tip = Every maze with one way between any two cells is equally likely.
generator-eller = Eller
    .tip = Built a row at a time, with one way between any two cells.
generator-division = Division
    .tip = Long straight walls, with one way between any two cells.
generator-braid = Braid
    .tip = Loops, and no dead ends.
generator-scatter = Scatter
    .tip = Random walls, with the start and the goal kept joined.
search-scan = Scan
    .tip = Casts straight rays, a turn at a time. Finds a best link.
search-bfs = BFS
    .tip = Breadth first over cell and heading. Finds a best link.
search-dfs = DFS
    .tip = Depth first. Finds some link that does not cross itself.
gravity-none = No gravity
gravity-down = Tiles fall down
gravity-up = Tiles rise up
gravity-left = Tiles slide left
gravity-right = Tiles slide right
gravity-outward-h = Rows part
    .tip = Along each row, away from its middle
gravity-inward-h = Rows close in
    .tip = Along each row, toward its middle
gravity-outward-v = Columns part
    .tip = Along each column, away from its middle
gravity-inward-v = Columns close in
    .tip = Along each column, toward its middle
difficulty-easy = Easy
    .tip = Partners lie near each other, and few moves are wrong
difficulty-normal = Normal
    .tip = Looks like a random board, but can always be won
difficulty-hard = Hard
    .tip = Few moves at a time, with tempting wrong ones
difficulty-open = Open
    .tip = At least half of the pairs can be taken at the start
format-ron = Mazelink file
format-txt = Drawing
    .tip = Text, with a character for each cell
format-csv = CSV
    .tip = For spreadsheets
format-map = Moving AI
    .tip = The .map format of the pathfinding benchmarks
format-tmx = Tiled map .tmx
format-tmj = Tiled map .tmj
format-robot-map = ROS map
format-json = JSON
format-workbook = Spreadsheet
format-maz = Micromouse .maz
    .tip = 256 bytes, for a maze of 16 × 16 rooms
format-num = Micromouse .num
    .tip = A line for each room, as simulators read it
format-matrix = Matrix of numbers
format-c = C array
format-python = Python list
format-json-array = JSON array
example-textbook = The textbook maze
    .tip = The 10 × 10 maze of data-structure courses
example-labyrinth = Labyrinth with loops
    .tip = Many ways through: try Compare
example-marsh = Marsh, with costs
    .tip = Costly floor, two goals and diagonal moves
example-sealed = No way through
    .tip = Solve shows which walls are in the way
example-tutorial = The tutorial board
    .tip = The 3s and the 4s link; the 5s need three turns
example-orchard = Orchard, with gravity
    .tip = A shaped board with stones
example-winds = Winds and dragons
    .tip = A board whose faces are its own characters
example-trap = Walled in
    .tip = A hard board on which lines may not go outside

## Commands

do-new = New…
    .tip = A blank or generated board, of blocks, thin walls or tiles
do-generate = Generate a maze…
    .tip = From a seed or an ID. With cells selected, it fills them.
do-new-rooms = New maze with thin walls…
    .tip = Square, hexagonal, triangular, round or woven, with thin walls, or in the shape of a word or a picture
do-make-book = Make a book…
    .tip = A PDF of mazes that grow harder, with a cover and solutions
do-crop = Crop to the selection
do-ellipse = Ellipse
do-show-rooms = Maze: thin walls
do-open = Open…
    .tip = A Mazelink file, an array, a table, a drawing or a picture
do-read-again = Read the last import another way…
    .tip = Choose what each symbol means, or mend what was found in a picture
do-save = Save
do-save-as = Save as…
do-export = Export…
    .tip = As a picture, a drawing or a table
do-quit = Quit
do-undo = Undo
do-redo = Redo
do-cut = Cut
do-copy = Copy
    .tip = The selection, or else the whole board as a drawing
do-paste = Paste
    .tip = A copied region, a picture, a board as text, or an ID
do-select-all = Select all
do-erase = Erase
    .tip = The selection, or what is under the keyboard cursor
do-resize = Resize…
do-clear = Clear
do-invert = Invert
do-border = Add a border
    .tip = A ring of wall or stone goes round the board, which grows by a cell on each side
do-flip-across = Flip left to right
do-flip-down = Flip top to bottom
do-rotate = Rotate clockwise
do-remove-picture = Remove the picture
    .tip = Keeps the cells, and takes away the picture that they were read from
do-pencil = Pencil
    .tip = Left drag draws, and right drag erases
do-eraser = Eraser
do-line = Line
do-rectangle = Rectangle
do-fill = Fill
do-select = Select and move
do-place-start = Place the start
do-place-goal = Add a goal
    .tip = Click to add a goal, and right click one to remove it
do-check = Check a pair
    .tip = Pick two tiles to see the line between them
do-draw-route = Draw the route
    .tip = Drag out the way through; the rest is then filled in
do-fill-around = Fill in the rest
    .tip = Makes a maze of the chosen level around the route that you drew
do-clear-route = Clear the route
do-roll-again = Roll again
    .tip = New walls for what is selected, or for the whole maze. Locked rooms and a drawn route stay.
do-lock = Lock or unlock
    .tip = Locked rooms keep their walls when the maze is rolled again
do-remove-rooms = Remove rooms
    .tip = Leaves the selection empty, as for a picture
do-restore-rooms = Restore rooms
    .tip = Puts rooms back in the empty places of the selection
do-make-perfect = Make perfect
    .tip = Closes every loop and joins every room, with the fewest changes. The route stays.
do-dress = Dress…
    .tip = Pictures at the ends, a line of story, a bold outline and round corners
do-to-thin-walls = Redraw with thin walls
    .tip = For a maze of square rooms, also from a picture
do-to-blocks = Redraw with blocks
    .tip = For a square maze: a cell for each room, wall and post
do-add-to-book = Add to the book
do-return-to-book = Put back in the book
do-add-mazes = Add mazes…
    .tip = Generated ones, or your own from files
do-edit-maze = Edit
    .tip = Opens the maze in its editor, from where it can be put back
do-move-earlier = Earlier
    .tip = Moves the maze one place toward the front
do-move-later = Later
    .tip = Moves the maze one place toward the back
do-remove-maze = Remove
    .tip = Takes the maze out of the book
do-sort-by-level = Sort by level
do-export-cover = Save the cover…
    .tip = For a bound book: the back, the spine and the front as one PDF
do-show-book = Maze: book
do-solve = Solve
do-watch = Watch
    .tip = Play the search step by step, with its stack or queue
do-compare = Compare…
    .tip = Watch two to four searches side by side
do-walk = Walk
    .tip = Go through the maze with the arrow keys
do-heat-map = Distances
    .tip = A heat map of the distance from the start, and the maze’s figures
do-shortest-cells = Cells on shortest paths
    .tip = Every cell that lies on some shortest path, and the maze’s figures
do-all-paths = All paths
    .tip = Page through every path that repeats no cell
do-remove-walls = Remove those walls
do-copy-path = Copy the path
do-walls-to-stones = Turn the maze’s walls into stones
    .tip = Make a Lianliankan board from the maze
do-play-pause = Play or pause
do-step-back = Step back
do-step-forward = Step forward
do-to-start = To the beginning
do-to-end = To the end
do-slower = Slower
do-faster = Faster
do-export-steps = Steps as CSV…
do-export-gif = Run as GIF…
do-present = Present
    .tip = The run or the round alone, large, for a projector. Page Down and Page Up step through a run.
do-predict = You predict
    .tip = Say what the search does next, and get a score
do-pop = It pops
    .tip = No direction is left, so it backs up
do-link-quiz = Link quiz…
    .tip = Do these two tiles link?
do-worksheet = Worksheet…
    .tip = Exercises to print, with a key
do-tree = Tree
    .tip = Show the search tree beside the board
do-lecture = Present a folder of lessons…
    .tip = Step through saved mazes in the order of their names
do-grade = Grade…
    .tip = Build and test a class’s programs, or mark their answers to this maze
do-set-assignment = Set an assignment…
    .tip = Your own problem, with a handout, starter code and sample cases
do-exam = Exam…
    .tip = A different and equally hard paper for each student, and a key
do-new-round = New round…
do-campaign = Campaign…
do-daily = Today’s deal
do-calendar = Daily calendar…
do-play-words = Word pairs…
    .tip = A round from your own list, in which a word links with its partner
do-play-pack = Level pack…
    .tip = The last pack that you opened, or another
do-make-pack = Make a level pack…
do-lobby = Lobby
    .tip = All the ways to play. A round under way waits for you.
do-continue = Continue the round
do-copy-id = Copy the ID
    .tip = Whoever pastes it into Mazelink gets this deal or maze
do-looks = Tiles and background…
do-statistics = Statistics
do-deal-here = Refill so that it can be won
    .tip = Keeps the shape, stones and rules, and gives the tiles new faces. An empty board is filled.
do-export-solution = Export the solution…
    .tip = The winning moves as a CSV table
do-play-board = Play this board
    .tip = A round on a copy of the board in the editor
do-deal-on-shape = Play this shape with random tiles
    .tip = A fresh round on the shape of the board in the editor
do-restart = Restart
    .tip = The same deal from the beginning
do-next-round = Play again
do-play-missed = Play the missed words
do-lesson = Take the lesson
    .tip = Three small boards that teach the rule
do-skip-lesson = Skip the lesson
do-next-maze = Next maze
    .tip = A new one to walk, a level harder
do-add-to-pack = Add to the pack
do-return-to-pack = Put back in the pack
do-hint = Hint
    .tip = Shows a move that keeps the round winnable
do-shuffle = Shuffle
    .tip = Rearranges the tiles so that the round can be won
do-rewind = Last winnable position
    .tip = Undoes just far enough for the round to be winnable again
do-pause = Pause
do-light-kind = Light up this kind
do-replay = Watch the replay
do-scores = Best scores
do-mute = Mute sounds
do-show-maze = Maze: blocks
do-show-play = Lianliankan: play
do-show-design = Lianliankan: design
do-zoom-in = Zoom in
do-zoom-out = Zoom out
do-fit = Fit to window
do-full-screen = Full screen
do-up = Up
do-down = Down
do-left = Left
do-right = Right
do-act = Use the tool, or pick
do-back = Cancel or go back
do-how-to = How to play
do-shortcuts = Keyboard shortcuts
do-about = About Mazelink
do-commands = Find a command…
    .tip = Type a few letters of anything that Mazelink can do

## Menus and options

menu-file = File
menu-edit = Edit
menu-view = View
menu-search = Search
menu-game = Game
menu-level = Level
menu-round = Round
menu-class = Class
menu-textbook = Follow a textbook
option-xy = Write positions as x, y
    .tip = The column first, then the row
field-heuristic = Estimate
    .tip = The heuristic h
field-weight = Weight
    .tip = What h is multiplied by
menu-examples = Examples
menu-help = Help
menu-recent = Open recent
menu-copy-as = Copy the board as
menu-board = Change the board
menu-theme = Theme
menu-go-to = Go to
menu-language = Language
menu-scale = Size of text and controls
menu-options = Options
tab-play = Play
tab-design = Design
option-from-one = Number rows and columns from 1
option-less-motion = Reduce motion
option-outlook = Show whether a round is winnable
option-live = Solve as I draw
    .tip = Re-routes the arrows after every change
section-tools = Tools
section-brush = Brush: { $size }
section-mirror = Mirror
section-ground = Wall and cost
section-pieces = Pieces
section-study = Study the maze
section-rules = Rules
section-pair = Check a pair
section-style = Style
section-symbols = What each symbol means
brush-size = Brush size
mirror-across = Mirror what is drawn from left to right
mirror-down = Mirror what is drawn from top to bottom
palette-tile = Tile { $name }: { $count } on the board
field-algorithm = Algorithm
field-moves = Moves
field-order = Order
    .tip = The order in which the four sides are tried. Textbooks differ.
order-place = Direction { $place }: { $dir }
    .tip = Click to try { $dir } earlier
field-start = Start
    .tip = Type row, column, or drag the start on the board
field-goal = Goal
    .tip = Type row, column, or drag the goal on the board
field-search = Method
field-gravity = Gravity
    .tip = Where tiles slide after each match
field-turns = Turn limit
field-outside = Lines may go outside the board
field-rows = Rows
field-cols = Columns
field-format = Format
field-encoding = Encoding
encoding = { $name }
field-board = Board
board-of = { $number } of { $count }
board-usual = Automatic
field-header = The first row is a header
field-index = The first column is an index
doubt-encoding = The encoding, { $name }, is a guess. If the symbols look wrong, choose another.
doubt-boards = This file holds { $count } boards. Choose the one to open.
doubt-joined = The blank line { $line } may part one board from the next. If so, choose a board.
doubt-header = The first row could be a header or cells. Check that the choice is right.
doubt-index = The first column could be an index or cells. Check that the choice is right.
doubt-one-floor = Here 1 may be the floor. If so, make 0 the wall.
doubt-zero-tile = Here 0 may be a kind of tile. If so, make it one.
doubt-symbols = Which symbol is the wall is a guess. Check what each means.
field-kind = Kind
field-density = Walls
field-seed = Seed
    .tip = The same seed gives the same maze
field-maze-id = Maze ID
    .tip = Share it, or paste one here
field-game-id = Game ID
field-difficulty = Difficulty
field-threshold = Threshold
    .tip = Pixels darker than this are wall
field-invert = Light is wall
field-own-threshold = Find the threshold itself
field-per-pixel = A cell for each pixel
    .tip = For a map whose every pixel is meant, such as a robot’s
field-picture = Picture
    .tip = How much of the picture shows through the cells
section-picture = The picture. Arrow keys move the cursor, and Space uses the tool.
mend-pencil = Pencil
    .tip = Draw a wall that was missed, or drag an end. The wheel zooms, and Shift+drag pans.
mend-eraser = Eraser
    .tip = Rub out what is no wall.
mend-start = Start
    .tip = Click where the route begins.
mend-goal = Goal
    .tip = Click where the route ends.
mend-pick = Pick a tile
    .tip = Tiles with the same number were read as one kind. The wheel zooms, and Shift+drag pans.
mend-crop = Crop
    .tip = Drag round the part to be read. A click takes the whole picture again.
mend-pick-first = To mend a tile, click it in the picture.
mend-give = Now click what it really is.
mend-new-kind = A new kind
kind-count = Kind { $kind }: { $count } in all
picture-no-maze = No maze was found
picture-click-start = Not sure. Click the start.
picture-click-goal = Now click the goal.
picture-check-route = Check this route
picture-rooms = { $size } rooms
reading-number = Reading { $number }
    .tip = Read it this way.
field-shades = Darker costs more
    .tip = Each pixel is a cell: white costs 1, darker is dearer, and black is wall.
field-thin-walls = Open with thin walls
    .tip = Redraws a maze of square rooms, also from a photo, to be edited and printed.
figure-route-length = Length in the picture
pixels-long = { $count } px
picture-paired = Every tile has a partner
picture-unpaired = Check the tiles ringed in red
legend-found-walls = Walls as found
hint-no-pair = No pair can be linked as the tiles stand.
field-costs = Numbers are costs, and 0 is wall
turns-any = Any number
turns-spent = { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
turns-limit = turn limit { $turns }
inside-only = inside only
kinds-count = { $kinds ->
        [one] 1 kind
       *[other] { $kinds } kinds
    }
list-separator = {", "}

## The board and the status line

board = Board
board-at = Board. { $cell }
cell-at = Row { $row }, column { $col }: { $what }
ring-at = Ring { $row }, place { $col }: { $what }
cell-wall = Wall
cell-floor = Floor
cell-room = Room
cell-costly = Floor of cost { $cost }
cell-start = Start
cell-goal = Goal
cell-empty = Empty
cell-stone = Stone
cell-tile = Tile { $name }
status-zoom = { $zoom } px a cell
advice-draw = Left drag draws · right drag erases · wheel zooms · Space or Shift drag pans
advice-select = Drag to select, then drag the selection. It floats, and harms nothing under it, until you click elsewhere or press Esc.
advice-check = Click two tiles to check them, or choose a piece on the left to draw
advice-walk = Walk with the arrow keys. Undo takes a step back.
advice-watch = Space plays · ← → or Page Down step · ↑ ↓ change speed · Esc ends
advice-predict = Click a cell, or use the arrows and Space · Backspace says that it pops · Esc ends
busy-testing = Running the program…
advice-play = Click two equal tiles, or use the arrows and Space · right click lights a kind
advice-words = Click a word and its partner, or use the arrows and Space
busy-searching = Searching…
busy-recording = Recording…
busy-reading = Reading…
busy-writing = Writing…
busy-making = Working…
untitled = Untitled
pasted = Pasted
saved = Saved { $name }
exported = Exported { $name }
copied = Copied
copy-id = Click to copy this ID
title-cleared = Cleared: { $name }

## Results

result-none = Press Solve to find a way from the start to the flag.
result-found = Path found
result-no-path = No way through
result-walls = Removing { $walls ->
        [one] the marked wall
       *[other] the { $walls } marked walls
    } would open a route.
result-path-of = Path { $number } of { $count }
result-path-of-many = Path { $number } of the first { $count }
path-previous = Previous
path-next = Next
figure-steps = Steps
figure-cost = Cost
figure-turns = Turns
figure-expanded = Expanded
run-work = The whole run visits { $count }, in { $time }.
figure-peak = Peak frontier
    .tip = The most entries that waited at one time
figure-time = Time
figure-time-left = Time left
figure-shortest-paths = Shortest paths
figure-dead-ends = Dead ends
    .tip = Cells with one way out, other than the start and goals
figure-junctions = Junctions
    .tip = Cells with three or more ways out
figure-loops = Loops
    .tip = How many passages could close with nothing cut off
figure-floor = Floor cells
figure-unreachable = Unreachable floor
figure-tiles = Tiles
figure-kinds = Kinds
figure-moves = Open pairs
    .tip = Pairs that link right now
figure-score = Score
figure-combo = Combo
    .tip = Each match within 4 seconds of the last is worth 5 more points
figure-longest-combo = Longest combo
figure-help = Hints · shuffles · undos · peeks
    .tip = A peek is a look at the deal off its clock: an earlier try, a copy, or the solver
legend-path = Path
legend-dead-end = Dead end
legend-unseen = Not seen yet
legend-visited = Visited
legend-visited-back = Visited from the goal
legend-frontier = Frontier
legend-current = Current
legend-walk = Under way
legend-reachable = Reachable
legend-breach = In the way
legend-near = At the start
legend-far = Farthest: { $cost }
legend-on-shortest = On a shortest path
legend-more-turns = More
walk-perfect = You arrived by a best route.
walk-longer = You arrived, at { $extra } more than the best route.
walk-best = Best route
walk-yours = Your route
walk-again = Walk again
back-to-editing = Back to editing
check-first = Click a tile, then another, to see the line that joins them.
check-second = Now click a second tile.
check-linked = They link
check-not-linked = They do not link
check-zones = Reachable from the first tile with:
verdict-solvable = Solvable in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
verdict-unsolvable = Unsolvable

## Watching

done = Done
timeline = Timeline
speed = Speed
speed-steps = { $steps } / s
speed-instant = Instant
held-stack = Stack, top first: { $count }
held-calls = Calls, latest first: { $count }
numbers-parents = A small arrow points to the cell’s parent.
present-place = Step { $step } of { $last } · Page Down goes on · Esc ends
lecture-place = Lesson { $number } of { $count }: { $name }
no-lessons = There is no saved Mazelink file (.ron) here.
not-a-lesson = Only a maze can be presented as a lesson.
held-unordered = Waiting, in reading order: { $count }
run-with = { $name } · { $detail }
contrast-searches = Searches
contrast-estimates = Estimates
contrast-orders = Orders
title-figure = Export steps as a figure
field-steps = Steps
field-sentence = With the sentence for each step
figure-about = One step of the { $last } makes a figure for a slide. Several, such as 1, 4, 9-12, make a sheet.
bad-steps = Give up to { $most } steps from 1 to { $last }, such as 1, 4, 9-12.
figure-as-png = PNG
figure-as-svg = SVG
figure-as-pdf = PDF
held-queue = Queue, front first: { $count }
held-heap = Heap, least first: { $count }
held-list = Waiting: { $count }
run-picked = { $name }: { $picked }
entries-more = … and { $count } more
numbers-scores = A cell shows f. Zoomed in, g is at its top left and h at its top right.
numbers-turns = A cell shows the turns spent and the heading of the last line to reach it.
step-begin = Begin at { $at }.
step-advance = { $at }: go { $dir } to { $to }.
step-advance-after = { $at }: { $tried }, so go { $dir } to { $to }.
step-retreat = { $at }: no direction is left, so back to { $to }.
step-retreat-after = { $at }: { $tried }, so back to { $to }.
step-take = Take { $at }, which is next in line.
step-skip = { $at } was reached a better way already, so drop it.
step-expand = { $at }: add { $added ->
        [one] 1 cell
       *[other] { $added } cells
    } to the frontier.
step-expand-none = { $at }: there is nothing new to add.
step-found = { $at } is the goal: the path is found.
step-improve = By way of { $at }, { $to } costs { $new } and no longer { $old }, so that is its parent now.
step-bearing = { $step } Heading { $dir }, { $turns }.
step-link-skip = { $at } was taken with this heading already, so drop it.
step-link-found = { $at } is the second tile: they link.
step-link-exhausted = Nothing is left to try within the turn limit, so they do not link.
tried-no-better = { $dir } was tried with no more turns
step-exhausted = Nothing is left to try, so there is no way.
step-carve = Open the way to { $at }.
step-build = Build a wall at { $at }.
step-wander = Wander on to { $at }.
step-back-up = No room nearby is new, so back to { $at }.
step-look = { $at }: { $walls ->
        [one] a wall is new
       *[other] { $walls } walls are new
    }, so flood the distances again.
step-circled = It has stood at { $at } facing this way before, so it would go round for ever.
step-fill = { $at } is a dead end, so fill it.
step-deepen = Begin at { $at }, with the limit at { $limit }.
because-wall = the hand stays on the wall
because-dead-end = it is a dead end
because-new = a passage has no mark
because-been-here = a new passage has led to old marks
because-marked-once = no passage is new
because-downhill = a neighbour has a lower number
tried-nearer = { $dir } has a shorter way
tried-too-deep = { $dir } is past the limit
tried-wall = { $dir } is wall
tried-visited = { $dir } is visited
tried-corner = { $dir } cuts a corner
tried-blocked = { $dir } is blocked
tried-turns = { $dir } is a turn too many
code-dfs = (x, y) = the start; mark it; di = the first @begin
    while (x, y) is not a goal:
    >if direction di or a later one is unmarked floor:
    >>push (x, y, di); step; mark; di = the first @advance
    >else if the stack is not empty:
    >>pop (x, y, di); di = di + 1 @retreat
    >else: there is no path @exhausted
    the stack is the path @found
code-backtrack = solve(x, y): mark (x, y) @begin
    >if it is a goal: return true
    >for each di that leads to unmarked floor:
    >>if solve(that cell): return true @advance
    >when no di is left:
    >>clear the mark; return false @retreat
    if the first call gives false: there is no path @exhausted
    if it gives true: the calls are the path @found
code-push-all = mark the start, and push it @begin
    while the stack is not empty:
    >pop a cell @take
    >(each cell is pushed only once)
    >if it is a goal: follow the parents back @found
    >mark and push its unmarked neighbours @expand
    there is no path @exhausted
code-left-hand = stand at the start, facing the first direction @begin
    while this is not a goal:
    >if it stood here facing this way: give up @circled
    >take the first open way of left, ahead and right @advance
    >if there is none: turn back @turn-back
    the walk without its loops is the path @found
code-right-hand = stand at the start, facing the first direction @begin
    while this is not a goal:
    >if it stood here facing this way: give up @circled
    >take the first open way of right, ahead and left @advance
    >if there is none: turn back @turn-back
    the walk without its loops is the path @found
code-tremaux = stand at the start; mark each passage as it is walked @begin
    while this is not a goal:
    >if a new passage led to old marks: turn back @turn-back
    >else take the first passage with no mark @advance
    >else take the one that is marked once @retreat
    >else: there is no path @exhausted
    the passages marked once are the path @found
code-flood-fill = number each cell by its steps to a goal, as if there were no walls @begin
    while this is not a goal:
    >note the walls beside this cell, and number again @look
    >step to the first neighbour with a lower number @advance
    >if there is none: there is no path @exhausted
    the walk without its loops is the path @found
code-dead-end-filling = while a cell other than an end has at most one way out:
    >fill it @fill
    put the start in the queue @begin
    while the queue is not empty:
    >take the first cell @take
    >if it is a goal: follow the parents back @found
    >queue its unfilled, unseen neighbours @expand
    there is no path @exhausted
code-deepening = for limit = 1, 2, 3, …: clear the marks; go to the start @deepen
    >while (x, y) is not a goal:
    >>if a direction leads, within the limit, to unmarked floor with no shorter way:
    >>>push (x, y, di); step; mark @advance
    >>else pop, or end this round @retreat
    >if the round met no new cell: there is no path @exhausted
    the stack is the path @found
code-heap-costs = put the start in the heap @begin
    while the heap is not empty:
    >take the cell with the least { $key } @take
    >if it is done already: drop it @skip
    >if it is a goal: trace the path back @found
    >lower g for waiting neighbours, if this way is cheaper @improve
    >add its unseen neighbours @expand
    there is no path @exhausted
code-bfs = put the start in the queue @begin
    while the queue is not empty:
    >take the cell at the front @take
    >(each cell is queued only once)
    >if it is a goal: trace the path back @found
    >queue its unseen neighbours @expand
    there is no path @exhausted
code-bidirectional = queue the start, and apart from it the goals @begin
    while neither queue is empty:
    >take the next cell of one side’s ring @take
    >(each cell is queued only once)
    >if the sides have met: join their paths @found
    >queue its unseen neighbours @expand
    there is no path @exhausted
code-heap = put the start in the heap @begin
    while the heap is not empty:
    >take the cell with the least { $key } @take
    >if it is done already: drop it @skip
    >if it is a goal: trace the path back @found
    >{ $add } @expand
    there is no path @exhausted
code-add-unseen = add its unseen neighbours
code-add-jumps = add the jump points in sight of it
code-key-turns = f, then turns
code-link-dfs = push (first tile, no heading, 0 turns) @begin
    while the top is not the second tile:
    >if a direction is free, within the turn limit, and new for so few turns:
    >>push (cell, heading, turns) @advance
    >else:
    >>pop @retreat
    >if the stack is empty: there is no link @exhausted
    the stack is the line @found
code-link-bfs = queue (first tile, no heading, 0 turns) @begin
    while the queue is not empty:
    >take the entry with fewest turns, then steps @take
    >if this cell and heading are done: drop it @skip
    >if it is the second tile: trace the line back @found
    >queue its free neighbours within the limit @expand
    there is no link @exhausted
steps-backtracker = begin in a random room @begin
    until the stack is empty:
    >open the way to a random new neighbour @carve
    >with none: pop, and go back @retreat
steps-braid = begin in a random room @begin
    make a maze with a stack, then for each dead end:
    >open the way to a neighbour @carve
    >(with no new neighbour: pop, and go back) @retreat
steps-prim = begin in a random room @begin
    while rooms border on the maze:
    >join a random one of them to it @carve
steps-kruskal = put every room in a set of its own @begin
    for each wall, in random order:
    >if it parts two sets: open it, and merge them @carve
steps-wilson = begin with one room in the maze @begin
    wander from another room until the maze is met @wander
    >carve that walk, without its loops; repeat @carve
steps-eller = put each room of the first row in its own set @begin
    for each row:
    >join some sets across, and each set downward @carve
steps-division = begin with one open chamber @begin
    while a chamber can be split:
    >build a wall across it, with one gap @build @carve
steps-scatter = begin with open floor @begin
    for each cell:
    >make it wall by chance; at the end, open a way @build @carve
replay-match = Move { $number } of { $count }: { $first } and { $second }
replay-shuffle = The tiles are shuffled.
replay-end = The board is clear.

## Playing

round-classic = Classic
round-level = Level { $number }
round-titled-level = Level { $number } · { $title }
round-lesson = Lesson { $number } of { $count } · { $title }
round-timed = { $name } · timed
exercise-straight = A straight line
    .tip = Click two equal tiles, or use the arrows and Space. They vanish if nothing lies between them.
exercise-one-turn = One turn
    .tip = The line may turn a corner, as long as it passes only through empty cells.
exercise-two-turns = Two turns
    .tip = It may turn twice, and no more. It cannot cross a stone, but it may run round the outside of the board.
next-exercise = Next
after-lesson = That is all. Let’s play
rule-straight = No turn
    .tip = Two equal tiles link along an empty row or column, or side by side.
rule-one-turn = One turn
    .tip = The line may turn once, through empty cells.
rule-two-turns = Two turns
    .tip = Or twice, like a U or a Z.
rule-too-many-turns = No more
    .tip = Three turns or more are too many. Clear other tiles first.
rule-outside = Round the outside
    .tip = A line may leave the board, so tiles on one edge link.
rule-gravity = Gravity
    .tip = After each match, the tiles slide this way into the gaps.
rule-ice = Ice
    .tip = A tile in ice cannot be taken until a tile beside it goes.
rule-face-down = Face-down tiles
    .tip = A tile turns over when a tile beside it goes.
twist-stones = Stones never move, and no line crosses them.
twist-inside = Lines stay inside the board.
twist-turns = The most turns for a line: { $turns }.
figure-countdown = On the clock
    .tip = Each match adds 2 seconds
figure-par = Par
figure-rounds = Rounds played
    .tip = Won, out of time, or given up for another
field-hints = Hints
field-timed = Against the clock
    .tip = A countdown, to which each match adds 2 seconds
field-silhouette = Shape
silhouette-full = Rectangle
silhouette-diamond = Diamond
silhouette-ring = Ring
silhouette-cross = Cross
silhouette-pyramid = Pyramid
silhouette-heart = Heart
silhouette-pillars = Stone pillars
card-stars-about = A star for clearing it, one for taking no help, and one for keeping within par. The clock waits for your first move.
card-begin = Begin
card-progress = You cleared { $done } of { $pairs } pairs.
same-board = Same board
pack-try = Try
pack-edit = Edit
walk-through = You are through!
walk-next = Next maze: level { $level }
section-new-walk = Walk a new maze of level
round-daily = Daily deal of { $date }
round-own = Your own board
round-pack = Level { $number } of { $count }
round-words = Word pairs · { $name }
figure-matches = Matches and combos
figure-time-bonus = Time bonus
    .tip = 5 points for each second left on the clock or, with no limit, under par
figure-streak = Days in a row
figure-longest-streak = Longest streak
figure-days = Days won
figure-wins = Rounds won
figure-pairs = Pairs cleared
figure-minutes = Minutes played
section-pace = Seconds for a pair, in your latest wins
lobby-short = Lobby
lobby-continue = Continue: { $name }
lobby-daily-streak = The same deal for everyone today. Your streak: { $days }.
outlook-checking = Checking: play on
    .tip = The solver is looking for a way to win
hint-gone = After that move, the hinted pair no longer wins.
pick-ice = This tile is in ice. Remove a tile beside it first.
pick-face-down = This tile turns over when a tile beside it is removed.
peek-counted = Taking an unfinished round out of Play counts as help.
peek-seen = You have seen this deal before, so the round counts as assisted.
card-stuck-advice = The clock has stopped. Rearrange the tiles, or go back and try other moves.
star-cleared = Cleared
star-unaided = With no help
star-par = Within { $time }
stars-earned = Stars: { $stars } of 3
ghost-ahead = { $pairs } ahead of your best run
ghost-level = Level with your best run
ghost-behind = { $pairs } behind your best run
ghost-about = The ghost clears pairs as you did in your fastest win with this setting
option-ghost = Race your best run
to-the-map = To the map
see-ending = See the ending
title-ending = Journey’s end
ending-story = Through the bamboo, over the mountains, under the lanterns and across the ice: every tile has found its partner. Thank you for playing.
ending-perfect = And you have every star.
ending-stars-left = Stars that still wait on the map: { $stars }.
play-today = Play today’s deal
calendar-about = Click a day to play its deal. Only a deal that is won on its own day counts for the streak.
weekdays = Mon Tue Wed Thu Fri Sat Sun
month-before = The month before
month-after = The month after
title-looks = Tiles and background
section-tile-sets = Tiles
section-backdrops = Background
looks-follow = Follow the game
looks-own = Your own pictures…
    .tip = Choose any picture in a folder, or drop the folder here, and its pictures become the tiles
title-words = Word pairs
words-about = Type or paste one pair a line, parted by a comma, tab, semicolon or spaces. A third column, such as pinyin, is shown beneath. Two words may share a meaning.
words-read = Pairs: { $pairs } · rounds: { $rounds }
words-lists = Your lists
words-list-name = List { $number }
words-new = New list
words-delete = Delete
words-really-delete = Really delete it?
words-is-heading = “{ $pair }” is a heading
words-as-board = Read it as a board instead
field-list-name = Name
field-part-size = At a time
    .tip = A longer list is played in parts of up to so many pairs, and missed words come back in the next
words-right-but-blocked = Right: { $first } is { $second }. No line joins them yet, so clear a way first.
words-wrong = No, { $first } is not { $second }.
words-none-missed = Known at the first try: all { $known } of { $all }
words-missed = Known at the first try: { $known } of { $all }. To learn:
words-to-come = Pairs still to come: { $pairs }.
next-words = The next words
other-words = Choose words…
stop-presenting = End presenting
words-open = From a file…
words-to-design = Open in Design
field-copies = Copies
    .tip = How often each pair is on the board
title-pack = Make a level pack
pack-about = A pack is one file that another person opens and plays in order. This list is kept while you design the next board.
field-title = Title
pack-add-designed = Add the board in Design
pack-add-file = Add a board or a pack from a file…
pack-save = Save the pack…
pack-earlier = Earlier
pack-later = Later
pack-remove = Remove
pack-progress = { $won } of { $levels } levels won · ★ { $stars }
pack-done = Well played: all { $won } of { $levels } levels won · ★ { $stars }
round-file = { $name }
round-shaped = { $name } · shaped
lobby-rule = Two equal tiles vanish when a line with at most two turns joins them.
lobby-classic = Any size, difficulty and gravity. Every deal can be won.
lobby-campaign = Campaign
lobby-progress = Against the clock, through shapes, stones and gravity.
    { $won } of { $levels } levels won.
lobby-daily = Daily
lobby-daily-about = The same deal for everyone today.
lobby-own = Design a board, check its pairs, solve it and play it.
outlook-winnable = Winnable
    .tip = Some order of moves clears the board from here
outlook-lost = Dead end ahead: { $remedy }
    .tip = No order of moves clears the board from here. Click to get out of it.
outlook-unknown = Too close to call: play on
    .tip = The solver found neither a way to win nor a dead end. It looks again after each move.
hint-unsure = The solver has not decided, so this move may not win.
hint-lost = No move wins from here. Rewind or shuffle.
rewind-short = Rewind
rewound = Went back { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }. This position can be won.
never-winnable = No earlier position was found that can be won. Try a shuffle.
shuffled-by-itself = No moves were left, so a shuffle was spent.
resume = Resume
card-paused = Paused
card-stuck = No pair links
card-won = Cleared!
card-out-of-time = Out of time
new-best = ★ New best · { $value }
next-level = Next level
try-again = Try a new deal
campaign-about = A level gives a star for the win, one for taking no help, and one for speed. Each match adds 2 seconds, and there are 3 hints and 2 shuffles.
level-about = { $size } · { $gravity } · { $time } on the clock · a star within { $par }
level-locked = Win the level before to open this one
play-level = Play level { $number }
scores-none = No round has been won yet.
score-points = { $points } points
score-assisted = assisted
size-preset = { $rows } × { $cols }
game-id-hint = Paste one to play that deal
deal = Deal

## Dialogs

cancel = Cancel
close = Close
create = Create
create-watching = Create and watch
apply = Apply
replace = Replace
other-name = Choose another name…
dont-save = Don’t save
start-anew = Start the new one
keep-playing = Keep playing
restore = Restore
later = Ask me next time
discard = Discard
recover-preview = Preview
go-back = Go back
window-too-small = Make the window larger.
another-seed = Another
    .tip = Picks a fresh seed
title-failure = That did not work
title-unsaved = Save your changes?
title-overwrite = Replace the file?
title-abandon = Leave this round?
title-drop-changes = Discard your changes?
title-recover = Unsaved work was found
title-import = How should { $name } be read?
title-import-picture = How should this picture be read?
title-import-text = How should the pasted text be read?
title-new = New board
new-blank = Blank
    .tip = Empty, for you to draw on
new-generated = Generated
    .tip = Made for you, to solve or to change
board-kind-blocks = Blocks
    .tip = Each cell is wall or floor, as in an array of 0s and 1s
board-kind-thin-walls = Thin walls
    .tip = Walls are lines between rooms, as in puzzle books: square, hexagonal, round and more
board-kind-tiles = Tiles
    .tip = A Lianliankan board
title-commands = Commands
commands-hint = Type what you want to do
commands-none = No command has those words.
title-resize = Resize
title-generate = New maze
title-export = Export
title-compare = Compare
title-new-round = New round
title-scores = Best scores
ask-unsaved = “{ $name }” has changes that are not saved.
ask-changed = “{ $name }” has changed on disk since it was opened. Replacing it loses those changes.
ask-replace = “{ $name }” exists already.
ask-abandon = A round of this kind is under way, and the new one would take its place.
ask-drop-changes = You have changed how “{ $name }” is read, and those changes are not saved. To keep them, go back and open it.
ask-recover = Mazelink ended last time before these were saved: { $names }.
size-new = Up to { $side } cells a side.
size-resize = The anchor stays put, and what fits is kept. Up to { $side } cells a side.
field-anchor = Anchor
    .tip = The side or corner of the board that stays put
selection-misfit = What was copied does not fit this kind of board.
use-size = Use { $size }
generate-within = The maze fills the selection, of { $size }. To replace the whole board, drop the selection first.
option-tints = Tint the cells that were searched
advice-rooms = Click a wall to switch it · drag along walls to lay them · right-drag to carve · arrows, Shift and Space do the same
advice-rooms-carve = Drag through the rooms to carve a passage · or hold Shift with the arrows
advice-rooms-route = Drag out the route, or use Shift and the arrows · click it to go on from there · F fills in the rest
advice-rooms-select = Drag to select, or use Shift and the arrows · R rolls it again · K locks it · Delete removes it
advice-book = Click a maze, or use the arrows · drag it, or hold Shift, to move it · Enter edits it · drop files to add them
rooms-ends-stay = The rooms of the entrance and the exit stay. Move those first.
rooms-perfect = Perfect: one way between any two rooms.
rooms-apart = Empty places part these rooms from the rest. Restore some, or remove the rooms.
rooms-show-faults = Show where
    .tip = A dot on a door of each loop, and a tint on the rooms that are cut off
rooms-measured = Level { $level } · { $lures } lures · { $rooms } rooms
rooms-level-missed = Only level { $level } was found ({ $lures } lures in { $rooms } rooms). Try another size, or fewer loops.
figure-lures = Lures
    .tip = How often someone who heads for the far end goes down a side way 3 or more rooms deep, from whichever end is easier
figure-cut-off = Rooms cut off
tool-carve = Carve
    .tip = Drag to open a passage (E). The right button does it with any tool.
tool-route = Route
    .tip = Draw the way through, and let the rest be filled in (L)
tool-select = Select
    .tip = To roll a part again, lock it or remove it (V)
section-fill = Fill at
    .tip = The level that rolling again and filling in aim for
section-publish = For print
field-level = Level
    .tip = How often it lures a person the wrong way. 1 suits a child of four, and 10 is hard for an adult.
level-any = As it comes
field-as-route = Give the route this shape
    .tip = The maze is a whole one, and solving it shows the letters or the picture
blank-no-walls = No walls
blank-all-walls = All walls
title-dress = Dress the maze
field-story = Story
story-none = None
field-caption = Line
    .tip = Stands above the maze
field-bold-outline = Bold outline
field-round-corners = Round corners
section-figures = Pictures at the ends
figure-own = Your own…
figure-none = None
tab-book = Book
title-add-mazes = Add mazes
book-add = Add
book-added = It is maze { $number } of the book.
advice-rooms-walk = Drag along the corridors, or use the arrows. Where two doors lie one way, Shift takes the other.
rooms-outer-wall = The outer wall opens only for the entrance and the exit. Drag one of them here.
rooms-solve-explains = Solve shows which walls are in the way.
rooms-watch-limit = A search can be watched on up to 40,000 rooms.
tool-walls = Walls
    .tip = Opens or closes a wall (B)
tool-entrance = Entrance
    .tip = Puts the entrance in the outer wall, or in a room (S)
tool-exit = Exit
    .tip = Puts the exit in the outer wall, or in a room (G)
figure-route-rooms = Rooms on the route
title-book = Make a book
book-save = Save as PDF…
book-pages = { $pages } pages. Each can be changed afterwards.
book-summary = Mazes: { $mazes } · pages: { $pages }
book-own-mazes = Or add your own: drop files here, or choose Add to the book in an editor.
book-from-file = From a file…
field-page-size = Pages
    .tip = Loose sheets, or the trim of a book for print on demand
field-keys = Keys
    .tip = How many solutions share a page. With 0, the book has none.
field-byline = By
    .tip = An author or a dedication, on the title page and the cover
field-one-sided = Puzzles on one side only
    .tip = The back stays empty, since a felt pen shows through
field-title-page = Title page
field-maze-title = Its title
field-first-level = From
field-last-level = Up to
field-stories = Pictures and a line of story
field-layout = Layout
field-watched = To watch
    .tip = The search that Watch plays. Solve always shows a shortest route.
more-searches = More searches
field-rings = Rings
field-loops = Loops
    .tip = The share of the other walls that are opened too
field-outline = Shape
field-per-page = On a page
field-paper = Paper
field-side = Size
    .tip = The longer side of the picture
field-thickness = Thickness
    .tip = Of the walls, as a share of a cell or a room
field-wall-color = Walls
field-route-color = Solution
pick-color = Pick a colour
side-usual = As the style has it
side-pixels = { $pixels } pixels
thickness-share = { $percent }%
outline-whole = The whole layout
outline-text = Letters
outline-picture = Picture
outline-sample = MAZE
mask-choose = Choose…
mask-not-chosen = Choose or drop a picture. Its dark part is filled with rooms.
preview-none = There is no preview of a round, or of a board of more than 700 a side.
preview-sample = { $size }, shown here by a smaller one of its kind
preview-size = { $size }
preview-not-picture = This format holds the board itself, and has no look to choose.
format-png = PNG
    .tip = A picture
format-svg = SVG
    .tip = A picture that scales to any size
export-solution = With the solution
export-worksheet = Print without the solution makes a worksheet; with it, the answer key.
compare-choose = Choose two to four searches.
cols-as-written = As written
symbol = “{ $symbol }”
symbol-blank = Blank
meaning-unknown = Choose…
meaning-tile = Tile
import-unknown = Choose a meaning for each symbol that has none, and the board will show here.
picker-open = Open a board
picker-folder = Choose a folder
picker-this-folder = Choose this folder
picker-save = Save as
picker-choose = Open
picker-name = File name
    .tip = A name in this folder, or a whole path
picker-up = Up
picker-home = Home
picker-waiting = Choose a file in the system’s dialog.

## Help

help-maze = Drag to draw walls, and right drag to erase. Drag the start or the flag to move it. Solve draws an arrow in each cell of the path.
    Watch plays the search step by step, with its stack or queue; Compare runs several side by side. With no way through, Solve marks the fewest walls to remove.
help-link = Clear every tile to win; quick matches build a combo. Play by mouse, or with the arrows and Space. A right click lights every tile of a kind.
    Every deal can be won, but a wrong pair can spoil it. Hint keeps it winnable, and Rewind goes back to where it still was.
help-files-title = Files
help-files = Open, drop or paste what you have: an array from a program, a table, a text drawing, a micromouse file, a benchmark map or a picture. Unsaved work is kept safe, and offered back after a crash.
help-keys-title = Drawing by keyboard
help-keys = The arrow keys move the cursor, and Space uses the tool. Shift with an arrow draws as it moves. For a line, rectangle or selection, press Space at each end. Tab moves between controls.
keys-general = Everywhere
keys-editing = Editing
keys-playing = In a round
keys-watching = Watching
about-what = Mazes and Lianliankan
about-credits = Licensed under MIT or Apache-2.0.
    Tile pictures: Twemoji, by Twitter, Inc. and other contributors, under CC BY 4.0.
    Font: Inter, by the Inter Project Authors, under the SIL Open Font License 1.1.

## Class

failing-case = Failing case
expect-any = Any path
expect-shortest = A shortest path
expect-dfs = The textbook’s path
    .tip = In the order that is set for the maze
mark-right = Right
mark-illegal = Illegal step
mark-incomplete = Stops short
mark-longer = Not the shortest
mark-differs = Another path
mark-missed-path = Missed the path
mark-wrong-length = Wrong length
mark-unreadable = Unreadable
mark-unsure = Unsure
mark-wrong = Wrong answer
mark-crashed = Crashed
mark-timed-out = Did not end
finding-at = { $verdict }, at { $at }
read-cells = Read as cells: { $axes }, from { $base }, { $way }.
read-row-col = row and column
read-xy = x and y
read-forward = forward
read-backward = backward
read-directions = Read as directions from the start.
read-arrows = Read from the arrows on its board.
read-drawing = Read from the path drawn on its board.
notice-order-sides = With four-way moves, the diagonals in --order are never tried. Add --moves eight, eight-cut or eight-any to use them.
read-steps = Read as a length of { $steps }.
read-no-path = Read as “no path”.
read-nothing = It holds no cells, directions, length or “no path”.
read-only-number = It gives a length, where a path is asked for.
read-yes-no = YES or NO answers: { $given } given, { $wanted } asked for.
read-out-of-time = It was still running after { $seconds } s.
read-flooded = It printed more than 4 MB or filled its folder, and was stopped.
read-two-numbers = It prints two numbers that could be its answer, and only one is right.
read-two-paths = It gives two answers, and only one is right.
read-both = It gives a path, and also says that there is none.
read-unknown = It answers in words that Mazelink does not know.
read-not-plain = It holds more than the answer in its plainest form.
read-no-module = It needs a Python module that is not installed here.
read-false-yes = Query { $number }: the program says that { $first } and { $second } link, and they do not.
read-false-no = Query { $number }: the program says that { $first } and { $second } do not link, and they do.
finding-and-reading = { $finding }. { $reading }
graded-right = Right
graded-wrong = Wrong
graded-unsure = Unsure
graded-not-compiled = Not compiled
work-not-compiled = The compiler refused it.
work-no-source = It holds no C, C++, Java or Python source. An archive other than a zip has to be unpacked first.
work-many-programs = It holds several programs: { $names }. Grade the one that is meant by itself.
work-limit = A source file of more than 1 MB, or a student’s zip of more than 128 MB, is past the limit.
class-limit = A class of more than 50,000 files, or 64 MB of source, is past the limit.
zip-limit = This zip unpacks to more than 1 GB or 50,000 files, which is past the limit.
zip-damaged = This zip is damaged: { $cause }
zip-escapes = This zip is refused, since “{ $name }” in it would lie outside its folder.
not-a-class = This is no folder, zip, or C, C++, Java or Python source file.
no-works = There is no source file, folder or zip in it.
notice-not-sources = Files that are no program were left out ({ $count }): { $names }
compiler-missing = { $name } is needed for this work, and is not on the PATH. Install it, and grade again.
cannot-confine = This system cannot keep a program from writing to your files. To run it all the same, use --unconfined, or tick Run unconfined.
too-few-cases = This task has only about { $count } different cases. Ask for fewer, or make the mazes larger.
assignment-of-links = Only an assignment on mazes can be saved or handed out.
not-an-assignment = This is no assignment. Class → Set an assignment saves one.
assignment-size = An assignment’s mazes have from 5 to 200 rows and columns.
needs-extension = Its name has to end in .{ $extension }.
key-is-exam = The key needs a file of its own, or it would replace the exam.
key-in-the-way = The key would replace this file. Choose another name for the exam.
notice-key-beside = The key is beside it, as { $name }.
not-for-exams = The search { $name } has no one order of visits to work by hand. These have: { $names }.
exam-count = An exam has from 1 to { $most } names or copies.
exam-too-few = There are not enough different and equally hard mazes for this search. Try another seed.
notice-roster-column = No column is headed Name, so the names were taken from column { $column }.
title-grading = Grade
grading-own = Mine: { $title }
grading-more = More settings
grading-folder = Folder…
    .tip = Each source file, subfolder or zip in it is one student’s work
grading-file = Zip or file…
    .tip = A zip from the course site, one program, one answer, or an assignment’s file
grading-again = Again
    .tip = Grade the class again. Your verdicts and remarks stay.
grading-run = Grade
grading-run-command = Run this command
    .tip = It is your own, so it runs with all your rights
grading-drop = Drop the class’s folder or zip here
grading-about = Each C, C++, Java or Python program is built, kept to a scratch folder, and run on the same cases. Where one fails, you see the smallest board that shows it.
read-status = It ended with { $status }.
field-expect = Expect
marking-empty = To mark answers to the maze that is open instead, paste one (Ctrl+V), or drop text files or their folder.
grading-last = Grade takes up the last class again: { $name }
grading-waiting = Not graded yet.
grading-total = { $right } of { $count } are right. For you to decide: { $unsure }
grading-feedback = Feedback pages…
marking-total = { $right } of { $count } are right.
marking-export = Marks as CSV…
legend-given = The student’s
legend-key = Ours
legend-blamed = First wrong cell
field-problem = Problem
field-program = Command
    .tip = A program in another language, with its arguments. Put double quotes round a path with spaces.
field-seconds = Seconds
    .tip = The processor’s time that one run may take
field-countdown = Seconds
    .tip = A countdown, to which each match adds 2
field-strict = Nothing but the answer may be printed
field-unconfined = Run unconfined
    .tip = This system cannot keep a program from writing to your files
field-ruling = Your verdict
field-remark = Remark
    .tip = It goes into the marks and onto the student’s page
ruling-as-found = As found: { $grade }
ruling-yours = by you
ruling-outdated = The work has changed since you gave your verdict.
page-smallest = Smallest failing board
page-case = Board
printed-nothing = (nothing)
report-input = Input
report-printed = Your program printed
report-key = A right answer
report-errors = Its errors
report-compiler = Compiler
report-source = Source
report-passed = { $passed } of { $cases } cases passed.
report-overruled = Your teacher has looked at this work, and accepts it.
title-assignment = Set an assignment
assignment-title = Maze assignment
assignment-about = The zip holds a handout, starter code in C, C++, Java and Python, five samples, and the file that students test themselves with. Class → Grade then grades by it.
assignment-open = Open an assignment…
assignment-kit = Save the zip for students…
assignment-save = Save the file…
field-gives-size = Sizes vary up to this, and the input gives them
field-has-border = A wall runs all round
field-one-way = There is always exactly one shortest path
field-start-at = Start
field-answer-as = Answer
field-cases = Cases
start-at-top-left = Top left
start-at-top-right = Top right
start-at-bottom-left = Bottom left
start-at-bottom-right = Bottom right
start-at-given = Given in the input
wanted-any = Any path
wanted-shortest = A shortest path
wanted-dfs = The textbook DFS’s path
wanted-dfs-push-all = The path of DFS, pushing all
answer-as-cells = The cells of the path
answer-as-directions = Letters for the steps
answer-as-steps = The number of steps
answer-as-classic = The course program’s output
task-sized = The first line gives the rows and the columns, at most { $rows } and { $cols }. A line follows for each row.
task-fixed = There are { $rows } lines of { $cols } numbers.
task-cells = 0 is floor and 1 is wall, parted by spaces. Positions are (row, column), from 0 at the top left.
task-border = A wall runs all round.
task-given-ends = The last line gives the row and column of the start, and then those of the goal. Both are floor.
task-ends = The start is { $start } and the goal is { $goal }. Both are floor.
task-corners = Start: { $corner }. The goal is the opposite corner. Both are floor.
task-inner-corners = Start: { $corner }, inside the wall. The goal is the opposite corner inside it. Both are floor.
task-one-way = There is always a way, and only one that is shortest.
task-any = A step goes up, down, left or right. Find any path from the start to the goal.
task-shortest = A step goes up, down, left or right. Find a shortest path from the start to the goal.
task-dfs = Search depth first. From each cell, step to the first unvisited floor in the order { $order }, and back up if there is none. A cell stays visited. Stop on reaching the goal.
task-push-all = Mark and push the start. Pop a cell, and stop if it is the goal; otherwise mark and push its unmarked neighbours in the order { $order }. The path follows each cell’s parent.
task-print-cells = Print the cells of the path from the start to the goal, one to a line, as (row, column).
task-print-directions = Print the steps of the path on one line, as the letters U, D, L and R.
task-print-steps = Print the number of its steps.
task-print-classic = Print the path’s cells from the one before the goal back to the start, one to a line, as (row,column). Then print the maze, with an arrow in each of them.
task-no-way = If there is no way, print { $text }
handout-task = Write a program in C, C++, Java or Python that reads one maze from standard input, and prints its answer.
handout-output = Output
handout-strict = Print nothing else: no prompts and no headings.
handout-lenient = Prompts and headings do no harm, but print the same way for every maze.
handout-grading = Grading
handout-cases = It is run on { $cases } cases, with { $seconds } s of the processor’s time for each. To test it yourself on the same cases:
handout-sample = Sample
starter-to-do = Search here, and print the answer.
title-exam = Exam
exam-title = Maze search exam
exam-key = Key: { $title }
exam-paper = Paper { $number }, seed { $seed }
exam-names = Names, one to a line
exam-roster = Open a class list…
    .tip = Text, CSV or a workbook with a column of names
exam-about = Papers: { $count }. Each has two mazes of its own, as hard as everyone else’s, and states every rule. The key is saved beside them.
field-papers = Papers
problem-textbook = Textbook maze
    .tip = In: 10 lines of 10, 1 for wall. Out: the stack search’s path from 1,1 to 8,8, or No path.
problem-poj3984 = POJ 3984
    .tip = In: 5 lines of 5, 1 for wall. Out: a shortest path from 0,0 to 4,4.
problem-sized = Fewest steps
    .tip = In: rows and columns, then the rows, 1 for wall. Out: the fewest steps from corner to corner, or -1.
problem-link = Lianliankan, HDU 1175
    .tip = In: the size, the rows, a count, the pairs from 1, and 0 0. Out: YES or NO for each pair.
testing-step = Step through the right search
predict-step = Which cell does it go to next, or does it pop?
predict-take = Which cell is taken next?
predict-walk = Which cell does it step to next?
predict-tie = Yours ties for first, and this search breaks the tie the other way. { $step }
miss-rule = The way { $dir } is open, but the rule picks another.
predict-over = The search is over.
predict-right = Right.
predict-wrong = Not so. { $why }
predict-score = { $right } of { $asked } right
miss-pop = A direction is still open, so it does not pop yet.
miss-not-first = { $at } is waiting, but is not first in line.
miss-not-waiting = { $at } is not among the cells that are waiting.
miss-not-beside = { $at } is not one step from { $from }.
miss-refused = From there, { $why }.
miss-blocked = The way to { $at } is blocked.
miss-visited = { $at } is marked already.
miss-later = It tries { $first } before { $dir }.
miss-tried = It has tried { $dir } from there already.
title-quiz = Link quiz: { $number } of { $count }
quiz-question = Do the two marked tiles link?
quiz-rule = At most two turns, and the line may go round the outside.
quiz-yes = Yes (Y)
quiz-no = No (N)
quiz-next = Next
quiz-linked = They link. Turns: { $turns }.
quiz-not-linked = They do not link. { $reason }
title-worksheet = Worksheet
field-mazes = Mazes
field-links = Link pairs
sheet-about = It is saved as PDF, with every rule stated. The key begins on a new page.
sheet-mazes-walked = Search each maze from S to G by this method ({ $algorithm }). Number the cells in the order in which it first stands on them, with 1 for S, and draw the path.
sheet-mazes-taken = Search each maze from S to G by this method ({ $algorithm }). Number the cells in the order in which they are taken out, with 1 for S, and draw the path.
sheet-rules = Rules
rule-four = Grey cells are walls. A step goes up, down, left or right, and costs 1.
rule-eight = Grey cells are walls. A step up, down, left or right costs 1. { $diagonals }; such a step costs √2.
rule-order = Neighbours are tried in the order { $order }.
rule-facing = At S it faces { $dir }.
rule-costs = g is the cost from S. A cell changes its parent only for a lower g, and is not opened again once it has been taken.
rule-estimate = The estimate ({ $name }) is h = { $formula }, where the cell lies r rows and c columns from G.
rule-ties = A tie goes to the cell in the upper row, and then to the one farther left.
rule-ties-by-estimate = A tie in f goes to the lower h, then to the cell in the upper row, and then to the one farther left.
sheet-title = Worksheet { $seed }
sheet-key = Key to worksheet { $seed }
sheet-name = Name: ______________________
sheet-links = Do the two framed tiles link with at most two turns? The line may go round the outside. Draw the line with the fewest turns.
sheet-maze-blank = { $number }. Steps in the path: ________
sheet-maze-key = { $number }. Steps in the path: { $steps }
sheet-link-blank = { $number }. Yes / No     Turns: ________
