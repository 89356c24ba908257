// Keeps each evening once in storage. Copies that agree become one; a copy that disagrees is set aside.

import { randomId } from "../../base/device.js";
import { hasNewerNames, missingEntries, scoresAlike } from "../model/copies.js";
import { allEvenings, findEvening, isFollowed, newStoredEvening, otherCopies, removeEvening, saveEvenings } from "./store.js";

/** @typedef {import("../model/evening.js").Evening} Evening @typedef {import("./store.js").StoredEvening} StoredEvening */

/** Bounds the work for a file that holds one evening over and over. */
const MAX_COPIES_COMPARED = 10;

/** @param {Evening} one @param {Evening} other */
const asideLast = (one, other) => Number(one.aside) - Number(other.aside);

/**
 * Adds to `stored` what only `other` has. Says whether it now holds all of `other`.
 * @param {StoredEvening} stored Is changed. @param {Evening} other
 */
function absorb(stored, other) {
  // An imported sheet has only the rows that were written in it, so a later one may have more.
  const hasGrown = !stored.live && !scoresAlike(stored.evening, other) && scoresAlike(other, stored.evening);
  const main = hasGrown ? { ...stored.evening, rules: other.rules } : stored.evening;
  const missing = missingEntries(main, other);
  if (!missing || (missing.length > 0 && isFollowed(stored)) || (hasGrown && !missing.length)) return false;
  if (missing.length) stored.evening = { ...main, entries: [...main.entries, ...missing] };
  return true;
}

/**
 * Stores evenings from a file, and never removes an entry.
 * @param {Evening[]} incoming
 * @returns {{ids: string[], changed: number, setAside: number, renames: [string, string][]}} `ids` say where they are stored.
 */
export function mergeEvenings(incoming) {
  const present = allEvenings().stored.sort((one, other) => asideLast(one.evening, other.evening));
  const before = new Map(present.map(({ id, evening }) => [id, evening]));
  /** @type {Map<string, StoredEvening[]>} */
  const byIdentity = new Map([...present.map(({ evening }) => evening), ...incoming].map(({ id }) => [id, []]));
  for (const stored of present) byIdentity.get(stored.evening.id)?.push(stored);
  /** @type {Map<string, string>} */
  const renames = new Map();
  let setAside = 0;

  const ids = [...incoming].sort(asideLast).map((evening) => {
    const copies = byIdentity.get(evening.id) ?? [];
    const compared = copies.slice(0, MAX_COPIES_COMPARED);
    for (const copy of compared.filter((each) => hasNewerNames(each.evening, evening))) {
      const changes = [...copy.evening.names.entries()].filter(([seat, name]) => name !== evening.names[seat]);
      for (const [seat, name] of changes) renames.set(name, evening.names[seat]);
      if (changes.length) copy.evening = { ...copy.evening, names: evening.names, renamed: evening.renamed };
    }
    const known = compared.find((copy) => absorb(copy, evening));
    if (known) return known.id;
    const stored = newStoredEvening({ ...evening, aside: copies.length > 0 });
    setAside += Number(stored.evening.aside);
    copies.push(stored);
    return stored.id;
  });
  const changed = [...byIdentity.values()].flat().filter(({ id, evening }) => before.get(id) !== evening);
  saveEvenings(...changed);
  void navigator.storage?.persist?.();
  return { ids, changed: changed.length, setAside, renames: [...renames] };
}

/** Merges the other copies of an evening into this one, and sets aside those that do not fit. @param {string} id */
export function absorbCopies(id) {
  const main = findEvening(id);
  if (!main || main.evening.aside) return;
  for (const copy of otherCopies(main)) {
    if (!copy.live && absorb(main, copy.evening)) {
      saveEvenings({ id, evening: main.evening });
      removeEvening(copy.id);
    } else if (!copy.evening.aside) {
      saveEvenings({ id: copy.id, evening: { ...copy.evening, aside: true } });
    }
  }
}

/** Makes this the copy that counts, and sets the others aside. @param {StoredEvening} chosen */
export const preferCopy = (chosen) =>
  saveEvenings(...[chosen, ...otherCopies(chosen)].map(({ id, evening }) => ({ id, evening: { ...evening, aside: id !== chosen.id } })));

/** Makes a copy an evening of its own, as when an exported sheet was used again for another game. @param {StoredEvening} copy */
export const separateCopy = ({ id, evening }) => saveEvenings({ id, evening: { ...evening, id: randomId(), aside: false }, live: null });
