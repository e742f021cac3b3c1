// The loop over ids runs up to the number of pieces, although ids need not be 1, 2, 3 and so on.
function solution(board) {
  var box = [];
  var pieces = 0;
  for (var i = 0; i < board.length; i++) {
    for (var j = 0; j < board.length; j++) {
      var v = board[i][j];
      if (v == 0) continue;
      if (!box[v]) {
        box[v] = { y1: i, y2: i, x1: j, x2: j };
        pieces++;
      }
      box[v].y2 = i;
      box[v].x1 = Math.min(box[v].x1, j);
      box[v].x2 = Math.max(box[v].x2, j);
    }
  }
  var left = pieces;
  for (var id = 1; id <= pieces; id++) { // fault
    var b = box[id];
    if (!b) continue;
    var ok = true;
    for (var y = b.y1; y <= b.y2; y++)
      for (var x = b.x1; x <= b.x2; x++)
        if (board[y][x] != id)
          for (var k = 0; k <= y; k++) if (board[k][x] != 0) ok = false;
    if (ok) {
      for (y = b.y1; y <= b.y2; y++) board[y].fill(0, b.x1, b.x2 + 1);
      box[id] = null;
      left--;
      id = 0;
    }
  }
  return pieces - left;
}
