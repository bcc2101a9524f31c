// An LZMA decoder for the one stream that scripts/bundle.mjs writes. Browsers can only inflate, and
// only asynchronously; a general library would take back a third of what LZMA saves over deflate.

/** Decodes `length` bytes from a binary string, with the usual lc = 3, lp = 0, pb = 2 and no header. */
export function unpack(stream: string, length: number): Uint8Array<ArrayBuffer> {
  const { bit, evenBit } = rangeDecoder(stream);
  let [at, state] = [0, 0];
  const model = (size: number): Uint16Array => new Uint16Array(size).fill(1024);

  /** Reads `count` bits, high bit first, each predicted by those before it. */
  const tree = (odds: Uint16Array, offset: number, count: number): number => {
    let node = 1;
    while (node >> count === 0) node = 2 * node + bit(odds, offset + node);
    return node - (1 << count);
  };
  const reversedTree = (odds: Uint16Array, offset: number, count: number): number => {
    const bits = tree(odds, offset, count);
    let value = 0;
    for (let i = 0; i < count; i++) value = 2 * value + ((bits >> i) & 1);
    return value;
  };
  const matchLength = (odds: Uint16Array): number => {
    const offset = 256 + 16 * (at % 4);
    if (!bit(odds, 0)) return 2 + tree(odds, offset, 3);
    return bit(odds, 256) ? 18 + tree(odds, 0, 8) : 10 + tree(odds, offset + 8, 3);
  };

  const [literals, kinds, slots] = [model(8 * 0x300), model(6 * 48), model(256)];
  const [nearBits, farBits, newLengths, repeatLengths] = [
    model(128),
    model(16),
    model(320),
    model(320),
  ];
  const distance = (count: number): number => {
    const slot = tree(slots, 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot;
    const width = (slot >> 1) - 1;
    const base = (2 + (slot & 1)) << width;
    if (slot < 14) return base + reversedTree(nearBits, base - slot, width);
    let middle = 0;
    for (let i = 4; i < width; i++) middle = 2 * middle + evenBit();
    return base + 16 * middle + reversedTree(farBits, 0, 4);
  };

  const bytes = new Uint8Array(length);
  const recent = [0, 0, 0, 0];
  const back = (gap = recent[0] as number): number => bytes[at - gap - 1] ?? 0;
  /** Answers one of the six questions that say what comes next. */
  const asks = (question: number, phase = 0): number =>
    bit(kinds, 48 * question + 4 * state + phase);
  while (at < length) {
    const afterMatch = state >= 7;
    if (!asks(0, at % 4)) {
      const offset = 0x300 * (back(0) >> 5);
      // After a match, the byte that would have continued it predicts this one until they differ.
      let [node, agrees] = [1, afterMatch];
      for (let shift = 7; shift >= 0; shift--) {
        const predicted = (back() >> shift) & 1;
        const next = bit(literals, offset + node + (agrees ? 256 << predicted : 0));
        node = 2 * node + next;
        agrees &&= next === predicted;
      }
      bytes[at++] = node;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let count = 1;
    if (!asks(1)) {
      count = matchLength(newLengths);
      recent.pop();
      recent.unshift(distance(count));
      state = afterMatch ? 10 : 7;
    } else {
      const which = asks(2) && (asks(3) ? 2 + asks(4) : 1);
      if (which || asks(5, at % 4)) count = matchLength(repeatLengths);
      recent.unshift(...recent.splice(which, 1));
      state = afterMatch ? 11 : count > 1 ? 8 : 9;
    }
    for (; count > 0; count--, at++) bytes[at] = back();
  }
  return bytes;
}

interface RangeDecoder {
  /** Reads a bit whose chance of being 0 is `odds[index]` in 2048, and adapts that chance. */
  bit(odds: Uint16Array, index: number): number;
  evenBit(): number;
}

function rangeDecoder(stream: string): RangeDecoder {
  let [range, code, at] = [2 ** 32 - 1, 0, 1];
  while (at < 5) code = 256 * code + stream.charCodeAt(at++);
  const split = (bound: number, upperRange: number): number => {
    const isUpper = code >= bound;
    if (isUpper) code -= bound;
    range = isUpper ? upperRange : bound;
    if (range < 2 ** 24) {
      range *= 256;
      code = 256 * code + stream.charCodeAt(at++);
    }
    return isUpper ? 1 : 0;
  };
  return {
    bit(odds, index) {
      const chance = odds[index] as number;
      const bound = (range >>> 11) * chance;
      const bit = split(bound, range - bound);
      odds[index] = bit ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
      return bit;
    },
    evenBit: () => split(range >>> 1, range >>> 1),
  };
}
