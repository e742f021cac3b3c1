use super::Script;
use crate::replay::cause::clue::Clue::{self, *};

/// What gives the names their axes.
const CONTEXT: &str =
    "for i in range(m):\n for j in range(n):\n  a = board[i][j]\n  b = board[i][j]\n\n\n\n";

/// Those of its last line.
fn oddities_in(code: &str) -> Vec<Clue> {
    let code = format!("{CONTEXT}{code}");
    let clues = Script::new(&code, [2, 2]).clues_on(code.lines().count() as u32);
    clues.into_iter().filter(|clue| clue.is_oddity()).collect()
}

#[test]
fn each_oddity_is_seen_in_any_syntax() {
    let cases: [(&str, &[Clue]); 37] = [
        ("if board[j][i]:", &[SwappedAxes, MisplacedIndex]),
        ("tile = rows[j].charAt(i);", &[SwappedAxes, MisplacedIndex]),
        ("if board[top][i]:", &[MisplacedIndex]),
        ("board[k][j] = 0\nk = j - 1", &[MixedUses]),
        ("seen.add(`${i},${i}`);", &[SameAxisTwice, NameTwice]),
        ("for (int j = 0; j < m; j++) {", &[MixedAxes]),
        ("hits |= {(i, j), (i, j + 1), (i + 1, j), (i + 1, j)}", &[SameCellTwice, ThreeCorners]),
        ("hits |= {(i, j), (i, j + 1), (i + 1, j), (i + 1, j - 1)}", &[TooWide]),
        ("STEPS = [(0, 0), (0, 1), (1, 0), (1, 0)]", &[OddTable]),
        ("int[][] D = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};", &[SoundTable]),
        ("erase(top)\nerase(top)", &[Doubled]),
        ("ni = i + d\nnj = j - d", &[NearMirror]),
        ("count += 3", &[OddArithmetic, LargeNumber]),
        ("return 1;", &[OddConstant]),
        ("if (cell > 1) {", &[ComparesWithOne]),
        ("for (let k = 1; k < size; k++) {", &[NeedlessMargin]),
        ("for k in range(size - 1):", &[NeedlessMargin]),
        ("seen = [[True] * n for _ in board]", &[FillsWithOne]),
        ("size += 1\nsize, last = 1, -1", &[CountsFromAboveZero]),
        ("total = 0\nfor hit in hits:\n total = len(hit)", &[LostSum]),
        ("STEPS = [(0, 0), (1, 0), (-1, 0), (0, -1)]", &[OddTable]),
        ("tops[j] = 0\ntops[j] += 1\nif tops[i]:", &[OddIndex]),
        ("for p, p in cells:", &[NameTwice]),
        ("seen[at[0]][at[0]] = mark", &[SameAxisTwice]),
        ("if seen[p] != mark or seen[p] != mark:", &[TermTwice]),
        ("STEPS = [p, q, s, t]\nfor k in range(3): look(k)", &[ShortOfList]),
        ("DY = [0, 1, 1]\nDX = [1, 1, 1]", &[OddTable]),
        ("for x in xs:\n for y in ys:\n  look(y)", &[TwinOfUnused]),
        ("p = u + step\n\n\n\nlook(u - step)", &[OddSign]),
        ("while (top > 0) {", &[OddAboutZero]),
        ("def fits():\n if bad:\n  return False\n return False", &[StuckReturn]),
        ("for cell in cells:\n if bad:\n  continue", &[IdleContinue]),
        ("if (true) {", &[IfForWhile]),
        ("STEPS = [\n [0, 1],\n [1, 0],\n [1, 2],", &[OddTable]),
        ("if (p && q || s) {", &[MixedLogic]),
        ("nj = j + step[0]\nni = i + step[0]", &[NearMirror]),
        ("p = max(p, u)\nq = min(q, u)\ns = max(s, v)\nt = max(t, v)", &[Unbalanced]),
    ];
    for (code, expected) in cases {
        assert_eq!(oddities_in(code), expected, "{code}");
    }
}

