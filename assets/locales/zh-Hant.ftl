## Errors

unknown-choice = 「{ $name }」不在可選範圍內：{ $names }。
at-column = 第 { $line } 行第 { $column } 個字元：{ $cause }
at-line = 第 { $line } 行：{ $cause }
in-file = { $file }：{ $cause }
io-not-found = 找不到這個檔案或資料夾。
io-denied = 沒有權限，或者它是唯讀的。
io-full = 磁碟已滿。
io-folder = 這是資料夾，不是檔案。
io-closed = 對方已停止讀取。
io-other = 系統回報：{ $detail }
io-link-loop = 它的符號連結形成了循環。
cancelled = 已取消。
no-window = 這個版本不含視窗。請使用子命令，詳見 mazelink --help。
bad-position = 「{ $text }」不是座標。請寫成「列,欄」，例如 3,4。
bad-order = 「{ $text }」不是方向順序。四個方向各寫一次，例如 up,right,down,left；或寫全八個方向，例如 N,NE,E,SE,S,SW,W,NW。
bad-weight = 「{ $text }」不是權重。請填 0 到 1,000 之間的數。
guide-unused = --heuristic 和 --weight 只用於 --algorithm astar 或 greedy。
backtrack-limit = 遞迴搜尋的呼叫次數已比迷宮的格數多出 10,000,000 次，因此放棄。它會清除標記，耗時可能是指數級的；課本版 DFS 能找到同一條路。
answer-limit = 答案超過了 16 MB 的上限。
answers-limit = 這個資料夾裡的檔案超過了 5,000 個的上限。
no-answers = 這個資料夾裡沒有檔案。
cases-range = 測試資料的筆數應在 1 到 10,000 之間。
case-in-the-way = 已有同名但內容不同的檔案，因此沒有寫入任何內容。請選一個空資料夾。
no-program = 沒有指定程式。
program-not-started = 無法啟動「{ $name }」。{ $cause }指令碼前面要寫直譯器，目前資料夾裡的程式前面要加 ./。
bad-turns = 「{ $text }」不是轉彎上限。請填整數或 any。
bad-time-limit = 時間上限必須是不小於 0 的秒數。
bad-maze-id = 「{ $id }」不是迷宮編號。編號形如 M1-wilson-21x41-7。
bad-game-id = 「{ $id }」不是牌局編號。編號形如 L1-8x18k36-n02o-7。
size-zero = 棋盤至少要有一列一欄。
size-limit = 邊長 { $side } 超過了 16,384 的上限。
link-limit = { $size } 太大了：連連看棋盤的邊長上限是 1,024。
play-limit = { $size } 太大了：遊戲、求解和發牌的邊長上限是 60。
kinds-limit = 不同的符號太多了：上限是 32,767 種。
file-limit = 檔案超過了 2 GB，邊長不超過 16,384 的棋盤用不了這麼大。
svg-limit = SVG 的邊長上限是 2,048 格。這個棋盤請用 PNG。
paths-limit = 只有不超過 { $cells } 格的迷宮才能列出全部路徑。
off-board = { $pos } 不在 { $size } 的棋盤上。
no-floor = 迷宮裡沒有通路，每一格都是牆。如果檔案裡 1 表示通路，請用 --wall 0。
no-goal = 迷宮至少要有一個終點。
wall-on-end = { $pos } 是起點或終點，不能變成牆。
start-on-wall = 起點 { $pos } 在牆上。
goal-on-wall = 終點 { $pos } 在牆上。
two-starts = { $first } 和 { $second } 都是起點。迷宮只能有一個起點。
jps-moves = 跳點搜尋需要不切角的八方向走法（--moves eight）。
jps-costs = 跳點搜尋要求每格代價都是 1，而這個迷宮有高代價的格子。
density-kind = 只有隨機散佈才能設定密度。
density-range = 密度是 0 到 1 之間的比例，例如 0.25 或 25%。
generate-small = 迷宮至少要 3 × 3 格才能圍上牆。
deal-no-room = 這個形狀連一對牌也放不下。
deal-kinds = 放不下 { $kinds } 種牌：種數應在 1 到對數 { $pairs } 之間。
deal-shape = 在這些規則下找不到能消完這個形狀的辦法。可能是石頭封住了某些格子，或者轉彎上限太緊。
shuffle-impossible = 找不到能讓這些牌消完的擺法。
odd-kinds = 這些牌的張數是奇數：{ $kinds }。
round-no-tiles = 棋盤上沒有牌。
round-bad-move = 存檔中的第 { $number } 步不合規則。
rooms-too-few = 房間迷宮至少要有 2 列 2 欄，或 2 圈。
rooms-limit = 邊長 { $side } 超出了上限：2,048 個房間，或 1,024 圈。
rooms-picture-limit = 一張圖最多容納 250,000 個房間。.ron 格式可以保存任何迷宮。
rooms-bad-doors = { $at } 處房間的門與相鄰房間對不上。
rooms-bad-end = 入口和出口都必須是一個房間，或外牆上的缺口。
rooms-bad-sign = 「{ $symbol }」不是房間的符號。
rooms-kind = { $kind } 只能產生格子迷宮。房間迷宮可用 backtracker、prim、kruskal 或 wilson。
rooms-search = 房間迷宮可用 dfs、bfs、astar、dijkstra 或 shortest 搜尋。
rooms-flags = --moves、--from、--to、--order、--explain 和 --format classic 只用於格子迷宮，而這是房間迷宮。
rooms-not-cells = 這是房間迷宮，而這裡需要格子迷宮。方形的可以轉換成 .txt。
rooms-format = 此格式保存的是格子，只有方形的房間迷宮能這樣保存。請用 .ron、.svg、.png 或 .pdf。
lost-rooms = 此格式保存的是格子，每個房間、牆和柱子都變成了一格。
bad-rooms-id = 「{ $id }」不是房間迷宮的編號。編號形如 R1-hex-prim-20x20-hard-7。
id-needs-mask = 這個編號屬於有形狀的迷宮，請同時給出原來的遮罩或文字。
id-other-mask = 這個遮罩或文字不是產生該編號時所用的。
mask-needs-layout = --mask 和 --text 用於房間迷宮，需要同時給出 --layout。
mask-empty = 這個形狀沒有可以填入房間的深色部分。
mask-too-fine = 形狀太細，放不下這麼大的房間。請增加列數。
mask-no-picture = 遮罩應是一張深色形狀的圖片（不超過 6400 萬像素），而不是棋盤。
mask-text-limit = 最多可以用 { $most } 個字產生迷宮。
loops-range = 迴路比例應在 0 到 1 之間，如 0.1 或 10%。
thickness-range = 牆的粗細應在 0.02 到 0.5 之間。
bad-color = 「{ $text }」不是顏色。顏色形如 1b2230。
title-limit = 標題最多 { $most } 個字元。
no-font-for = 系統裡沒有包含「{ $text }」的字型。中文可安裝 fonts-noto-cjk 等字型。
pdf-failed = 無法產生 PDF：{ $cause }
format-pdf = PDF
book-count = 一本書可以有 1 到 { $most } 個迷宮。
book-per-page = 每頁可以放 1 到 { $most } 個迷宮。
book-not-pdf = 迷宮書是 PDF 檔案，檔名應以 .pdf 結尾。
book-title = 迷宮書
book-subtitle = { $count } 個迷宮，由易到難
book-with-keys = 書後附有解答
book-maze = 迷宮 { $number }
book-keys = 解答
notice-round-cols = 圓形迷宮以圈計，--cols 不起作用。
notice-grade-missed = 在這個大小和形狀下，找到最接近的迷宮難度為：{ $grade }。
notice-rooms-unseen = 用 -o maze.png、.svg、.pdf 或 .ron 可寫出迷宮本身。
notice-even-size = 牆和通道交替排列，列數或欄數為偶數時，最後一道牆會有兩倍厚。
layout-square = 方形
layout-hex = 六角形
layout-triangle = 三角形
layout-round = 圓形
layout-weave = 編織
    .tip = 通道可以從彼此下方穿過
