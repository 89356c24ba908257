// Buttons and form controls. Each has a `data-key`, by which `patch` knows it again.

import { readNumber } from "../../i18n/numbers.js";
import { t } from "../../i18n/translate.js";
import { drawnValues, h } from "../dom.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("./icons.js").IconName} IconName */

/**
 * A button that ignores further taps while its action is still running.
 * @param {Child} label @param {() => unknown} action
 * @param {{kind?: string, icon?: IconName} & Record<string, any>} [options]
 *   `kind` is "primary", "quiet", "small" or several; the rest are attributes.
 */
export function button(label, action, { kind, icon: name, ...attributes } = {}) {
  /** @param {{currentTarget: HTMLElement}} event */
  async function onclick({ currentTarget: element }) {
    if (element.hasAttribute("aria-busy")) return;
    const running = action();
    if (!(running instanceof Promise)) return;
    element.setAttribute("aria-busy", "true");
    await running.finally(() => element.removeAttribute("aria-busy"));
  }
  const key = typeof label === "string" ? label : attributes["aria-label"];
  return h(
    "button",
    { type: "button", class: ["button", kind], "data-key": key, onclick, ...attributes },
    name && icon(name),
    label,
  );
}

/** @param {IconName} name @param {string} label @param {() => unknown} action @param {object} [more] */
export function iconButton(name, label, action, more = {}) {
  const attributes = { "aria-label": label, title: label, ...more };
  return button(null, action, { kind: "quiet round", icon: name, ...attributes });
}

/** A link that looks like `iconButton`. @param {IconName} name @param {string} label @param {string} href @param {string} [kind] */
export const iconLink = (name, label, href, kind) =>
  h("a", { class: ["button quiet round", kind], href, "aria-label": label, title: label }, icon(name));

/** A control under its label. @param {string} label @param {Child} control */
export const field = (label, control) =>
  h("label", { class: "field", "data-key": `field ${label}` }, h("span", null, label), control);

/** @param {string} label @param {boolean} on @param {(on: boolean) => unknown} change @param {string} [note] */
export function toggle(label, on, change, note) {
  const onchange = (/** @type {{currentTarget: HTMLInputElement}} */ event) => change(event.currentTarget.checked);
  const input = h("input", { type: "checkbox", role: "switch", checked: on, "data-key": label, onchange });
  const words = h("span", null, label, note && h("small", null, note));
  return h("label", { class: "setting", "data-key": `setting ${label}` }, words, input);
}

/**
 * A drop-down list without a visible label.
 * @template V @param {string} label @param {[V, string][]} options @param {V} value
 * @param {(value: V) => unknown} change
 */
export function select(label, options, value, change) {
  const onchange = (/** @type {{currentTarget: HTMLSelectElement}} */ event) => change(options[event.currentTarget.selectedIndex][0]);
  return h(
    "select",
    { "aria-label": label, "data-key": label, onchange },
    options.map(([each, name]) => h("option", { value: each, selected: each === value }, name)),
  );
}

/**
 * A drop-down list beside its label.
 * @template V @param {string} label @param {[V, string][]} options @param {V} value
 * @param {(value: V) => unknown} change
 */
export const choice = (label, options, value, change) =>
  h("label", { class: "setting", "data-key": `setting ${label}` }, h("span", null, label), select(label, options, value, change));

let groups = 0;

/**
 * A few options side by side, of which one is chosen.
 * @template V @param {string} label @param {[V, Child][]} options @param {V} value
 * @param {(value: V) => unknown} change
 */
export function segments(label, options, value, change) {
  const name = `segments-${groups++}`;
  const radios = options.map(([each, text]) => {
    const state = { checked: each === value, onchange: () => change(each) };
    const radio = h("input", { type: "radio", name, "data-key": `${label} ${each}`, ...state });
    return h("label", null, radio, h("span", null, text));
  });
  return h("fieldset", { class: "segments", "data-key": `segments ${label}` }, h("legend", null, label), h("div", null, radios));
}

/**
 * A box for a whole number in any script's digits. It refuses others, and says why.
 * @param {string} label @param {number} value @param {readonly number[]} limits
 * @param {(value: number) => unknown} change
 */
export function numberBox(label, value, [least, most], change) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  function onchange({ currentTarget: box }) {
    const typed = readNumber(box.value);
    const fits = typed !== null && typed >= least && typed <= most;
    box.value = String(fits ? (value = typed) : value);
    // If the caller refuses the number and draws the old one again, that must count as a change.
    drawnValues.set(box, box.value);
    if (fits) change(typed);
    else toast(t("Type a whole number from {least} to {most}.", { least, most }));
  }
  const onfocus = (/** @type {{currentTarget: HTMLInputElement}} */ event) => event.currentTarget.select();
  const names = { "aria-label": label, "data-key": label };
  return h("input", { class: "number", inputmode: "numeric", size: 5, value, ...names, onfocus, onchange });
}
