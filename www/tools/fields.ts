import { h } from "../common/dom.js";

export interface NumberField {
  label: HTMLElement;
  input: HTMLInputElement;
  /** What is typed, brought into range, and shown so. */
  read(): number;
}

export function numberField(name: string, value: number, min: number, max: number): NumberField {
  const input = h("input", { type: "number", inputmode: "numeric", min, max, value });
  const read = () => {
    input.valueAsNumber = Math.min(Math.max(Math.round(input.valueAsNumber) || min, min), max);
    return input.valueAsNumber;
  };
  return { label: h("label", { class: "field" }, name, input), input, read };
}

export const button = (label: string, onclick: () => void, kind = "") =>
  h("button", { type: "button", class: `button ${kind}`, onclick }, label);
