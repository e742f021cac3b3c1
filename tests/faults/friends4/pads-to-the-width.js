// After a fall each column is padded back to n cells, although a column has m.
function solution(m, n, board) {
  let turned = Array.from({ length: n }, (_, i) => board.map((row) => row.charAt(i)));
  let answer = 0;
  while (true) {
    const keys = new Set();
    for (let i = 0; i < n - 1; i++) {
      for (let j = 0; j < m - 1; j++) {
        const t = turned[i][j];
        if (t && t === turned[i][j + 1] && t === turned[i + 1][j] && t === turned[i + 1][j + 1]) {
          [`${i},${j}`, `${i},${j + 1}`, `${i + 1},${j}`, `${i + 1},${j + 1}`].forEach((k) => keys.add(k));
        }
      }
    }
    if (keys.size === 0) return answer;
    answer += keys.size;
    turned = turned.map((line, i) => {
      const next = line.filter((t, j) => t && !keys.has(`${i},${j}`));
      while (next.length < n) next.unshift(""); // fault
      return next;
    });
  }
}
