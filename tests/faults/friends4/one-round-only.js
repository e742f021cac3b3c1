// Only one round is played, so squares made by falling tiles are never cleared.
function findAll(cols) {
  const found = [];
  for (let x = 0; x < cols.length - 1; x++) {
    const height = Math.min(cols[x].length, cols[x + 1].length);
    for (let y = 0; y < height - 1; y++) {
      const t = cols[x][y];
      if (cols[x][y + 1] === t && cols[x + 1][y] === t && cols[x + 1][y + 1] === t) found.push([x, y]);
    }
  }
  return found;
}

function solution(m, n, board) {
  let cols = [];
  for (let x = 0; x < n; x++) cols.push(board.map((_, y) => board[m - 1 - y][x]));
  let found = findAll(cols);
  if (found.length > 0) { // fault
    for (const [x, y] of found) {
      cols[x][y] = cols[x][y + 1] = cols[x + 1][y] = cols[x + 1][y + 1] = null;
    }
    cols = cols.map((col) => col.filter((t) => t !== null));
    found = findAll(cols);
  }
  return m * n - cols.flat().length;
}