grade-easy = 簡單
grade-normal = 普通
grade-hard = 困難
paper-a4 = A4
paper-letter = 美式信紙
no-link-covered = 背面朝上或凍在冰裡的牌，要等旁邊的牌消除後才能連。
cover-no-tile = { $at } 被列為蓋住的格子，但那裡沒有牌。
words-none = 詞表裡沒有任何一組詞。
words-limit = 詞表最多 1,800 組，且不超過 1 MB。
words-not-a-pair = 每行要剛好兩個詞，以逗號、定位字元或分號隔開。詞中若含有這些符號，請加上引號。
words-ambiguous = 這一行可以在逗號處分開，也可以在分號處分開。請改用定位字元，或為詞加上引號。
word-too-long = 有一個詞太長：一張牌最多容納 { $most } 個字母，漢字減半。
word-twice = 「{ $word }」已在第 { $line } 行出現過。每個詞只能有一個搭檔。
words-no-room = 詞表有 { $words } 組，但棋盤只放得下 { $pairs } 組。
notice-words-heading = 第 { $line } 行被視為標題列，已略過。
lost-words = 此格式不保存詞語，每組詞都變成了一個數字。.ron 格式可以保存。
lost-covers = 此格式不記錄哪些牌背面朝上或結了冰。.ron 格式可以記錄。
format-pack = 關卡包
pack-count = 關卡包可以有 1 到 { $most } 關。
pack-bad-level = 關卡包的第 { $number } 關無法遊玩。{ $cause }
pack-choose = 這是一個有 { $count } 關的關卡包。請用 --board N 選一關，或在視窗中開啟。
pack-not-open = 請重新開啟這一關所在的關卡包，再繼續。
pack-unsolvable = 「{ $name }」無解，沒有加入。{ $cause }
pack-undecided = 已加入「{ $name }」，但求解器還沒找到它的解法。
no-solution-to-export = 沒有可匯出的解。{ $cause }
faces-none = 這個資料夾裡沒有可當作牌面的圖片（PNG、JPEG、BMP、GIF 或 WebP）。
notice-faces-left-out = 略過了 { $count } 個檔案（不是圖片、太大、重複或超出前 100 張）：{ $names }。
not-text = 這不是文字、試算表或 Mazelink 能讀取的圖片（PNG、JPEG、BMP、GIF、WebP、PGM、SVG）。若是文字，請用 --encoding 指明編碼。
no-board = 這裡沒有棋盤：內容是空的，或者只有別的文字。
not-a-maze = 這是連連看棋盤，不是迷宮。
not-a-link-board = 這是迷宮，不是連連看棋盤。
row-width = 這一列有 { $found } 格，而棋盤寬 { $wanted } 格。
cols-misfit = { $cells } 格排不成每列 { $cols } 格的整齊棋盤。
size-misfit = 寫明的尺寸是 { $stated }，而棋盤實際是 { $size }。
unknown-maze-symbol = 符號 { $symbols } 在迷宮中沒有意義（共 { $count } 個）。請用 --wall、--floor、--start 或 --goal 指明；若數字表示代價，請用 --costs。
unknown-blank = 這一格是空白，而通路另有符號。請補上，或用 --wall '' 或 --floor '' 指明空白的意義。
unknown-cost = 代價須為 1 到 9 的整數，0 表示牆，因此無法辨識 { $symbols }。請修改，或用 --wall、--floor 指明。
unknown-tiles = 沒有以碰撞或牆命名的圖層，因此圖塊 { $symbols } 沒有意義。請用 --wall 或 --floor 逐一指明。
unknown-encoding = 「{ $label }」不是編碼名稱。可試試 utf-8、gbk、big5、shift_jis、windows-1252 或 utf-16le。
bad-encoding = 這不是有效的 { $name } 文字，也不是圖片或試算表。若是文字，請用 --encoding 指明編碼。
no-board-in-code = 程式中沒有棋盤：陣列、字串和註解裡都沒有。若它從檔案讀入棋盤，請開啟那個檔案。
no-values = 這裡沒有棋盤：活頁簿的儲存格都沒有值。顏色和框線不會被讀取。
no-such-board = 沒有第 { $number } 個棋盤。檔案中共有 { $count } 個，--board 從 1 數起。
shortened = 這份輸出被省略過，刪節號代替了部分格子。請輸出或儲存完整的表格。
array-computed = 這個陣列有一部分由程式碼產生，而程式不會被執行。請把陣列印出後再開啟。
sheet-limit = 活頁簿超出上限：資料範圍最多 4,194,304 格，解壓縮後最多 128 MB。請把棋盤另存為 CSV。
not-a-workbook = 這個壓縮檔或文件不是 .xlsx、.xls 或 .ods 活頁簿，或者設有密碼。
workbook-damaged = 活頁簿已損毀或不完整：{ $cause }
json-damaged = 無法讀取這個 JSON 迷宮：{ $cause }
tiled-damaged = 無法讀取這張 Tiled 地圖：{ $cause }
tiled-cut = 這張 Tiled 地圖不完整。
tiled-count = 某個圖層的圖塊數與其尺寸所需的 { $wanted } 個不符。
tiled-limit = Tiled 地圖超出上限：各圖層合計最多 16,777,216 個圖塊。
tiled-not-square = 六角形或交錯地圖的格子不依列與欄排列，不能作為棋盤。
tiled-packing = 無法讀取以 { $name } 儲存的圖層。請在 Tiled 中把地圖的圖塊層格式設為 CSV。
rooms-size = 電腦鼠迷宮由房間和其間的牆組成，兩邊都須為不小於 3 的奇數。這個迷宮是 { $size }。
rooms-post = 電腦鼠迷宮的房間四角都有柱子，但 { $pos } 是通路。
rooms-filled = 電腦鼠迷宮中列與欄都為奇數的格子是房間，但 { $pos } 是牆。
maz-size = .maz 檔案只能儲存 16 × 16 個房間，即 33 × 33 格。這個迷宮是 { $size }；其他尺寸請用 .num。
num-small = 每邊不足三個房間時，.num 檔案無法與矩陣區分。
unknown-link-symbol = 符號 { $symbols } 在連連看棋盤上沒有意義（共 { $count } 個）。請用 --tile、--stone 或 --empty 指明。
array-deep = 括號的巢狀層數太深，不像是棋盤。
array-open = 這裡的括號沒有對應的右括號，檔案可能不完整。
art-misaligned = 這裡和迷宮的柱子沒有對齊。
art-several = 這裡似乎是第二個迷宮的開頭。一個檔案只能放一個迷宮。
json-and-board = 使用 --format json 時，棋盤不能也寫到標準輸出。請指定一個檔案。
num-repeat = 這個 X 和 Y 已經出現過。
num-missing = 迷宮中有 { $missing } 格沒有對應的記錄。
map-header = Moving AI 地圖應以 type、height N、width N 和 map 四行開頭。
scen-header = 場景檔案應以 version 1 或 version 1.0 開頭。
scen-line = 場景的格式是 bucket map width height x y x y length。
bad-picture = 圖片已損毀或不完整（{ $detail }）。
no-tiles-in-picture = 在這張圖片裡沒有找到成對的牌陣。圖片須是擺正的截圖，每張牌至少 11 像素寬。裁切到只剩牌面也許有用。
crop-outside = 要讀取的區域在圖片之外。
no-floor-at-pixel = 圖片的像素 { $pos } 及其附近沒有迷宮的空地。
no-floor-in-picture = 這張圖片不像迷宮：所有部分都暗得算作牆。如果淺色才是牆，請用 --invert；--threshold 可設定多暗算作牆。
no-original = 「original」樣式只適用於從圖片讀入的盤面。
svg-read-limit = SVG 圖形超過了 64 MB 的上限。
bad-ron = 這個 Mazelink 檔案已損毀：{ $detail }
bad-ron-cell = 「{ $symbol }」不是格子。每列只能有 #、. 和數字 2 到 9。
newer-version = 這個檔案的格式版本是 { $version }，來自較新的 Mazelink。目前程式最高只能讀版本 { $known }。
unknown-extension = 格式由副檔名決定。請使用 { $extensions } 之一。
not-a-picture-name = 圖片的檔名應以 .png 或 .svg 結尾。
format-is-for-mazes = .{ $extension } 格式只能儲存迷宮。

## Notices

