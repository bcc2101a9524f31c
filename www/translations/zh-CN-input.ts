// The groups of zh-CN.ts that are about input: pasted text, and the author's attributes.

import type { Words } from "../element/index.js";

export const INPUT_WORDS: Pick<Words, "input" | "notes" | "answers" | "problems"> = {
  input: {
    title: "粘贴测试用例或棋盘",
    placeholder: "[[2],[0,1,2],[1,0,1],[1,1,2]]\n输出：[null,0,0,0]\n\n或棋盘：XO./.X./..O",
    read: "读取",
    reading: "正在读取",
    unread: "这段文本还没有读取。",
    notOnShow: "点击“读取”，在棋盘上查看这段文本。",
    notKept: "原来的文本超过了 1 MB，太长，无法读取，也无法保留。",
    setUp: "手动摆棋",
    ambiguous: "这段文本有不止一种读法。你指的是哪一种？",
    asMoves: "按落子序列读取",
    asBoard: "按棋盘读取",
    noMoves: "这段文本里没有落子，也没有棋盘，所以对局保持不变。",
    fromOne: "从 1 开始数",
    oneBased: "如果行号和列号从 1 开始，每一步就都在棋盘内。",
    readAsMoves: (moves, n) => `*读作 ${n}×${n} 棋盘上的 ${moves} 步棋：*`,
    readAsBoard: (n) => `*读作 ${n}×${n} 的棋盘：*`,
    illegalMove: (ply, call, reason) =>
      `第 ${ply} 步 ${call} 不合法（${reason}）。之前的落子已保留。`,
    secondStarts: "玩家 2 先走。",
    repeatedTurn: (ply) => `同一玩家在第 ${ply} 步连走了两次，这是允许的。`,
    suspects: () => "一个用例无法确定是哪种错误，因为很多错误的输出相同。以下常见错误就在其中：",
    noSuspects: "一个用例无法确定是哪种错误。我们列出的六种错误都不会得到这个输出。",
  },

  notes: {
    "size-assumed": "文本没有给出大小，所以沿用了上次选择的大小。写一行 n = 4 即可指定。",
    "size-of-1275": "这是力扣第 1275 题的用例格式，该题的棋盘总是 3×3。",
    "players-assumed": "未注明玩家的落子按双方轮流处理。",
    numbers: "1 表示 X，2 或 -1 表示 O。",
    "a-and-b": "A 表示 X，B 表示 O。",
    "zero-is-o": "0 表示 O。",
    "zero-is-empty": "0 表示空格。",
    "answer-order-assumed": "第一个没有标签的列表被当作你的输出，如有第二个，则当作预期结果。",
    "skipped-text": "周围的其他文字已跳过。",
  },

  answers: {
    output: "你的输出",
    expected: "预期结果",
    unknown: (place) => `第 ${place} 组答案`,
    right: (list) => `${list}正确。`,
    allRight: (list) => `${list}在每一个合法的落子上都正确。`,
    rightUntilIllegal: (list) => `${list}在非法落子之前都正确。`,
    notChecked: (list) => `没有任何一步被落下，所以未检查${list}。`,
    stopsEarly: (list) => `${list}提前结束了。`,
    rightSoFar: (moves) => `它给出了 ${moves} 步的值，都没有错。`,
    cutOff: (list) => `${list}被截断了。`,
    rightBeforeCut: (moves) =>
      moves ? `截断之前有 ${moves} 步的值，都没有错。` : "截断之前没有任何值。",
    wrong: (list) => `${list}有误。`,
    wrongAt: (list, ply) => `${list}在第 ${ply} 步首次出错。`,
    shouldBe: (given, right, reason) => `它给出的是 ${given}，但答案是 ${right}，因为${reason}。`,
    filled: (lines, isLastMove) => `${isLastMove ? "最后一步" : "这一步"}占满了${lines}`,
    notFilled: (line, xs, os, empty) =>
      `还没有人占满一条线。经过这一步的线里最满的是${line}，` +
      `它有 ${xs} 个 X、${os} 个 O 和 ${empty} 个空格`,
    noLine: (empty) => `没有人占满一条线，而且${empty ? `还有 ${empty} 个空格` : "棋盘已满"}`,
    reachable: (isReachable) => `由 X 先走的对局${isReachable ? "可以" : "不可能"}得到这个棋盘`,
  },

  problems: {
    cannotUse: (attribute) => `无法使用 ${attribute}。`,
    outOfRange: (min, max) => `请使用 ${min} 到 ${max} 之间的整数。`,
    notAChoice: (choices) => `可选的值有：${choices}。`,
    noSuchLine: (last) => `请使用 R0 到 R${last}、C0 到 C${last}、diag 或 antiDiag。`,
    noMove: "ply 之前没有可以逐行执行的落子。",
    twoSources: "moves 和 board 只能给出一个。",
    repeatedTag:
      "同一步骤标在了多行上，无法判断执行的是哪一行。请只标注双方都会执行的一行，或省略这一步。",
    ambiguous: "它有不止一种读法。",
    moves: "落子请写成 0,0 1,1 的形式。",
    board: "棋盘请写成 XO./.X./..O 的形式。",
    fullScriptReads: "如需其他格式，请加载完整脚本 tictactoe-viz.js。",
    fullScriptHasInput: "input 面板需要完整脚本 tictactoe-viz.js。",
    noWebAssembly: (cause) =>
      "此图需要 WebAssembly。请在网站的内容安全策略的 script-src 中加入 'wasm-unsafe-eval'，" +
      `或在浏览器中启用 WebAssembly。（${cause}）`,
  },
};
