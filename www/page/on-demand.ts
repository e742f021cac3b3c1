// What loads only when it is wanted. Each is a classic script, because `file://` refuses
// `import()`, and is handed the page's engine instead of carrying its own.
import type * as Engine from "#engine";
import type { Settings } from "../common/settings.js";
import type { Player } from "../player/player.js";
import type { Workspace } from "./workspace.js";

/** The marks that a tool has put on the board as it is after `round` rounds. */
export interface Highlight {
  round: number;
  marks: Engine.Mark[];
}

export interface Host {
  engine: Pick<typeof Engine, "Stage" | "Inspector" | "generate" | "shapes" | "sources">;
  player: Player;
  workspace: Workspace;
  settings: Settings;
  highlight?: Highlight;
}

export type ToolName = "explain" | "edit" | "code";

interface Scripts {
  /** Fills the panel, and works until the signal aborts. */
  tools(host: Host, name: ToolName, panel: HTMLElement, signal: AbortSignal): void;
  share(host: Host): void;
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
