// Running the `blockstep` command on mutants of the solutions in tests/solutions.
import { spawn } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { output } from "../../scripts/setup/system.mjs";
import { test as base, expect, root } from "./fixtures.js";

export const COMMAND = join(root, "dist", "blockstep-cli.mjs");

/** A solution's code, with one part replaced. */
export function solution(name, from = "", to = "") {
  const code = readFileSync(join(root, "tests", "solutions", name), "utf8");
  expect(code).toContain(from);
  return code.replace(from, () => to);
}

export function needs(...programs) {
  for (const program of programs)
    base.skip(
      !process.env.CI && output(program, "--version") === undefined,
      `${program} is not installed`,
    );
}

export const needsUnix = () =>
  base.skip(
    process.platform === "win32",
    "a test has no way to lend a terminal, or to press Ctrl-C",
  );

export const test = base.extend({
  /** In a folder of the person's own. Every test fails if a temporary file is left. */
  blockstep: async ({ folder }, use) => {
    const [cwd, temporary] = ["내 풀이", "임시 폴더"].map((name) => join(folder, name));
    for (const path of [cwd, temporary]) mkdirSync(path);
    const start = (args, env, launcher = []) => {
      const [program, ...rest] = [...launcher, process.execPath, COMMAND, ...args];
      const child = spawn(program, rest, {
        cwd,
        env: { ...process.env, LC_ALL: "C", FORCE_COLOR: undefined, TMPDIR: temporary, ...env },
      });
      const said = { stdout: "", stderr: "" };
      for (const stream of Object.keys(said))
        child[stream].setEncoding("utf8").on("data", (text) => {
          said[stream] += text;
        });
      return {
        child,
        ended: new Promise((resolve) =>
          child.on("close", (status) => resolve({ status, ...said })),
        ),
      };
    };
    const run = (args, env) => start(args, env).ended;
    await use({
      cwd,
      temporary,
      start,
      run,
      files: () => readdirSync(cwd).sort(),
      write(name, code) {
        mkdirSync(dirname(join(cwd, name)), { recursive: true });
        writeFileSync(join(cwd, name), code);
        return name;
      },
      async json(...args) {
        const { status, stdout } = await run(["--json", ...args]);
        return { status, ...JSON.parse(stdout) };
      },
      /** Python lends it a terminal. */
      atTerminal: (args, env) =>
        start(args, { TERM: "xterm", ...env }, [
          "python3",
          "-c",
          "import pty, sys; pty.spawn(sys.argv[1:])",
        ]).ended,
    });
    expect(readdirSync(temporary)).toEqual([]);
  },
});
