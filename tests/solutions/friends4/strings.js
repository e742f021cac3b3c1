// The argument's own strings, replaced a cell at a time by helpers; a copy for the scan; a global.
// upright: rows
let rows;

function put(r, c, tile) {
  rows[r] = rows[r].slice(0, c) + tile + rows[r].slice(c + 1);
}

export function solution(m, n, board) {
  rows = board;
  for (;;) {
    const before = [...rows];
    for (let r = 0; r + 1 < m; r++) {
      for (let c = 0; c + 1 < n; c++) {
        const tile = before[r][c];
        if (
          tile === before[r][c + 1] &&
          tile === before[r + 1][c] &&
          tile === before[r + 1][c + 1]
        ) {
          put(r, c, ".");
          put(r, c + 1, ".");
          put(r + 1, c, ".");
          put(r + 1, c + 1, ".");
        }
      }
    }
    if (before.join() === rows.join()) break;
    for (let c = 0; c < n; c++) {
      const kept = rows.map((row) => row[c]).filter((tile) => tile !== ".");
      for (let r = m - 1; r >= 0; r--) {
        put(r, c, kept.pop() ?? ".");
      }
    }
  }
  return rows.join("").split(".").length - 1;
}
