/** Matches where a page is one column. */
export const narrow = matchMedia("(max-width: 820px)");
