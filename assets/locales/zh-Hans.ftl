## Errors

unknown-choice = “{ $name }”不在可选范围内：{ $names }。
at-column = 第 { $line } 行第 { $column } 个字符：{ $cause }
at-line = 第 { $line } 行：{ $cause }
in-file = { $file }：{ $cause }
io-not-found = 找不到这个文件或文件夹。
io-denied = 没有权限，或者它是只读的。
io-full = 磁盘已满。
io-folder = 这是文件夹，不是文件。
io-closed = 对方已停止读取。
io-other = 系统报告：{ $detail }
io-link-loop = 它的符号链接形成了循环。
cancelled = 已取消。
no-window = 这个版本不含窗口。请使用子命令，详见 mazelink --help。
bad-position = “{ $text }”不是坐标。请写成“行,列”，例如 3,4。
bad-order = “{ $text }”不是方向顺序。四个方向各写一次，例如 up,right,down,left；或写全八个方向，例如 N,NE,E,SE,S,SW,W,NW。
bad-weight = “{ $text }”不是权重。请填 0 到 1,000 之间的数。
guide-unused = --heuristic 和 --weight 只用于 --algorithm astar 或 greedy。
backtrack-limit = 递归搜索的调用次数已比迷宫的格数多出 10,000,000 次，因此放弃。它会清除标记，耗时可能是指数级的；教材版 DFS 能找到同一条路。
answer-limit = 答案超过了 16 MB 的上限。
answers-limit = 这个文件夹里的文件超过了 5,000 个的上限。
no-answers = 这个文件夹里没有文件。
cases-range = 用例数应在 1 到 10,000 之间。
case-in-the-way = 已有同名但内容不同的文件，因此没有写入任何内容。请选一个空文件夹。
no-program = 没有指定程序。
program-not-started = 无法启动“{ $name }”。{ $cause }脚本前面要写解释器，当前文件夹里的程序前面要加 ./。
bad-turns = “{ $text }”不是转弯上限。请填整数或 any。
bad-time-limit = 时间上限必须是不小于 0 的秒数。
bad-maze-id = “{ $id }”不是迷宫编号。编号形如 M1-wilson-21x41-7。
bad-game-id = “{ $id }”不是牌局编号。编号形如 L1-8x18k36-n02o-7。
size-zero = 棋盘至少要有一行一列。
size-limit = 边长 { $side } 超过了 16,384 的上限。
link-limit = { $size } 太大了：连连看棋盘的边长上限是 1,024。
play-limit = { $size } 太大了：游戏、求解和发牌的边长上限是 60。
kinds-limit = 不同的符号太多了：上限是 32,767 种。
file-limit = 文件超过了 2 GB，边长不超过 16,384 的棋盘用不了这么大。
svg-limit = SVG 的边长上限是 2,048 格。这个棋盘请用 PNG。
paths-limit = 只有不超过 { $cells } 格的迷宫才能列出全部路径。
off-board = { $pos } 不在 { $size } 的棋盘上。
no-floor = 迷宫里没有通路，每一格都是墙。如果文件里 1 表示通路，请用 --wall 0。
no-goal = 迷宫至少要有一个终点。
wall-on-end = { $pos } 是起点或终点，不能变成墙。
start-on-wall = 起点 { $pos } 在墙上。
goal-on-wall = 终点 { $pos } 在墙上。
two-starts = { $first } 和 { $second } 都是起点。迷宫只能有一个起点。
jps-moves = 跳点搜索需要不切角的八方向走法（--moves eight）。
jps-costs = 跳点搜索要求每格代价都是 1，而这个迷宫有高代价的格子。
density-kind = 只有随机散布才能设置密度。
density-range = 密度是 0 到 1 之间的比例，例如 0.25 或 25%。
generate-small = 迷宫至少要 3 × 3 格才能围上墙。
deal-no-room = 这个形状连一对牌也放不下。
deal-kinds = 放不下 { $kinds } 种牌：种数应在 1 到对数 { $pairs } 之间。
deal-shape = 在这些规则下找不到能消完这个形状的办法。可能是石头封住了某些格子，或者转弯上限太紧。
shuffle-impossible = 找不到能让这些牌消完的摆法。
odd-kinds = 这些牌的张数是奇数：{ $kinds }。
round-no-tiles = 棋盘上没有牌。
round-bad-move = 存档中的第 { $number } 步不合规则。
rooms-too-few = 房间迷宫至少要有 2 行 2 列，或 2 圈。
rooms-limit = 边长 { $side } 超出了上限：2,048 个房间，或 1,024 圈。
rooms-picture-limit = 一张图最多容纳 250,000 个房间。.ron 格式可以保存任何迷宫。
rooms-bad-doors = { $at } 处房间的门与相邻房间对不上。
rooms-bad-end = 入口和出口都必须是一个房间，或外墙上的缺口。
rooms-bad-sign = “{ $symbol }”不是房间的符号。
rooms-kind = { $kind } 只能生成格子迷宫。房间迷宫可用 backtracker、prim、kruskal 或 wilson。
rooms-search = 房间迷宫可用 dfs、bfs、astar、dijkstra 或 shortest 搜索。
rooms-flags = --moves、--from、--to、--order、--explain 和 --format classic 只用于格子迷宫，而这是房间迷宫。
rooms-not-cells = 这是房间迷宫，而这里需要格子迷宫。方形的可以转换成 .txt。
rooms-format = 此格式保存的是格子，只有方形的房间迷宫能这样保存。请用 .ron、.svg、.png 或 .pdf。
lost-rooms = 此格式保存的是格子，每个房间、墙和柱子都变成了一格。
bad-rooms-id = “{ $id }”不是房间迷宫的编号。编号形如 R1-hex-prim-20x20-hard-7。
id-needs-mask = 这个编号属于有形状的迷宫，请同时给出原来的遮罩或文字。
id-other-mask = 这个遮罩或文字不是生成该编号时所用的。
mask-needs-layout = --mask 和 --text 用于房间迷宫，需要同时给出 --layout。
mask-empty = 这个形状没有可以填入房间的深色部分。
mask-too-fine = 形状太细，放不下这么大的房间。请增加行数。
mask-no-picture = 遮罩应是一张深色形状的图片（不超过 6400 万像素），而不是棋盘。
mask-text-limit = 最多可以用 { $most } 个字生成迷宫。
loops-range = 回路比例应在 0 到 1 之间，如 0.1 或 10%。
thickness-range = 墙的粗细应在 0.02 到 0.5 之间。
bad-color = “{ $text }”不是颜色。颜色形如 1b2230。
title-limit = 标题最多 { $most } 个字符。
no-font-for = 系统里没有包含“{ $text }”的字体。中文可安装 fonts-noto-cjk 等字体。
pdf-failed = 无法生成 PDF：{ $cause }
format-pdf = PDF
book-count = 一本书可以有 1 到 { $most } 个迷宫。
book-per-page = 每页可以放 1 到 { $most } 个迷宫。
book-not-pdf = 迷宫书是 PDF 文件，文件名应以 .pdf 结尾。
book-title = 迷宫书
book-subtitle = { $count } 个迷宫，由易到难
book-with-keys = 书后附有答案
book-maze = 迷宫 { $number }
book-keys = 答案
notice-round-cols = 圆形迷宫按圈计，--cols 不起作用。
notice-grade-missed = 在这个大小和形状下，找到的最接近的迷宫难度为：{ $grade }。
notice-rooms-unseen = 用 -o maze.png、.svg、.pdf 或 .ron 可写出迷宫本身。
notice-even-size = 墙和通道交替排列，行数或列数为偶数时，最后一道墙会有两倍厚。
layout-square = 方形
layout-hex = 六边形
layout-triangle = 三角形
layout-round = 圆形
layout-weave = 编织
    .tip = 通道可以从彼此下方穿过
