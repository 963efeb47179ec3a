import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text from a file must stay text: build nodes instead.",
        })),
      ],
    },
  },
  // The match report inlines its script, so that one is not a module.
  { files: ["engine-bench/**"], languageOptions: { sourceType: "script" } },
];
