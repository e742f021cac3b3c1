// The test for a square joins its last comparison with || and not &&, so a diagonal pair is enough.
function matches(grid, y, x) {
  const me = grid[y][x];
  if (me === 0) return false;
  return me === grid[y][x + 1] && me === grid[y + 1][x] || me === grid[y + 1][x + 1]; // fault
}

function solution(m, n, board) {
  const grid = board.map((row) => [...row]);
  let total = 0;
  let flags;
  do {
    flags = grid.map((row) => row.map(() => 0));
    for (let y = 0; y < m - 1; y++) {
      for (let x = 0; x < n - 1; x++) {
        if (matches(grid, y, x)) flags[y][x] = flags[y][x + 1] = flags[y + 1][x] = flags[y + 1][x + 1] = 1;
      }
    }
    for (let x = 0; x < n; x++) {
      let write = m - 1;
      for (let y = m - 1; y >= 0; y--) {
        if (flags[y][x]) total++;
        else grid[write--][x] = grid[y][x];
      }
      while (write >= 0) grid[write--][x] = 0;
    }
  } while (flags.some((row) => row.includes(1)));
  return total;
}
