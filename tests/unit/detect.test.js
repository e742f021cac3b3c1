import assert from "node:assert/strict";
import { test } from "node:test";
import { detect, isSolution, signatureIn } from "../../checker/detect.ts";

for (const [code, language, puzzle] of [
  ["def solution(m, n, board):\n    return 0", "python", "friends4"],
  ["def solution(board, depth=0):\n    return 0", "python", "blockgame"],
  ["solution = lambda board: 0", "python", "blockgame"],
  ["def helper(a, b):\n    pass", "python", undefined],
  ["function solution(board) {}", "javascript", "blockgame"],
  ["const solution = async (m, n, board) => 0;", "javascript", "friends4"],
  ["class Solution { public int solution(int m, int n, String[] board) {} }", "java", "friends4"],
  ["#include <vector>\nint solution(vector<vector<int>> board) {}", "cpp", "blockgame"],
  ["func solution(_ board: [[Int]]) -> Int {}", "other", "blockgame"],
  ["// function solution(board) {}\nfunction solution(m, n, board) {}", "javascript", "friends4"],
  ["# def solution(m, n, board):\ndef solution(board):\n    return 0", "python", "blockgame"],
  ["const solution = play;", "javascript", undefined],
  ["const solution = board => 0;", "javascript", "blockgame"],
  ["function play(m, n, board) {}\nconst solution = play;", "javascript", "friends4"],
  [
    "import java.util.*\nclass Solution { fun solution(board: Array<IntArray>): Int {} }",
    "other",
    "blockgame",
  ],
  ["public class Solution { public int solution(int[,] board) {} }", "other", "blockgame"],
  [
    "public class Solution { public int solution(int m, int n, string[] board) {} }",
    "other",
    "friends4",
  ],
  ["def solution(m, n, board)\n  0\nend", "other", "friends4"],
  [
    "object Solution {\n  def solution(board: Vector[Vector[Int]]): Int = {\n}}",
    "other",
    "blockgame",
  ],
  [
    "#include <stdio.h>\nint solution(int** board, size_t board_rows, size_t board_cols) {}",
    "other",
    "blockgame",
  ],
  [
    "def solution(\n    m: int, n: int, board: list[str]\n) -> int:\n    end = 0",
    "python",
    "friends4",
  ],
  ["const solution = (m, n, board, total = 0) => 0;", "javascript", "friends4"],
  ["def solution(board, seen=set(), steps=((0, 1), (1, 0))): pass", "python", "blockgame"],
  ["solution = lambda m, n, board, total=0: 0", "python", "friends4"],
  ["AAB/AAC", undefined, undefined],
]) {
  test(`${JSON.stringify(code)} is ${language}, for ${puzzle}`, () => {
    assert.deepEqual(detect(code), { language, puzzle });
  });
}

test("a call is no solution", () => {
  const texts = [
    "print(solution(2, 2, ['AA', 'AA']))",
    "solution = [[1, 0, 0], [1, 1, 1]]",
    "def solution(board): pass",
  ];
  assert.deepEqual(texts.map(isSolution), [false, false, true]);
});

test("the judge's signature has the judge's name for the board", () => {
  const puzzles = ["s", "m, n, puddles", "board, r, c", "keyboard", "Board", "R, C, _board"].map(
    (parameters) => signatureIn(`def solution(${parameters}): pass`).puzzle,
  );
  assert.deepEqual(puzzles, [undefined, undefined, undefined, undefined, "blockgame", "friends4"]);
});