notice-encoding = 文字不是 UTF-8，已依 { $name } 讀取。如果不對，請用 --encoding 指明編碼。
notice-title = 第 { $line } 行被當作標題或說明略過：「{ $text }」。
notice-boards = 共有 { $count } 個棋盤，已讀取第 { $read } 個。可用 --board N 另選。
notice-joined = 第 { $line } 行是空行，但各列已作為一個棋盤讀取。若它們是 { $count } 個棋盤，請用 --board N 選一個。
notice-header-dropped = 第一列已作為標題列略去。--no-header 可保留它。
notice-header-kept = 第一列已作為格子讀取，但它也可能是標題列。--header 可略去它。
notice-index-dropped = 第一欄已作為列號略去。--no-index 可保留它。
notice-index-kept = 第一欄已作為格子讀取，但它也可能是列號。--index 可略去它。
notice-one-floor = 1 已作為牆讀取，但在這裡它可能是通路。若是，請用 --wall 0。
notice-zero-tile = 0 已作為空格讀取，但在這裡它可能是一種牌。若是，請用 --tile 0。
notice-wall-value = { $wall } 已作為牆讀取。若不是，請用 --wall 指明牆的符號。
notice-wall-signs = 多個符號已作為牆讀取：{ $symbols }。若其中有表示路徑的，請用 --floor 指明。
notice-pacman = 已依小精靈地圖讀取：P 是起點，每個點都是終點，鬼所在處是通路。
notice-numbers = 從第 { $line } 行起，有 { $count } 行已作為筆數或查詢略去。
notice-blank-columns = 邊緣的空白欄已略去。--cols { $cols } 可保留它們。
notice-blank-row = 第 { $line } 行是邊緣的空白列，已略去。
notice-doubled = 圖中每兩欄已作為一格讀取。
notice-by-columns = 外層的鍵已依 pandas 的寫法作為欄讀取。
notice-changed-later = 第 { $line } 行的程式碼會修改陣列。讀取的是陣列寫出時的樣子，未包含該修改。
notice-rows-joined = 從第 { $line } 行起，每一列各有名稱，已依書寫順序讀取。
notice-zero-padded = 較短的列已像編譯器那樣用 0 補齊。
notice-outside-code = 程式碼中沒有棋盤，因此讀取了第 { $line } 行的註解或文字中的棋盤。
notice-own-ends = 第 { $line } 行設定了起點或終點，但因無法判斷列欄順序而未讀取。
notice-end-on-wall = 地圖在 { $pos } 的起點或終點不在通路上，已略去。
notice-first-start = 地圖有多個起點，已採用位於 { $pos } 的第一個。
notice-wall-layer = 牆取自圖層：{ $names }。
notice-top-tiles = 已讀取 { $count } 個圖層中每格最上面的圖塊。
notice-companion = 圖塊圖片已另存在旁邊，名為 { $name }。Tiled 需要它才能顯示圖塊。
notice-picture = 圖片的 { $pixels } 像素讀成了 { $cells } 格。
notice-traced = 已照圖描出牆壁，共 { $cells } 格。
notice-not-a-maze = 這看起來不像有外牆的迷宮，因此每個像素成為一格。
notice-light-walls = 已把淺色線條讀作牆。
notice-loops = 找到的牆留下了不只一條通路。若圖中只有一條，就是漏了一面牆：請對照原圖檢查路線。
notice-painted = 這張圖片在 Mazelink 匯出後被修改過，因此依像素讀取。
notice-pixel-end = { $pixel } 被當作圖片中的像素，位於格子 { $cell }。
ends-marks = 起點和終點取自綠色與紅色標記。
ends-one-mark = 只有一端標了綠色或紅色，另一端是推測的。
ends-gaps = 起點和終點取自外牆的兩個缺口。
ends-gap-and-middle = 起點和終點取自外牆唯一的缺口和中央的房間。
ends-some-gaps = 外牆有 { $count } 個缺口，起點和終點是推測的：第一個和最後一個缺口。
ends-nothing = 沒有標記或缺口指明起點和終點，因此推測為第一格和最後一格空地。
notice-screenshot = 截圖讀成了 { $cells } 格，共 { $tiles } 張牌、{ $kinds } 種。
notice-selected = { $pos } 處的牌像是被選取了，已歸入它的種類。
notice-close-faces = 有些牌面非常相似，分組可能有誤。
notice-odd-kind = 種類 { $kind }（首次出現在 { $pos }）的張數是奇數（{ $count }），可能有牌讀錯了。
lost-mouse-ends = 此格式不儲存起點和終點：電腦鼠總是從左下角出發，以中心為終點。
notice-not-size = 第 { $line } 行當作棋盤內容讀取，但它也可能是棋盤尺寸。
notice-size-swapped = 第 { $line } 行的尺寸是先欄後列。
notice-indent = 每列開頭的 { $cells } 個空白已略過。
notice-padded = 第 { $line } 行及其他較短的行已用空格補齊。
notice-scen-size = 這些場景對應 { $stated } 的地圖，而這張地圖是 { $size }。
notice-water = 水域（W）已當作牆讀取。
notice-blank-cells = 空白儲存格已當作通路讀取。
notice-one-row = 棋盤只有一列或一欄。若它是一維清單，請用 --cols 指明寬度。
notice-threshold = 圖片對比低，亮度低於 { $threshold } 的像素已當作牆讀取。
notice-overestimate = 這個估計可能高估剩餘路程，找到的路未必代價最小。
notice-green-blobs = 圖中有多個綠色標記，已取最大的作為起點。
lost-costs = 這種格式不記錄代價，所有通路的代價都會變成 1。
lost-end-costs = 這種格式不記錄起點和終點所在格的代價。
lost-ends = 這種格式無法記錄這個迷宮的起點和終點。
lost-rules = 這種格式不記錄規則，.ron 格式可以。
lost-labels = 這種格式只能存數字，牌面已改用數字表示。
lost-round = 這種格式只儲存目前盤面，不含計時和歷史。

## Answers

no-link-same-cell = 這是同一格。
no-link-not-a-tile = 兩格都得是牌。
no-link-different-kinds = 兩張牌不一樣。
no-link-too-many-turns = 連線需要轉 { $turns } 次彎。
no-link-enclosed = 路被擋住了。
verdict-no-order = 無論怎麼消都消不完。
verdict-undecided = 時間已到，還沒有得出結論。

## Errors in the window

no-display = 無法在此顯示器上開啟視窗（{ $detail }）。子命令不需要顯示器，詳見 mazelink --help。
no-chinese-font = 沒有安裝中文字型，視窗將保持英文。請安裝 fonts-noto-cjk 或 Noto Sans CJK，然後重新啟動 Mazelink。
job-lost = Mazelink 內部出錯，工作已中止。棋盤沒有變化。
watch-limit = 只有邊長不超過 4,096 的棋盤才能示範。
gif-limit = 動畫的邊長上限是 { $side } 格。
copy-limit = 棋盤太大，放不進剪貼簿。請改用匯出。
path-copy-limit = 這條路徑太長，無法放入剪貼簿。可用命令列把它寫入檔案。
selection-limit = 一次最多只能移動或複製 2,048 × 2,048 格。
answer-first = 請先回答目前的對話方塊，再重新開啟檔案。
picker-too-late = 那個檔案對話方塊已在這裡取消，所以沒有開啟或儲存任何檔案。請再試一次。
no-time-to-rewind = 倒回到那一步要扣掉的時間超過了剩餘時間，試試洗牌。
store-failed = 設定和自動儲存寫入失敗。{ $cause }
score-not-stored = 成績未能儲存。只要 Mazelink 還開著，就會繼續嘗試。{ $cause }
score-stored = 成績現已儲存。
set-aside = { $name } 已損毀，已另存為 { $aside }，並改用新檔案。

## Choices

mode-maze = 迷宮
mode-link = 連連看
language-en = English
    .tip = English
language-zh-Hans = 简体中文
    .tip = 简体中文
language-zh-Hant = 繁體中文
    .tip = 繁體中文
theme-system = 依系統設定
theme-light = 淺色
theme-dark = 深色
style-light = 淺色
style-dark = 深色
style-print = 列印
    .tip = 白底黑線，細牆
style-original = 畫在原圖上
tiles-pictures = 圖案
tiles-symbols = 形狀和數字
tiles-mahjong = 麻將
tiles-animals = 動物
tiles-characters = 漢字
tiles-food = 美食
backdrop-mountains = 遠山
backdrop-grove = 竹林
backdrop-lanterns = 天燈
backdrop-glacier = 冰河
backdrop-waves = 海浪
backdrop-felt = 綠絨桌面
cover-face-down = 背面朝上
cover-ice = 結冰
cover-none = 不蓋
cell-ice = { $name }，已結冰
section-cover = 把選取的牌設為
chapter-grove = 竹林
    .tip = 形狀、石頭，初遇重力
chapter-mountains = 遠山
    .tip = 更大的棋盤，牌往各個方向滑動
chapter-lanterns = 天燈之夜
    .tip = 背面朝上的牌，在相鄰的牌消除後翻開
chapter-glacier = 冰河
    .tip = 旁邊的牌消除後，冰就融化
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
    .tip = 斜線兩側都是通路時可以斜走
moves-eight-cut = 八方向，可切角
    .tip = 斜線有一側是通路就可以斜走
moves-eight-any = 八方向，可穿牆角
    .tip = 即使兩側都是牆也可以斜走
algorithm-dfs = 課本版 DFS
    .tip = 用堆疊一路向前，走不通就回溯。能找到路，但通常不是最短的。
algorithm-bfs = 廣度優先 BFS
    .tip = 用佇列一圈圈向外擴展，找到步數最少的路。
algorithm-bidirectional = 雙向 BFS
    .tip = 從兩端同時擴展直到相遇，找到步數最少的路。
algorithm-greedy = 貪婪最佳優先
    .tip = 總是朝終點走。能找到路，但未必最佳。
algorithm-dijkstra = Dijkstra
    .tip = 先取代價最小的格子，找到總代價最小的路。
algorithm-astar = A*
    .tip = 加上對剩餘路程的估計，找到總代價最小的路。
algorithm-jps = 跳點搜尋 JPS
    .tip = 跳過空曠區域。適用於八方向、無代價差別的迷宮，總代價最小。
algorithm-straightest = 最少轉彎
    .tip = 在總代價最小的路中取轉彎最少的。
algorithm-shortest = 最短（最快演算法）
    .tip = 自動選用最快的方法，找到總代價最小的路。
algorithm-backtrack = 遞迴回溯
    .tip = 返回時清除標記。找到的路和課本版相同，但可能非常慢。
algorithm-dfs-push-all = DFS（鄰格全部推入）
    .tip = 每彈出一格，就把它的新鄰格全部推入。能找到路，但通常不是最短的。
