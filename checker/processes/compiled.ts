// Our own Java and C++ are the same for every solution, so they are compiled once in a run of the
// command, or once for all runs if BLOCKSTEP_CACHE names a folder to keep them in.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Folder } from "./folder.js";
import { runTool, type ToolResult } from "./tools.js";

/** With the files that it made, in base64. */
type Compiled = ToolResult & { files: Record<string, string> };

const inMemory = new Map<string, Compiled>();
const cache = process.env.BLOCKSTEP_CACHE && join(process.env.BLOCKSTEP_CACHE, "compiled");

function recall(key: string): Compiled | undefined {
  const isOnDisk = cache && existsSync(join(cache, key));
  return isOnDisk ? JSON.parse(readFileSync(join(cache, key), "utf8")) : inMemory.get(key);
}

function keep(key: string, compiled: Compiled): void {
  inMemory.set(key, compiled);
  if (!cache) return;
  // Another run must never read half of it.
  const draft = join(cache, `${key}.${process.pid}`);
  mkdirSync(cache, { recursive: true });
  writeFileSync(draft, JSON.stringify(compiled));
  renameSync(draft, join(cache, key));
}

interface Compilation {
  compiler: string;
  args: string[];
  env?: object;
  /** By name. */
  sources: Record<string, string>;
  /** Lists the files that it has made. */
  made(): string[];
}

export async function compileOnce(folder: Folder, compilation: Compilation): Promise<ToolResult> {
  const { compiler, args, env, sources, made } = compilation;
  const identity = JSON.stringify([compiler, statSync(compiler).mtimeMs, args, sources]);
  const key = createHash("sha256").update(identity).digest("hex");
  const known = recall(key);
  for (const [name, bytes] of Object.entries(known?.files ?? {}))
    folder.write(name, Buffer.from(bytes, "base64"));
  if (known) return known;

  for (const [name, source] of Object.entries(sources)) folder.write(name, source);
  const result = await runTool(compiler, args, folder, env);
  if (!result.isDone) return result;
  const files = made().map((name) => [name, readFileSync(folder.path(name), "base64")]);
  keep(key, { ...result, files: Object.fromEntries(files) });
  return result;
}
