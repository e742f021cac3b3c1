// How far a recorder goes. The engine's `replay/recording.rs` defines what it reports.

export interface Plan {
  steps: number;
  /** For steps that are slow by themselves. */
  seconds: number;
  /** Whether to record the values within a statement, and each element of a comprehension. */
  isDetailed: boolean;
  /** In place of any event, it finds the statement that takes the most time. */
  isTimed?: boolean;
}

/** Past these, a container is no longer followed, a text is shortened, and a recording is cut. */
export const MOST = {
  items: 5000,
  cells: 12_000,
  events: 24_000_000,
  tokenLength: 80,
  stringLength: 560,
};
