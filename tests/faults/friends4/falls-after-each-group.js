// Tiles fall after each letter's group of squares, before the other squares of that round are found.
function solution(m, n, board) {
  const map = board.map((s) => s.split(""));
  const friends = new Set(board.join(""));

  function popGroup(t) {
    const group = [];
    for (let r = 0; r < m - 1; r++) {
      for (let c = 0; c < n - 1; c++) {
        if (map[r][c] === t && map[r][c + 1] === t && map[r + 1][c] === t && map[r + 1][c + 1] === t) group.push([r, c]);
      }
    }
    for (const [r, c] of group) map[r][c] = map[r][c + 1] = map[r + 1][c] = map[r + 1][c + 1] = null;
    return group.length > 0;
  }

  function drop() {
    for (let c = 0; c < n; c++) {
      const tiles = map.map((row) => row[c]).filter(Boolean);
      for (let r = m - 1; r >= 0; r--) map[r][c] = tiles.pop() || null;
    }
  }

  let busy = true;
  while (busy) {
    busy = false;
    for (const friend of friends) {
      if (popGroup(friend)) busy = true;
      drop(); // fault
    } // fault
  }
  return map.flat().filter((t) => t === null).length;
}