grade-easy = 简单
grade-normal = 普通
grade-hard = 困难
paper-a4 = A4
paper-letter = 美式信纸
no-link-covered = 背面朝上或冻在冰里的牌，要等旁边的牌消除后才能连。
cover-no-tile = { $at } 被列为盖住的格子，但那里没有牌。
words-none = 词表里没有任何一对词。
words-limit = 词表最多 1,800 对，且不超过 1 MB。
words-not-a-pair = 每行要恰好两个词，用逗号、制表符或分号隔开。词里若含有这些符号，请加上引号。
words-ambiguous = 这一行既可以在逗号处分开，也可以在分号处分开。请改用制表符，或给词加上引号。
word-too-long = 有一个词太长：一张牌最多容纳 { $most } 个字母，汉字减半。
word-twice = “{ $word }”已在第 { $line } 行出现过。每个词只能有一个搭档。
words-no-room = 词表有 { $words } 对，但棋盘只放得下 { $pairs } 对。
notice-words-heading = 第 { $line } 行被当作表头，已略过。
lost-words = 此格式不保存词语，每对词都变成了一个数字。.ron 格式可以保存。
lost-covers = 此格式不记录哪些牌背面朝上或结了冰。.ron 格式可以记录。
format-pack = 关卡包
pack-count = 关卡包可以有 1 到 { $most } 关。
pack-bad-level = 关卡包的第 { $number } 关无法游玩。{ $cause }
pack-choose = 这是一个有 { $count } 关的关卡包。请用 --board N 选一关，或在窗口中打开。
pack-not-open = 请重新打开这一关所在的关卡包，再继续。
pack-unsolvable = “{ $name }”无解，没有加入。{ $cause }
pack-undecided = 已加入“{ $name }”，但求解器还没找到它的解法。
no-solution-to-export = 没有可导出的解。{ $cause }
faces-none = 这个文件夹里没有可用作牌面的图片（PNG、JPEG、BMP、GIF 或 WebP）。
notice-faces-left-out = 略过了 { $count } 个文件（不是图片、太大、重复或超出前 100 张）：{ $names }。
not-text = 这不是文本、电子表格或 Mazelink 能读取的图片（PNG、JPEG、BMP、GIF、WebP、PGM、SVG）。若是文本，请用 --encoding 指明编码。
no-board = 这里没有棋盘：内容是空的，或者只有别的文字。
not-a-maze = 这是连连看棋盘，不是迷宫。
not-a-link-board = 这是迷宫，不是连连看棋盘。
row-width = 这一行有 { $found } 格，而棋盘宽 { $wanted } 格。
cols-misfit = { $cells } 格排不成每行 { $cols } 格的整齐棋盘。
size-misfit = 写明的尺寸是 { $stated }，而棋盘实际是 { $size }。
unknown-maze-symbol = 符号 { $symbols } 在迷宫中没有含义（共 { $count } 个）。请用 --wall、--floor、--start 或 --goal 指明；若数字表示代价，请用 --costs。
unknown-blank = 这一格是空白，而通路另有符号。请补上，或用 --wall '' 或 --floor '' 指明空白的含义。
unknown-cost = 代价须为 1 到 9 的整数，0 表示墙，因此无法识别 { $symbols }。请修改，或用 --wall、--floor 指明。
unknown-tiles = 没有以碰撞或墙命名的图层，因此图块 { $symbols } 没有含义。请用 --wall 或 --floor 逐个指明。
unknown-encoding = “{ $label }”不是编码名称。可试试 utf-8、gbk、big5、shift_jis、windows-1252 或 utf-16le。
bad-encoding = 这不是有效的 { $name } 文本，也不是图片或电子表格。若是文本，请用 --encoding 指明编码。
no-board-in-code = 程序中没有棋盘：数组、字符串和注释里都没有。若它从文件读入棋盘，请打开那个文件。
no-values = 这里没有棋盘：工作簿的单元格都没有值。颜色和边框不会被读取。
no-such-board = 没有第 { $number } 个棋盘。文件中共有 { $count } 个，--board 从 1 数起。
shortened = 这份输出被省略过，省略号代替了部分格子。请输出或保存完整的表格。
array-computed = 这个数组有一部分由代码生成，而程序不会被运行。请把数组打印出来再打开。
sheet-limit = 工作簿超出上限：数据范围最多 4,194,304 格，解压后最多 128 MB。请把棋盘另存为 CSV。
not-a-workbook = 这个压缩包或文档不是 .xlsx、.xls 或 .ods 工作簿，或者设有密码。
workbook-damaged = 工作簿已损坏或不完整：{ $cause }
json-damaged = 无法读取这个 JSON 迷宫：{ $cause }
tiled-damaged = 无法读取这张 Tiled 地图：{ $cause }
tiled-cut = 这张 Tiled 地图不完整。
tiled-count = 某个图层的图块数与其尺寸所需的 { $wanted } 个不符。
tiled-limit = Tiled 地图超出上限：各图层合计最多 16,777,216 个图块。
tiled-not-square = 六边形或交错地图的格子不按行列排列，不能作为棋盘。
tiled-packing = 无法读取以 { $name } 保存的图层。请在 Tiled 中把地图的图块层格式设为 CSV。
rooms-size = 电脑鼠迷宫由房间和其间的墙组成，两边都须为不小于 3 的奇数。这个迷宫是 { $size }。
rooms-post = 电脑鼠迷宫的房间四角都有柱子，但 { $pos } 是通路。
rooms-filled = 电脑鼠迷宫中行列都为奇数的格子是房间，但 { $pos } 是墙。
maz-size = .maz 文件只能保存 16 × 16 个房间，即 33 × 33 格。这个迷宫是 { $size }；其他尺寸请用 .num。
num-small = 每边不足三个房间时，.num 文件无法与矩阵区分。
unknown-link-symbol = 符号 { $symbols } 在连连看棋盘上没有含义（共 { $count } 个）。请用 --tile、--stone 或 --empty 指明。
array-deep = 括号嵌套太深，不像是棋盘。
array-open = 这里的括号没有闭合，文件可能不完整。
art-misaligned = 这里和迷宫的柱子没有对齐。
art-several = 这里似乎是第二个迷宫的开头。一个文件只能放一个迷宫。
json-and-board = 使用 --format json 时，棋盘不能也写到标准输出。请指定一个文件。
num-repeat = 这个 X 和 Y 已经出现过。
num-missing = 迷宫中有 { $missing } 格没有对应的记录。
map-header = Moving AI 地图应以 type、height N、width N 和 map 四行开头。
scen-header = 场景文件应以 version 1 或 version 1.0 开头。
scen-line = 场景的格式是 bucket map width height x y x y length。
bad-picture = 图片已损坏或不完整（{ $detail }）。
no-tiles-in-picture = 在这张图片里没有找到成对的牌阵。图片须是摆正的截图，每张牌至少 11 像素宽。裁剪到只剩牌面也许有用。
crop-outside = 要读取的区域在图片之外。
no-floor-at-pixel = 图片的像素 { $pos } 及其附近没有迷宫的空地。
no-floor-in-picture = 这张图片不像迷宫：所有部分都暗得算作墙。如果浅色才是墙，请用 --invert；--threshold 可设定多暗算作墙。
no-original = “original”样式只适用于从图片读入的棋盘。
svg-read-limit = SVG 图形超过了 64 MB 的上限。
bad-ron = 这个 Mazelink 文件已损坏：{ $detail }
bad-ron-cell = “{ $symbol }”不是格子。每行只能有 #、. 和数字 2 到 9。
newer-version = 这个文件的格式版本是 { $version }，来自更新的 Mazelink。当前程序最高只能读版本 { $known }。
unknown-extension = 格式由扩展名决定。请使用 { $extensions } 之一。
not-a-picture-name = 图片的文件名应以 .png 或 .svg 结尾。
format-is-for-mazes = .{ $extension } 格式只能保存迷宫。

## Notices

