// Run from a folder that has in reach all that is to be linted: host/web, or the root for js/.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/wasm_exec.js"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-lines": ["error", 450],
      "no-restricted-properties": ["error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Text must stay text: use dom.js." }))],
    },
  },
  { files: ["e2e/**", "js/test/**"], languageOptions: { globals: globals.node } },
];
