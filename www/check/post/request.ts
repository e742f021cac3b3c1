// What the page hands to the dialog for a whole post.
import type { Block, Stage } from "#engine";
import type { LanguageId } from "../../../checker/languages/index.js";
import type { Subject } from "../../../checker/record.js";
import type { Lang } from "../../../src/js/i18n/lang.js";
import type { ExportTask, Figure } from "../../figures/figure.js";
import type { ExportOptions, Theme } from "../../figures/paper.js";

export type MakeClip = (options: ExportOptions, task: ExportTask) => Promise<Figure>;

/** A main loop or function. */
export interface Part {
  lines: Block;
  makeClip: MakeClip;
}

export interface PostRequest {
  subject: Subject;
  code: string;
  language: LanguageId;
  parts: Part[];
  /** Those to choose from. One may be there twice. */
  boards: Subject[];
  /** Runs the code on another board, and opens the dialog again. */
  onBoard(board: Subject): void;
  Stage: typeof Stage;
  lang: Lang;
  theme: Theme;
}

declare module "../../common/on-demand.js" {
  interface Scripts {
    post(request: PostRequest): void;
  }
}