heuristic-auto = 依走法而定
    .tip = 四方向用曼哈頓距離，八方向用八方向距離
heuristic-manhattan = 曼哈頓距離
heuristic-euclidean = 歐幾里得距離
heuristic-octile = 八方向距離
heuristic-chebyshev = 柴比雪夫距離
heuristic-zero = 恆為 0
textbook-course = 課程程式
    .tip = 堆疊存放 (x, y, di)；右、下、左、上；都從 0 開始
textbook-yan-weimin = 嚴蔚敏
    .tip = 用堆疊；東、南、西、北，從 1 編號；位置從 0 開始
textbook-horowitz-sahni = Horowitz 與 Sahni
    .tip = 用堆疊；從北起順時針八個方向，可穿牆角；位置從 1 開始
textbook-recursive = 遞迴版
    .tip = 遞迴呼叫，返回時清除標記
textbook-cs50 = CS50
    .tip = 新鄰格全部推入堆疊；上、下、左、右
generator-backtracker = 遞迴回溯
    .tip = 走廊又長又曲折，任意兩格間只有一條路。
generator-prim = Prim
    .tip = 短死路很多，任意兩格間只有一條路。
generator-kruskal = Kruskal
    .tip = 依隨機順序打通牆，任意兩格間只有一條路。
generator-wilson = Wilson
    .tip = 每個完美迷宮出現的機率都相同。
generator-eller = Eller
    .tip = 逐列產生，任意兩格間只有一條路。
generator-division = 遞迴分割
    .tip = 牆又長又直，任意兩格間只有一條路。
generator-braid = 編織迷宮
    .tip = 有迴路，沒有死路。
generator-scatter = 隨機散佈
    .tip = 隨機撒牆，起點和終點保持相通。
search-scan = 直線掃描
    .tip = 逐次轉彎、沿直線掃描，找到最佳連線。
search-bfs = 廣度優先 BFS
    .tip = 依格子和朝向廣度優先搜尋，找到最佳連線。
search-dfs = 深度優先 DFS
    .tip = 深度優先搜尋，找到一條不自交的連線。
gravity-none = 不移動
gravity-down = 向下落
gravity-up = 向上升
gravity-left = 向左靠
gravity-right = 向右靠
gravity-outward-h = 左右分離
    .tip = 每列從中間向兩邊移動
gravity-inward-h = 左右集中
    .tip = 每列從兩邊向中間移動
gravity-outward-v = 上下分離
    .tip = 每欄從中間向兩端移動
gravity-inward-v = 上下集中
    .tip = 每欄從兩端向中間移動
difficulty-easy = 簡單
    .tip = 成對的牌離得近，很少走錯
difficulty-normal = 一般
    .tip = 看起來和隨機盤面一樣，但一定有解
difficulty-hard = 困難
    .tip = 可消的牌少，還有誘人的陷阱
format-ron = Mazelink 檔案
format-txt = 文字圖
    .tip = 文字，每格一個字元
format-csv = CSV
    .tip = 供試算表使用
format-map = Moving AI
    .tip = 路徑搜尋基準測試的 .map 格式
format-tmx = Tiled 地圖 .tmx
format-tmj = Tiled 地圖 .tmj
format-json = JSON
format-workbook = 試算表
format-maz = 電腦鼠 .maz
    .tip = 256 位元組，用於 16 × 16 格的迷宮
format-num = 電腦鼠 .num
    .tip = 每格一行，供模擬器讀取
format-matrix = 數字矩陣
format-c = C 陣列
format-python = Python 串列
format-json-array = JSON 陣列
example-textbook = 課本迷宮
    .tip = 資料結構課上的 10 × 10 迷宮
example-labyrinth = 有迴路的迷宮
    .tip = 路有很多條，試試「比較」
example-marsh = 沼澤（帶代價）
    .tip = 高代價地面、兩個終點，可以斜走
example-sealed = 走不通的迷宮
    .tip = 「求解」會指出哪些牆擋住了路
example-tutorial = 教學棋盤
    .tip = 3 和 4 各自能連；5 需要轉三次彎
example-orchard = 果園（帶重力）
    .tip = 帶石頭的特殊形狀棋盤
example-winds = 東南西北中發白
    .tip = 牌面就是檔案裡的漢字
example-trap = 四面圍牆
    .tip = 連線不能繞到棋盤外的難題

## Commands

do-new = 新增…
    .tip = 新增一個空棋盤
do-generate = 產生迷宮…
    .tip = 用種子或編號產生迷宮
do-new-rooms = 新增房間迷宮…
    .tip = 方形、六角形、三角形、圓形或編織的細牆迷宮，也可以做成文字或圖片的形狀
do-make-book = 製作迷宮書…
    .tip = 由易到難的迷宮 PDF，附封面和解答
do-crop = 裁切至選取範圍
do-ellipse = 橢圓
do-show-rooms = 房間迷宮
do-open = 開啟…
    .tip = Mazelink 檔案、陣列、表格、文字圖或圖片
do-read-again = 換種方式重新讀取…
    .tip = 指定每個符號的意義，或更正從圖片中辨識的內容
do-save = 儲存
do-save-as = 另存新檔…
do-export = 匯出…
    .tip = 匯出為圖片、文字圖或表格
do-quit = 結束
do-undo = 復原
do-redo = 重做
do-cut = 剪下
do-copy = 複製
    .tip = 複製選取範圍；沒有選取範圍時複製整個棋盤的文字圖
do-paste = 貼上
    .tip = 貼上選取範圍、圖片、文字形式的棋盤或編號
do-select-all = 全選
do-erase = 擦除
    .tip = 擦除選取範圍或鍵盤游標處的內容
do-resize = 調整大小…
do-clear = 清空
do-invert = 反轉
do-border = 圍上邊框
    .tip = 在棋盤四周加一圈牆或石頭，每邊多出一格
do-flip-across = 左右翻轉
do-flip-down = 上下翻轉
do-rotate = 順時針旋轉
do-remove-picture = 移除原圖
    .tip = 保留格子，去掉讀取它們所用的圖片
do-pencil = 鉛筆
    .tip = 左鍵拖曳繪製，右鍵拖曳擦除
do-eraser = 橡皮擦
do-line = 直線
do-rectangle = 矩形
do-fill = 填滿
do-select = 選取和移動
do-place-start = 放置起點
do-place-goal = 新增終點
    .tip = 按一下新增終點，按右鍵刪除
do-check = 檢查連線
    .tip = 選兩張牌，查看它們之間的連線
do-solve = 求解
do-watch = 示範
    .tip = 逐步播放搜尋過程，並顯示堆疊或佇列
do-compare = 比較…
    .tip = 並排觀看兩到四種搜尋
do-walk = 自己走
    .tip = 用方向鍵走迷宮
do-heat-map = 距離熱圖
    .tip = 各格到起點的距離，以及迷宮的統計資料
do-shortest-cells = 最短路徑經過的格子
    .tip = 位於某條最短路徑上的所有格子，以及迷宮的統計資料
do-all-paths = 全部路徑
    .tip = 逐條查看不重複經過格子的路徑
do-remove-walls = 拆掉這些牆
do-copy-path = 複製路徑
do-walls-to-stones = 把迷宮的牆變成石頭
    .tip = 用目前迷宮做一個連連看棋盤
do-play-pause = 播放或暫停
do-step-back = 後退一步
do-step-forward = 前進一步
do-to-start = 回到開頭
do-to-end = 跳到結尾
do-slower = 減速
do-faster = 加速
do-export-steps = 匯出步驟 CSV…
do-export-gif = 匯出動畫 GIF…
do-present = 投影
    .tip = 只顯示搜尋過程，字體放大，適合投影機。Page Down 和 Page Up 可逐步播放。
do-predict = 你來預測
    .tip = 說出搜尋的下一步，最後給出分數
do-pop = 彈出
    .tip = 沒有方向可走，回溯一格
do-mark-answers = 批改答案…
    .tip = 用這個迷宮核對學生的輸出
do-test-program = 測試程式…
    .tip = 找出讓學生的程式出錯的最小棋盤
do-link-quiz = 連線測驗…
    .tip = 這兩張牌能連嗎？
do-worksheet = 學習單…
    .tip = 可列印的習題，附解答
do-new-round = 新的一局…
do-campaign = 闖關…
do-daily = 每日一局
do-calendar = 每日一局月曆…
do-play-words = 單字配對…
    .tip = 用自己的詞表玩一局，每個詞只和它的搭檔相連
do-play-pack = 關卡包…
    .tip = 上次開啟的關卡包，或另選一個
do-make-pack = 製作關卡包…
do-lobby = 大廳
    .tip = 所有玩法。進行中的一局會等你回來。
do-continue = 繼續這一局
do-copy-id = 複製編號
    .tip = 把它貼到 Mazelink，就能得到同一副牌或同一個迷宮
do-looks = 牌面與背景…
do-statistics = 統計
do-deal-here = 重新填牌，保證有解
    .tip = 保留形狀、石頭和規則，換上新的牌面。空棋盤會被填滿。
