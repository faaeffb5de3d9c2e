import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["hook/**", "public/**"], languageOptions: { globals: globals.browser } },
  { files: ["*.js"], languageOptions: { globals: globals.node } },
  // Tests run in Node and send functions into the page.
  { files: ["benches/**", "fuzz/**", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
