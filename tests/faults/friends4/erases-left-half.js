// Only the left column of each square is erased.
function solution(m, n, board) {
  let cells = board.map((line) => Array.from(line));
  for (;;) {
    const corners = [];
    for (let i = 0; i + 1 < m; i++) {
      for (let j = 0; j + 1 < n; j++) {
        const text = cells[i][j] + cells[i][j + 1] + cells[i + 1][j] + cells[i + 1][j + 1];
        if (/^([A-Z])\1{3}$/.test(text)) corners.push({ i, j });
      }
    }
    if (!corners.length) break;
    corners.forEach(({ i, j }) => {
      cells[i].fill("-", j, j + 1); // fault
      cells[i + 1].fill("-", j, j + 1); // fault
    });
    for (let j = 0; j < n; j++) {
      const column = cells.map((row) => row[j]).join("").replace(/-/g, "").padStart(m, "-");
      cells.forEach((row, i) => (row[j] = column[i]));
    }
  }
  return cells.flat().filter((ch) => ch === "-").length;
}
