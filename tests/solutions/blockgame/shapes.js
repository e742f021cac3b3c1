// Start cells and a table of shapes, on a padded copy; the scan starts again after each removal.
// upright: grid.slice(0, n).map((row) => row.slice(2, n + 2))
const SHAPES = [
  "1,0 1,1 1,2 0,1 0,2",
  "1,0 1,-1 1,-2 0,-1 0,-2",
  "1,0 1,1 1,-1 0,1 0,-1",
  "1,0 2,0 2,1 0,1 1,1",
  "1,0 2,0 2,-1 0,-1 1,-1",
].map((shape) => shape.split(" ").map((pair) => pair.split(",").map(Number)));

export function solution(board) {
  const n = board.length;
  const grid = [...board, board[0].map(() => 0), board[0].map(() => 0)].map((row) => [
    0,
    0,
    ...row,
    0,
    0,
  ]);
  function isOpen(r, c) {
    for (let y = 0; y <= r; y++) {
      if (grid[y][c] !== 0) return false;
    }
    return true;
  }
  let answer = 0;
  for (let r = 0; r < n; r++) {
    for (let c = 2; c < n + 2; c++) {
      const id = grid[r][c];
      const shape =
        id > 0 &&
        SHAPES.find((cells) => cells.slice(0, 3).every(([y, x]) => grid[r + y][c + x] === id));
      if (shape?.slice?.(3).every(([y, x]) => isOpen(r + y, c + x))) {
        for (const [y, x] of [[0, 0], ...shape.slice(0, 3)]) {
          grid[r + y][c + x] = 0;
        }
        answer += 1;
        r = 0;
        c = 1;
      }
    }
  }
  return answer;
}