do-export-solution = 匯出解法…
    .tip = 把獲勝的每一步存成 CSV 表格
do-play-board = 玩這個棋盤
    .tip = 用編輯器裡棋盤的副本開一局
do-deal-on-shape = 用隨機的牌玩這個形狀
    .tip = 依編輯器中棋盤的形狀發一局新牌
do-restart = 重來
    .tip = 同一副牌從頭再來
do-next-round = 再來一局
do-hint = 提示
    .tip = 給出一步仍然能贏的走法
do-shuffle = 洗牌
    .tip = 重排剩下的牌，保證能贏
do-rewind = 回到還能贏的局面
    .tip = 恰好復原到還能贏的那一步
do-pause = 暫停
do-light-kind = 標亮同類牌
do-replay = 觀看重播
do-scores = 最佳成績
do-mute = 靜音
do-show-maze = 迷宮
do-show-play = 連連看：遊戲
do-show-design = 連連看：設計
do-zoom-in = 放大
do-zoom-out = 縮小
do-fit = 符合視窗大小
do-full-screen = 全螢幕
do-up = 上
do-down = 下
do-left = 左
do-right = 右
do-act = 使用工具或選牌
do-back = 取消或返回
do-how-to = 玩法說明
do-shortcuts = 快速鍵
do-about = 關於 Mazelink

## Menus and options

menu-file = 檔案
menu-edit = 編輯
menu-view = 檢視
menu-search = 搜尋
menu-game = 遊戲
menu-class = 課堂
menu-textbook = 依課本設定
option-xy = 位置寫成 x, y
    .tip = 先欄後列
field-heuristic = 估計
    .tip = 啟發函數 h
field-weight = 權重
    .tip = h 的倍數
menu-examples = 範例
menu-help = 說明
menu-recent = 最近開啟
menu-copy-as = 將棋盤複製為
menu-theme = 主題
menu-language = 語言 (Language)
menu-scale = 介面縮放
tab-play = 遊戲
tab-design = 設計
option-from-one = 列號和欄號從 1 開始
option-less-motion = 減少動畫
option-outlook = 顯示這一局還能不能贏
option-live = 邊畫邊求解
    .tip = 每次修改後都重新求解
section-tools = 工具
section-brush = 筆刷：{ $size }
section-mirror = 鏡像
section-ground = 牆與代價
section-pieces = 牌
section-study = 分析迷宮
section-rules = 規則
section-pair = 檢查連線
section-style = 樣式
section-symbols = 各符號的意義
brush-size = 筆刷大小
mirror-across = 左右鏡像繪製
mirror-down = 上下鏡像繪製
palette-tile = 牌 { $name }：棋盤上有 { $count } 張
field-algorithm = 演算法
field-moves = 走法
field-order = 方向順序
    .tip = 嘗試四個方向的先後順序，各課本不盡相同。
order-place = 第 { $place } 個方向：{ $dir }
    .tip = 按一下可把「{ $dir }」提前
field-start = 起點
    .tip = 輸入「列, 欄」，或在棋盤上拖曳起點
field-goal = 終點
    .tip = 輸入「列, 欄」，或在棋盤上拖曳終點
field-search = 方法
field-gravity = 重力
    .tip = 每次消除後牌往哪裡移動
field-turns = 轉彎上限
field-outside = 連線可以繞到棋盤外
field-rows = 列數
field-cols = 欄數
field-format = 格式
field-encoding = 編碼
encoding = { $name }
field-board = 棋盤
board-of = 第 { $number } 個，共 { $count } 個
board-usual = 自動
field-header = 第一列是標題列
field-index = 第一欄是列號
doubt-encoding = 編碼 { $name } 是猜測的。如果符號不對，請另選一種。
doubt-boards = 檔案中有 { $count } 個棋盤，請選擇要開啟的。
doubt-joined = 第 { $line } 行的空行可能分隔著不同的棋盤。若是，請選擇一個。
doubt-header = 第一列可能是標題列，也可能是格子，請確認。
doubt-index = 第一欄可能是列號，也可能是格子，請確認。
doubt-one-floor = 在這裡 1 可能是通路。若是，請把 0 設為牆。
doubt-zero-tile = 在這裡 0 可能是一種牌。若是，請把它設為牌。
doubt-symbols = 哪個符號表示牆是猜測的，請核對各符號的意義。
field-kind = 類型
field-density = 牆的比例
field-seed = 種子
    .tip = 種子相同，迷宮就相同
field-maze-id = 迷宮編號
    .tip = 可以分享給別人，也可以把編號貼上到這裡
field-game-id = 牌局編號
field-difficulty = 難度
field-threshold = 閾值
    .tip = 比這更暗的像素算作牆
field-invert = 淺色是牆
field-own-threshold = 自動決定閾值
field-per-pixel = 每個像素一格
    .tip = 適用於每個像素都有意義的地圖，例如機器人地圖
field-picture = 原圖
    .tip = 原圖透過格子顯示的程度
section-picture = 圖片。方向鍵移動游標，空白鍵使用工具。
mend-pencil = 鉛筆
    .tip = 補畫漏掉的牆，或拖曳起點和終點。滾輪縮放，Shift+拖曳平移。
mend-eraser = 橡皮擦
    .tip = 擦去不是牆的部分。
mend-start = 起點
    .tip = 按一下路線的起點。
mend-goal = 終點
    .tip = 按一下路線的終點。
mend-pick = 選牌
    .tip = 數字相同的牌被視為同一種。滾輪縮放，Shift+拖曳平移。
mend-crop = 裁切
    .tip = 拖曳框出要讀取的部分。按一下可恢復整張圖片。
mend-pick-first = 要更正一張牌，請先在圖中按一下它。
mend-give = 再按一下它真正的圖案。
mend-new-kind = 新的種類
kind-count = 第 { $kind } 種：共 { $count } 張
picture-no-maze = 沒有找到迷宮
picture-paired = 每張牌都能配對
picture-unpaired = 請檢查紅框中的牌
legend-found-walls = 辨識出的牆
hint-no-pair = 目前沒有可以連接的一對牌。
field-costs = 數字表示代價，0 是牆
turns-any = 不限
turns-spent = { $turns } 次轉彎
turns-limit = 轉彎上限 { $turns }
inside-only = 不可繞外
kinds-count = { $kinds } 種
list-separator = ，

## The board and the status line

board = 棋盤
board-at = 棋盤。{ $cell }
cell-at = 第 { $row } 列第 { $col } 欄：{ $what }
cell-wall = 牆
cell-floor = 通路
cell-costly = 代價為 { $cost } 的通路
cell-start = 起點
cell-goal = 終點
cell-empty = 空格
cell-stone = 石頭
cell-tile = 牌 { $name }
status-zoom = 每格 { $zoom } 像素
advice-draw = 左鍵拖曳繪製 · 右鍵拖曳擦除 · 滾輪縮放 · 按住空白鍵或 Shift 拖曳平移
advice-select = 拖曳框選，再拖曳選取範圍。按別處或按 Esc 之前，它一直浮著，不會破壞下面的格子。
advice-check = 點選兩張牌檢查連線，或在左側選一種牌來繪製
advice-walk = 用方向鍵行走，復原可退回一步。
advice-watch = 空白鍵播放 · ← → 或 Page Down 逐步 · ↑ ↓ 調速 · Esc 結束
advice-predict = 按一下格子，或用方向鍵和空白鍵 · Backspace 表示彈出 · Esc 結束
busy-testing = 正在執行程式…
advice-play = 點選兩張相同的牌，或用方向鍵和空白鍵 · 右鍵標亮同類牌
busy-searching = 正在搜尋…
busy-recording = 正在記錄…
busy-reading = 正在讀取…
busy-writing = 正在寫入…
busy-making = 正在處理…
untitled = 未命名
pasted = 貼上的內容
saved = 已儲存 { $name }
exported = 已匯出 { $name }
copied = 已複製
copy-id = 按一下複製編號
title-cleared = 通關 (Cleared)：{ $name }

## Results

result-none = 按「求解」尋找從起點到小旗的路。
result-found = 找到路徑
result-no-path = 走不通
result-walls = 拆掉標出的 { $walls } 面牆就能走通。
result-path-of = 第 { $number } 條，共 { $count } 條
result-path-of-many = 第 { $number } 條（只列出前 { $count } 條）
path-previous = 上一條
path-next = 下一條
figure-steps = 步數
figure-cost = 代價
figure-turns = 轉彎
figure-visited = 拜訪的格子
figure-expanded = 擴展的格子
figure-peak = 待探索峰值
    .tip = 同一時刻等待處理的最大項目數
figure-time = 耗時
figure-time-left = 剩餘時間
figure-shortest-paths = 最短路徑條數
figure-dead-ends = 死路
    .tip = 只有一個出口的格子，不含起點和終點
figure-junctions = 岔路口
    .tip = 有三個或更多出口的格子
figure-loops = 迴路
    .tip = 在不斷開任何區域的前提下可以堵上的通道數
figure-floor = 通路格數
figure-unreachable = 到不了的通路
figure-tiles = 牌數
figure-kinds = 種數
figure-moves = 可消對數
    .tip = 現在就能連上的對數
