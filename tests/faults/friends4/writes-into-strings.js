// The rows are left as strings, so writes to them do nothing and the same square is found for ever.
function solution(m, n, board) {
  const game = board.slice(); // fault
  let answer = 0;
  while (true) {
    const remove = {};
    for (let r = 0; r < m - 1; r++) {
      for (let c = 0; c < n - 1; c++) {
        const ch = game[r][c];
        if (ch !== "0" && ch === game[r + 1][c] && ch === game[r][c + 1] && ch === game[r + 1][c + 1]) {
          for (const d of [0, 1, n, n + 1]) remove[r * n + c + d] = true;
        }
      }
    }
    const size = Object.keys(remove).length;
    if (size === 0) break;
    answer += size;
    for (let c = 0; c < n; c++) {
      const queue = [];
      for (let r = m - 1; r >= 0; r--) if (!remove[r * n + c]) queue.push(game[r][c]);
      for (let r = m - 1; r >= 0; r--) game[r][c] = queue.length ? queue.shift() : "0";
    }
  }
  return answer;
}
