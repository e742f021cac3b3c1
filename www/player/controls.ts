// Buttons and keys. Keys are heard only while the focus is on one of the player's buttons.
import type { Playhead } from "./playhead.js";
import type { View } from "./view.js";

interface Controlled {
  readonly view: View;
  readonly playhead: Playhead;
  command(change: (playhead: Playhead) => void): void;
  jumpTo(round: number): void;
  render(): void;
}

export function wireControls(player: Controlled): void {
  const { view } = player;
  const play = () =>
    player.command((playhead) => (playhead.playing ? playhead.pause() : playhead.play()));
  const next = () => player.command((playhead) => playhead.next());
  const previous = () => player.command((playhead) => playhead.previous());
  const keys: Record<string, () => void> = {
    ArrowRight: next,
    ArrowLeft: previous,
    Home: () => player.jumpTo(0),
    End: () => player.jumpTo(Number.POSITIVE_INFINITY),
  };

  for (const [name, onclick] of Object.entries({ play, next, previous }))
    view.part(`.${name}`).onclick = onclick;
  view.scrubber.oninput = () => player.jumpTo(view.scrubber.valueAsNumber);
  view.speed.onchange = () => {
    player.playhead.speed = Number(view.speed.value);
    player.render();
  };
  // Left to the browser, a press on the board would scroll to the button that takes the focus.
  view.frame.onmousedown = (event) => {
    if ((event.target as Element).closest("button,select,input,[tabindex],.failed")) return;
    event.preventDefault();
    view.part(".play").focus({ preventScroll: true });
  };
  view.part(".controls").onkeydown = (event) => {
    const act = keys[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!act || modified || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  };
}
