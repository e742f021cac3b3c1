// The draft splits the rows, logs them and returns the starter's 0.
function solution(m, n, board) {
  var answer = 0;
  var blocks = [];

  for (var i = 0; i < m; i++) {
    var row = [];
    for (var j = 0; j < n; j++) {
      row.push(board[i][j]);
    }
    blocks.push(row);
  }
  console.log(blocks);

  return answer;
}
