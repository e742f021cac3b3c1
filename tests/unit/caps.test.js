// A loop that gives up after so many turns is wrong only on long falls, tall stacks and long lanes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "acorn";
import fc from "fast-check";
import { casesOf, generate, readPlain } from "#engine";
import { childrenOf, isLoop } from "../../checker/languages/javascript/recorder/syntax.ts";
import { argumentsFor } from "../../checker/protocol/signatures.ts";
import { EVERY_STYLE, RUNNERS } from "./recorded.js";
import { sampleSize } from "./sample-size.js";
import { BlockGame, Friends4 } from "./simulators.js";

const CAPS = sampleSize({
  quick: { friends4: [27], blockgame: [24, 47] },
  thorough: { friends4: [20, 27], blockgame: [24, 47] },
});

const loopsIn = (node) => [...(isLoop(node) ? [node] : []), ...childrenOf(node).flatMap(loopsIn)];

function cappedVersions(source, cap) {
  const code = source.replaceAll(/^export /gm, "");
  return loopsIn(parse(code, { ecmaVersion: "latest" })).map(({ start, end, body }) => {
    const loop = `${code.slice(start, body.start)}{ if (++turns > ${cap}) break; ${code.slice(body.start, end)} }`;
    return {
      head: code.slice(start, body.start),
      code: `${code.slice(0, start)}{ let turns = 0; ${loop} }${code.slice(end)}`,
    };
  });
}

/** Tall and large boards that are not the search's own. */
function otherBoards(puzzle) {
  const column = fc.array(fc.constantFrom("AAB", "AAC", "BAA", "CBB", "BCA", "ABC", "CCA"), {
    minLength: 30,
    maxLength: 30,
  });
  const tall =
    puzzle === "friends4"
      ? fc.sample(column, { seed: 7, numRuns: 300 }).map((rows) => rows.join("/"))
      : [];
  const [side, count] = puzzle === "friends4" ? [30, 3] : [50, 120];
  const large = [1, 2, 3, 4, 5, 6].map((seed) =>
    generate(puzzle, side, side, count, seed % 2 === 0, seed),
  );
  const Game = puzzle === "friends4" ? Friends4 : BlockGame;
  return [...tall, ...large].map((text) => ({
    board: readPlain(text, puzzle).board,
    answer: new Game(text).answer(),
  }));
}

async function isWrongOnAny(code, puzzle, cases) {
  for (const { board, answer } of cases) {
    const { number } = await RUNNERS.js({
      code,
      args: argumentsFor(puzzle, board),
      turns: 2e7,
      isQuiet: true,
    });
    if (number !== answer) return true;
  }
  return false;
}

for (const [puzzle, caps] of Object.entries(CAPS)) {
  test(`${puzzle}: a capped loop that is wrong on any other board is wrong on one of the search's`, async (context) => {
    const longest = Math.max(...caps);
    // Long boards alone, as a smaller one that catches it would only make this easier.
    const own = casesOf(puzzle, 1).filter(
      ({ board }) => Math.max(board.length, board[0].length) > longest,
    );
    const others = otherBoards(puzzle);
    const missed = [];
    let caught = 0;
    for (const { name, code: right } of EVERY_STYLE.filter(
      (style) => style.puzzle === puzzle && style.language === "js",
    )) {
      for (const cap of caps) {
        for (const { head, code } of cappedVersions(right, cap)) {
          if (await isWrongOnAny(code, puzzle, own)) caught++;
          else if (await isWrongOnAny(code, puzzle, others))
            missed.push(`${name}: ${head}at ${cap}`);
        }
      }
    }
    context.diagnostic(`${caught} capped loops are caught`);
    assert.deepEqual([missed, caught > 20], [[], true]);
  });
}
