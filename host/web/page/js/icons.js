// Line drawings on a 24 by 24 grid.

import { svg } from "./dom.js";

/** @type {(x: number, y: number, r: number) => string} */
export const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** @type {Record<string, string>} */
const paths = {
  // The table.
  dial: `${ring(12, 12, 9)}${ring(12, 12, 3.5)}M12 3v3M12 18v3M3 12h3M18 12h3M12 12l2-2`,
  hourglass: "M6 3h12M6 21h12M7 3c0 6 5 6 5 9s-5 3-5 9M17 3c0 6-5 6-5 9s5 3 5 9M10 18.5h4",
  safe: `M4 4h16v15H4zM7 19v2M17 19v2${ring(13, 11.5, 3.5)}M13 11.5l1.5-1.5M7 8v2M7 13v2`,
  home: "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10",
  help: `${ring(12, 12, 9)}M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 1-1 1.7M12 17v.1`,
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
  zoom: `${ring(10, 10, 6.5)}M15 15l6 6M7 10h6M10 7v6`,
  cards: "M9 3h11v15H9zM6 6H4v15h11",
  hidden: "M3 10c4 6 14 6 18 0M12 15v3M6.5 13.5L5 16M17.5 13.5L19 16",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3c0 3 1 5 4.5 5M17 6h4c0 3-1 5-4.5 5M12 14v6M8 20h8",
  down: "M5 9l7 7 7-7",
  up: "M5 15l7-7 7 7",
  pause: "M9 5v14M15 5v14",
  check: "M5 13l5 5 9-11",

  // Heist.
  wild: "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  zeroed: `${ring(12, 12, 7)}M12 2v5M12 17v5M2 12h5M17 12h5M12 12v.1`,
  reverse: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  alarm: "M5 17c2-2 2-4 2-7a5 5 0 0 1 10 0c0 3 0 5 2 7zM10 20h4M3 8c0-2 1-3.5 2-4.5M21 8c0-2-1-3.5-2-4.5",
  skip: `${ring(12, 12, 9)}M5.7 5.7l12.6 12.6`,
  bamboozled: "M6 3h12v18H6zM9 12h6M12 9v6",

  // Time Breaker.
  cube: "M12 2.5l8.5 4.5v10L12 21.5 3.5 17V7zM3.5 7l8.5 4.5L20.5 7M12 11.5v10",
  cuffs: `${ring(6.5, 15, 4)}${ring(17.5, 15, 4)}M6.5 11c0-8 11-8 11 0`,
  arrow: "M4 12h16M14 6l6 6-6 6",
  wormhole: "M12 12a1.5 1.5 0 0 1 3 0 3.5 3.5 0 0 1-7 0 5.5 5.5 0 0 1 11 0 7.5 7.5 0 0 1-15 0c0-4 3-8 8-9",
  "move-h": "M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4",
  "move-v": "M12 3v18M8 7l4-4 4 4M8 17l4 4 4-4",
  "move-any": "M3 12h18M12 3v18M6 9l-3 3 3 3M18 9l3 3-3 3M9 6l3-3 3 3M9 18l3 3 3-3",
  "return-to-hq": "M3 9l9-6 9 6zM6 12v6M12 12v6M18 12v6M3 21h18",
  "join-me": "M4 4l5 5M9 5v4H5M20 4l-5 5M15 5v4h4M4 20l5-5M5 15h4v4M20 20l-5-5M19 15h-4v4",
  "tag-along": `${ring(17, 7, 3)}M12 20c0-9 10-9 10 0zM2 12h8M7 9l3 3-3 3`,
  "desperate-grab": "M8 13V5M12 11V3M16 11V5M20 8v7c0 8-10 8-13 3l-3-5",
  "near-yet-far": "M9 9h6v6H9zM12 3v2M12 19v2M3 12h2M19 12h2",
  "back-it-up": "M20 12H4M10 6l-6 6 6 6",
  "double-time": "M5 5l7 7-7 7M13 5l7 7-7 7",
  "quantum-leap": "M3 19C4 4 17 3 19 16M15 13l4 4 3-5M8 20h6",
  "crash-a-gate": "M13 2L5 14h6l-1 8 9-13h-6z",
  "on-the-move": "M11 7h10v10H11zM3 8h4M1 12h6M3 16h4",
  "shut-and-run": "M4 21V3h10v18M2 21h14M11 12v.1M17 12h5M19.5 9.5L22 12l-2.5 2.5",
  "stop-time": `${ring(12, 13.5, 8)}M9.5 2h5M10 10.5v6M14 10.5v6`,

  // Break the Safe.
  key: `${ring(7, 16, 4)}M10 13L20 3M16 7l3 3M13 10l2 2`,
  guard: "M4 7l8-4 8 4-2 3H6zM5 10.5h14M7 11v3a5 6 0 0 0 10 0v-3M10 14v.1M14 14v.1",
  dog: "M8 5h8l1.5 9c0 4-3 6-5.5 6s-5.5-2-5.5-6zM8 5C4 4 2 9 3 13l3.5-1M16 5c4-1 6 4 5 8l-3.5-1M10 11v.1M14 11v.1M11 15h2l-1 1.5z",
  unlock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 7.7-1.5M12 15v2",
  bars: "M3 4h18M3 20h18M6 4v16M12 4v16M18 4v16",
  passage: "M3 20h5v-5h5v-5h5V5h3",
  stun: "M13 2L5 14h6l-1 8 9-13h-6z",
  empty: "M5 11h14v9H5zM5 11L2 6M19 11l3-5",
  unknown: "M8 8a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3.5M12 20v.1",
  weight: `M7 9h10l3 12H4z${ring(12, 6, 2.5)}`,
  "poison-gas": "M7 16a4 4 0 0 1 0-8 5 5 0 0 1 10 1 3.5 3.5 0 0 1 0 7zM8 20v.1M12 21v.1M16 20v.1",
  "killer-bees": "M4 15a8 5 0 0 1 16 0 8 5 0 0 1-16 0M10 10v10M14 10v10M11 10C4 5 11 1 12 8c2-7 8-3 1 2M4 15H2",
  "heat-sensor": "M10 14V5a2 2 0 0 1 4 0v9a4 4 0 1 1-4 0M12 11v6M17 6h3M17 10h3",
  "barbed-wire": "M2 12h20M5 8l4 8M9 8l-4 8M15 8l4 8M19 8l-4 8",
  "laser-web": "M3 3v18M21 3v18M3 6l18 5L3 15l18 4M21 5L3 20",
  "glass-case": "M5 4h14v14H5zM3 21h18M8 11l4-4M11 14l5-5",
  "ring-of-fire": "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-4 3-6l2 3c2-3 2-6 2-10",
  "gas-mask": `M5 10a7 7 0 0 1 14 0c0 4-2 6-4 7M9 17c-2-1-4-3-4-7${ring(9, 10, 1.3)}${ring(15, 10, 1.3)}${ring(12, 18, 3)}`,
  "bug-spray": "M6 10l2-3h4l2 3v11H6zM9 7V4h3M16 4h.1M20 2h.1M20 6h.1M6 14h8",
  "ice-suit": "M12 2v20M3.5 7l17 10M3.5 17l17-10M9.5 3.5L12 6l2.5-2.5M9.5 20.5L12 18l2.5 2.5",
  "wire-cutters": `${ring(7, 18, 3)}${ring(17, 18, 3)}M8.5 15.5L17 3M15.5 15.5L7 3`,
  "deflection-mirror": `${ring(12, 9, 6.5)}M12 15.5V22M9 9l3-3M12 11l2.5-2.5`,
  "glass-cutter": "M7 4h10l4 6-9 11-9-11zM3 10h18M9 10l3 11 3-11",
  robot: "M5 8h14v12H5zM12 8V3M9 12v1M15 12v1M9 16.5h6M2 12v4M22 12v4",
  telephone: "M4 4h4l2 5-2.5 2a12 12 0 0 0 5.5 5.5l2-2.5 5 2v4C11 21 3 13 4 4",
  bone: "M8 10h8a2.7 2.7 0 1 1 4 2 2.7 2.7 0 1 1-4 2H8a2.7 2.7 0 1 1-4-2 2.7 2.7 0 1 1 4-2",
  "radio-jammer": "M12 10v11M8 21h8M8.5 6.5a5 5 0 0 0 0 7M15.5 6.5a5 5 0 0 1 0 7M5.5 3.5a9 9 0 0 0 0 13M18.5 3.5a9 9 0 0 1 0 13",
  "dog-whistle": "M8 9h14v4l-8 1a5.5 5.5 0 1 1-6-5M8.5 14.5v.1M12 3v3M17 4l-1.5 2",
  "jet-board": "M3 11c1 2 2 2 4 2h10c2 0 3 0 4-2M8 16l-2 4M17 16l-2 4M8 8h7M12 5h6",
  "lock-pick": "M3 21l9-9M12 12l5-5h3V4M6 14l4 4",
};

/**
 * An icon for a line of text or a card.
 * @param {string} name
 */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: paths[name] }));
}

/**
 * An icon inside a drawing, centred on x and y.
 * @param {string} name
 * @param {number} size
 * @param {number} [x]
 * @param {number} [y]
 */
export function glyph(name, size, x = 0, y = 0) {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`;
  return svg("path", { class: "glyph", d: paths[name], transform });
}