figure-score = 得分
figure-combo = 連擊
    .tip = 距上次消除不超過 4 秒，每次多得 5 分
figure-longest-combo = 最長連擊
figure-help = 提示 · 洗牌 · 復原 · 預看
    .tip = 預看指不計時地看過這副牌：之前玩過、複製過或用過求解器
legend-path = 路徑
legend-dead-end = 死路
legend-visited = 已拜訪
legend-visited-back = 從終點拜訪過
legend-frontier = 待探索
legend-current = 目前格
legend-walk = 正在經過
legend-reachable = 能到達
legend-breach = 擋路的牆
legend-near = 起點處
legend-far = 最遠：{ $cost }
legend-on-shortest = 在最短路徑上
legend-more-turns = 更多
walk-perfect = 到了，而且走的是最佳路線。
walk-longer = 到了，比最佳路線多 { $extra }。
walk-best = 最佳路線
walk-yours = 你的路線
walk-again = 重新走
back-to-editing = 返回編輯
check-first = 先後點選兩張牌，查看連接它們的線。
check-second = 再點選一張牌。
check-linked = 可以連
check-not-linked = 連不上
check-zones = 從第一張牌出發能到達的範圍：
verdict-solvable = 有解，共 { $moves } 步
verdict-unsolvable = 無解

## Watching

done = 完成
timeline = 時間軸
speed = 速度
speed-steps = { $steps } 步/秒
speed-instant = 瞬間
held-stack = 堆疊（頂端在上）：{ $count }
held-calls = 呼叫堆疊（最新的在上）：{ $count }
numbers-parents = 小箭頭指向這一格的父節點。
present-place = 第 { $step } 步，共 { $last } 步 · Page Down 繼續 · Esc 結束
held-queue = 佇列（前端在上）：{ $count }
held-heap = 堆積（最小的在上）：{ $count }
held-list = 待處理：{ $count }
run-picked = { $name }：{ $picked }
entries-more = ……還有 { $count } 個
numbers-scores = 格子裡是 f。放大後，左上角是 g，右上角是 h。
numbers-turns = 格子裡是最近一次到達它時已轉彎的次數和朝向。
step-begin = 從 { $at } 出發。
step-advance = { $at }：向{ $dir }走到 { $to }。
step-advance-after = { $at }：{ $tried }，於是向{ $dir }走到 { $to }。
step-retreat = { $at }：所有方向都試過了，退回 { $to }。
step-retreat-after = { $at }：{ $tried }，於是退回 { $to }。
step-take = 取出排在最前面的 { $at }。
step-skip = { $at } 已經有更好的走法，跳過。
step-expand = { $at }：把 { $added } 個格子列為待探索。
step-expand-none = { $at }：沒有新的格子可加。
step-found = { $at } 就是終點，找到路徑。
step-improve = 經過 { $at }，到 { $to } 的代價從 { $old } 降為 { $new }，父節點隨之更改。
step-bearing = { $step }朝{ $dir }，{ $turns }。
step-link-skip = { $at } 已經以這個朝向取出過，略過。
step-link-found = { $at } 就是第二張牌，可以連。
step-link-exhausted = 在轉彎上限內已無路可試，連不上。
tried-no-better = 向{ $dir }已用不更多的轉彎走過
step-exhausted = 沒有可試的格子了，走不通。
step-carve = 打通到 { $at }。
step-build = 在 { $at } 砌牆。
step-wander = 隨機走到 { $at }。
step-back-up = 周圍沒有新房間，退回 { $at }。
tried-wall = { $dir }邊是牆
tried-visited = { $dir }邊走過了
tried-corner = 向{ $dir }會切角
tried-blocked = { $dir }邊被擋住
tried-turns = 向{ $dir }轉彎超限
code-dfs = (x, y) = 起點；標記它；di = 第一個方向
    只要 (x, y) 不是終點：
    >若從 di 起有方向是未拜訪的通路：
    >>推入 (x, y, di)；前進；標記；di = 第一個方向
    >否則，若堆疊不是空的：
    >>彈出 (x, y, di)；di = di + 1
    >否則：沒有路徑
    堆疊中就是路徑
code-backtrack = solve(x, y)：標記 (x, y)
    >若它是終點：回傳 true
    >對每個通向未拜訪通路的 di：
    >>若 solve(那一格)：回傳 true
    >所有 di 都試過後：
    >>清除標記；回傳 false
    第一次呼叫回傳 false：沒有路徑
    回傳 true：各層呼叫就是路徑
code-push-all = 標記起點並推入
    只要堆疊不是空的：
    >彈出一格
    >（每個格子只推入一次）
    >若它是終點：沿父節點回溯得到路徑
    >標記它未拜訪的鄰格並推入
    沒有路徑
code-heap-costs = 把起點加入堆積
    只要堆積不是空的：
    >取出 { $key } 最小的格子
    >若它已處理過：略過
    >若它是終點：回溯得到路徑
    >若經過它更省：降低待探索鄰格的 g
    >把沒見過的鄰格加入堆積
    沒有路徑
code-bfs = 把起點加入佇列
    只要佇列不是空的：
    >取出佇列前端的格子
    >（每個格子只加入佇列一次）
    >若它是終點：回溯得到路徑
    >把沒見過的鄰格加入佇列
    沒有路徑
code-bidirectional = 起點和終點各加入一個佇列
    只要兩個佇列都不是空的：
    >取出一側目前這一圈的下一格
    >（每個格子只加入佇列一次）
    >若兩側相遇：接起兩段路徑
    >把沒見過的鄰格加入佇列
    沒有路徑
code-heap = 把起點加入堆積
    只要堆積不是空的：
    >取出 { $key } 最小的格子
    >若它已處理過：跳過
    >若它是終點：回溯得到路徑
    >{ $add }
    沒有路徑
code-add-unseen = 把沒見過的鄰格加入堆積
code-add-jumps = 把從它能看到的跳點加入堆積
code-key-turns = f（其次是轉彎數）
code-link-dfs = 推入（第一張牌, 無朝向, 0 次轉彎）
    只要堆疊頂端不是第二張牌：
    >若某方向是空的、轉彎未超限，且沒用更少的轉彎走過：
    >>推入（格子, 朝向, 轉彎數）
    >否則：
    >>彈出
    >若堆疊是空的：連不上
    堆疊中就是連線
code-link-bfs = （第一張牌, 無朝向, 0 次轉彎）加入佇列
    只要佇列不是空的：
    >取出轉彎最少、其次步數最少的一項
    >若這個格子和朝向已處理過：跳過
    >若它是第二張牌：回溯得到連線
    >把轉彎未超限的空鄰格加入佇列
    連不上
steps-backtracker = 從隨機的房間開始
    直到堆疊清空：
    >隨機打通一個新的相鄰房間
    >若沒有：彈出，退回
steps-braid = 從隨機的房間開始
    先用堆疊產生迷宮，再對每條死路：
    >打通一個相鄰房間
    >（沒有新的相鄰房間時：彈出，退回）
steps-prim = 從隨機的房間開始
    只要還有房間與迷宮相鄰：
    >隨機取一個併入迷宮
steps-kruskal = 每個房間自成一個集合
    依隨機順序對每面牆：
    >若它隔開兩個集合：打通並合併
steps-wilson = 先把一個房間放入迷宮
    從另一個房間隨機漫步，直到碰上迷宮
    >去掉迴路後打通這條路線，然後重複
steps-eller = 第一列的每個房間自成一個集合
    對每一列：
    >橫向合併一些集合，再讓每個集合向下打通
steps-division = 從一整個空房間開始
    只要還有房間可以分割：
    >砌一道牆，留一個缺口
steps-scatter = 從一片空地開始
    對每個格子：
    >依機率變成牆；最後打通一條路
replay-match = 第 { $number } 步，共 { $count } 步：{ $first } 和 { $second }
replay-shuffle = 洗牌。
replay-end = 全部消完。

## Playing

round-classic = 經典
round-level = 第 { $number } 關
round-daily = 每日一局 { $date }
round-own = 自己的棋盤
round-pack = 第 { $number } 關，共 { $count } 關
round-words = 單字配對 · { $name }
figure-matches = 消除與連擊
figure-time-bonus = 時間獎勵
    .tip = 每剩餘一秒得 5 分；不限時的局依比目標時間快的秒數計
figure-streak = 連續天數
figure-longest-streak = 最長連續
figure-days = 完成天數
figure-wins = 獲勝局數
figure-pairs = 消除對數
figure-minutes = 遊玩分鐘
section-pace = 最近獲勝的局中，每對所用秒數
lobby-short = 大廳
lobby-continue = 繼續：{ $name }
lobby-daily-streak = 今天所有人玩同一副牌。已連續 { $days } 天。
outlook-checking = 計算中，繼續玩
    .tip = 求解器正在尋找解法
