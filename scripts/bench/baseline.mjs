// Both games in plain JavaScript, as a competent submission would play them. Each can also tell its
// steps, as the same objects that `next_step()` returns.

/** @typedef {import("../../src/web/contract.js").Cell} Cell */

/** @type {(rows: string[], onStep?: (step: import("../../src/web/contract.js").Friends4Step) => void) => number} */
export function friends4(rows, onStep) {
  const [height, width] = [rows.length, rows[0]?.length ?? 0];
  const EMPTY = ".".charCodeAt(0);
  const tiles = Uint8Array.from(Buffer.from(rows.join(""), "latin1"));
  const hits = new Uint8Array(tiles.length);
  /** @type {(at: number) => Cell} */
  const cellAt = (at) => [Math.floor(at / width), at % width];
  for (let score = 0, round = 1; ; round++) {
    const before = score;
    const squares = [];
    const cleared = [];
    const falls = [];
    for (let top = 0; top + width < tiles.length; top += width) {
      for (let at = top; at + 1 < top + width; at++) {
        const tile = tiles[at];
        if (
          tile === EMPTY ||
          tile !== tiles[at + 1] ||
          tile !== tiles[at + width] ||
          tile !== tiles[at + width + 1]
        )
          continue;
        hits[at] = hits[at + 1] = hits[at + width] = hits[at + width + 1] = 1;
        if (onStep) squares.push(cellAt(at));
      }
    }
    if (onStep) for (let at = 0; at < hits.length; at++) if (hits[at]) cleared.push(cellAt(at));
    for (let col = 0; col < width; col++) {
      let floor = height - 1;
      for (
        let row = floor, at = row * width + col;
        row >= 0 && tiles[at] !== EMPTY;
        row--, at -= width
      ) {
        const tile = tiles[at] ?? EMPTY;
        tiles[at] = EMPTY;
        if (hits[at]) score++;
        else {
          if (onStep && floor !== row) falls.push({ col, from: row, to: floor });
          tiles[floor-- * width + col] = tile;
        }
        hits[at] = 0;
      }
    }
    if (score === before) return score;
    if (!onStep) continue;
    const text = Buffer.from(tiles).toString("latin1");
    onStep({
      round,
      squares,
      cleared,
      falls,
      score,
      board: rows.map((_, row) => text.slice(row * width, (row + 1) * width)),
    });
  }
}

/** Each piece's cells, and the two others of its box. @param {number[][]} board */
function piecesOn(board) {
  /** @type {Map<number, Cell[]>} */
  const places = new Map();
  board.forEach((ids, row) => {
    for (let col = 0; col < ids.length; col++) {
      const id = ids[col];
      if (id && !places.get(id)?.push([row, col])) places.set(id, [[row, col]]);
    }
  });
  return Array.from(places, ([id, cells]) => {
    const cols = cells.map((cell) => cell[1]);
    const [left, right] = [Math.min(...cols), Math.max(...cols)];
    /** @type {Cell[]} */
    const gaps = [];
    for (let row = cells[0]?.[0] ?? 0; row <= (cells[3]?.[0] ?? 0); row++)
      for (let col = left; col <= right; col++) if (board[row]?.[col] !== id) gaps.push([row, col]);
    return { id, cells, gaps };
  });
}

/** @type {(rows: number[][], onStep?: (step: import("../../src/web/contract.js").BlockGameStep) => void) => number} */
export function blockGame(rows, onStep) {
  const board = rows.map((row) => row.slice());
  let pieces = piecesOn(board);
  // For each column, the row of its highest filled cell.
  const skyline = new Int32Array(board[0]?.length ?? 0);
  /** @param {number} col */
  const lower = (col) => {
    let row = skyline[col] ?? 0;
    while (board[row]?.[col] === 0) row++;
    skyline[col] = row;
  };
  for (let col = 0; col < skyline.length; col++) lower(col);
  /** @param {{ gaps: Cell[] }} piece */
  const canGo = ({ gaps }) => gaps.every((gap) => gap[0] < (skyline[gap[1]] ?? 0));
  for (let score = 0, round = 1; ; round++) {
    /** @type {typeof pieces} */
    const going = [];
    /** @type {typeof pieces} */
    const staying = [];
    for (const piece of pieces) (canGo(piece) ? going : staying).push(piece);
    if (going.length === 0) return score;
    pieces = staying;
    score += going.length;
    for (const { cells } of going) {
      for (const [row, col] of cells) /** @type {number[]} */ (board[row])[col] = 0;
      for (const [, col] of cells) lower(col);
    }
    onStep?.({
      round,
      cleared: going.flatMap(({ cells }) => cells).sort((a, b) => a[0] - b[0] || a[1] - b[1]),
      pieces: going.map(({ id }) => id).sort((a, b) => a - b),
      drops: going.flatMap(({ gaps }) => gaps).sort((a, b) => b[0] - a[0] || a[1] - b[1]),
      board: board.map((row) => row.slice()),
      score,
    });
  }
}
