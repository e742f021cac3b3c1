// The letter O marks a cleared cell, although O is a legal tile.
function solution(m, n, board) {
  var answer = 0;
  var arr = board.map(function (v) { return v.split(""); });
  while (true) {
    var list = [];
    for (var i = 1; i < m; i++) {
      for (var j = 1; j < n; j++) {
        var v = arr[i][j];
        if (v == "O") continue; // fault
        if (v == arr[i - 1][j] && v == arr[i][j - 1] && v == arr[i - 1][j - 1]) {
          list.push([i, j], [i - 1, j], [i, j - 1], [i - 1, j - 1]);
        }
      }
    }
    if (list.length == 0) break;
    for (var k = 0; k < list.length; k++) {
      arr[list[k][0]][list[k][1]] = "O"; // fault
    }
    for (var x = 0; x < n; x++) {
      for (var y = 1; y < m; y++) {
        if (arr[y][x] != "O") continue; // fault
        for (var z = y; z > 0; z--) arr[z][x] = arr[z - 1][x];
        arr[0][x] = "O"; // fault
      }
    }
  }
  arr.forEach(function (row) {
    answer += row.filter(function (t) { return t == "O"; }).length; // fault
  });
  return answer;
}
