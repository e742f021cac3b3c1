// Links and HTML for a post.
import type { Reading } from "#engine";
import playerScript from "#player-script";
import { type Attributes, writeFragment } from "../common/link.js";
import type { Address } from "./address.js";

/** Enough for the largest official board. */
const LONGEST_SPELLED_OUT = 10_000;

export interface Subject {
  reading: Reading;
  round: number;
  /** `autoplay` and `loop`, for the player. */
  flags: Attributes;
  address: Address;
}

const escaped = (text: string) =>
  text.replace(/[&"<>{]/g, (symbol) => (symbol === "&" ? "&amp;" : `&#${symbol.charCodeAt(0)};`));

function attributesOf({ reading, round }: Subject, flags: Attributes = {}): Attributes {
  return { board: reading.link, ...(round > 0 && { round: `${round}` }), ...flags };
}

/** An animation in a post starts from the beginning, wherever its author had got to. */
const embedded = (subject: Subject) =>
  attributesOf(
    subject.flags.autoplay === undefined ? subject : { ...subject, round: 0 },
    subject.flags,
  );

/** The board is spelled out, so that it can be edited, and read where wasm is blocked. */
function tag(subject: Subject): string {
  const { link, plain } = subject.reading;
  const spelled =
    link.startsWith("v") && plain.length <= LONGEST_SPELLED_OUT
      ? plain
          .split("\n")
          .map((row) => row.trim().replace(/ +/g, ","))
          .join("/")
      : link;
  const attributes = Object.entries({ ...embedded(subject), board: spelled });
  const text = attributes.map(([name, value]) => (value ? `${name}="${escaped(value)}"` : name));
  return `<blockstep-player ${text.join(" ")}></blockstep-player>`;
}

const playerLink = (subject: Subject) =>
  `${subject.address.folder}embed.html${writeFragment(embedded(subject))}`;

export const SNIPPETS = {
  link: (subject: Subject) => subject.address.page + writeFragment(attributesOf(subject)),
  playerLink,
  script: (subject: Subject) =>
    `<script src="${escaped(subject.address.folder)}blockstep.js"></script>\n${tag(subject)}`,
  iframe: (subject: Subject) =>
    `<iframe src="${escaped(playerLink(subject))}" title="blockstep" width="100%" height="480" style="border:0" loading="lazy"></iframe>`,
  selfContained: (subject: Subject) => `${tag(subject)}\n\n<script>${playerScript.trim()}</script>`,
};
