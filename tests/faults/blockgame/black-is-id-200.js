// Black blocks are written as 200, which is a legal id of a piece.
function solution(board) {
  const N = board.length;
  const black = 200; // fault
  let answer = 0;
  let last;
  do {
    last = answer;
    for (let x = 0; x < N; x++) {
      for (let y = 0; y < N; y++) {
        if (board[y][x] !== 0 && board[y][x] !== black) break; // fault
        board[y][x] = black; // fault
      }
    }
    for (const [h, w] of [[2, 3], [3, 2]]) {
      for (let y = 0; y + h <= N; y++) {
        for (let x = 0; x + w <= N; x++) {
          const rows = board.slice(y, y + h);
          const rest = rows.flatMap((row) => row.slice(x, x + w)).filter((v) => v !== black); // fault
          if (rest.length !== 4 || rest.some((v) => v === 0 || v !== rest[0])) continue;
          rows.forEach((row) => row.fill(0, x, x + w));
          answer++;
        }
      }
    }
  } while (answer > last);
  return answer;
}
