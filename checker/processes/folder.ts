// A temporary folder and the processes that run in it. Neither outlives the command.
import {
  type ChildProcess,
  type ChildProcessWithoutNullStreams,
  spawn,
  spawnSync,
} from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmdirSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const IS_WINDOWS = process.platform === "win32";
const inUse = new Set<Folder>();
const living = new Set<ChildProcess>();

/** In milliseconds. */
const PATIENCE = { forTaskkill: 5000, beforeRetry: 100 };
const MOST_RETRIES = 10;

/** Ends the process, and all that it has started. One that will not end is not waited for. */
export function kill(child: ChildProcess): void {
  if (!living.delete(child) || child.pid === undefined) return;
  try {
    if (!IS_WINDOWS) return void process.kill(-child.pid, "SIGKILL");
    spawnSync("taskkill", ["/pid", `${child.pid}`, "/t", "/f"], { timeout: PATIENCE.forTaskkill });
    child.kill();
    for (const stream of child.stdio) stream?.destroy();
    child.unref();
  } catch {
    // It has ended already.
  }
}

/** Not `rmSync`, in which Node 23.0 to 24.13 aborts on a path that is not ASCII, as a Korean user's is. */
function removeTree(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) removeTree(path);
    else unlinkSync(path);
  }
  rmdirSync(folder);
}

export function removeAllFolders(): void {
  for (const folder of inUse) folder.remove();
}

export class Folder {
  #root = realpathSync(mkdtempSync(join(tmpdir(), "blockstep-")));
  #children = new Set<ChildProcess>();

  constructor() {
    inUse.add(this);
  }

  /** Once the folder is removed, this throws, and so ends any work that was left under way. */
  path(name = ""): string {
    if (!inUse.has(this)) throw new Error("The temporary folder has been removed.");
    return join(this.#root, name);
  }

  /** Returns the name. */
  write(name: string, content: string | Uint8Array): string {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
    return name;
  }

  /** With no shell. Its own temporary files go here too. */
  start(
    program: string,
    args: string[],
    { env = {}, cwd = this.path() }: { env?: object; cwd?: string },
  ): ChildProcessWithoutNullStreams {
    const temporary = { TMPDIR: this.#root, TMP: this.#root, TEMP: this.#root };
    // Detached, it leads a process group, which one signal ends.
    const child = spawn(program, args, {
      cwd,
      env: { ...process.env, ...temporary, ...env },
      detached: !IS_WINDOWS,
      windowsHide: true,
    });
    living.add(child);
    this.#children.add(child);
    child.stdout.setEncoding("utf8");
    child.stderr.setEncoding("utf8");
    // It may end without reading what it is sent.
    child.stdin.on("error", () => {});
    child.on("exit", () => {
      if (IS_WINDOWS) living.delete(child);
      kill(child);
      this.#children.delete(child);
    });
    return child;
  }

  /** Windows lets go of a folder a moment after its processes end. One that stays in use is left behind. */
  remove(): void {
    this.#children.forEach(kill);
    inUse.delete(this);
    for (let retries = 0; retries < MOST_RETRIES && existsSync(this.#root); retries++) {
      try {
        removeTree(this.#root);
      } catch {
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PATIENCE.beforeRetry);
      }
    }
  }
}
