// <blockstep-player>: the public face, and nothing else.
import { loadEngine } from "../../src/js/engine.js";
import { ATTRIBUTES } from "../../src/js/link.js";
import type { BlockstepPlayer } from "./contract.js";
import { Player } from "./player.js";
import { watchSurroundings } from "./surroundings.js";

const TAG = "blockstep-player";
const FASTEST = 100;
const players = new WeakMap<Element, Player>();

/** The way in for the full page's tools. It is no part of any public entry. */
export function playerOf(element: Element): Player {
  const player = players.get(element);
  if (!player) throw new Error(`This is not a ${TAG}.`);
  return player;
}

/** Does nothing on a server, or if another copy of the script came first. */
export function definePlayer(load = loadEngine): void {
  if (typeof customElements === "undefined" || customElements.get(TAG)) return;

  class PlayerElement extends HTMLElement {
    static observedAttributes = ATTRIBUTES;
    #player = new Player(this, load);
    #stopWatching: (() => void) | undefined;

    constructor() {
      super();
      players.set(this, this.#player);
      this.#player.reload();
      const text = new MutationObserver(() => this.hasAttribute("board") || this.#player.reload());
      text.observe(this, { childList: true, characterData: true, subtree: true });
    }

    connectedCallback(): void {
      // A property assigned before this script loaded hides its accessor.
      for (const name of ATTRIBUTES.filter((name) => Object.hasOwn(this, name))) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#player.view.adoptStyles();
      this.#stopWatching ??= watchSurroundings(this.#player);
      this.#player.followConnection();
      this.#player.reword();
    }

    disconnectedCallback(): void {
      // A move is a removal and then an addition, and should lose nothing.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#stopWatching?.();
        this.#stopWatching = undefined;
        this.#player.followConnection();
      });
    }

    attributeChangedCallback(name: string, old: string | null, value: string | null): void {
      const player = this.#player;
      const number = Number(value);
      if (name === "speed") player.playhead.speed = number > 0 ? Math.min(number, FASTEST) : 1;
      if (name === "loop") player.playhead.loop = value !== null;
      if (name === "round" && value !== null) player.showRound(number);
      if (old !== value) {
        if (name === "board" || name === "puzzle") player.reload();
        if (name === "autoplay") player.act(() => player.followAutoplay());
        if (name === "phase") player.showRound();
        if (name === "lang") player.reword();
      }
      player.render();
    }

    get ready() {
      return this.#player.ready;
    }
    get error() {
      return this.#player.error;
    }
    get rounds() {
      return this.#player.playhead.rounds;
    }
    get score() {
      return this.#player.score;
    }
    get round() {
      return this.#player.playhead.round;
    }
    set round(round: number) {
      this.#player.assignRound(round);
    }
    get speed() {
      return this.#player.playhead.speed;
    }
    set speed(speed: number) {
      this.setAttribute("speed", `${speed}`);
    }

    play(): void {
      this.#player.command((playhead) => playhead.play());
    }
    pause(): void {
      this.#player.command((playhead) => playhead.pause());
    }
    next(): void {
      this.#player.command((playhead) => playhead.next());
    }
    previous(): void {
      this.#player.command((playhead) => playhead.previous());
    }
    seek(round: number): void {
      this.#player.act((playhead) => playhead.seek(round));
    }
  }

  for (const name of ["board", "puzzle", "phase", "theme", "autoplay", "loop"]) {
    const isFlag = name === "autoplay" || name === "loop";
    Object.defineProperty(PlayerElement.prototype, name, {
      get(this: HTMLElement) {
        return isFlag ? this.hasAttribute(name) : this.getAttribute(name);
      },
      set(this: HTMLElement, value: unknown) {
        // Frameworks pass a bare attribute as "", and may pass a board as an array.
        if (isFlag) this.toggleAttribute(name, value === "" || Boolean(value));
        else if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, Array.isArray(value) ? JSON.stringify(value) : `${value}`);
      },
    });
  }
  type Reflected =
    "board" | "puzzle" | "phase" | "theme" | "autoplay" | "loop" | "addEventListener";
  customElements.define(TAG, PlayerElement satisfies new () => Omit<BlockstepPlayer, Reflected>);
}