notice-encoding = 文本不是 UTF-8，已按 { $name } 读取。如果不对，请用 --encoding 指明编码。
notice-title = 第 { $line } 行被当作标题或说明略过：“{ $text }”。
notice-boards = 共有 { $count } 个棋盘，已读取第 { $read } 个。可用 --board N 另选。
notice-joined = 第 { $line } 行是空行，但各行已作为一个棋盘读取。若它们是 { $count } 个棋盘，请用 --board N 选一个。
notice-header-dropped = 第一行已作为表头略去。--no-header 可保留它。
notice-header-kept = 第一行已作为格子读取，但它也可能是表头。--header 可略去它。
notice-index-dropped = 第一列已作为行号略去。--no-index 可保留它。
notice-index-kept = 第一列已作为格子读取，但它也可能是行号。--index 可略去它。
notice-one-floor = 1 已作为墙读取，但在这里它可能是通路。若是，请用 --wall 0。
notice-zero-tile = 0 已作为空格读取，但在这里它可能是一种牌。若是，请用 --tile 0。
notice-wall-value = { $wall } 已作为墙读取。若不是，请用 --wall 指明墙的符号。
notice-wall-signs = 多个符号已作为墙读取：{ $symbols }。若其中有表示路径的，请用 --floor 指明。
notice-pacman = 已按吃豆人地图读取：P 是起点，每个点都是终点，幽灵所在处是通路。
notice-numbers = 从第 { $line } 行起，有 { $count } 行已作为计数或询问略去。
notice-blank-columns = 边缘的空白列已略去。--cols { $cols } 可保留它们。
notice-blank-row = 第 { $line } 行是边缘的空白行，已略去。
notice-doubled = 图中每两列已作为一格读取。
notice-by-columns = 外层的键已按 pandas 的写法作为列读取。
notice-changed-later = 第 { $line } 行的代码会修改数组。读取的是数组写出时的样子，未包含该修改。
notice-rows-joined = 从第 { $line } 行起，每一行各有名称，已按书写顺序读取。
notice-zero-padded = 较短的行已像编译器那样用 0 补齐。
notice-outside-code = 代码中没有棋盘，因此读取了第 { $line } 行的注释或文字中的棋盘。
notice-own-ends = 第 { $line } 行设定了起点或终点，但因无法判断行列顺序而未读取。
notice-end-on-wall = 地图在 { $pos } 的起点或终点不在通路上，已略去。
notice-first-start = 地图有多个起点，已采用位于 { $pos } 的第一个。
notice-wall-layer = 墙取自图层：{ $names }。
notice-top-tiles = 已读取 { $count } 个图层中每格最上面的图块。
notice-companion = 图块图片已另存在旁边，名为 { $name }。Tiled 需要它才能显示图块。
notice-picture = 图片的 { $pixels } 像素读成了 { $cells } 格。
notice-traced = 已照图描出墙壁，共 { $cells } 格。
notice-not-a-maze = 这看起来不像有外墙的迷宫，因此每个像素成为一格。
notice-light-walls = 已把浅色线条读作墙。
notice-loops = 找到的墙留下了不止一条通路。若图中只有一条，就是漏了一面墙：请对照原图检查路线。
notice-painted = 这张图片在 Mazelink 导出后被改动过，因此按像素读取。
notice-pixel-end = { $pixel } 被当作图片中的像素，位于格子 { $cell }。
ends-marks = 起点和终点取自绿色与红色标记。
ends-one-mark = 只有一端标了绿色或红色，另一端是推测的。
ends-gaps = 起点和终点取自外墙的两个缺口。
ends-gap-and-middle = 起点和终点取自外墙唯一的缺口和中央的房间。
ends-some-gaps = 外墙有 { $count } 个缺口，起点和终点是推测的：第一个和最后一个缺口。
ends-nothing = 没有标记或缺口指明起点和终点，因此推测为第一格和最后一格空地。
notice-screenshot = 截图读成了 { $cells } 格，共 { $tiles } 张牌、{ $kinds } 种。
notice-selected = { $pos } 处的牌像是被选中了，已归入它的种类。
notice-close-faces = 有些牌面非常相似，分组可能有误。
notice-odd-kind = 种类 { $kind }（首次出现在 { $pos }）的张数是奇数（{ $count }），可能有牌读错了。
lost-mouse-ends = 此格式不保存起点和终点：电脑鼠总是从左下角出发，以中心为终点。
notice-not-size = 第 { $line } 行按棋盘内容读取，但它也可能是棋盘尺寸。
notice-size-swapped = 第 { $line } 行的尺寸是先列后行。
notice-indent = 每行开头的 { $cells } 个空白已略过。
notice-padded = 第 { $line } 行及其他较短的行已用空格补齐。
notice-scen-size = 这些场景对应 { $stated } 的地图，而这张地图是 { $size }。
notice-water = 水域（W）已按墙读取。
notice-blank-cells = 空白单元格已按通路读取。
notice-one-row = 棋盘只有一行或一列。若它是一维列表，请用 --cols 指明宽度。
notice-threshold = 图片对比度低，亮度低于 { $threshold } 的像素已按墙读取。
notice-overestimate = 这个估计可能高估剩余路程，找到的路未必代价最小。
notice-green-blobs = 图中有多个绿色标记，已取最大的作为起点。
lost-costs = 这种格式不记录代价，所有通路的代价都会变成 1。
lost-end-costs = 这种格式不记录起点和终点所在格的代价。
lost-ends = 这种格式无法记录这个迷宫的起点和终点。
lost-rules = 这种格式不记录规则，.ron 格式可以。
lost-labels = 这种格式只能存数字，牌面已改用数字表示。
lost-round = 这种格式只保存当前盘面，不含计时和历史。

## Answers

no-link-same-cell = 这是同一格。
no-link-not-a-tile = 两格都得是牌。
no-link-different-kinds = 两张牌不一样。
no-link-too-many-turns = 连线需要转 { $turns } 次弯。
no-link-enclosed = 路被挡住了。
verdict-no-order = 无论怎么消都消不完。
verdict-undecided = 时间已到，还没有得出结论。

## Errors in the window

no-display = 无法在此显示器上打开窗口（{ $detail }）。子命令不需要显示器，详见 mazelink --help。
no-chinese-font = 没有安装中文字体，窗口将保持英文。请安装 fonts-noto-cjk 或 Noto Sans CJK，然后重新启动 Mazelink。
job-lost = Mazelink 内部出错，任务已中止。棋盘没有变化。
watch-limit = 只有边长不超过 4,096 的棋盘才能演示。
gif-limit = 动画的边长上限是 { $side } 格。
copy-limit = 棋盘太大，放不进剪贴板。请改用导出。
path-copy-limit = 这条路径太长，无法放入剪贴板。可用命令行把它写入文件。
selection-limit = 一次最多只能移动或复制 2,048 × 2,048 格。
answer-first = 请先回答当前的对话框，再重新打开文件。
picker-too-late = 那个文件对话框已在这里取消，所以没有打开或保存任何文件。请重试。
no-time-to-rewind = 回退到那一步要扣掉的时间超过了剩余时间，试试洗牌。
store-failed = 设置和自动保存写入失败。{ $cause }
score-not-stored = 成绩未能保存。只要 Mazelink 还开着，就会继续尝试。{ $cause }
score-stored = 成绩现已保存。
set-aside = { $name } 已损坏，已另存为 { $aside }，并改用新文件。

## Choices

mode-maze = 迷宫
mode-link = 连连看
language-en = English
    .tip = English
language-zh-Hans = 简体中文
    .tip = 简体中文
language-zh-Hant = 繁體中文
    .tip = 繁體中文
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
style-light = 浅色
style-dark = 深色
style-print = 打印
    .tip = 白底黑线，细墙
style-original = 画在原图上
tiles-pictures = 图案
tiles-symbols = 形状和数字
tiles-mahjong = 麻将
tiles-animals = 动物
tiles-characters = 汉字
tiles-food = 美食
backdrop-mountains = 远山
backdrop-grove = 竹林
backdrop-lanterns = 天灯
backdrop-glacier = 冰川
backdrop-waves = 海浪
backdrop-felt = 绿呢桌面
cover-face-down = 背面朝上
cover-ice = 结冰
cover-none = 不盖
cell-ice = { $name }，已结冰
section-cover = 把选中的牌设为
chapter-grove = 竹林
    .tip = 形状、石头，初遇重力
chapter-mountains = 远山
    .tip = 更大的棋盘，牌向各个方向滑动
chapter-lanterns = 天灯之夜
    .tip = 背面朝上的牌，在相邻的牌消除后翻开
chapter-glacier = 冰川
    .tip = 旁边的牌消除后，冰就融化
dir-right = 右
dir-down = 下
dir-left = 左
dir-up = 上
dir-down-right = 右下
dir-down-left = 左下
dir-up-left = 左上
dir-up-right = 右上
moves-four = 四方向
    .tip = 右、下、左、上
moves-eight = 八方向
    .tip = 斜线两侧都是通路时可以斜走
moves-eight-cut = 八方向，可切角
    .tip = 斜线有一侧是通路就可以斜走
moves-eight-any = 八方向，可穿墙角
    .tip = 即使两侧都是墙也可以斜走
algorithm-dfs = 教材版 DFS
    .tip = 用栈一路向前，走不通就回退。能找到路，但通常不是最短的。
algorithm-bfs = 广度优先 BFS
    .tip = 用队列一圈圈向外扩展，找到步数最少的路。
algorithm-bidirectional = 双向 BFS
    .tip = 从两端同时扩展直到相遇，找到步数最少的路。
algorithm-greedy = 贪心最佳优先
    .tip = 总是朝终点走。能找到路，但未必最优。
algorithm-dijkstra = Dijkstra
    .tip = 先取代价最小的格子，找到总代价最小的路。
algorithm-astar = A*
    .tip = 加上对剩余路程的估计，找到总代价最小的路。
algorithm-jps = 跳点搜索 JPS
    .tip = 跳过空旷区域。适用于八方向、无代价差别的迷宫，总代价最小。
algorithm-straightest = 最少转弯
    .tip = 在总代价最小的路中取转弯最少的。
algorithm-shortest = 最短（最快算法）
    .tip = 自动选用最快的方法，找到总代价最小的路。
