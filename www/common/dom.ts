type Child = Node | string | false | null | undefined;
type Value = string | number | boolean | undefined | ((event: never) => void);

/** Makes an element. Strings among the children stay text, whatever they hold. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Value> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), value as EventListener);
    else if (name.startsWith("aria-") && value !== undefined)
      element.setAttribute(name, `${value}`);
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : `${value}`);
  }
  fill(element, ...children);
  return element;
}

/** A button with no look of its own. */
export const bareButton = (attributes: Record<string, Value>, ...children: Child[]) =>
  h("button", { type: "button", ...attributes }, ...children);

/** For what is pressed again and again. A class among the attributes is added to its own. */
export function stepButton(
  label: Child,
  onclick?: (event: MouseEvent) => void,
  attributes: Record<string, Value> = {},
): HTMLButtonElement {
  const style = `button ${attributes.class ?? ""}`.trim();
  return bareButton({ ...attributes, class: style, onclick }, label);
}

/** The usual button. The second click of a double click may land on another, which must not act. */
export const button = (label: Child, act?: () => void, attributes?: Record<string, Value>) =>
  stepButton(label, act && firstClickOnly(act), attributes);

export const muted = (...children: Child[]) => h("p", { class: "muted" }, ...children);
export const errorLine = (message: string) => h("p", { class: "bad", role: "alert" }, message);
export const inRow = (...children: Child[]) => h("div", { class: "row" }, ...children);
export const inEvenRow = (...children: Child[]) => h("div", { class: "row even" }, ...children);
export const stacked = (...children: Child[]) => h("div", { class: "stack tight" }, ...children);
export const folded = (summary: string, ...children: Child[]) =>
  h("details", {}, h("summary", {}, summary), ...children);

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** A sentence in which backticks mark code. */
export const withCode = (sentence: string) =>
  sentence.split("`").map((part, index) => (index % 2 === 1 ? h("code", {}, part) : part));

/** An element that the page's own HTML is known to have. */
export function find<Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** Marks the one button of a group whose value is the chosen one. */
export function markChosen(group: ParentNode, value: string | undefined): void {
  for (const option of group.querySelectorAll("button")) {
    option.setAttribute("aria-pressed", `${option.value === value}`);
  }
}

/** Buttons of which one is chosen. */
export function choices<Choice extends string>(
  label: string,
  options: [Choice, Child, string?][],
  chosen: Choice | undefined,
  choose: (choice: Choice) => void,
): HTMLElement {
  const buttons = options.map(([value, content, name]) => {
    const onclick = () => {
      markChosen(group, value);
      choose(value);
    };
    return bareButton({ value, "aria-label": name, onclick }, content);
  });
  const group = h("div", { class: "choices", role: "group", "aria-label": label }, ...buttons);
  markChosen(group, chosen);
  return group;
}

/** Adds the styles of a script that was loaded on demand. */
export function addStyles(css: string): void {
  document.head.append(h("style", {}, css));
}

/** A click handler that lets the second click of a double click go by. */
export function firstClickOnly(act: () => void): (event: MouseEvent) => void {
  return ({ detail: clicks }) => {
    if (clicks < 2) act();
  };
}

/** A drop-down list. Each option is its value and its name. */
export function select(options: [string, string][], chosen: string): HTMLSelectElement {
  return h(
    "select",
    {},
    ...options.map(([value, name]) => h("option", { value, selected: value === chosen }, name)),
  );
}
