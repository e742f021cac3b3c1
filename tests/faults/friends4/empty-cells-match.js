// The scan does not skip empty cells, so four of them make a square and the loop never ends.
function solution(m, n, board) {
  const area = board.map((line) => line.split(""));

  const sweep = () => {
    const points = [];
    area.slice(1).forEach((lower, i) => {
      const upper = area[i];
      for (let j = 0; j < n - 1; j++) {
        if (upper[j] === upper[j + 1] && upper[j] === lower[j] && upper[j] === lower[j + 1]) { // fault
          points.push([i, j]);
        }
      }
    });
    for (const [i, j] of points) area[i][j] = area[i][j + 1] = area[i + 1][j] = area[i + 1][j + 1] = 0;
    return points.length;
  };

  while (sweep() > 0) {
    for (let j = 0; j < n; j++) {
      for (let i = m - 1, gap = 0; i >= 0; i--) {
        if (area[i][j] === 0) gap++;
        else if (gap) [area[i + gap][j], area[i][j]] = [area[i][j], 0];
      }
    }
  }
  return area.reduce((sum, row) => sum + row.filter((v) => v === 0).length, 0);
}
