// What the page and the script of repairs know of each other.
import type { LanguageId } from "../../../checker/languages/index.js";
import type { Repair, RepairSearch } from "../../../checker/protocol/repair.js";
import type { RepairRequest } from "../../../checker/repair/search.js";
import type { Lang } from "../../../src/js/i18n/lang.js";

/** What the editor draws over the code, and takes away at the first edit. Lines count from 1. */
export interface Proposal {
  struck?: number[];
  inserted?: { after: number; element: HTMLElement }[];
}

export interface PanelParts {
  element: HTMLElement;
  /** As it was checked. */
  code: string;
  propose(proposal: Proposal): void;
  onStop(): void;
  onApply(repair: Repair): void;
}

export interface Panel {
  show(lang: Lang): void;
  /** With no share, the search is over. */
  follow(search: RepairSearch, share?: number): void;
  /** The search was stopped before its end. */
  stop(): void;
}

declare module "../../common/on-demand.js" {
  interface Scripts {
    repair: {
      panel(parts: PanelParts): Panel;
      find(language: LanguageId, request: Omit<RepairRequest, "dialect">): Promise<RepairSearch>;
    };
  }
}
