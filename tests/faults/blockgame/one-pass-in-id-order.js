// Each piece is tried once in the order of ids, so one that is covered by a higher id is never tried again.
function solution(board) {
  const groups = {};
  board.forEach((row, r) =>
    row.forEach((id, c) => {
      if (id) (groups[id] = groups[id] || []).push({ r, c });
    })
  );

  const clearAbove = (r, c) => board.slice(0, r + 1).every((row) => row[c] === 0);

  let removed = 0;
  for (const id of Object.keys(groups)) { // fault
    const parts = groups[id];
    const fits = parts.every((a) => parts.every((b) => board[a.r][b.c] === Number(id) || clearAbove(a.r, b.c)));
    if (!fits) continue;
    for (const { r, c } of parts) board[r][c] = 0;
    delete groups[id];
    removed += 1;
  }
  return removed;
}
