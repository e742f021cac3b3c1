// The whole command, from its start to its end, with the compile.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { root } from "../setup/system.mjs";
import { percentile, rounded } from "./tools.mjs";

const RUNS = 3;

/** Each solution, and the slip that makes it wrong. @type {[name: string, from: string, to: string][]} */
const CASES = [
  ["friends4/Fields.java", "above > 0 &&", "above > 1 &&"],
  ["blockgame/Boxes.java", "int r = 0; r < row", "int r = 1; r < row"],
  ["friends4/globals.cpp", "r < m - 1", "r < m"],
  ["blockgame/boxes.cpp", "int y = 0;", "int y = 1;"],
];

/** @type {(file: string, code: string, expectedStatus: number) => number} */
function secondsToCheck(file, code, expectedStatus) {
  writeFileSync(file, code);
  const args = [join(root, "dist", "blockstep-cli.mjs"), "check", file, "--html", `${file}.html`];
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(process.execPath, args);
    if (status !== expectedStatus) throw new Error(`${file}: ${stdout}${stderr}`);
    return (performance.now() - start) / 1000;
  });
  return rounded(percentile(times, 0.5));
}

export async function measure() {
  const folder = mkdtempSync(join(tmpdir(), "blockstep-"));
  try {
    return CASES.map(([name, from, to]) => {
      const code = readFileSync(join(root, "tests", "solutions", name), "utf8");
      const file = join(folder, basename(name));
      return {
        solution: name,
        "right, s": secondsToCheck(file, code, 0),
        "wrong, s": secondsToCheck(file, code.replace(from, to), 1),
      };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
