// The scan starts a square on the last row and reads the row below the board.
function solution(m, n, board) {
  let rows = board.map((s) => [...s]);
  let removed = 0;
  for (let before = -1; before !== removed; ) {
    before = removed;
    const next = rows.map((row) => [...row]);
    for (let y = 0; y < m; y++) { // fault
      for (let x = 0; x < n - 1; x++) {
        const face = rows[y][x];
        if (face === null || face !== rows[y][x + 1]) continue;
        if (face !== rows[y + 1][x] || face !== rows[y + 1][x + 1]) continue;
        for (let k = 0; k < 4; k++) {
          if (next[y + (k >> 1)][x + (k & 1)] !== null) removed++;
          next[y + (k >> 1)][x + (k & 1)] = null;
        }
      }
    }
    rows = next.map((row) => row.map(() => null));
    for (let x = 0; x < n; x++) {
      let floor = m;
      for (let y = m - 1; y >= 0; y--) if (next[y][x] !== null) rows[--floor][x] = next[y][x];
    }
  }
  return removed;
}