#[test]
fn a_head_is_odd_by_its_body() {
    for (code, expected) in [
        ("for _ in range(9):\n fall()", FixedRepeats),
        ("if queue:\n cell = queue.pop()", IfForWhile),
        ("if (again) {\n\tagain = false;\n}", IfForWhile),
    ] {
        assert!(Script::new(code, [2, 2]).clues_on(1).contains(&expected), "{code}");
    }
}

#[test]
fn usual_lines_have_none() {
    for code in [
        "if board[i][j] == board[i][j + 1] == board[i + 1][j] == board[i + 1][j + 1]:  # [j][i]",
        "board[i][j], board[i + 1][j] = board[i + 1][j], board[i][j]",
        "if (i < 0 || j < 0 || i >= m || j >= n) continue;",
        "for (const [ni, nj] of [[i - 1, j], [i + 1, j], [i, j - 1], [i, j + 1]]) {",
        "for y, x in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):",
        "for i in range(n):\n for j in range(m):\n  if board[j][i]:",
        "board[i[0]][i[1]] = mark",
        "nj = j + step[1]\nni = i + step[0]",
        "while again:\n again = 1",
        "for k in range(size - 1): look(k + 1)",
        "tile = row[j]",
        "look(at[0], at[1])\nboard[at[0]][at[1]] = mark\nfor j in range(len(board[0])):",
        "STEPS = [p, q, s]\nfor k in range(3): look(k)",
        "pair = row.slice(j, j + 2)",
        "if board[i - 1][j]: board[i][j] = mark",
        "if (",
        "grid[at / n][at % n] = '#'",
        "print(']][[', \"",
    ] {
        assert_eq!(oddities_in(code), [], "{code}");
    }
}

#[test]
fn a_margin_is_needed_where_a_function_looks_ahead() {
    let has_margin = |code: &str| Script::new(code, [2, 2]).clues_on(1).contains(&NeedlessMargin);
    assert!(!has_margin("for k in range(n - 1):\n look(k)\ndef look(p):\n return p"));
    assert!(has_margin("for k in range(n - 1):\n seen.add(k)"));
}

#[test]
fn a_picture_of_a_piece_is_held_against_the_others_on_however_many_lines() {
    for (start, open, close) in [("SHAPES = [", '[', ']'), ("int[][][] SHAPES = {", '{', '}')] {
        let masks =
            ["[[v, 0, 0],\n[v, v, v]],", "[[0, 0, v],\n[v, v, v]],", "[[0, v, v],\n[v, v, v]]"];
        let masks =
            masks.join("\n").replace('[', &open.to_string()).replace(']', &close.to_string());
        let script = Script::new(&format!("{start}\n{masks}\n{close}"), [2, 3]);
        let odd: Vec<_> =
            (1..=8).filter(|&line| script.clues_on(line).contains(&OddTable)).collect();
        assert_eq!(odd, [6, 7]);
    }
}

#[test]
fn a_box_is_odd_beside_a_right_one() {
    let script = Script::new("fits(r, c, 2, 3)\nfits(r, c, 2, 2)", [2, 3]);
    assert_eq!([1, 2].map(|line| script.clues_on(line).contains(&OddBox)), [false, true]);
}

#[test]
fn a_table_has_the_name_only_of_the_variable_that_it_is_given_to() {
    for (code, expected) in [
        ("steps = [0, 1, 1]", "steps"),
        ("steps = [\n[0, 1, 1],\n[1, 0, 1]]", "steps"),
        ("int[][] steps = new int[][] {\n{0, 1, 1},\n{1, 0, 1}};", "steps"),
        ("size = len(board)\nsolution([\n[0, 1, 1],", ""),
        ("size = other\nsolution([[0, 1, 1]])", ""),
        ("int[] tops = new int[n];\nsolution(new int[][] {\n{0, 1, 1},", ""),
    ] {
        assert_eq!(Script::new(code, [2, 3]).tables.last().unwrap().name, expected, "{code}");
    }
}
