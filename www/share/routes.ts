// What works where. docs/embedding.md gives the evidence.
import type { SHARE_TEXT } from "../i18n/share.js";

type Text = (typeof SHARE_TEXT)["en"];
export type Platform = keyof Text["platforms"];
export type Format = keyof Text["formats"];

const ANYWHERE: Format[] = ["gif", "storyboard", "markdown", "link"];

/** Best first. */
export const ROUTES: Record<Platform, Format[]> = {
  any: ["link", "gif", "storyboard", "markdown", "script", "iframe", "selfContained"],
  velog: ANYWHERE,
  tistory: ["script", ...ANYWHERE],
  naver: ["gif", "storyboard", "link"],
  notion: ["playerLink", ...ANYWHERE],
  site: ["script", "iframe", "selfContained", ...ANYWHERE],
  devto: ANYWHERE,
  medium: ["gif", "storyboard", "link"],
};

/** The formats that load something from our address. */
export const HOSTED: Format[] = ["link", "playerLink", "script", "iframe"];
