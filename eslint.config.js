import js from "@eslint/js";
import globals from "globals";

const MESSAGE = "CallExpression[callee.name=/^(msg|msg_as|plural)$/]";
const WITH_TWO_TEXTS = "CallExpression[callee.name=/^(msg_as|plural)$/]";
const LITERAL = "Give a message one literal string, or Babel won't find it.";
const HIDDEN = "Babel won't find a message here. Put it in a variable first.";

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  { files: [".ci/*.js"], languageOptions: { globals: globals.node } },
  {
    ignores: ["eslint.config.js", ".ci/*.js"],
    // What browsers had in 2018. No build step rewrites newer syntax.
    languageOptions: { ecmaVersion: 2018, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-len": ["error", { code: 120 }],
      "no-unused-vars": ["error", { caughtErrorsIgnorePattern: "^_$" }],
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text.",
        })),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: `${MESSAGE}[arguments.0.type!="Literal"]`, message: LITERAL },
        { selector: `${WITH_TWO_TEXTS}[arguments.1.type!="Literal"]`, message: LITERAL },
        { selector: `${MESSAGE} ${MESSAGE}`, message: HIDDEN },
        { selector: `TemplateLiteral ${MESSAGE}`, message: HIDDEN },
      ],
    },
  },
];
