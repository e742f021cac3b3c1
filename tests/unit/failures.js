// Finds a small board on which a changed solution fails, without the whole search.
import assert from "node:assert/strict";
import { argumentsFor } from "../../checker/protocol/signatures.ts";
import { boardsOf, RUNNERS } from "./recorded.js";
import { gameOf } from "./simulators.js";

const MOST_TURNS = 20_000;
const GUARD = { steps: 30_000, seconds: 10, isDetailed: true };
const BOARDS = { friends4: boardsOf("friends4", 12), blockgame: boardsOf("blockgame", 12) };

/** Where the stack runs out depends on how much each call takes. */
export const isTooDeep = ({ text }) => /recursion|call stack/i.test(text);

/** The first board that it gets wrong, and what came of it. Only that one is recorded. */
export async function firstFailureOf(language, code, puzzle) {
  for (const subject of BOARDS[puzzle]) {
    const runWith = (options) =>
      RUNNERS[language]({ code, args: argumentsFor(puzzle, subject.board), ...options });
    const outcome = await runWith({ turns: MOST_TURNS });
    if (outcome.number === gameOf(subject).answer()) continue;
    const recorded = await runWith({ record: GUARD });
    if (!recorded.recording) return undefined;
    if (recorded.recording.isCut) return { subject, outcome: { kind: "timeout", text: "" } };
    const result = ({ kind, number, line }) => ({ kind, number, line });
    if (!isTooDeep(outcome))
      assert.deepEqual(
        result(recorded),
        result(outcome),
        `recording changed the result of\n${code}`,
      );
    return { subject, outcome };
  }
}
