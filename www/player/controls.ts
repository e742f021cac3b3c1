// Buttons and keys. Keys are heard only while the focus is inside the player.
import type { Player } from "./player.js";
import type { Playhead } from "./playhead.js";

type Change = (playhead: Playhead) => void;

const toggle: Change = (playhead) => (playhead.playing ? playhead.pause() : playhead.play());
const next: Change = (playhead) => playhead.next();
const previous: Change = (playhead) => playhead.previous();
const jumpTo =
  (round: number): Change =>
  (playhead) => {
    playhead.pause();
    playhead.seek(round);
  };

const KEYS: Record<string, Change> = {
  ArrowRight: next,
  ArrowLeft: previous,
  Home: jumpTo(0),
  End: jumpTo(Number.POSITIVE_INFINITY),
};

export function wireControls(player: Player): void {
  const { view } = player;
  for (const [name, change] of Object.entries({ play: toggle, next, previous })) {
    view.part(`.${name}`).addEventListener("click", () => player.command(change));
  }
  view.scrubber.addEventListener("input", () =>
    player.command(jumpTo(view.scrubber.valueAsNumber)),
  );
  view.speed.addEventListener("change", () => {
    player.playhead.speed = Number(view.speed.value);
    player.render();
  });
  view.part(".controls").addEventListener("keydown", (event) => {
    const change = KEYS[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!change || modified || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    event.stopPropagation();
    player.command(change);
  });
}
