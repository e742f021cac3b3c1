// Arrays changed in place; a set of numbered cells; each tile drops as far as it can.
// upright: grid
export function solution(m, n, board) {
  const grid = board.map((row) => row.split(""));
  let answer = 0;
  while (true) {
    const hits = new Set();
    for (let r = 0; r < m - 1; r++) {
      for (let c = 0; c < n - 1; c++) {
        const tile = grid[r][c];
        if (
          tile &&
          tile === grid[r][c + 1] &&
          tile === grid[r + 1][c] &&
          tile === grid[r + 1][c + 1]
        ) {
          for (const offset of [0, 1, n, n + 1]) {
            hits.add(r * n + c + offset);
          }
        }
      }
    }
    if (hits.size === 0) return answer;
    answer += hits.size;
    for (const at of hits) {
      grid[Math.floor(at / n)][at % n] = null;
    }
    for (let c = 0; c < n; c++) {
      for (let r = m - 2; r >= 0; r--) {
        for (let to = r; to < m - 1 && grid[to + 1][c] === null; to++) {
          [grid[to][c], grid[to + 1][c]] = [grid[to + 1][c], grid[to][c]];
        }
      }
    }
  }
}
