// The wrong programs of `tests/faults`, in which each faulty line is marked. `npm run bench faults`
// also searches for their repairs, and takes in the Java ones.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { findingsOf } from "../../checker/verdict.ts";
import { isBorneOut } from "./claims.js";
import { RUNNERS, verdictOn } from "./recorded.js";

const FAULTS = ["friends4", "blockgame"]
  .flatMap((puzzle) =>
    readdirSync(`tests/faults/${puzzle}`).map((name) => ({
      name: `${puzzle}/${name}`,
      puzzle,
      language: name.split(".")[1],
      code: readFileSync(`tests/faults/${puzzle}/${name}`, "utf8"),
    })),
  )
  .filter(({ language }) => language in RUNNERS);

/** Any other program must get no hint. */
const HINTS = {
  "blockgame/black-is-id-200.js": "id_as_mark",
  "blockgame/cells-fall-after-removal.py": "pieces_fall",
  "blockgame/global-count-kept.py": "stale_state",
  "blockgame/gravity-after-each-round.js": "pieces_fall",
  "blockgame/ids-assumed-consecutive.js": "ids_with_gaps",
  "blockgame/last-piece-decides.js": "no_retry",
  "blockgame/one-pass-in-id-order.js": "no_retry",
  "blockgame/one-sweep-with-table.py": "no_retry",
  "blockgame/t-shape-left-out.py": "missing_shape",
  "blockgame/unfinished-empty-helpers.py": "unfinished",
  "blockgame/window-stops-before-edge.js": "edge",
  "friends4/clears-during-scan.py": "erases_while_scanning",
  "friends4/falls-one-row.py": "partial_fall",
  "friends4/four-per-square.py": "counts_twice",
  "friends4/global-left-by-test-call.py": "stale_state",
  "friends4/letter-o-mark.js": "letter_as_mark",
  "friends4/one-round-only.js": "one_round",
  "friends4/print-for-return.py": "no_return",
  "friends4/result-of-fall-dropped.py": "one_round",
  "friends4/short-scan-with-debug-print.py": "short_scan",
  "friends4/unfinished-scan-only.py": "unfinished",
  "friends4/unfinished-starter.js": "unfinished",
  "friends4/x-pads-the-strings.py": "letter_as_mark",
};

test("a mistake is named only if it is the one made, and a line that is named is mostly faulty", async (context) => {
  const hints = {};
  const untrue = [];
  const lines = { faulty: 0, innocent: 0, checked: 0 };
  for (const { name, puzzle, language, code } of FAULTS) {
    const played = await verdictOn(language, code, puzzle);
    const { replay, subject, causes } = played;
    for (const hint of findingsOf(played, "en").hints) hints[name] = hint.code;
    if (name.includes("unfinished")) assert.deepEqual(causes, []);
    for (const cause of causes) {
      lines[/ fault$/.test(code.split("\n")[cause.line - 1]) ? "faulty" : "innocent"]++;
      const canRerun = played.outcome.kind === "value";
      const isTrue = canRerun
        ? await isBorneOut(cause, { replay, code, language, subject }, () => RUNNERS[language])
        : undefined;
      lines.checked += Number(isTrue !== undefined);
      if (isTrue === false) untrue.push(`${name}: ${JSON.stringify(cause)}`);
    }
    replay.free();
  }
  context.diagnostic(`${FAULTS.length} programs: ${JSON.stringify(lines)}`);
  assert.deepEqual([hints, untrue], [HINTS, []]);
  assert.ok(
    lines.faulty >= FAULTS.length / 4 && lines.faulty >= 3 * lines.innocent && lines.checked >= 3,
  );
});