algorithm-backtrack = 递归回溯
    .tip = 返回时清除标记。找到的路和教材版相同，但可能非常慢。
algorithm-dfs-push-all = DFS（邻格全部入栈）
    .tip = 每弹出一格，就把它的新邻格全部入栈。能找到路，但通常不是最短的。
heuristic-auto = 随走法而定
    .tip = 四方向用曼哈顿距离，八方向用八方向距离
heuristic-manhattan = 曼哈顿距离
heuristic-euclidean = 欧几里得距离
heuristic-octile = 八方向距离
heuristic-chebyshev = 切比雪夫距离
heuristic-zero = 恒为 0
textbook-course = 课程程序
    .tip = 栈中存 (x, y, di)；右、下、左、上；都从 0 开始
textbook-yan-weimin = 严蔚敏
    .tip = 用栈；东、南、西、北，从 1 编号；位置从 0 开始
textbook-horowitz-sahni = Horowitz 和 Sahni
    .tip = 用栈；从北起顺时针八个方向，可穿墙角；位置从 1 开始
textbook-recursive = 递归版
    .tip = 递归调用，返回时清除标记
textbook-cs50 = CS50
    .tip = 新邻格全部入栈；上、下、左、右
generator-backtracker = 递归回溯
    .tip = 走廊又长又曲折，任意两格间只有一条路。
generator-prim = Prim
    .tip = 短死路很多，任意两格间只有一条路。
generator-kruskal = Kruskal
    .tip = 按随机顺序打通墙，任意两格间只有一条路。
generator-wilson = Wilson
    .tip = 每个完美迷宫出现的概率都相同。
generator-eller = Eller
    .tip = 逐行生成，任意两格间只有一条路。
generator-division = 递归分割
    .tip = 墙又长又直，任意两格间只有一条路。
generator-braid = 编织迷宫
    .tip = 有环路，没有死路。
generator-scatter = 随机散布
    .tip = 随机撒墙，起点和终点保持连通。
search-scan = 直线扫描
    .tip = 逐次转弯、沿直线扫描，找到最优连线。
search-bfs = 广度优先 BFS
    .tip = 按格子和朝向广度优先搜索，找到最优连线。
search-dfs = 深度优先 DFS
    .tip = 深度优先搜索，找到一条不自交的连线。
gravity-none = 不移动
gravity-down = 向下落
gravity-up = 向上升
gravity-left = 向左靠
gravity-right = 向右靠
gravity-outward-h = 左右分离
    .tip = 每行从中间向两边移动
gravity-inward-h = 左右集中
    .tip = 每行从两边向中间移动
gravity-outward-v = 上下分离
    .tip = 每列从中间向两端移动
gravity-inward-v = 上下集中
    .tip = 每列从两端向中间移动
difficulty-easy = 简单
    .tip = 成对的牌离得近，很少走错
difficulty-normal = 普通
    .tip = 看起来和随机盘面一样，但一定有解
difficulty-hard = 困难
    .tip = 可消的牌少，还有诱人的陷阱
format-ron = Mazelink 文件
format-txt = 字符图
    .tip = 文本，每格一个字符
format-csv = CSV
    .tip = 用于电子表格
format-map = Moving AI
    .tip = 寻路基准测试的 .map 格式
format-tmx = Tiled 地图 .tmx
format-tmj = Tiled 地图 .tmj
format-json = JSON
format-workbook = 电子表格
format-maz = 电脑鼠 .maz
    .tip = 256 字节，用于 16 × 16 格的迷宫
format-num = 电脑鼠 .num
    .tip = 每格一行，供模拟器读取
format-matrix = 数字矩阵
format-c = C 数组
format-python = Python 列表
format-json-array = JSON 数组
example-textbook = 教材迷宫
    .tip = 数据结构课上的 10 × 10 迷宫
example-labyrinth = 有环路的迷宫
    .tip = 路有很多条，试试“对比”
example-marsh = 沼泽（带代价）
    .tip = 高代价地面、两个终点，可以斜走
example-sealed = 走不通的迷宫
    .tip = “求解”会指出哪些墙挡住了路
example-tutorial = 教程棋盘
    .tip = 3 和 4 各自能连；5 需要转三次弯
example-orchard = 果园（带重力）
    .tip = 带石头的异形棋盘
example-winds = 东南西北中发白
    .tip = 牌面就是文件里的汉字
example-trap = 四面围墙
    .tip = 连线不能绕到棋盘外的难题

## Commands

do-new = 新建…
    .tip = 新建一个空棋盘
do-generate = 生成迷宫…
    .tip = 用种子或编号生成迷宫
do-new-rooms = 新建房间迷宫…
    .tip = 方形、六边形、三角形、圆形或编织的细墙迷宫，也可以做成文字或图片的形状
do-make-book = 制作迷宫书…
    .tip = 由易到难的迷宫 PDF，带封面和答案
do-crop = 裁剪到选区
do-ellipse = 椭圆
do-show-rooms = 房间迷宫
do-open = 打开…
    .tip = Mazelink 文件、数组、表格、字符图或图片
do-read-again = 换种方式重新读取…
    .tip = 指定每个符号的含义，或更正从图片中识别的内容
do-save = 保存
do-save-as = 另存为…
do-export = 导出…
    .tip = 导出为图片、字符图或表格
do-quit = 退出
do-undo = 撤销
do-redo = 重做
do-cut = 剪切
do-copy = 复制
    .tip = 复制选区；没有选区时复制整个棋盘的字符图
do-paste = 粘贴
    .tip = 粘贴选区、图片、文本形式的棋盘或编号
do-select-all = 全选
do-erase = 擦除
    .tip = 擦除选区或键盘光标处的内容
do-resize = 调整大小…
do-clear = 清空
do-invert = 反相
do-border = 加上边框
    .tip = 在棋盘四周加一圈墙或石头，每边多出一格
do-flip-across = 左右翻转
do-flip-down = 上下翻转
do-rotate = 顺时针旋转
do-remove-picture = 移除原图
    .tip = 保留格子，去掉读取它们所用的图片
do-pencil = 铅笔
    .tip = 左键拖动绘制，右键拖动擦除
do-eraser = 橡皮
do-line = 直线
do-rectangle = 矩形
do-fill = 填充
do-select = 选择和移动
do-place-start = 放置起点
do-place-goal = 添加终点
    .tip = 单击添加终点，右键单击删除
do-check = 检查连线
    .tip = 选两张牌，查看它们之间的连线
do-solve = 求解
do-watch = 演示
    .tip = 逐步播放搜索过程，并显示栈或队列
do-compare = 对比…
    .tip = 并排观看两到四种搜索
do-walk = 自己走
    .tip = 用方向键走迷宫
do-heat-map = 距离热图
    .tip = 各格到起点的距离，以及迷宫的统计数据
do-shortest-cells = 最短路径经过的格子
    .tip = 位于某条最短路径上的所有格子，以及迷宫的统计数据
do-all-paths = 全部路径
    .tip = 逐条查看不重复经过格子的路径
do-remove-walls = 拆掉这些墙
do-copy-path = 复制路径
do-walls-to-stones = 把迷宫的墙变成石头
    .tip = 用当前迷宫做一个连连看棋盘
do-play-pause = 播放或暂停
do-step-back = 后退一步
do-step-forward = 前进一步
do-to-start = 回到开头
do-to-end = 跳到结尾
do-slower = 减速
do-faster = 加速
do-export-steps = 导出步骤 CSV…
do-export-gif = 导出动画 GIF…
do-present = 放映
    .tip = 只显示搜索过程，字号加大，适合投影。Page Down 和 Page Up 单步。
do-predict = 你来预测
    .tip = 说出搜索的下一步，最后给出得分
do-pop = 出栈
    .tip = 没有方向可走，退回一格
do-mark-answers = 批改答案…
    .tip = 用这个迷宫核对学生的输出
do-test-program = 测试程序…
    .tip = 找出让学生的程序出错的最小棋盘
do-link-quiz = 连线测验…
    .tip = 这两张牌能连吗？
do-worksheet = 练习纸…
    .tip = 可打印的习题，附答案
do-new-round = 新的一局…
do-campaign = 闯关…
do-daily = 每日一局
do-calendar = 每日一局日历…
do-play-words = 单词配对…
    .tip = 用自己的词表玩一局，每个词只和它的搭档相连
do-play-pack = 关卡包…
    .tip = 上次打开的关卡包，或另选一个
do-make-pack = 制作关卡包…
do-lobby = 大厅
    .tip = 所有玩法。进行中的一局会等你回来。
do-continue = 继续这一局
do-copy-id = 复制编号
    .tip = 把它粘贴到 Mazelink，就能得到同一副牌或同一个迷宫
