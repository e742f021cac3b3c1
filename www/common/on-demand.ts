// What loads only when it is wanted. Each is a classic script, because `file://` refuses
// `import()`, and is handed the page's engine instead of carrying its own.
import type { Figure } from "../figures/work.js";
import type { Host } from "../page/host.js";

interface Scripts {
  /** These two fill the panel, and work until the signal aborts. */
  tools(
    host: Host,
    name: "explain" | "edit" | "code",
    panel: HTMLElement,
    signal: AbortSignal,
  ): void;
  learn(host: Host, panel: HTMLElement, signal: AbortSignal): void;
  share: { open(host: Host, format?: "shapes"): void; scene(host: Host): Promise<Figure> };
  /** For `check.html`: what goes inside a saved replay. */
  saved: { script: string; styles: string };
}

declare global {
  var blockstepScripts: Partial<Scripts> | undefined;
}

export function provide<Name extends keyof Scripts>(name: Name, script: Scripts[Name]): void {
  globalThis.blockstepScripts = { ...globalThis.blockstepScripts, [name]: script };
}

/** In the one-file page, the scripts have already run. */
export async function load<Name extends keyof Scripts>(name: Name): Promise<Scripts[Name]> {
  if (!globalThis.blockstepScripts?.[name]) {
    await new Promise((onload, onerror) => {
      document.head.append(
        Object.assign(document.createElement("script"), {
          src: `assets/${name}.js`,
          onload,
          onerror,
        }),
      );
    });
  }
  return (globalThis.blockstepScripts as Scripts)[name];
}
