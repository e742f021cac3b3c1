// The edits of the repair search audit the boards. A changed solution that passes them is either
// right, or shows a hole.
import { readdirSync, readFileSync } from "node:fs";
import { casesOf, readPlain } from "#engine";
import { LANGUAGES } from "../../checker/languages/index.ts";
import { Folder } from "../../checker/processes/folder.ts";
import { argumentsFor, cellsOn } from "../../checker/protocol/signatures.ts";
import { Candidates } from "../../checker/repair/candidates.ts";
import { counted } from "../../checker/repair/counted.ts";
import { hunksBetween } from "../../checker/repair/diff.ts";
import { Sieve, spread } from "../../checker/repair/sieve.ts";
import { Program } from "../../checker/repair/syntax/program.ts";
import { loadEngine } from "../../src/js/engine.ts";

const IDS = { js: "javascript", py: "python", java: "java", cpp: "cpp" };
/** JavaScript runs in this process, and all of its survivors are audited. Any other takes minutes for one. */
const SURVIVORS_EACH = Number(process.env.SURVIVORS ?? 0);
const NAMES = new RegExp(process.env.ONLY ?? (SURVIVORS_EACH ? "\\.\\w+$" : "\\.js$"));
const SMALL_PROBES = 60;
const LIMITS = { turns: 3e7, seconds: 20 };

const probeOf = (puzzle, board, answer) => ({
  args: argumentsFor(puzzle, board),
  answer,
  cells: cellsOn(board),
});

/** Compiled once, so that the engine can optimise it, and still loaded afresh for each board. */
function inThisProcess(code) {
  const script = code.replaceAll(/^export (default )?/gm, "");
  const load = Function("__guard__", "module", "console", `${script}\nreturn solution`);
  const copied = (value) => (Array.isArray(value) ? value.map(copied) : value);
  return async (args, { turns }) => {
    let left = turns;
    const turn = () => {
      if (--left < 0) throw new Error("Too many turns.");
    };
    try {
      return { number: load({ turn }, {}, { log() {} })(...copied(args)) };
    } catch {
      return {};
    }
  };
}

async function firstWrong(mutant, probes) {
  for (const probe of probes)
    if ((await mutant(probe.args, LIMITS)).number !== probe.answer) return probe;
}

async function auditOf({ path, code }, own, others) {
  const id = IDS[path.split(".").at(-1)];
  const { DIALECT } = await import(`../../checker/languages/${id}/dialect.ts`);
  const { parser, openMutants } = await import(`../../checker/languages/${id}/mutants.ts`);
  const folder = new Folder();
  const { timeLimit, repairPace } = LANGUAGES[id];
  const build = await openMutants({ code, folder, timeLimit, sampleArguments: own[0].args });
  const candidates = new Candidates(new Program(code, parser, DIALECT), []);
  const all = (await candidates.after()).filter((each) => candidates.isNew(each));
  const sieve = new Sieve(
    spread(
      own.filter(({ cells }) => cells <= 100),
      SMALL_PROBES,
    ),
  );
  await sieve.calibrate((await build([counted(code, parser, DIALECT)]))[0]);

  const sifted = [];
  for (let start = 0; start < all.length; start += repairPace.batch) {
    const batch = all.slice(start, start + repairPace.batch);
    const codes = batch.map((each) => counted(each.code, parser, DIALECT));
    for (const [index, built] of (await build(codes)).entries())
      if (built && (await sieve.sift(built)).isThrough)
        sifted.push({ code: batch[index].code, built, counted: codes[index] });
  }
  const row = { solution: path, mutants: all.length, survivors: 0, wrong: 0 };
  for (const each of id === "javascript" ? sifted : spread(sifted, SURVIVORS_EACH)) {
    const mutant = id === "javascript" ? inThisProcess(each.counted) : each.built;
    if (await firstWrong(mutant, own)) continue;
    row.survivors++;
    const hole = await firstWrong(mutant, others);
    if (!hole) continue;
    row.wrong++;
    const change = JSON.stringify(hunksBetween(code, each.code));
    console.log(`hole\t${path}\t${change}\t${JSON.stringify(hole.args)}`);
  }
  folder.remove();
  return row;
}

/** `rows` are the other boards, each as its puzzle, its text and its answer. */
export async function audit(rows) {
  await loadEngine();
  const audits = [];
  for (const puzzle of ["friends4", "blockgame"]) {
    const own = casesOf(puzzle, 1).map(({ board, answer }) => probeOf(puzzle, board, answer));
    const others = rows
      .filter(([name]) => name.toLowerCase() === puzzle)
      .map(([, text, answer]) => probeOf(puzzle, readPlain(text, puzzle).board, Number(answer)));
    for (const path of readdirSync(`tests/solutions/${puzzle}`).filter((name) =>
      NAMES.test(name),
    )) {
      const code = readFileSync(`tests/solutions/${puzzle}/${path}`, "utf8");
      audits.push({ ...(await auditOf({ path, code }, own, others)), boards: others.length });
    }
  }
  return audits;
}