do-looks = 牌面与背景…
do-statistics = 统计
do-deal-here = 重新填牌，保证有解
    .tip = 保留形状、石头和规则，换上新的牌面。空棋盘会被填满。
do-export-solution = 导出解法…
    .tip = 把获胜的每一步存成 CSV 表格
do-play-board = 玩这个棋盘
    .tip = 用编辑器里棋盘的副本开一局
do-deal-on-shape = 用随机的牌玩这个形状
    .tip = 按编辑器中棋盘的形状发一局新牌
do-restart = 重来
    .tip = 同一副牌从头再来
do-next-round = 再来一局
do-hint = 提示
    .tip = 给出一步仍然能赢的走法
do-shuffle = 洗牌
    .tip = 重排剩下的牌，保证能赢
do-rewind = 回到还能赢的局面
    .tip = 恰好撤销到还能赢的那一步
do-pause = 暂停
do-light-kind = 点亮同类牌
do-replay = 观看回放
do-scores = 最佳成绩
do-mute = 静音
do-show-maze = 迷宫
do-show-play = 连连看：游戏
do-show-design = 连连看：设计
do-zoom-in = 放大
do-zoom-out = 缩小
do-fit = 适应窗口
do-full-screen = 全屏
do-up = 上
do-down = 下
do-left = 左
do-right = 右
do-act = 使用工具或选牌
do-back = 取消或返回
do-how-to = 玩法说明
do-shortcuts = 快捷键
do-about = 关于 Mazelink

## Menus and options

menu-file = 文件
menu-edit = 编辑
menu-view = 视图
menu-search = 搜索
menu-game = 游戏
menu-class = 课堂
menu-textbook = 按教材设置
option-xy = 位置写成 x, y
    .tip = 先列后行
field-heuristic = 估计
    .tip = 启发函数 h
field-weight = 权重
    .tip = h 的倍数
menu-examples = 示例
menu-help = 帮助
menu-recent = 最近打开
menu-copy-as = 将棋盘复制为
menu-theme = 主题
menu-language = 语言 (Language)
menu-scale = 界面缩放
tab-play = 游戏
tab-design = 设计
option-from-one = 行号和列号从 1 开始
option-less-motion = 减少动画
option-outlook = 显示这一局还能不能赢
option-live = 边画边求解
    .tip = 每次修改后都重新求解
section-tools = 工具
section-brush = 笔刷：{ $size }
section-mirror = 镜像
section-ground = 墙与代价
section-pieces = 牌
section-study = 分析迷宫
section-rules = 规则
section-pair = 检查连线
section-style = 样式
section-symbols = 各符号的含义
brush-size = 笔刷大小
mirror-across = 左右镜像绘制
mirror-down = 上下镜像绘制
palette-tile = 牌 { $name }：棋盘上有 { $count } 张
field-algorithm = 算法
field-moves = 走法
field-order = 方向顺序
    .tip = 尝试四个方向的先后顺序，各教材不尽相同。
order-place = 第 { $place } 个方向：{ $dir }
    .tip = 单击可把“{ $dir }”提前
field-start = 起点
    .tip = 输入“行, 列”，或在棋盘上拖动起点
field-goal = 终点
    .tip = 输入“行, 列”，或在棋盘上拖动终点
field-search = 方法
field-gravity = 重力
    .tip = 每次消除后牌往哪里移动
field-turns = 转弯上限
field-outside = 连线可以绕到棋盘外
field-rows = 行数
field-cols = 列数
field-format = 格式
field-encoding = 编码
encoding = { $name }
field-board = 棋盘
board-of = 第 { $number } 个，共 { $count } 个
board-usual = 自动
field-header = 第一行是表头
field-index = 第一列是行号
doubt-encoding = 编码 { $name } 是猜测的。如果符号不对，请另选一种。
doubt-boards = 文件中有 { $count } 个棋盘，请选择要打开的。
doubt-joined = 第 { $line } 行的空行可能分隔着不同的棋盘。若是，请选择一个。
doubt-header = 第一行可能是表头，也可能是格子，请确认。
doubt-index = 第一列可能是行号，也可能是格子，请确认。
doubt-one-floor = 在这里 1 可能是通路。若是，请把 0 设为墙。
doubt-zero-tile = 在这里 0 可能是一种牌。若是，请把它设为牌。
doubt-symbols = 哪个符号表示墙是猜测的，请核对各符号的含义。
field-kind = 类型
field-density = 墙的比例
field-seed = 种子
    .tip = 种子相同，迷宫就相同
field-maze-id = 迷宫编号
    .tip = 可以分享给别人，也可以把编号粘贴到这里
field-game-id = 牌局编号
field-difficulty = 难度
field-threshold = 阈值
    .tip = 比这更暗的像素算作墙
field-invert = 浅色是墙
field-own-threshold = 自动确定阈值
field-per-pixel = 每个像素一格
    .tip = 适用于每个像素都有含义的地图，例如机器人地图
field-picture = 原图
    .tip = 原图透过格子显示的程度
section-picture = 图片。方向键移动光标，空格键使用工具。
mend-pencil = 铅笔
    .tip = 补画漏掉的墙，或拖动起点和终点。滚轮缩放，Shift+拖动平移。
mend-eraser = 橡皮
    .tip = 擦去不是墙的部分。
mend-start = 起点
    .tip = 单击路线的起点。
mend-goal = 终点
    .tip = 单击路线的终点。
mend-pick = 选牌
    .tip = 数字相同的牌被认作同一种。滚轮缩放，Shift+拖动平移。
mend-crop = 裁剪
    .tip = 拖动框出要读取的部分。单击可恢复整张图片。
mend-pick-first = 要更正一张牌，请先在图中单击它。
mend-give = 再单击它真正的图案。
mend-new-kind = 新的种类
kind-count = 第 { $kind } 种：共 { $count } 张
picture-no-maze = 没有找到迷宫
picture-paired = 每张牌都能配对
picture-unpaired = 请检查红框中的牌
legend-found-walls = 识别出的墙
hint-no-pair = 目前没有可以连接的一对牌。
field-costs = 数字表示代价，0 是墙
turns-any = 不限
turns-spent = { $turns } 次转弯
turns-limit = 转弯上限 { $turns }
inside-only = 不可绕外
kinds-count = { $kinds } 种
list-separator = ，

## The board and the status line

board = 棋盘
board-at = 棋盘。{ $cell }
cell-at = 第 { $row } 行第 { $col } 列：{ $what }
cell-wall = 墙
cell-floor = 通路
cell-costly = 代价为 { $cost } 的通路
cell-start = 起点
cell-goal = 终点
cell-empty = 空格
cell-stone = 石头
cell-tile = 牌 { $name }
status-zoom = 每格 { $zoom } 像素
advice-draw = 左键拖动画 · 右键拖动擦 · 滚轮缩放 · 按住空格或 Shift 拖动平移
advice-select = 拖动框选，再拖动选区。点击别处或按 Esc 之前，它一直浮着，不会破坏下面的格子。
advice-check = 点两张牌检查连线，或在左侧选一种牌来绘制
advice-walk = 用方向键行走，撤销可退回一步。
advice-watch = 空格播放 · ← → 或 Page Down 单步 · ↑ ↓ 调速 · Esc 结束
advice-predict = 单击一格，或用方向键和空格 · Backspace 表示出栈 · Esc 结束
busy-testing = 正在运行程序…
advice-play = 点两张相同的牌，或用方向键和空格 · 右键点亮同类牌
busy-searching = 正在搜索…
busy-recording = 正在记录…
busy-reading = 正在读取…
busy-writing = 正在写入…
busy-making = 正在处理…
untitled = 未命名
pasted = 粘贴的内容
saved = 已保存 { $name }
exported = 已导出 { $name }
copied = 已复制
copy-id = 单击复制编号
title-cleared = 通关 (Cleared)：{ $name }

## Results

result-none = 按“求解”寻找从起点到小旗的路。
result-found = 找到路径
result-no-path = 走不通
result-walls = 拆掉标出的 { $walls } 面墙就能走通。
result-path-of = 第 { $number } 条，共 { $count } 条
result-path-of-many = 第 { $number } 条（只列出前 { $count } 条）
path-previous = 上一条
path-next = 下一条
figure-steps = 步数
figure-cost = 代价
figure-turns = 转弯
figure-visited = 访问的格子
figure-expanded = 扩展的格子
figure-peak = 边界峰值
    .tip = 同一时刻等待处理的最大条目数
figure-time = 用时
figure-time-left = 剩余时间
figure-shortest-paths = 最短路径条数
figure-dead-ends = 死路
    .tip = 只有一个出口的格子，不含起点和终点
figure-junctions = 岔路口
    .tip = 有三个或更多出口的格子
