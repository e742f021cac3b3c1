// What the main page hands to the tools that it loads on demand.

import type * as Engine from "#engine";
import type { Settings } from "../common/settings.js";
import type { Figure } from "../figures/figure.js";
import type { Highlight } from "../figures/game-film.js";
import type { Player } from "../player/player.js";
import type { Workspace } from "./workspace.js";

export type Tab = "board" | "explain" | "predict" | "edit";

export interface PageContext {
  engine: Pick<
    typeof Engine,
    "Stage" | "Inspector" | "generate" | "shapes" | "sources" | "tileColors"
  >;
  player: Player;
  workspace: Workspace;
  settings: Settings;
  tab: Tab;
  highlight?: Highlight;
  /** Opens the Share dialog. */
  share(format?: "shapes"): void;
}

declare module "../common/on-demand.js" {
  interface Scripts {
    /** These two fill the panel, and work until the signal aborts. */
    tools(
      page: PageContext,
      name: "explain" | "edit" | "code",
      panel: HTMLElement,
      signal: AbortSignal,
    ): void;
    learn(page: PageContext, panel: HTMLElement, signal: AbortSignal): void;
    share: {
      open(page: PageContext, format?: "shapes" | "gif"): void;
      scene(page: PageContext): Promise<Figure>;
    };
  }
}
