// Row and column are joined into a key with nothing between them, so (1, 11) and (11, 1) count as one cell.
function solution(m, n, board) {
  const tiles = board.map((row) => row.split(""));
  const around = [[0, 0], [0, 1], [1, 0], [1, 1]];
  let score = 0;
  while (true) {
    const hit = new Map();
    for (let r = 0; r < m - 1; r++) {
      for (let c = 0; c < n - 1; c++) {
        if (!tiles[r][c]) continue;
        const spots = around.map(([a, b]) => [r + a, c + b]);
        if (spots.some(([y, x]) => tiles[y][x] !== tiles[r][c])) continue;
        for (const [y, x] of spots) hit.set(`${y}${x}`, [y, x]); // fault
      }
    }
    if (!hit.size) return score;
    score += hit.size;
    hit.forEach(([y, x]) => (tiles[y][x] = ""));
    for (let c = 0; c < n; c++) {
      const column = tiles.map((row) => row[c]).sort((a, b) => a.length - b.length);
      column.forEach((t, r) => (tiles[r][c] = t));
    }
  }
}