figure-loops = 环路
    .tip = 在不断开任何区域的前提下可以堵上的通道数
figure-floor = 通路格数
figure-unreachable = 到不了的通路
figure-tiles = 牌数
figure-kinds = 种数
figure-moves = 可消对数
    .tip = 现在就能连上的对数
figure-score = 得分
figure-combo = 连击
    .tip = 距上次消除不超过 4 秒，每次多得 5 分
figure-longest-combo = 最长连击
figure-help = 提示 · 洗牌 · 撤销 · 预看
    .tip = 预看指不计时地看过这副牌：之前玩过、复制过或用过求解器
legend-path = 路径
legend-dead-end = 死路
legend-visited = 已访问
legend-visited-back = 从终点访问过
legend-frontier = 边界
legend-current = 当前格
legend-walk = 正在经过
legend-reachable = 能到达
legend-breach = 挡路的墙
legend-near = 起点处
legend-far = 最远：{ $cost }
legend-on-shortest = 在最短路径上
legend-more-turns = 更多
walk-perfect = 到了，而且走的是最优路线。
walk-longer = 到了，比最优路线多 { $extra }。
walk-best = 最优路线
walk-yours = 你的路线
walk-again = 重新走
back-to-editing = 返回编辑
check-first = 先后点两张牌，查看连接它们的线。
check-second = 再点一张牌。
check-linked = 可以连
check-not-linked = 连不上
check-zones = 从第一张牌出发能到达的范围：
verdict-solvable = 有解，共 { $moves } 步
verdict-unsolvable = 无解

## Watching

done = 完成
timeline = 时间轴
speed = 速度
speed-steps = { $steps } 步/秒
speed-instant = 瞬间
held-stack = 栈（栈顶在上）：{ $count }
held-calls = 调用栈（最新的在上）：{ $count }
numbers-parents = 小箭头指向这一格的父格。
present-place = 第 { $step } 步，共 { $last } 步 · Page Down 继续 · Esc 结束
held-queue = 队列（队首在上）：{ $count }
held-heap = 堆（最小的在上）：{ $count }
held-list = 待处理：{ $count }
run-picked = { $name }：{ $picked }
entries-more = ……还有 { $count } 个
numbers-scores = 格子里是 f。放大后，左上角是 g，右上角是 h。
numbers-turns = 格子里是最近一次到达它时已转弯的次数和朝向。
step-begin = 从 { $at } 出发。
step-advance = { $at }：向{ $dir }走到 { $to }。
step-advance-after = { $at }：{ $tried }，于是向{ $dir }走到 { $to }。
step-retreat = { $at }：所有方向都试过了，退回 { $to }。
step-retreat-after = { $at }：{ $tried }，于是退回 { $to }。
step-take = 取出排在最前面的 { $at }。
step-skip = { $at } 已经有更好的走法，跳过。
step-expand = { $at }：把 { $added } 个格子加入边界。
step-expand-none = { $at }：没有新的格子可加。
step-found = { $at } 就是终点，找到路径。
step-improve = 经过 { $at }，到 { $to } 的代价从 { $old } 降为 { $new }，父格随之更改。
step-bearing = { $step }朝{ $dir }，{ $turns }。
step-link-skip = { $at } 已经以这个朝向取出过，跳过。
step-link-found = { $at } 就是第二张牌，可以连。
step-link-exhausted = 在转弯上限内已无路可试，连不上。
tried-no-better = 向{ $dir }已用不更多的转弯走过
step-exhausted = 没有可试的格子了，走不通。
step-carve = 打通到 { $at }。
step-build = 在 { $at } 砌墙。
step-wander = 随机走到 { $at }。
step-back-up = 周围没有新房间，退回 { $at }。
tried-wall = { $dir }边是墙
tried-visited = { $dir }边走过了
tried-corner = 向{ $dir }会切角
tried-blocked = { $dir }边被挡住
tried-turns = 向{ $dir }转弯超限
code-dfs = (x, y) = 起点；标记它；di = 第一个方向
    只要 (x, y) 不是终点：
    >若从 di 起有方向是未标记的通路：
    >>(x, y, di) 入栈；前进；标记；di = 第一个方向
    >否则，若栈不空：
    >>(x, y, di) 出栈；di = di + 1
    >否则：没有路径
    栈中就是路径
code-backtrack = solve(x, y)：标记 (x, y)
    >若它是终点：返回 true
    >对每个通向未标记通路的 di：
    >>若 solve(那一格)：返回 true
    >所有 di 都试过后：
    >>清除标记；返回 false
    第一次调用返回 false：没有路径
    返回 true：各层调用就是路径
code-push-all = 标记起点并入栈
    只要栈不空：
    >弹出一格
    >（每个格子只入栈一次）
    >若它是终点：沿父格回溯得到路径
    >标记它未标记的邻格并入栈
    没有路径
code-heap-costs = 起点入堆
    只要堆不空：
    >取出 { $key } 最小的格子
    >若它已处理过：跳过
    >若它是终点：回溯得到路径
    >若经过它更省：降低等待中邻格的 g
    >把没见过的邻格入堆
    没有路径
code-bfs = 起点入队
    只要队列不空：
    >取出队首的格子
    >（每个格子只入队一次）
    >若它是终点：回溯得到路径
    >把没见过的邻格入队
    没有路径
code-bidirectional = 起点和终点各入一个队列
    只要两个队列都不空：
    >取出一侧当前这一圈的下一格
    >（每个格子只入队一次）
    >若两侧相遇：接起两段路径
    >把没见过的邻格入队
    没有路径
code-heap = 起点入堆
    只要堆不空：
    >取出 { $key } 最小的格子
    >若它已处理过：跳过
    >若它是终点：回溯得到路径
    >{ $add }
    没有路径
code-add-unseen = 把没见过的邻格入堆
code-add-jumps = 把从它能看到的跳点入堆
code-key-turns = f（其次是转弯数）
code-link-dfs = （第一张牌, 无朝向, 0 次转弯）入栈
    只要栈顶不是第二张牌：
    >若某方向是空的、转弯未超限，且没用更少的转弯走过：
    >>（格子, 朝向, 转弯数）入栈
    >否则：
    >>出栈
    >若栈空：连不上
    栈中就是连线
code-link-bfs = （第一张牌, 无朝向, 0 次转弯）入队
    只要队列不空：
    >取出转弯最少、其次步数最少的一项
    >若这个格子和朝向已处理过：跳过
    >若它是第二张牌：回溯得到连线
    >把转弯未超限的空邻格入队
    连不上
steps-backtracker = 从随机的房间开始
    直到栈空：
    >随机打通一个新的相邻房间
    >若没有：出栈，退回
steps-braid = 从随机的房间开始
    先用栈生成迷宫，再对每条死路：
    >打通一个相邻房间
    >（没有新的相邻房间时：出栈，退回）
steps-prim = 从随机的房间开始
    只要还有房间与迷宫相邻：
    >随机取一个并入迷宫
steps-kruskal = 每个房间自成一个集合
    按随机顺序对每面墙：
    >若它隔开两个集合：打通并合并
steps-wilson = 先把一个房间放入迷宫
    从另一个房间随机游走，直到碰上迷宫
    >去掉环路后打通这条路线，然后重复
steps-eller = 第一行的每个房间自成一个集合
    对每一行：
    >横向合并一些集合，再让每个集合向下打通
steps-division = 从一整个空房间开始
    只要还有房间可以分割：
    >砌一道墙，留一个缺口
steps-scatter = 从一片空地开始
    对每个格子：
    >按概率变成墙；最后打通一条路
replay-match = 第 { $number } 步，共 { $count } 步：{ $first } 和 { $second }
replay-shuffle = 洗牌。
replay-end = 全部消完。

## Playing

round-classic = 经典
round-level = 第 { $number } 关
round-daily = 每日一局 { $date }
round-own = 自己的棋盘
round-pack = 第 { $number } 关，共 { $count } 关
round-words = 单词配对 · { $name }
figure-matches = 消除与连击
figure-time-bonus = 时间奖励
    .tip = 每剩余一秒得 5 分；不限时的局按比目标时间快的秒数计
figure-streak = 连续天数
figure-longest-streak = 最长连续
figure-days = 完成天数
figure-wins = 获胜局数
figure-pairs = 消除对数
figure-minutes = 游玩分钟
section-pace = 最近获胜的局中，每对所用秒数
lobby-short = 大厅
lobby-continue = 继续：{ $name }
lobby-daily-streak = 今天所有人玩同一副牌。已连续 { $days } 天。
outlook-checking = 计算中，继续玩
    .tip = 求解器正在寻找解法
