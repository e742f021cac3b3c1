// What a player must notice about the page around it.
import type { Player } from "./player.js";

/** Watches until the function that it returns is called. */
export function watchSurroundings(player: Player): () => void {
  const size = new ResizeObserver(() => player.refit());
  const sight = new IntersectionObserver((entries) =>
    player.setInView(entries.at(-1)?.isIntersecting ?? false),
  );
  // Once it is far from view, the canvas gives back its fine pixels.
  const reach = new IntersectionObserver(() => player.refit(), { rootMargin: "110% 0px" });
  reach.observe(player.element);
  size.observe(player.view.canvas);
  sight.observe(player.element);

  // Zooming, or a move to another screen, changes the pixel ratio but not always the size.
  let ratio: MediaQueryList;
  const watchRatio = () => {
    ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.onchange = () => {
      ratio.onchange = null;
      watchRatio();
      player.refit();
    };
  };
  watchRatio();

  return () => {
    for (const observer of [size, sight, reach]) observer.disconnect();
    ratio.onchange = null;
  };
}
