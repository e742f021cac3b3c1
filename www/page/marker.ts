import type { Mark, Stage } from "#engine";
import type { Player } from "../player/player.js";

/**
 * Returns a function that sets the marks on the player's board, and perhaps cells to draw in place of
 * the game. They last until the signal aborts.
 */
export function marker(
  player: Player,
  signal: AbortSignal,
): (marks: Mark[], cells?: number[]) => void {
  let wanted: Mark[] = [];
  let marked: Stage | undefined;

  function mark(marks: Mark[], cells?: number[]): void {
    wanted = marks;
    marked = player.stage;
    marked?.show({ marks, cells });
    if (marked) player.screen.repaint(marked);
  }

  // Each board gets a new stage.
  const follow = () => marked === player.stage || mark(wanted);
  player.watchers.add(follow);
  signal.addEventListener("abort", () => {
    player.watchers.delete(follow);
    mark([]);
  });
  return mark;
}
