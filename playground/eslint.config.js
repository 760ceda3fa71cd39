import js from "@eslint/js";
import ts from "typescript-eslint";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe", "createContextualFragment"];

export default ts.config({ ignores: ["dist"] }, js.configs.recommended, ts.configs.strict, ts.configs.stylistic, {
  rules: {
    eqeqeq: "error",
    "max-lines": ["error", 400],
    "no-restricted-properties": [
      "error",
      ...markup.map((property) => ({ property, message: "Names come from files: set text, with el()." })),
    ],
  },
});
