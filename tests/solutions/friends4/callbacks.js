// Columns rebuilt each round by callbacks, floor first; a list of cells; a closure.
// upright: board.map((_, r) => cols.map((col) => col[m - 1 - r]))
export function solution(m, n, board) {
  let cols = Array.from({ length: n }, (_, c) => board.map((row) => row[c]).reverse());
  let hits = [];
  const isHit = (c, r) => hits.some(([x, y]) => x === c && y === r);
  do {
    hits = [];
    cols.forEach((col, c) => {
      col.forEach((tile, r) => {
        if (tile === col[r + 1] && tile === cols[c + 1]?.[r] && tile === cols[c + 1]?.[r + 1]) {
          hits.push([c, r], [c, r + 1], [c + 1, r], [c + 1, r + 1]);
        }
      });
    });
    cols = cols.map((col, c) => col.filter((_, r) => !isHit(c, r)));
  } while (hits.length > 0);
  return m * n - cols.flat().length;
}
