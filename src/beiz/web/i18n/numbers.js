// Numbers as people type them: in Latin, Persian, Arabic or full-width digits.

/** @param {string} text */
export function latinDigits(text) {
  return text
    .normalize("NFKC")
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/** The whole number in `text`, or null if it is anything else. @param {string} text */
export function readNumber(text) {
  const plain = latinDigits(text).replace(/\p{Cf}/gu, "").replace(/[−–ー]/g, "-").trim();
  return /^[+-]?\d{1,15}$/.test(plain) ? Number(plain) : null;
}

/** "3" or "−2", with a true minus. @param {number} n */
export const figure = (n) => String(n).replace("-", "−");

/** "+3", "−2" or "0". @param {number} n */
export const signed = (n) => (n > 0 ? `+${n}` : figure(n));
