// Run from the repository's root, so that it covers the example and the parity walk too.
import js from "@eslint/js";
import ts from "typescript-eslint";

const globals = ["console", "performance", "process", "structuredClone", "URL", "WebAssembly"];

export default ts.config(
  { ignores: ["**/dist", "**/src/generated"] },
  js.configs.recommended,
  ts.configs.strict,
  ts.configs.stylistic,
  {
    languageOptions: { globals: Object.fromEntries(globals.map((name) => [name, "readonly"])) },
    rules: { eqeqeq: "error", "max-lines": ["error", 400] },
  },
);
