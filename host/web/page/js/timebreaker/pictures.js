// A line drawing on a 24 by 24 grid for each default gate. A gate with another label has none.

import { ring } from "../icons.js";

/** @type {Record<string, string>} */
export const pictures = {
  "First Life": `M4 12c0-6 5-9 9-8s8 3 7 9-5 8-9 7-7-3-7-8${ring(11, 11, 2.5)}M16 15v.1M9 16.5v.1M16 8v.1`,
  Dinosaurs: "M1 18c4 0 4-6 10-6 4 0 4-2 4-6 0-3 6-3 7 0h-4c0 6 0 9-2 11v4h-2.5v-3h-4v3H7v-3c-2 1-4 1-6 0",
  "Taming Fire": "M12 2c1 4 5 5 5 9a5 5 0 0 1-10 0c0-2 1-3 2-4l1.5 2c1.5-2 1.5-4 1.5-7M4 18l16 4M20 18L4 22",
  "Cave Paintings": "M5 12h11l2-4 3 2M6 12l-2 8M8 12l1 8M14 12l-1 8M16 12l3 7M5 12l-3-2M18 8l-3-5M18 8l2-5M16.5 5.5H14",
  "First Harvest": "M12 22V3M12 9L8 5M12 9l4-4M12 13.5l-5-4M12 13.5l5-4M12 18l-5-4M12 18l5-4",
  "The Wheel": `${ring(12, 12, 9.5)}${ring(12, 12, 2)}M12 2.5V10M12 14v7.5M2.5 12H10M14 12h7.5M5.5 5.5l5 5M13.5 13.5l5 5M18.5 5.5l-5 5M10.5 13.5l-5 5`,
  "Great Pyramid": `M1 20L11 5l12 15zM11 5l4 15${ring(20, 5, 2)}`,
  "First Olympics": "M7 11h10l-3 3-1 8h-2l-1-8zM9 8.5C7 5 12 5 12 1.5c3 3 5 5 3 7",
  "Silk Road": "M3 21v-8c1-6 4-6 5-2 1-5 4-5 5 0 2 3 4 1 4-5 0-2 4-2 5 1h-2c0 6-2 8-6 9v5M6 21v-5h5v5",
  Vesuvius: "M2 21l7-12h6l7 12zM7 13l3 2 2-2 2 2 3-2M12 6V2M9 6L6 3M15 6l3-3",
  "Viking Voyages": "M2 12c0 6 3 8 6 8h8c3 0 6-2 6-10M3 16h18M12 2v14M7 4h10c1 3 1 6 0 9H7c1-3 1-6 0-9",
  "Magna Carta": "M6 17V3h14v15a3 3 0 0 1-6 0v-1H3c0 2 1 4 3 4h11M10 7h6M10 11h6",
  "Printing Press": "M12 6C9 4 5 4 2 5v14c3-1 7-1 10 1 3-2 7-2 10-1V5c-3-1-7-1-10 1v14M5 9h4M5 13h4M15 9h4M15 13h4",
  "Mona Lisa": `M4 2h16v20H4z${ring(12, 9, 3)}M7 22c0-10 10-10 10 0`,
  Telescope: "M2 13l16-9 3 6-17 6zM12 13.5L8 22M12 13.5l4 8.5",
  "Steam Engine": `M3 21V11h3V6h3v5h4v10z${ring(18, 17, 4)}M13 15l5 2M9 3c2-2 4 1 6-1`,
  "Hot-Air Balloon": "M10 17C1 10 5 2 12 2s11 8 2 15zM12 2c-4 4-3 10-1 15M12 2c4 4 3 10 1 15M10 19.5h4V22h-4z",
  Railways: `M2 17V5h7v6h8V6h3v5l2 6z${ring(7, 19, 2.5)}${ring(17, 19, 2.5)}M2 11h7`,
  Telephone: `M2 9c2-6 18-6 20 0l-5 1-1-3H8l-1 3zM9 11l-5 9h16l-5-9z${ring(12, 16, 1.8)}`,
  "First Flight": `M2 8h20M2 16h20M5 8v8M19 8v8${ring(12, 12, 2.5)}M9 16l-1 4M15 16l1 4M12 8V5`,
  Penicillin: "M9 2h6M10 2v7L4 20l1 2h14l1-2-6-11V2M7 15h10M11 18.5v.1",
  Everest: "M1 21l8-14 4 6 3-4 7 12zM9 7V2l4 1.5L9 5M6.5 12l2.5 2 2-3",
  "Moon Landing": "M12 2c4 3 5 8 3 14H9C7 10 8 5 12 2M8 12l-3 6 4-2M16 12l3 6-4-2M12 19v3M12 9v.1",
  "The Web": `${ring(12, 12, 9.5)}M2.5 12h19M12 2.5c-6 5-6 14 0 19M12 2.5c6 5 6 14 0 19`,
};