hint-gone = 走了这一步，提示的那一对就不再能赢了。
pick-ice = 这张牌冻住了。先消除它旁边的一张。
pick-face-down = 消除它旁边的一张，这张牌就会翻开。
peek-counted = 把没玩完的牌局带出游戏，算作使用了帮助。
peek-seen = 你之前见过这副牌，所以这一局算作有帮助。
card-stuck-advice = 计时已暂停。可以洗牌，或回到还能赢的局面。
star-cleared = 通关
star-unaided = 不用帮助
star-par = { $time } 以内
stars-earned = 星星：{ $stars } / 3
ghost-ahead = 领先最佳纪录 { $pairs } 对
ghost-level = 与最佳纪录持平
ghost-behind = 落后最佳纪录 { $pairs } 对
ghost-about = 幽灵按你在此设置下最快一局的节奏消牌
option-ghost = 与最佳纪录赛跑
to-the-map = 回到地图
see-ending = 查看结局
title-ending = 旅程的终点
ending-story = 穿过竹林，翻过远山，走过天灯与冰川，每一张牌都找到了它的另一半。谢谢你一路同行。
ending-perfect = 而且你集齐了所有的星星。
ending-stars-left = 地图上还有 { $stars } 颗星星在等你。
play-today = 玩今天这一局
calendar-about = 点击日期可玩那一天的牌。只有当天完成，才计入连续天数。
weekdays = 一 二 三 四 五 六 日
month-before = 上个月
month-after = 下个月
title-looks = 牌面与背景
section-tile-sets = 牌面
section-backdrops = 背景
looks-follow = 随玩法变化
looks-own = 自己的图片…
    .tip = 选择文件夹里的任意一张图片，或把文件夹拖到这里，其中的图片就成为牌面
title-words = 单词配对
words-about = 每行输入或粘贴一对词，用逗号、制表符或分号隔开。每张牌只和它的搭档相连。
words-read = 共 { $pairs } 对，棋盘为 { $size }。
words-open = 从文件读取词表…
words-to-design = 在设计中打开
field-copies = 份数
    .tip = 每对词在棋盘上出现几次
title-pack = 制作关卡包
pack-about = 关卡包是一个文件，别人打开后按顺序闯关。设计下一个棋盘时，这份列表会一直保留。
field-title = 标题
pack-add-designed = 加入设计中的棋盘
pack-add-file = 从文件加入棋盘或关卡包…
pack-save = 保存关卡包…
pack-earlier = 上移
pack-later = 下移
pack-remove = 移除
pack-progress = 已过 { $won } / { $levels } 关 · ★ { $stars }
pack-done = 恭喜全部通关：{ $won } / { $levels } 关 · ★ { $stars }
round-file = { $name }
round-shaped = { $name } · 异形
lobby-rule = 两张相同的牌，能用不超过两次转弯的线连起来，就可以消除。
lobby-classic = 自选大小、难度和重力。每一局都有解。
lobby-campaign = 闯关
lobby-progress = 限时挑战各种形状、石头和重力。
    已通过 { $won } 关，共 { $levels } 关。
lobby-daily = 每日一局
lobby-daily-about = 今天所有人玩同一副牌。
lobby-own = 设计棋盘，检查连线，求解，再亲自玩一局。
outlook-winnable = 还能赢
    .tip = 从这里出发还有办法消完
outlook-lost = 前方无解：{ $remedy }
    .tip = 从这里怎么走都消不完。点击即可脱困。
outlook-unknown = 胜负未定，继续玩
    .tip = 求解器既没找到解法，也没发现无解。每走一步它都会再算。
hint-unsure = 求解器还没有得出结论，这一步未必能赢。
hint-lost = 现在怎么走都赢不了。请回退或洗牌。
rewind-short = 回退
rewound = 已回退 { $moves } 步，现在还能赢。
never-winnable = 之前没有找到能赢的局面，试试洗牌。
shuffled-by-itself = 无牌可消，已自动用掉一次洗牌。
resume = 继续
card-paused = 已暂停
card-stuck = 没有能连的牌了
card-won = 通关！
card-out-of-time = 时间到
new-best = ★ 新纪录 · { $value }
next-level = 下一关
try-again = 再试一次
campaign-about = 通关、不用帮助、速度够快，各得一颗星。每消一对加 2 秒，每关有 3 次提示和 2 次洗牌。
level-about = { $size } · { $gravity } · 限时 { $time } · { $par } 以内得星
level-locked = 通过上一关后解锁
play-level = 开始第 { $number } 关
scores-none = 还没有赢过。
score-points = { $points } 分
score-assisted = 有辅助
size-preset = { $rows } × { $cols }
game-id-hint = 粘贴编号即可玩同一副牌
deal = 发牌

## Dialogs

cancel = 取消
close = 关闭
create = 创建
create-watching = 创建并演示
apply = 应用
replace = 替换
other-name = 换个名字…
dont-save = 不保存
start-anew = 开始新的一局
keep-playing = 继续这一局
restore = 恢复
later = 下次再问
discard = 丢弃
another-seed = 换一个
    .tip = 随机换一个种子
title-failure = 操作没有成功
title-unsaved = 要保存修改吗？
title-overwrite = 要替换文件吗？
title-abandon = 要放弃这一局吗？
title-recover = 发现未保存的内容
title-import = 怎样读取“{ $name }”？
title-new = 新建棋盘
title-resize = 调整大小
title-generate = 生成迷宫
title-export = 导出
title-compare = 对比
title-new-round = 新的一局
title-scores = 最佳成绩
ask-unsaved = “{ $name }”有尚未保存的修改。
ask-changed = “{ $name }”在打开之后被别处修改过。替换会丢失那些修改。
ask-replace = “{ $name }”已经存在。
ask-abandon = 有一局还没玩完，新的一局会取代它。
ask-recover = Mazelink 上次结束时，这些内容还没有保存：{ $names }。
size-new = 每边最多 { $side } 格。
size-resize = 锚点位置不动，放得下的部分会保留。每边最多 { $side } 格。
field-anchor = 锚点
    .tip = 棋盘上保持不动的边或角
selection-misfit = 复制的内容不适用于这种棋盘。
use-size = 改为 { $size }
generate-within = 迷宫将填满 { $size } 的选区。要替换整个棋盘，请先取消选区。
generate-rooms = 圆形、六边形和异形迷宫…
option-tints = 给搜索过的格子着色
tab-cells = 格子
tab-rooms = 房间
advice-rooms = 点击墙来打开或关上 · 拖动入口或出口 · 也可用方向键和空格
advice-rooms-walk = 沿通道拖动，或用方向键。同一方向有两扇门时，按住 Shift 走另一扇。
rooms-outer-wall = 外墙只能在入口和出口处打开。把其中一个拖到这里即可。
rooms-watch-limit = 最多可以在 40,000 个房间上演示搜索。
tool-walls = 墙
    .tip = 打开或关上一面墙（B）
tool-entrance = 入口
    .tip = 把入口放在外墙上或房间里（S）
tool-exit = 出口
    .tip = 把出口放在外墙上或房间里（G）
figure-rooms = 房间数
figure-route-rooms = 路线上的房间
figure-decisions = 抉择点
    .tip = 路线上带有岔路、且岔路至少深 3 个房间的房间
rooms-measured = { $rooms } 个房间 · { $decisions } 个抉择点 · { $grade }
rooms-begin = 从入口所在的房间 { $room } 开始。
rooms-advance = 穿过一扇门进入 { $room }，将它入栈。
rooms-retreat = { $room } 没有通向新房间的门，将它出栈。
rooms-expand = 取出 { $room }，经它的门加入 { $count } 个房间。
rooms-found = { $room } 就是出口。
rooms-exhausted = 没有可尝试的房间了，到不了 { $room }。
rooms-code-dfs = 标记入口并入栈
    当栈不空时：
    >若栈顶是出口，栈中就是路线
    >若它有门通向未标记的房间，标记该房间并入栈
    >否则出栈
    没有通路
rooms-code-bfs = 标记入口并入队
    当队列不空时，取出队首：
    >若它是出口，沿父房间回溯
    >把各扇门后未标记的房间标记并入队
    没有通路
rooms-code-astar = 加入入口，g = 0
    当堆不空时，取出 f = g + h 最小者：
    >若它是出口，沿父房间回溯
    >把各扇门后 g 能变小的房间加入堆
    没有通路
title-rooms = 新建房间迷宫
title-book = 制作迷宫书
book-save = 保存迷宫书…
book-pages = 共 { $pages } 页。这里是封面、最难的迷宫和它们的答案。
field-layout = 布局
field-watched = 演示用
    .tip = “演示”所用的搜索。“求解”总是给出最短路线。
field-rings = 圈数
field-loops = 回路
    .tip = 其余的墙中再打开的比例
