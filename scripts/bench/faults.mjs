// How often the line that is named is a faulty one, in `tests/faults` or in the folder that FAULTS names.
import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../setup/system.mjs";

const FOLDER = process.env.FAULTS ?? join(root, "tests", "faults");
const MARK = /(#|\/\/) fault\s*$/;

/** The first cause's line, or else the first repair's. @type {(file: string, ...flags: string[]) => Promise<number[]>} */
function firstLines(file, ...flags) {
  const args = [join(root, "dist", "blockstep-cli.mjs"), "check", file, "--json", ...flags];
  return new Promise((resolve) =>
    execFile(process.execPath, args, (_, stdout) => {
      const { divergence, repairs } = JSON.parse(stdout).counterexample ?? {};
      const [cause] = divergence?.causes ?? [];
      resolve(cause ? [cause.line] : (repairs?.[0]?.lines ?? []));
    }),
  );
}

export async function measure() {
  const rows = [
    { when: "at once", flags: [], programs: 0, named: 0, faulty: 0 },
    { when: "after the search", flags: ["--repair"], programs: 0, named: 0, faulty: 0 },
  ];
  const names = readdirSync(FOLDER, { recursive: true, encoding: "utf8" });
  for (const file of names
    .filter((name) => /\.\w+$/.test(name))
    .map((name) => join(FOLDER, name))) {
    const lines = readFileSync(file, "utf8").split("\n");
    // A draft has no faulty line.
    if (!lines.some((line) => MARK.test(line))) continue;
    const count = async (/** @type {(typeof rows)[number]} */ row) => {
      const named = await firstLines(file, ...row.flags);
      row.programs++;
      row.named += Number(named.length > 0);
      row.faulty += Number(named.some((line) => MARK.test(lines[line - 1] ?? "")));
    };
    await Promise.all(rows.map(count));
  }
  return rows.map(({ flags: _, ...row }) => row);
}
