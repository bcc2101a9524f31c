// Simplified Chinese. A language model made this translation, and no person has reviewed it.
// Loading this file, before or after the element, registers it.

import type { TicTacToeElement, Words } from "../element/index.js";
import { INPUT_WORDS } from "./zh-CN-input.js";

const marks = (xs: number, os: number): string => `${xs} 个 X 和 ${os} 个 O`;
const listOf =
  (last: string) =>
  (names: string[]): string =>
    names.length > 1 ? `${names.slice(0, -1).join("、")}${last}${names.at(-1)}` : names.join("");

export const words: Words = {
  lines: {
    row: (index) => `第 ${index} 行`,
    col: (index) => `第 ${index} 列`,
    diag: "主对角线",
    antiDiag: "副对角线",
    and: listOf("和"),
    or: listOf("或"),
  },

  controls: { boardSize: "棋盘大小", newGame: "新游戏" },

  status: {
    turn: (player, mark) => `轮到玩家 ${player}（${mark}）`,
    turnToClick: (player, mark) => `轮到玩家 ${player}（${mark}），点击格子落子`,
    moving: (player, mark) => `玩家 ${player}（${mark}）正在落子`,
    wins: (player, mark) => `🎉 玩家 ${player}（${mark}）获胜！`,
    draw: "🤝 平局！",
    impossible: "🚫 不可能出现的棋盘",
    settingUp: "✏️ 正在摆棋",
  },

  undo: {
    size: "撤销更改大小",
    "new-game": "撤销重新开始",
    example: "撤销示例",
    paste: "撤销粘贴",
    board: "撤销载入",
    move: "撤销新的落子",
    "other-game": "你的另一局",
    toGame: (undo, moves, n) => `${undo}：回到 ${n}×${n} 的 ${moves} 步棋`,
    toBoard: (undo, n) => `${undo}：回到你的 ${n}×${n} 棋盘`,
  },

  board: {
    name: (n) => `棋盘，${n} 行 ${n} 列`,
    cell: (row, col, holds, isLast) =>
      `第 ${row} 行，第 ${col} 列：${holds}${isLast ? "，最后一步" : ""}`,
    empty: "空格",
    hidden: "已隐藏",
    sum: (line, sum) => `${line}：${sum}`,
    split: (line, xs, os) => `${line}：${marks(xs, os)}`,
    wrongly: (right, sum) => `${right}，错误解法得到 ${sum}`,
    scrolls: (n) => `滚动棋盘可查看全部 ${n} 行和 ${n} 列`,
    describeMarks: (rows) => `从上到下各行：${rows}（点表示空格）。`,
    describeSums: (rows, cols, diag, antiDiag) =>
      `X 记 +1，O 记 -1。各行之和：${rows}。各列之和：${cols}。` +
      `主对角线：${diag}。副对角线：${antiDiag}。`,
    describeSplit: (lines) => `各条线上的棋子：${lines}。`,
  },

  counts: {
    row: "📊 行计数",
    col: "📊 列计数",
    diag: "📊 对角线计数",
    mainBadge: "↘ 主",
    antiBadge: "↙ 副",
    title: "📝 说明",
    xRule: "玩家 1（X）使计数 *+1*",
    oRule: "玩家 2（O）使计数 *-1*",
    winRule: "任一计数等于 *±n* 即获胜",
    splitXRule: "玩家 1（X）使一条线的第一个计数加 *1*",
    splitORule: "玩家 2（O）使一条线的第二个计数加 *1*",
    splitWinRule: "任一计数等于 *n* 即获胜",
  },

  sentence: {
    rule: "X 使它所在的每条线的和 *+1*，O 则使其 *-1*。",
    allZero: "每条线都是空的，所以每个和都是 0。",
    added: (mark, cell, worth, lines) => `${mark} 落在 ${cell}，给${lines}的和加上 *${worth}*。`,
    won: (mark, cell, lines) =>
      `${mark} 落在 ${cell}，占满了${lines}。只有被一方占满的线，和才是 *±n*，所以 ${mark} 获胜。`,
    splitRule: "每条线有两个计数：先是 X 的个数，再是 O 的个数。",
    splitAdded: (mark, cell, lines) => `${mark} 落在 ${cell}，使${lines}中 ${mark} 的个数加 *1*。`,
    splitWon: (mark, cell, lines) =>
      `${mark} 落在 ${cell}，占满了${lines}。那里 ${mark} 的个数是 *n*，所以 ${mark} 获胜。`,
    editing: "每点击一次，格子依次变为 X、O、空格。",
    midMove: "这一步还没有返回。请先把它执行完。",
    occupied: (cell, mark) => `${cell} 已被 ${mark} 占据。`,
    alreadyWon: (mark) => `对局已结束：${mark} 获胜。`,
    alreadyDrawn: "对局已结束：平局。",
  },

  verdict: {
    brokenRule: (code, mark) =>
      ({
        "too-many-marks": `${mark} 的棋子太多。X 先走，所以 X 的棋子应与 O 一样多，或多一个。`,
        "two-winners": "双方都连成了线，但第一条线连成时对局就结束了。",
        "played-on": `${mark} 已连成线，但从棋子数看，对方在那之后又落了子。`,
        "separate-lines": `${mark} 连成的各条线没有公共的格子，所以不可能由同一步连成。`,
      })[code],
    legal: (outcome) => `棋盘合法：${outcome}。`,
    legalIfO: (outcome) => `若由 O 先走，则棋盘合法：${outcome}。`,
    "in-progress": "对局进行中",
    "x-wins": "X 获胜",
    "o-wins": "O 获胜",
    draw: "平局",
    reconstructed: "*还原结果：*这只是得到该棋盘的一种落子顺序。",
    load: "载入为对局",
    loadAsO: "按 O 先走载入",
    back: "返回对局",
  },

  strategies: {
    scan: "全盘扫描",
    "line-list": "逐线检查",
    "through-move": "只查落子处",
    counters: "计数器",
  },

  code: {
    language: "编程语言",
    strategy: "解法",
    copy: "复制",
    copied: "已复制",
    copyFailed: "请手动选中并复制",
    listing: "代码",
    noMoves: "点击格子落子，或按“下一行”逐行查看示例。",
    yes: "是",
    no: "否",
    is: (variable, value) => `${variable} 为 ${value}`,
  },

  steps: {
    call: (call, mark, row, col) => `${call}：${mark} 落在第 ${row} 行、第 ${col} 列。`,
    place: (mark) => `把 ${mark} 写到棋盘上，供之后读取。`,
    sign: (player, mark, add) =>
      `玩家 ${player} 是 ${mark}，每个棋子记 *${add}*。双方把每个和拉向相反的方向。`,
    diag: (row, col, isOn) =>
      `行号 ${row} ${isOn ? "" : "不"}等于列号 ${col}，所以这一格${isOn ? "" : "不"}在主对角线上。`,
    antiDiag: (row, col, isOn) =>
      `${row} + ${col} ${isOn ? "" : "不"}等于 n - 1，所以这一格${isOn ? "" : "不"}在副对角线上。`,
    add: (mark, line, before, after) =>
      `${line}多了一个 ${mark}，它的和从 ${before} 变为 *${after}*。`,
    full: (line, sum, mark) => `${line}的和是 *${sum}*，所以它全是 ${mark}。`,
    notFull: (line, sum, n) => `${line}的和是 ${sum}，不是 ±${n}，所以这条线没有连成。`,
    splitSign: (player, mark) => `玩家 ${player} 是 ${mark}，所以只有 ${mark} 的计数会改变。`,
    splitAdd: (mark, line, count) =>
      `${line}多了一个 ${mark}，${mark} 在这条线上的计数从 ${count - 1} 变为 *${count}*。`,
    splitFull: (mark, line, count) => `${mark} 在${line}的计数是 *${count}*，所以它全是 ${mark}。`,
    splitNotFull: (mark, line, count, n) =>
      `${mark} 在${line}的计数是 ${count}，不是 ${n}，所以这条线没有连成。`,
    read: (cell, holds, line) => `${cell} 是 ${holds}。无论读到什么，扫描都会读完${line}。`,
    total: (xs, os, line, wins) =>
      `扫描在${line}找到 ${marks(xs, os)}。${wins ? "这已经获胜，但扫描仍会继续。" : "这条线没有连成。"}`,
    match: (cell, mark, line) => `${cell} 是 ${mark}，所以 ${mark} 仍可能占满${line}。`,
    mismatch: (cell, holds, mark, line) =>
      `${cell} 是 ${holds}，所以 ${mark} 没有占满${line}，跳过这条线其余的格子。`,
    win: (mark, call, player) => `${mark} 占满了一条线，所以 ${call} 返回 *${player}*。`,
    noWin: (call) => `没有人占满一条线，所以 ${call} 返回 *0*。`,
  },

  stepper: {
    first: "回到开头",
    previousMove: "上一步",
    previousLine: "上一行",
    nextLine: "下一行",
    nextMove: "下一步",
    last: "跳到结尾",
    move: "一步",
    line: "一行",
    play: "播放",
    pause: "暂停",
    more: "更多",
    speed: "速度",
    slider: "进度",
    examples: "示例",
    keys: "按键：*←* *→* 或翻页键单步，*J* *L* 一整步，*K* 播放，*F* 开头，*E* 结尾，*-* *+* 调速",
    place: (ply, total) => `第 ${ply} / ${total} 步`,
    placeInMove: (place, step, total) => `${place}，执行到 ${total} 个操作中的第 ${step} 个`,
  },

  examples: {
    leetcode: "力扣的示例",
    draw: "平局",
    twoLines: "同时连成两条线",
    secondFirst: "玩家 2 先走",
  },

  why: {
    lookAt: "查看",
    hint: "点击任意一个和，即可查看它对应的线。",
    midMove: "这一步仍在改变这条线。执行完这一步后即可查看。",
    fullLine:
      "*只有被一方占满的线才能达到 ±n。*一条线有 n 格，每格记 +1、-1 或 0。" +
      "全是 X 时和才是 n，全是 O 时和才是 -n。",
    zero:
      "*和为 0 的线可能是空的，也可能已被堵死。*X 与 O 相互抵消。" +
      "这不影响判断，因为同时有两种棋子的线永远达不到 ±n。",
    span:
      "*获胜必须贯穿整个棋盘。*和只说明有多少，不说明在哪里。" +
      "如果是在更大的棋盘上下五子棋，这个技巧就不适用了。",
    emptyCells: (count, followsMarks) => `${followsMarks ? "另有 " : ""}${count} 个空格`,
    diag: "每格显示的是 *row - col*。只有在这条对角线上它才是 0。",
    antiDiag: (last) => `每格显示的是 *row + col*。只有在这条对角线上它才是 n - 1，即 ${last}。`,
    holds: (line, xs, os, sum) => `${line}有 ${marks(xs, os)}，所以它的和是 *${sum}*。`,
    empty: "*空线：*双方都还有可能占满它。",
    open: (mark, more) => `*未堵死：*只有 ${mark} 能占满它，还差 ${more} 个。`,
    blocked: (n) => `*已堵死：*两种棋子都有，永远达不到 ±${n}。`,
    full: (mark) => `*已占满：*每一格都是 ${mark}。`,
    splitHolds: (line, xs, os) => `${line}有 ${xs} 个 X 和 ${os} 个 O。`,
    splitBlocked: (n) => `*已堵死：*两种棋子都有，哪个计数都到不了 ${n}。`,
    unfinished: "对局已结束，这条线不会再被占满。",
  },

  compare: {
    worstCase: "最坏情况",
    thisMove: "本步",
    soFar: "累计",
    memory: "内存",
    unit:
      "查看一个格子或一个和，算一次*读取*。表中统计的是读取次数，*内存*是所存的值的个数。" +
      "图中是所有对局里的最坏情况，包括一方连续落子的对局。O(n) 呈锯齿状，因为只有边长为奇数时才有格子同在四条线上。",
    noMove: "请落一子，或载入只差一子的对局，以统计各解法的读取次数。",
    counting: "正在统计读取次数",
    loadHard: "载入只差一子的对局",
    hard: "最后 X 在一行和一列上都只差一子。",
    x: "棋盘大小 n",
    y: "一步最多需要的读取次数",
    at: (n) => `n = ${n} 时`,
    scan: "统计每一条线",
    "line-list": "检查每条线，遇到不符即停",
    "through-move": "只检查经过新棋子的线",
    cellsRead: (strategy, does, reads) =>
      `“${strategy}”${does}：本步读取 *${reads} 次*。读取越多的格子，颜色越浓。`,
    sumsRead: (reads) => `计数器读取了 *${reads} 个和*，无论棋盘多大都不超过 4 个。`,
    luckier: (strategy) => `“${strategy}”这次停得更早，但遇到快占满的线就不行了。`,
  },

  mistakeNames: {
    "else-if": "两条对角线之间用了“否则”分支",
    "anti-off-by-one": "副对角线的判断条件写错",
    "no-abs": "漏取绝对值，或取错位置",
    "no-sign": "双方都加 1",
    "draw-first": "先判断了平局",
    "empty-match": "把空格也算作相同",
  },
  mistakeEffects: {
    "else-if": "中心格同时在两条对角线上，却只加到了第一个和里。",
    "anti-off-by-one": "行号和列号从 0 开始，所以在副对角线上两者之和是 n - 1。",
    "no-abs": "玩家 2 在和为 -n 时获胜，却没有被发现。",
    "no-sign": "一条线只要填满就被当成获胜。",
    "draw-first": "在最后一格获胜会被判为平局。",
    "empty-match": "扫描停在一条空线上，没有查到获胜的那条线。",
  },
  mistakes: {
    wrong: "✗ 错误",
    right: "✓ 正确",
    play: "演示",
    notExposed: "这一步没有暴露该错误：错误解法碰巧算对了。",
    returns: "错误解法返回",
    instead: (right) => `而正确答案是 *${right}*。`,
    wrongSum: (line, wrong, right) =>
      `错误解法算出${line}的和是 *${wrong}*，实际应为 *${right}*。它的返回值暂时还是对的。`,
  },

  predict: {
    question: (mark, call) => `${mark} 即将执行 *${call}*。`,
    task: "选出这一步会改变的每一个和，再选择它的返回值。",
    returns: "返回",
    next: "下一题",
    again: "再来一轮",
    over: "没有可预测的落子了。",
    right: "*✓ 正确。*",
    wrong: "*✗ 不完全对。*",
    leftOut: (lines) => `你漏选了${lines}。`,
    extra: (lines) => `这一格不在${lines}上。`,
    won: (returned) => `有一个和达到了 ±n，所以返回 ${returned}。`,
    notWon: (returned) => `没有任何和是 ±n，所以返回 ${returned}。`,
    splitTask: "选出这一步会改变计数的每条线，再选择它的返回值。",
    splitWon: (returned) => `有一个计数达到了 n，所以返回 ${returned}。`,
    splitNotWon: (returned) => `没有任何计数是 n，所以返回 ${returned}。`,
    score: (right, asked) => `共 ${asked} 题，答对 ${right} 题。`,
  },

  ...INPUT_WORDS,
};

// A server has no registry of elements, and importing this file there must be harmless.
globalThis.customElements
  ?.whenDefined("tic-tac-toe")
  .then((element) => (element as typeof TicTacToeElement).registerTranslation("zh-CN", words));
