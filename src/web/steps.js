// Builds steps from the lists that `steps.rs` hands over. They are views of wasm memory, so nothing
// here may keep them. The loops are plain, and fill arrays made at full length, for speed.

const decoder = /* @__PURE__ */ new TextDecoder();

/** @typedef {import("./contract.js").Cell} Cell */
/** @typedef {import("./contract.js").Friends4Step} Friends4Step */
/** @typedef {import("./contract.js").BlockGameStep} BlockGameStep */

/** @type {(pairs: Uint16Array) => Cell[]} */
function pairedCells(pairs) {
  const cells = new Array(pairs.length / 2);
  for (let index = 0, at = 0; index < cells.length; index++, at += 2)
    cells[index] = [pairs[at], pairs[at + 1]];
  return cells;
}

/** @type {(mask: number) => number} */
const lowestBit = (mask) => 31 - Math.clz32(mask & -mask);

/** Spells out the `Cells` of `friends4/listing.rs`. @type {(list: Uint32Array) => Cell[]} */
function maskedCells(list) {
  const cells = new Array(list[0]);
  for (let index = 0, at = 1; index < cells.length; at += 3) {
    const row = list[at];
    const left = list[at + 1] ?? 0;
    for (let mask = (list[at + 2] ?? 0) | 0; mask !== 0; mask &= mask - 1)
      cells[index++] = [row, left + lowestBit(mask)];
  }
  return cells;
}

/** Spells out its `Falls`. @type {(list: Uint32Array) => Friends4Step["falls"]} */
function maskedFalls(list) {
  const falls = new Array(list[0]);
  for (let index = 0, at = 1; index < falls.length; at += 4) {
    const col = list[at];
    let to = list[at + 1] ?? 0;
    const row = list[at + 2] ?? 0;
    for (let mask = (list[at + 3] ?? 0) | 0; mask !== 0; mask &= mask - 1)
      falls[index++] = { col, from: row - lowestBit(mask), to: to-- };
  }
  return falls;
}

/** @type {(ids: Uint32Array, start: number, count: number) => number[]} */
function idsAt(ids, start, count) {
  const list = new Array(count);
  for (let index = 0; index < count; index++) list[index] = ids[start + index];
  return list;
}

/** @type {(letters: Uint8Array, stride: number, width: number) => string[]} */
export function rowsOfLetters(letters, stride, width) {
  const text = decoder.decode(letters);
  const rows = new Array(text.length / stride);
  for (let row = 0, at = 0; row < rows.length; row++, at += stride)
    rows[row] = text.substring(at, at + width);
  return rows;
}

/** @type {(ids: Uint32Array, width: number) => number[][]} */
export function rowsOfIds(ids, width) {
  const rows = [];
  for (let at = 0; at < ids.length; at += width) rows.push(idsAt(ids, at, width));
  return rows;
}

/** @type {(round: number, squares: Uint32Array, cleared: Uint32Array, falls: Uint32Array, board: string[], score: number) => Friends4Step} */
export function friends4Step(round, squares, cleared, falls, board, score) {
  return {
    round,
    squares: maskedCells(squares),
    cleared: maskedCells(cleared),
    falls: maskedFalls(falls),
    board,
    score,
  };
}

/** @type {(round: number, gone: Uint16Array, pieces: Uint32Array, drops: Uint16Array, kept: number[][], score: number) => BlockGameStep} */
export function blockGameStep(round, gone, pieces, drops, kept, score) {
  const cleared = pairedCells(gone);
  for (const cell of cleared) {
    const row = kept[cell[0]];
    if (row) row[cell[1]] = 0;
  }
  const board = new Array(kept.length);
  for (let row = 0; row < board.length; row++) board[row] = kept[row]?.slice();
  return {
    round,
    cleared,
    pieces: idsAt(pieces, 0, pieces.length),
    drops: pairedCells(drops),
    board,
    score,
  };
}
