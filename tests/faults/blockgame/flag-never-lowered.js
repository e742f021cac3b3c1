// The flag that asks for another pass is never set back to false, so the loop never ends once a piece has gone.
const FORMS = ["100111", "001111", "010111", "101011", "010111"];

function solution(board) {
  const n = board.length;
  let answer = 0;
  let more = false; // fault
  do { // fault
    FORMS.forEach((form, f) => { // fault
      const w = f < 3 ? 3 : 2;
      for (let r = 0; r + 6 / w <= n; r++) {
        for (let c = 0; c + w <= n; c++) {
          const id = board[r + 6 / w - 1][c];
          if (id === 0) continue;
          const spots = [...form].map((bit, k) => [r + Math.floor(k / w), c + (k % w), bit]);
          const fits = spots.every(([y, x, bit]) =>
            bit === "1" ? board[y][x] === id : board.every((row, k) => k > y || row[x] === 0)
          );
          if (fits) {
            for (const [y, x] of spots) board[y][x] = 0;
            answer++;
            more = true;
          }
        }
      }
    });
  } while (more); // fault
  return answer;
}
