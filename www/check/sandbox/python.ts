// Starts Pyodide from files that the page hands in, since the worker has no network.
import type { loadPyodide } from "pyodide";
import { OUTPUT, type Print, type PythonFiles, type Runner } from "./protocol.js";
import runnerSource from "./runner.py?text";

const nameIn = (url: unknown) => `${url}`.split("/").at(-1) ?? "";

export async function pythonRunner(files: PythonFiles, print: Print): Promise<Runner> {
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

  const run = pyodide.runPython(`${runnerSource}\nrun`);
  return (code, args) => JSON.parse(run(code, JSON.stringify(args ?? null), print, OUTPUT.kept));
}
