// The flag for another pass is overwritten by every piece, so only the last piece tried decides whether there is one.
function readPieces(board) {
  const all = board.flatMap((row, y) => row.map((id, x) => ({ id, y, x }))).filter((p) => p.id);
  return [...new Set(all.map((p) => p.id))].map((id) => all.filter((p) => p.id === id));
}

function tryRemove(board, piece) {
  const { id } = piece[0];
  const bottom = piece[3].y;
  for (const x of new Set(piece.map((p) => p.x))) {
    if (board[bottom][x] !== id) return false;
    const surface = board.findIndex((row) => row[x] !== 0);
    if (board[piece[0].y][x] !== id && surface !== bottom) return false;
  }
  piece.forEach((p) => (board[p.y][p.x] = 0));
  return true;
}

function solution(board) {
  let result = 0;
  let changed = true;
  while (changed) {
    changed = false;
    for (const piece of readPieces(board)) {
      const gone = tryRemove(board, piece);
      if (gone) result++;
      changed = gone; // fault
    }
  }
  return result;
}
