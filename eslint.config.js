import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const BELOW_STORE = [
  "src/base/**/*.{ts,tsx}",
  "src/{might,grid,pools,lab}/{rules,missions,content,words,files,bots,review,run}/**/*.{ts,tsx}",
];

/** Host globals that give the same answer everywhere. */
const PORTABLE = ["structuredClone", "TextDecoder", "TextEncoder", "atob", "btoa"];
const HOST = Object.keys({ ...globals.browser, ...globals.worker, ...globals.node });
const IMPURE = [...HOST.filter((name) => !PORTABLE.includes(name)), "Date", "globalThis"];

/** Engines may approximate the rest of Math, and Node and Chromium do disagree in the last bit. */
const EXACT_MATH = [
  ..."abs ceil clz32 floor fround imul max min round sign sqrt trunc".split(" "),
  ..."E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2".split(" "),
];
const ONE_GAME = "A seed must give the same game everywhere.";

const unusedVariables = [
  "error",
  { argsIgnorePattern: "^_", varsIgnorePattern: "^_", ignoreRestSiblings: true },
];

export default defineConfig(
  globalIgnores(["dist", "test-results"]),
  js.configs.recommended,
  { rules: { eqeqeq: "error" } },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["tests/**/*.{ts,tsx}", "*.ts"],
    extends: [tseslint.configs.recommended],
    rules: { "@typescript-eslint/no-unused-vars": unusedVariables },
  },
  {
    files: ["src/**/*.{ts,tsx}", "training/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-unused-vars": unusedVariables,
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowAny: false, allowBoolean: false, allowNullish: false, allowNumber: true, allowRegExp: false },
      ],
    },
  },
  {
    files: ["src/{app,shared,board}/**/*.{ts,tsx}", "src/*/{ui,store}/**/*.{ts,tsx}", "src/*.tsx"],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    files: BELOW_STORE,
    rules: {
      "no-restricted-globals": [
        "error",
        ...IMPURE.map((name) => ({ name, message: "Below the store there is no DOM, clock or host." })),
      ],
      "no-restricted-properties": [
        "error",
        { object: "Math", allowProperties: EXACT_MATH, message: ONE_GAME },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "[operator='**'], [operator='**=']",
          message: `Multiply instead of using **. ${ONE_GAME}`,
        },
        {
          selector: "Identifier[name='Math']:not(MemberExpression[computed=false] > .object)",
          message: "Write Math.name in full, so that it can be checked.",
        },
      ],
    },
  },
);
