// Fits a clip's steps into its length: each that is shown can be read, and the rest are passed over.

/** A step changes the board or a collection of cells, or looks at other cells, or does neither. */
export type Activity = "change" | "look" | "idle";

/** In milliseconds: the time to read a line and its values. */
export const READING_TIME = 800;

/** So many of them, spread evenly, and the last among them. */
const evenly = (places: number[], count: number) =>
  places.filter(
    (_, at) =>
      Math.floor(((at + 1) * count) / places.length) > Math.floor((at * count) / places.length),
  );

/** A delay for each step, which is 0 for one that is passed over. They add up to `length`. */
export function delaysOf(steps: Activity[], length: number): number[] {
  const room = Math.max(Math.floor(length / READING_TIME), 1);
  const placesOf = (kind: Activity) => steps.flatMap((step, at) => (step === kind ? at : []));
  const changes = evenly(placesOf("change"), room);
  const looks = evenly(placesOf("look"), room - changes.length);
  const busy = [...changes, ...looks];
  // Some idle steps, and not others, would make the lit line jump about for nothing.
  const hasIdle = steps.length <= room || busy.length === 0;
  const shown = new Set([...busy, ...(hasIdle ? evenly(placesOf("idle"), room) : [])]);
  return steps.map((_, at) => (shown.has(at) ? length / shown.size : 0));
}
