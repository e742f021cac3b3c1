// What a solution finds of Node: its `process`, and its modules.

const TEST_LIBRARIES = /^(jest|@jest\/.*|mocha|chai|vitest|ava|tape|test|expect)$/;

/** Thrown in place of what a solution may not do here. */
export class Forbidden extends Error {
  constructor(
    readonly kind: "input" | "exit" | "library" | "tests" | "unsafe",
    call: string,
  ) {
    super(call);
  }
}

export const forbid = (kind: Forbidden["kind"], call: string) => () => {
  throw new Forbidden(kind, call);
};

/** Node's own modules, or what the page has in their place. It throws for one that is not there. */
export type Modules = (id: string) => object;

function withoutInput(fs: { readFileSync?(...given: unknown[]): unknown }): object {
  const readFileSync = (file: unknown, options: unknown) =>
    file === 0 || file === "/dev/stdin" || !fs.readFileSync
      ? forbid("input", "fs.readFileSync")()
      : fs.readFileSync(file, options);
  return { ...fs, readFileSync };
}

export function requireFrom(modules: Modules, id: string): unknown {
  const name = id.replace(/^node:/, "");
  if (name === "readline") return { createInterface: forbid("input", "readline") };
  if (name === "fs") return withoutInput(modules(id));
  if (TEST_LIBRARIES.test(name)) throw new Forbidden("tests", `require("${id}")`);
  try {
    return modules(id);
  } catch {
    throw new Forbidden("library", `require("${id}")`);
  }
}

export function processWith(write: (text: unknown) => void): object {
  const nanoseconds = () => Math.round(performance.now() * 1e6);
  const hrtime = ([seconds = 0, rest = 0]: number[] = []) => {
    const passed = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(passed / 1e9), passed % 1e9];
  };
  const noInput = forbid("input", "process.stdin");
  return {
    env: {},
    argv: [],
    platform: "linux",
    stdout: { write },
    stderr: { write },
    stdin: { fd: 0, on: noInput, read: noInput, setEncoding() {} },
    exit: forbid("exit", "process.exit"),
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
    uptime: () => performance.now() / 1000,
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
    on() {},
  };
}
