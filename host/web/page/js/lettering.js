// Fits text into a drawing. SVG does not wrap, and text never shrinks to fit:
// it is broken into lines, or cut.

/** The smallest size of any text, in pixels. */
export const SMALLEST_TEXT = 10;

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
const FAMILY = getComputedStyle(document.body).fontFamily;

/**
 * @param {string} text
 * @param {number} size of the font
 * @param {number} width in the same unit
 * @param {number} most lines
 * @returns {{lines: string[], lost: number}} and how many characters were cut
 */
export function fitText(text, size, width, most) {
  if (most < 1) return { lines: [], lost: text.length };
  ruler.font = `${size}px ${FAMILY}`;
  const fits = (/** @type {string} */ line) => ruler.measureText(line).width <= width;

  /** @type {string[]} */
  const wrapped = [];
  for (const word of text.trim().split(/\s+/)) {
    const last = wrapped.length - 1;
    if (last >= 0 && (wrapped.length === most || fits(`${wrapped[last]} ${word}`))) wrapped[last] += ` ${word}`;
    else wrapped.push(word);
  }

  let lost = 0;
  const lines = wrapped.map((line) => {
    if (fits(line)) return line;
    const kept = [...line];
    for (; kept.length > 0 && !fits(`${kept.join("")}…`); lost++) kept.pop();
    return kept.length > 0 ? `${kept.join("")}…` : "";
  });
  return { lines, lost };
}
