// Starts Pyodide from files that the page hands in, since the worker has no network.

import type { loadPyodide, PyodideInterface } from "pyodide";
import { MOST_MEMORY, type Print, type Runner, type StartInPage } from "../../protocol/job.js";
import sources from "./blockstep_runner?folder";
import { requestOf } from "./request.js";

const PAGE_BYTES = 2 ** 16;

/** TypeScript declares it only with the DOM. */
declare const WebAssembly: {
  Memory: { prototype: { buffer: ArrayBuffer; grow(pages: number): number } };
};

const nameIn = (url: unknown) => `${url}`.split("/").at(-1) ?? "";

/** Python raises a MemoryError when its memory cannot grow. */
function capMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };
}

export const start: StartInPage = async (files, print) => {
  const text = (name: string) => new TextDecoder().decode(files[name]);
  const load = (name: string) => import(`data:text/javascript,${encodeURIComponent(text(name))}`);
  const realFetch = fetch;
  globalThis.fetch = async (url) =>
    new Response(files[nameIn(url)], { headers: { "content-type": "application/wasm" } });

  const loader = await load("pyodide.mjs");
  const runtime = await load("pyodide.asm.mjs");
  const pyodide = await (loader.loadPyodide as typeof loadPyodide)({
    // Never contacted: only the file names at the end of it are looked at.
    indexURL: "https://pyodide.invalid/",
    lockFileContents: text("pyodide-lock.json"),
    createPyodideModule: runtime.default,
  });
  globalThis.fetch = realFetch;
  capMemory();
  return runnerIn(pyodide, print);
};

export function runnerIn(pyodide: PyodideInterface, print: Print): Runner {
  for (const [name, source] of Object.entries(sources)) {
    pyodide.FS.mkdirTree(`${pyodide.FS.cwd()}/${name.replace(/\/[^/]*$/, "")}`);
    pyodide.FS.writeFile(name, source);
  }
  const run = pyodide.runPython("from blockstep_runner.runner import run\nrun");
  return (job) => {
    let events: Int32Array = new Int32Array();
    const keep = (bytes: { toJs(): Uint8Array }) => {
      events = new Int32Array(bytes.toJs().buffer);
    };
    const result = JSON.parse(run(requestOf(job), print, keep));
    return { ...result, recording: result.recording && { ...result.recording, events } };
  };
}
