// Builds steps from the numbers that `steps.rs` lays out. They are views of wasm memory, so nothing
// here may keep them.

const decoder = /* @__PURE__ */ new TextDecoder();
const HEADER = 5;

/** @typedef {import("./contract.js").Cell} Cell */

/** @type {(numbers: Uint32Array, start: number, count: number) => Cell[]} */
function cellsAt(numbers, start, count) {
  const cells = new Array(count);
  for (let index = 0, at = start; index < count; index++, at += 2)
    cells[index] = [numbers[at], numbers[at + 1]];
  return cells;
}

/** @type {(letters: Uint8Array, width: number) => string[]} */
export function rowsOfLetters(letters, width) {
  const text = decoder.decode(letters);
  const rows = [];
  for (let at = 0; at < text.length; at += width) rows.push(text.slice(at, at + width));
  return rows;
}

/** @type {(ids: Uint32Array, width: number) => number[][]} */
export function rowsOfIds(ids, width) {
  const rows = [];
  for (let at = 0; at < ids.length; at += width) {
    const row = new Array(width);
    for (let col = 0; col < width; col++) row[col] = ids[at + col];
    rows.push(row);
  }
  return rows;
}

/** @type {(numbers: Uint32Array, board: string[]) => import("./contract.js").Friends4Step} */
export function friends4Step(numbers, board) {
  const {
    0: round = 0,
    1: score = 0,
    2: squareCount = 0,
    3: clearedCount = 0,
    4: fallCount = 0,
  } = numbers;
  const squares = cellsAt(numbers, HEADER, squareCount);
  const cleared = cellsAt(numbers, HEADER + 2 * squareCount, clearedCount);
  const falls = new Array(fallCount);
  for (
    let index = 0, at = HEADER + 2 * (squareCount + clearedCount);
    index < fallCount;
    index++, at += 3
  )
    falls[index] = { col: numbers[at], from: numbers[at + 1], to: numbers[at + 2] };
  return { round, squares, cleared, falls, board, score };
}

/** @type {(numbers: Uint32Array, kept: number[][]) => import("./contract.js").BlockGameStep} */
export function blockGameStep(numbers, kept) {
  const { 0: round = 0, 1: score = 0, 2: clearedCount = 0, 3: dropCount = 0 } = numbers;
  const cleared = cellsAt(numbers, HEADER, clearedCount);
  const drops = cellsAt(numbers, HEADER + 2 * clearedCount, dropCount);
  const pieces = [];
  for (let at = HEADER + 2 * (clearedCount + dropCount); at < numbers.length; at++)
    pieces.push(numbers[at] ?? 0);
  for (const cell of cleared) {
    const row = kept[cell[0]];
    if (row) row[cell[1]] = 0;
  }
  return { round, cleared, pieces, drops, board: kept.map((row) => row.slice()), score };
}