field-outline = 形状
field-per-page = 每页
field-paper = 纸张
field-side = 尺寸
    .tip = 图片较长的一边
field-thickness = 墙的粗细
    .tip = 占一格或一个房间的比例
field-wall-color = 墙
field-route-color = 路线
pick-color = 选择颜色
side-usual = 随样式
side-pixels = { $pixels } 像素
thickness-share = { $percent }%
grade-any = 不限
outline-whole = 整个布局
outline-text = 文字
outline-picture = 图片
outline-sample = 迷宫
mask-choose = 选择…
mask-not-chosen = 请选择或拖入一张图片，其深色部分会填满房间。
proof-none = 进行中的牌局，以及每边超过 700 格的棋盘，没有预览。
proof-not-picture = 此格式保存的是棋盘本身，没有外观可选。
format-png = PNG
    .tip = 位图
format-svg = SVG
    .tip = 可任意缩放的矢量图
export-solution = 包含解答
export-worksheet = 打印样式不含解答就是练习纸，含解答就是答案。
compare-choose = 请选择两到四种搜索。
cols-as-written = 按原样
symbol = “{ $symbol }”
symbol-blank = 空白
meaning-unknown = 请选择…
meaning-tile = 牌
import-unknown = 请为还没有含义的符号选择含义，棋盘会显示在这里。
picker-open = 打开棋盘
picker-save = 另存为
picker-choose = 打开
picker-name = 文件名
    .tip = 此文件夹中的文件名，或完整路径
picker-up = 上一级
picker-home = 主文件夹
picker-waiting = 请在系统对话框中选择文件。
picker-built-in = 改用内置对话框

## Help

help-maze = 拖动画墙，右键拖动擦除。起点和小旗可以直接拖走。“求解”会在路径的每一格画上箭头。
    “演示”逐步播放搜索过程，并显示栈或队列；“对比”并排运行几种搜索。走不通时，“求解”会标出最少要拆哪些墙。
help-link = 选两张相同的牌。如果能用一条不超过两次转弯的线，经过空格或绕到棋盘外把它们连起来，它们就会消失。石头不会动。消完所有的牌就赢了。
    消得快可以连击。每一局都有解，但配错对可能变成死局：“提示”给出的走法一定还能赢，“回退”会回到还能赢的局面。
help-files-title = 文件
help-files = 程序里的数组、表格、字符图、电脑鼠文件、基准测试地图或图片，都可以打开、拖入或粘贴。未保存的内容会自动备份，意外退出后可以恢复。
help-keys-title = 用键盘绘制
help-keys = 方向键移动光标，空格使用工具。按住 Shift 再按方向键可以边走边画。画直线、矩形或选区时，在两端各按一次空格。Tab 在控件之间切换。
keys-general = 通用
keys-editing = 编辑
keys-playing = 游戏
keys-watching = 演示
about-what = 迷宫与连连看
about-credits = 以 MIT 或 Apache-2.0 许可发布。
    牌面图案：Twemoji，作者为 Twitter, Inc. 及其他贡献者，采用 CC BY 4.0 许可。
    字体：Inter，作者为 Inter Project Authors，采用 SIL Open Font License 1.1 许可。

## Class

failing-case = 出错的用例
expect-any = 任意路径
expect-shortest = 最短路径
expect-dfs = 教材的路径
    .tip = 按迷宫当前设置的方向顺序
mark-right = 正确
mark-illegal = 非法的一步
mark-incomplete = 没走到终点
mark-longer = 不是最短
mark-differs = 路径不同
mark-missed-path = 漏掉了路径
mark-wrong-length = 长度不对
mark-unreadable = 无法识别
mark-wrong = 答案错误
mark-crashed = 程序崩溃
mark-timed-out = 没有结束
finding-at = { $verdict }，位于 { $at }
read-cells = 按格子读取：{ $axes }，从 { $base } 开始，{ $way }。
read-row-col = 先行后列
read-xy = x 和 y
read-forward = 顺序
read-backward = 倒序
read-directions = 按从起点出发的方向读取。
read-arrows = 按棋盘上的箭头读取。
read-drawing = 按其棋盘上画出的路径读取。
notice-order-sides = 只走四个方向时，--order 中的对角方向不会用到。要使用它们，请加上 --moves eight、eight-cut 或 eight-any。
read-steps = 按长度 { $steps } 读取。
read-no-path = 按“没有路径”读取。
read-nothing = 其中没有格子、方向、长度或“没有路径”。
read-only-number = 题目要求路径，它只给了长度。
read-yes-no = YES 或 NO：给出 { $given } 个，应有 { $wanted } 个。
read-out-of-time = { $seconds } 秒后仍在运行。
read-flooded = 输出超过 1 MB，已被终止。
read-status = 结束状态：{ $status }。
title-marking = 批改答案
field-expect = 要求
marking-file = 添加文件…
marking-folder = 添加文件夹…
    .tip = 选择其中任意一个文件即可
marking-empty = 粘贴学生程序的输出（Ctrl+V），或把文件、文件夹拖到这里。
marking-total = { $count } 份中有 { $right } 份正确。
marking-export = 导出 CSV…
legend-given = 学生的答案
legend-key = 参考答案
legend-blamed = 第一个出错的格子
title-testing = 测试程序
field-problem = 题目
field-program = 程序
    .tip = 可带参数。含空格的路径请加双引号。
field-seconds = 限时（秒）
    .tip = 每次运行的时间上限
problem-textbook = 教材迷宫
    .tip = 输入：10 行 10 列，1 是墙。输出：用栈从 1,1 到 8,8 的路径，或 No path。
problem-poj3984 = POJ 3984
    .tip = 输入：5 行 5 列，1 是墙。输出：从 0,0 到 4,4 的最短路径。
problem-sized = 最少步数
    .tip = 输入：行数、列数和各行，1 是墙。输出：从左上到右下的最少步数，或 -1。
problem-link = 连连看 HDU 1175
    .tip = 输入：尺寸、各行、询问数、各对位置（从 1 开始）和 0 0。输出：每对一个 YES 或 NO。
testing-choose = 选择程序…
testing-no-sandbox = 这不是沙箱：你在这台电脑上能做的事，程序都能做。
testing-about = 程序会在 100 个针对常见错误的用例上运行。第一个出错的用例会被尽量缩小，然后显示在这里。
testing-run = 运行
testing-shrinking = 有一个用例出错，正在缩小它…
testing-step = 逐步查看正确的搜索
testing-passed = { $cases } 个用例全部通过
testing-smallest = 这个棋盘已无法再缩小。
testing-shrunk = 这是一分钟内能缩到的最小棋盘。
predict-step = 下一步走到哪一格？还是出栈？
predict-take = 下一个取出的是哪一格？
predict-over = 搜索结束了。
predict-right = 答对了。
predict-wrong = 不对。{ $why }
predict-score = { $asked } 题答对 { $right } 题
miss-pop = 还有方向可走，所以不出栈。
miss-not-first = { $at } 在等待，但不在最前面。
miss-not-waiting = { $at } 不在等待的格子里。
miss-not-beside = 从 { $from } 一步走不到 { $at }。
miss-refused = 在那里，{ $why }。
miss-blocked = 到 { $at } 的路被挡住了。
miss-visited = { $at } 已经标记过了。
miss-later = 它先试{ $first }，后试{ $dir }。
miss-tried = 它在那里已经试过向{ $dir }了。
title-quiz = 连线测验：第 { $number } 题，共 { $count } 题
quiz-question = 标出的两张牌能连吗？
quiz-rule = 最多转两次弯，可以绕到棋盘外。
quiz-yes = 能连 (Y)
quiz-no = 不能 (N)
quiz-next = 下一题
quiz-linked = 可以连，转 { $turns } 次弯。
quiz-not-linked = 连不上。{ $reason }
title-worksheet = 练习纸
field-mazes = 迷宫题
field-links = 连线题
sheet-about = 迷宫题使用{ $algorithm }，以及当前的方向顺序和走法。用浏览器打开保存的网页即可打印，答案另起一页。
sheet-title = 练习 { $seed }
sheet-key = 练习 { $seed } 的答案
sheet-name = 姓名：______________________
sheet-mazes = 用{ $algorithm }（{ $moves }，顺序 { $order }）从 S 搜索到 G。按首次访问的顺序给格子编号，并画出路径。
sheet-links = 框出的两张牌能用不超过两次转弯的线连起来吗？可以绕到棋盘外。画出转弯最少的线。
sheet-maze-blank = { $number }. 路径的步数：________
sheet-maze-key = { $number }. 路径的步数：{ $steps }
sheet-link-blank = { $number }. 能 / 不能     转弯次数：________
