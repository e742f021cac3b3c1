// The result of the recursive call is not returned, so any board with a square gives undefined.
function solution(m, n, board) {
  const columns = [...board[0]].map((_, x) => board.map((row) => row[x]).reverse());
  return crush(columns, 0);
}

function crush(columns, sum) {
  const doomed = columns.map(() => new Set());
  for (let x = 0; x < columns.length - 1; x++) {
    columns[x].forEach((tile, y) => {
      if ([columns[x][y + 1], columns[x + 1][y], columns[x + 1][y + 1]].every((t) => t === tile)) {
        doomed[x].add(y).add(y + 1);
        doomed[x + 1].add(y).add(y + 1);
      }
    });
  }
  const count = doomed.reduce((acc, set) => acc + set.size, 0);
  if (count === 0) return sum;
  const rest = columns.map((column, x) => column.filter((_, y) => !doomed[x].has(y)));
  crush(rest, sum + count); // fault
}
