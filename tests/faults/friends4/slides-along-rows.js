// The fall closes holes along the row, so tiles slide to the right and not down.
function solution(m, n, board) {
  const b = board.map((r) => r.split(""));
  let count = 0;
  while (true) {
    const pang = [];
    for (let i = 0; i < m - 1; i++)
      for (let j = 0; j < n - 1; j++)
        if (b[i][j] !== " " && new Set([b[i][j], b[i][j + 1], b[i + 1][j], b[i + 1][j + 1]]).size === 1)
          pang.push([i, j], [i, j + 1], [i + 1, j], [i + 1, j + 1]);
    if (pang.length < 1) return count;

    for (const [i, j] of pang) {
      if (b[i][j] !== " ") count += 1;
      b[i][j] = " ";
    }

    for (let i = 0; i < m; i++) {
      for (let j = 0; j < n; j++) {
        if (b[i][j] !== " ") continue;
        for (let k = j; k > 0; k--) b[i][k] = b[i][k - 1]; // fault
        b[i][0] = " "; // fault
      }
    }
  }
}