hint-gone = 走了這一步，提示的那一對就不再能贏了。
pick-ice = 這張牌凍住了。先消除它旁邊的一張。
pick-face-down = 消除它旁邊的一張，這張牌就會翻開。
peek-counted = 把沒玩完的牌局帶出遊戲，算作使用了協助。
peek-seen = 你之前見過這副牌，所以這一局算作有協助。
card-stuck-advice = 計時已暫停。可以洗牌，或回到還能贏的局面。
star-cleared = 過關
star-unaided = 不用協助
star-par = { $time } 以內
stars-earned = 星星：{ $stars } / 3
ghost-ahead = 領先最佳紀錄 { $pairs } 對
ghost-level = 與最佳紀錄持平
ghost-behind = 落後最佳紀錄 { $pairs } 對
ghost-about = 幽靈依你在此設定下最快一局的節奏消牌
option-ghost = 與最佳紀錄賽跑
to-the-map = 回到地圖
see-ending = 觀看結局
title-ending = 旅程的終點
ending-story = 穿過竹林，翻過遠山，走過天燈與冰河，每一張牌都找到了它的另一半。謝謝你一路同行。
ending-perfect = 而且你集滿了所有的星星。
ending-stars-left = 地圖上還有 { $stars } 顆星星在等你。
play-today = 玩今天這一局
calendar-about = 按日期可玩那一天的牌。只有當天完成，才計入連續天數。
weekdays = 一 二 三 四 五 六 日
month-before = 上個月
month-after = 下個月
title-looks = 牌面與背景
section-tile-sets = 牌面
section-backdrops = 背景
looks-follow = 隨玩法變化
looks-own = 自己的圖片…
    .tip = 選擇資料夾裡的任一張圖片，或把資料夾拖曳到這裡，其中的圖片就成為牌面
title-words = 單字配對
words-about = 每行輸入或貼上一組詞，以逗號、定位字元或分號隔開。每張牌只和它的搭檔相連。
words-read = 共 { $pairs } 組，棋盤為 { $size }。
words-open = 從檔案讀取詞表…
words-to-design = 在設計中開啟
field-copies = 份數
    .tip = 每組詞在棋盤上出現幾次
title-pack = 製作關卡包
pack-about = 關卡包是一個檔案，別人開啟後依序闖關。設計下一個棋盤時，這份清單會一直保留。
field-title = 標題
pack-add-designed = 加入設計中的棋盤
pack-add-file = 從檔案加入棋盤或關卡包…
pack-save = 儲存關卡包…
pack-earlier = 上移
pack-later = 下移
pack-remove = 移除
pack-progress = 已過 { $won } / { $levels } 關 · ★ { $stars }
pack-done = 恭喜全部過關：{ $won } / { $levels } 關 · ★ { $stars }
round-file = { $name }
round-shaped = { $name } · 特殊形狀
lobby-rule = 兩張相同的牌，能用不超過兩次轉彎的線連起來，就可以消除。
lobby-classic = 自選大小、難度和重力。每一局都有解。
lobby-campaign = 闖關
lobby-progress = 限時挑戰各種形狀、石頭和重力。
    已完成 { $won } 關，共 { $levels } 關。
lobby-daily = 每日一局
lobby-daily-about = 今天所有人玩同一副牌。
lobby-own = 設計棋盤，檢查連線，求解，再親自玩一局。
outlook-winnable = 還能贏
    .tip = 從這裡出發還有辦法消完
outlook-lost = 前方無解：{ $remedy }
    .tip = 從這裡怎麼走都消不完。按一下即可脫困。
outlook-unknown = 勝負未定，繼續玩
    .tip = 求解器沒找到解法，也沒發現無解。每走一步它都會再算。
hint-unsure = 求解器還沒有得出結論，這一步未必能贏。
hint-lost = 現在怎麼走都贏不了。請倒回或洗牌。
rewind-short = 倒回
rewound = 已倒回 { $moves } 步，現在還能贏。
never-winnable = 之前沒有找到能贏的局面，試試洗牌。
shuffled-by-itself = 無牌可消，已自動用掉一次洗牌。
resume = 繼續
card-paused = 已暫停
card-stuck = 沒有能連的牌了
card-won = 通關！
card-out-of-time = 時間到
new-best = ★ 新紀錄 · { $value }
next-level = 下一關
try-again = 再試一次
campaign-about = 過關、不用協助、速度夠快，各得一顆星。每消一對加 2 秒，每關有 3 次提示和 2 次洗牌。
level-about = { $size } · { $gravity } · 限時 { $time } · { $par } 以內得星
level-locked = 完成上一關後解鎖
play-level = 開始第 { $number } 關
scores-none = 還沒有贏過。
score-points = { $points } 分
score-assisted = 有輔助
size-preset = { $rows } × { $cols }
game-id-hint = 貼上編號即可玩同一副牌
deal = 發牌

## Dialogs

cancel = 取消
close = 關閉
create = 建立
create-watching = 建立並示範
apply = 套用
replace = 取代
other-name = 換個名字…
dont-save = 不儲存
start-anew = 開始新的一局
keep-playing = 繼續這一局
restore = 復原
later = 下次再問
discard = 捨棄
another-seed = 換一個
    .tip = 隨機換一個種子
title-failure = 操作沒有成功
title-unsaved = 要儲存修改嗎？
title-overwrite = 要取代檔案嗎？
title-abandon = 要放棄這一局嗎？
title-recover = 發現未儲存的內容
title-import = 怎樣讀取「{ $name }」？
title-new = 新增棋盤
title-resize = 調整大小
title-generate = 產生迷宮
title-export = 匯出
title-compare = 比較
title-new-round = 新的一局
title-scores = 最佳成績
ask-unsaved = 「{ $name }」有尚未儲存的修改。
ask-changed = 「{ $name }」在開啟之後被別處修改過。取代會遺失那些修改。
ask-replace = 「{ $name }」已經存在。
ask-abandon = 有一局還沒玩完，新的一局會取代它。
ask-recover = Mazelink 上次結束時，這些內容還沒有儲存：{ $names }。
size-new = 每邊最多 { $side } 格。
size-resize = 錨點位置不動，放得下的部分會保留。每邊最多 { $side } 格。
field-anchor = 錨點
    .tip = 棋盤上保持不動的邊或角
selection-misfit = 複製的內容不適用於這種棋盤。
use-size = 改為 { $size }
generate-within = 迷宮將填滿 { $size } 的選取範圍。若要取代整個棋盤，請先取消選取。
generate-rooms = 圓形、六角形和造型迷宮…
option-tints = 為搜尋過的格子著色
tab-cells = 格子
tab-rooms = 房間
advice-rooms = 按牆來打開或關上 · 拖曳入口或出口 · 也可用方向鍵和空白鍵
advice-rooms-walk = 沿通道拖曳，或用方向鍵。同一方向有兩扇門時，按住 Shift 走另一扇。
rooms-outer-wall = 外牆只能在入口和出口處打開。把其中一個拖曳到這裡即可。
rooms-watch-limit = 最多可以在 40,000 個房間上示範搜尋。
tool-walls = 牆
    .tip = 打開或關上一面牆（B）
tool-entrance = 入口
    .tip = 把入口放在外牆上或房間裡（S）
tool-exit = 出口
    .tip = 把出口放在外牆上或房間裡（G）
figure-rooms = 房間數
figure-route-rooms = 路線上的房間
figure-decisions = 抉擇點
    .tip = 路線上帶有岔路、且岔路至少深 3 個房間的房間
rooms-measured = { $rooms } 個房間 · { $decisions } 個抉擇點 · { $grade }
rooms-begin = 從入口所在的房間 { $room } 開始。
rooms-advance = 穿過一扇門進入 { $room }，將它推入堆疊。
rooms-retreat = { $room } 沒有通往新房間的門，將它彈出。
rooms-expand = 取出 { $room }，經由它的門加入 { $count } 個房間。
rooms-found = { $room } 就是出口。
rooms-exhausted = 沒有可嘗試的房間了，到不了 { $room }。
rooms-code-dfs = 標記入口並推入堆疊
    當堆疊不是空的：
    >若頂端是出口，堆疊中就是路線
    >若它有門通往未標記的房間，標記該房間並推入
    >否則彈出
    沒有通路
rooms-code-bfs = 標記入口並加入佇列
    當佇列不是空的，取出前端：
    >若它是出口，沿父房間回溯
    >把各扇門後未標記的房間標記並加入佇列
    沒有通路
rooms-code-astar = 加入入口，g = 0
    當堆積不是空的，取出 f = g + h 最小者：
    >若它是出口，沿父房間回溯
    >把各扇門後 g 能變小的房間加入堆積
    沒有通路
title-rooms = 新增房間迷宮
title-book = 製作迷宮書
book-save = 儲存迷宮書…
book-pages = 共 { $pages } 頁。這裡是封面、最難的迷宮和它們的解答。
field-layout = 配置
field-watched = 示範用
    .tip = 「示範」所用的搜尋。「求解」總是給出最短路線。
field-rings = 圈數
field-loops = 迴路
    .tip = 其餘的牆中再打開的比例
field-outline = 形狀
field-per-page = 每頁
field-paper = 紙張
field-side = 尺寸
    .tip = 圖片較長的一邊
