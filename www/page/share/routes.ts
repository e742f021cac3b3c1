// What works where. docs/embedding.md gives the evidence.
import type { SHARE_TEXT } from "../../i18n/share.js";

type Text = (typeof SHARE_TEXT)["en"];
export type Platform = keyof Text["platforms"];
export type Format = keyof Text["formats"];

const PICTURES = ["gif", "scene", "storyboard", "shapes"] as const;
export type Picture = (typeof PICTURES)[number];
export const isPicture = (format: Format): format is Picture =>
  PICTURES.includes(format as Picture);

const ANYWHERE: Format[] = [...PICTURES, "markdown", "link"];

/** Best first. */
export const ROUTES: Record<Platform, Format[]> = {
  any: ["link", ...PICTURES, "markdown", "script", "iframe", "selfContained"],
  velog: ANYWHERE,
  tistory: ["script", ...ANYWHERE, "selfContained"],
  naver: [...PICTURES, "link"],
  notion: ["playerLink", ...ANYWHERE],
  site: ["script", "iframe", "selfContained", ...ANYWHERE],
  devto: ANYWHERE,
  medium: [...PICTURES, "link"],
};

export const WITH_PLAYER: Format[] = ["playerLink", "script", "iframe", "selfContained"];

/** The formats that load something from our address. */
export const HOSTED: Format[] = ["link", "playerLink", "script", "iframe"];
