// `blockstep/player` and dist/blockstep.js: registers <blockstep-player>.
import type { BlockstepPlayer } from "../player/contract.js";
import { definePlayer } from "../player/element.js";

export type { BlockstepPlayer };

declare global {
  interface HTMLElementTagNameMap {
    "blockstep-player": BlockstepPlayer;
  }
}

definePlayer();