field-thickness = 牆的粗細
    .tip = 占一格或一個房間的比例
field-wall-color = 牆
field-route-color = 路線
pick-color = 選擇色彩
side-usual = 依樣式
side-pixels = { $pixels } 像素
thickness-share = { $percent }%
grade-any = 不限
outline-whole = 整個配置
outline-text = 文字
outline-picture = 圖片
outline-sample = 迷宮
mask-choose = 選擇…
mask-not-chosen = 請選擇或拖曳一張圖片進來，其深色部分會填滿房間。
proof-none = 進行中的牌局，以及每邊超過 700 格的棋盤，沒有預覽。
proof-not-picture = 此格式保存的是棋盤本身，沒有外觀可選。
format-png = PNG
    .tip = 點陣圖
format-svg = SVG
    .tip = 可任意縮放的向量圖
export-solution = 包含解答
export-worksheet = 列印樣式不含解答就是練習紙，含解答就是答案。
compare-choose = 請選擇兩到四種搜尋。
cols-as-written = 依原樣
symbol = 「{ $symbol }」
symbol-blank = 空白
meaning-unknown = 請選擇…
meaning-tile = 牌
import-unknown = 請為還沒有意義的符號選擇意義，棋盤會顯示在這裡。
picker-open = 開啟棋盤
picker-save = 另存新檔
picker-choose = 開啟
picker-name = 檔名
    .tip = 此資料夾中的檔名，或完整路徑
picker-up = 上一層
picker-home = 家目錄
picker-waiting = 請在系統對話方塊中選擇檔案。
picker-built-in = 改用內建對話方塊

## Help

help-maze = 拖曳畫牆，右鍵拖曳擦除。起點和小旗可以直接拖走。「求解」會在路徑的每一格畫上箭頭。
    「示範」逐步播放搜尋過程，並顯示堆疊或佇列；「比較」並排執行幾種搜尋。走不通時，「求解」會標出最少要拆哪些牆。
help-link = 選兩張相同的牌。如果能用一條不超過兩次轉彎的線，經過空格或繞到棋盤外把它們連起來，它們就會消失。石頭不會動。消完所有的牌就贏了。
    消得快可以連擊。每一局都有解，但配錯對可能變成死局：「提示」給出的走法一定還能贏，「倒回」會回到還能贏的局面。
help-files-title = 檔案
help-files = 程式裡的陣列、表格、文字圖、電腦鼠檔案、基準測試地圖或圖片，都可以開啟、拖入或貼上。未儲存的內容會自動備份，意外結束後可以復原。
help-keys-title = 用鍵盤繪製
help-keys = 方向鍵移動游標，空白鍵使用工具。按住 Shift 再按方向鍵可以邊走邊畫。畫直線、矩形或選取範圍時，在兩端各按一次空白鍵。Tab 在控制項之間切換。
keys-general = 一般
keys-editing = 編輯
keys-playing = 遊戲
keys-watching = 示範
about-what = 迷宮與連連看
about-credits = 以 MIT 或 Apache-2.0 授權釋出。
    牌面圖案：Twemoji，作者為 Twitter, Inc. 及其他貢獻者，採用 CC BY 4.0 授權。
    字型：Inter，作者為 Inter Project Authors，採用 SIL Open Font License 1.1 授權。

## Class

failing-case = 出錯的測試資料
expect-any = 任意路徑
expect-shortest = 最短路徑
expect-dfs = 課本的路徑
    .tip = 依迷宮目前設定的方向順序
mark-right = 正確
mark-illegal = 不合法的一步
mark-incomplete = 沒走到終點
mark-longer = 不是最短
mark-differs = 路徑不同
mark-missed-path = 漏掉了路徑
mark-wrong-length = 長度不對
mark-unreadable = 無法辨識
mark-wrong = 答案錯誤
mark-crashed = 程式當掉
mark-timed-out = 沒有結束
finding-at = { $verdict }，位於 { $at }
read-cells = 當作格子讀取：{ $axes }，從 { $base } 開始，{ $way }。
read-row-col = 先列後欄
read-xy = x 和 y
read-forward = 順向
read-backward = 反向
read-directions = 依從起點出發的方向解讀。
read-arrows = 依棋盤上的箭頭讀取。
read-drawing = 依其盤面上畫出的路徑解讀。
notice-order-sides = 只走四個方向時，--order 中的對角方向不會用到。若要使用，請加上 --moves eight、eight-cut 或 eight-any。
read-steps = 當作長度 { $steps } 讀取。
read-no-path = 當作「沒有路徑」讀取。
read-nothing = 其中沒有格子、方向、長度或「沒有路徑」。
read-only-number = 題目要求路徑，它只給了長度。
read-yes-no = YES 或 NO：給出 { $given } 個，應有 { $wanted } 個。
read-out-of-time = { $seconds } 秒後仍在執行。
read-flooded = 輸出超過 1 MB，已被終止。
read-status = 結束狀態：{ $status }。
title-marking = 批改答案
field-expect = 要求
marking-file = 加入檔案…
marking-folder = 加入資料夾…
    .tip = 選擇其中任一個檔案即可
marking-empty = 貼上學生程式的輸出（Ctrl+V），或把檔案、資料夾拖曳到這裡。
marking-total = { $count } 份中有 { $right } 份正確。
marking-export = 匯出 CSV…
legend-given = 學生的答案
legend-key = 參考答案
legend-blamed = 第一個出錯的格子
title-testing = 測試程式
field-problem = 題目
field-program = 程式
    .tip = 可帶參數。含空白的路徑請加雙引號。
field-seconds = 時限（秒）
    .tip = 每次執行的時間上限
problem-textbook = 課本迷宮
    .tip = 輸入：10 列 10 欄，1 是牆。輸出：用堆疊從 1,1 到 8,8 的路徑，或 No path。
problem-poj3984 = POJ 3984
    .tip = 輸入：5 列 5 欄，1 是牆。輸出：從 0,0 到 4,4 的最短路徑。
problem-sized = 最少步數
    .tip = 輸入：列數、欄數和各列，1 是牆。輸出：從左上到右下的最少步數，或 -1。
problem-link = 連連看 HDU 1175
    .tip = 輸入：尺寸、各列、查詢數、各對位置（從 1 開始）和 0 0。輸出：每對一個 YES 或 NO。
testing-choose = 選擇程式…
testing-no-sandbox = 這不是沙箱：你在這台電腦上能做的事，程式都能做。
testing-about = 程式會在 100 筆針對常見錯誤的測試資料上執行。第一筆出錯的資料會被盡量縮小，然後顯示在這裡。
testing-run = 執行
testing-shrinking = 有一筆測試資料出錯，正在縮小它…
testing-step = 逐步查看正確的搜尋
testing-passed = { $cases } 筆測試資料全部通過
testing-smallest = 這個棋盤已無法再縮小。
testing-shrunk = 這是一分鐘內能縮到的最小棋盤。
predict-step = 下一步走到哪一格？還是彈出？
predict-take = 下一個取出的是哪一格？
predict-over = 搜尋結束了。
predict-right = 答對了。
predict-wrong = 不對。{ $why }
predict-score = { $asked } 題答對 { $right } 題
miss-pop = 還有方向可走，所以不彈出。
miss-not-first = { $at } 在等待，但不在最前面。
miss-not-waiting = { $at } 不在待探索的格子裡。
miss-not-beside = 從 { $from } 一步走不到 { $at }。
miss-refused = 在那裡，{ $why }。
miss-blocked = 到 { $at } 的路被擋住了。
miss-visited = { $at } 已經拜訪過了。
miss-later = 它先試{ $first }，後試{ $dir }。
miss-tried = 它在那裡已經試過向{ $dir }了。
title-quiz = 連線測驗：第 { $number } 題，共 { $count } 題
quiz-question = 標出的兩張牌能連嗎？
quiz-rule = 最多轉兩次彎，可以繞到棋盤外。
quiz-yes = 能連 (Y)
quiz-no = 不能 (N)
quiz-next = 下一題
quiz-linked = 可以連，轉 { $turns } 次彎。
quiz-not-linked = 連不上。{ $reason }
title-worksheet = 學習單
field-mazes = 迷宮題
field-links = 連線題
sheet-about = 迷宮題使用{ $algorithm }，以及目前的方向順序和走法。用瀏覽器開啟儲存的網頁即可列印，解答另起一頁。
sheet-title = 學習單 { $seed }
sheet-key = 學習單 { $seed } 的解答
sheet-name = 姓名：______________________
sheet-mazes = 用{ $algorithm }（{ $moves }，順序 { $order }）從 S 搜尋到 G。依首次拜訪的順序為格子編號，並畫出路徑。
sheet-links = 框出的兩張牌能用不超過兩次轉彎的線連起來嗎？可以繞到棋盤外。畫出轉彎最少的線。
sheet-maze-blank = { $number }. 路徑的步數：________
sheet-maze-key = { $number }. 路徑的步數：{ $steps }
sheet-link-blank = { $number }. 能 / 不能     轉彎次數：________
