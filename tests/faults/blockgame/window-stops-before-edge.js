// The window stops one column early, so a piece that touches the right edge is never seen.
function check(board, top, left, height, width) {
  let id = 0;
  let empty = 0;
  for (let r = top; r < top + height; r++) {
    for (let c = left; c < left + width; c++) {
      if (board[r][c] === 0) {
        if (++empty > 2) return false;
        for (let up = r - 1; up >= 0; up--) if (board[up][c] !== 0) return false;
      } else if (id === 0) id = board[r][c];
      else if (id !== board[r][c]) return false;
    }
  }
  return true;
}

function sweep(board, height, width) {
  let hits = 0;
  for (let top = 0; top <= board.length - height; top++) {
    for (let left = 0; left < board.length - width; left++) { // fault
      if (!check(board, top, left, height, width)) continue;
      for (let r = 0; r < height; r++) board[top + r].fill(0, left, left + width);
      hits++;
    }
  }
  return hits;
}

function solution(board) {
  const hits = sweep(board, 2, 3) + sweep(board, 3, 2);
  return hits === 0 ? 0 : hits + solution(board);
}
