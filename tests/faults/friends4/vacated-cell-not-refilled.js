// A falling tile leaves AIR behind but only HOLE cells are refilled, so the tiles above it stay floating.
const HOLE = 1;
const AIR = 2;

function isTile(v) {
  return typeof v === "string";
}

function refill(stage, col) {
  for (let row = stage.length - 1; row >= 0; row--) {
    if (stage[row][col] !== HOLE) continue; // fault
    let from = row - 1;
    while (from >= 0 && !isTile(stage[from][col])) from--;
    if (from < 0) return;
    stage[row][col] = stage[from][col];
    stage[from][col] = AIR; // fault
  }
}

function solution(m, n, board) {
  const stage = board.map((s) => [...s]);
  for (let changed = true; changed; ) {
    changed = false;
    const shot = stage.map((row) => row.slice());
    for (let r = 0; r < m - 1; r++) {
      for (let c = 0; c < n - 1; c++) {
        const v = shot[r][c];
        if (!isTile(v) || v !== shot[r][c + 1] || v !== shot[r + 1][c] || v !== shot[r + 1][c + 1]) continue;
        stage[r][c] = stage[r][c + 1] = stage[r + 1][c] = stage[r + 1][c + 1] = HOLE;
        changed = true;
      }
    }
    for (let c = 0; c < n; c++) refill(stage, c);
  }
  return m * n - stage.flat().filter(isTile).length;
}
