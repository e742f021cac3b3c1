// After a removal the row starts again at column 1 and not 0, so a freed piece at the left edge is missed.
function solution(board) {
  const len = board.length;
  const free = (r, c) => r < 0 || (board[r][c] === 0 && free(r - 1, c));

  function erase(r, c, h, w) {
    if (r + h > len || c + w > len) return false;
    const id = board[r + h - 1][c];
    let own = 0;
    for (let i = r; i < r + h; i++) {
      for (let j = c; j < c + w; j++) {
        if (id > 0 && board[i][j] === id) own++;
        else if (!free(i, j)) return false;
      }
    }
    if (own !== 4) return false;
    for (let i = r; i < r + h; i++) board[i].fill(0, c, c + w);
    return true;
  }

  let answer = 0;
  for (let r = 0; r < len; r++) {
    for (let c = 0; c < len; c++) {
      if (erase(r, c, 2, 3) || erase(r, c, 3, 2)) {
        answer++;
        c = 0; // fault
      }
    }
  }
  return answer;
}
