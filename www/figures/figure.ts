// The making of a figure, which takes time and may be given up.

export interface ExportTask {
  signal: AbortSignal;
  onProgress(share: number): void;
}

export interface Figure {
  file: Blob;
  name: string;
  /** What the person should know about it, such as what was left out. */
  note?: string;
  /** What to preview, where the file holds several pictures. */
  pictures?: Blob[];
}

/** A refusal whose message is for the person. */
export class Refusal extends Error {}

/** So that two figures of a post never get one name. */
export const fileName = (extension: string, ...parts: (string | number | false | undefined)[]) =>
  `${["blockstep", ...parts.filter((part) => part || part === 0)].join("-")}.${extension}`;
