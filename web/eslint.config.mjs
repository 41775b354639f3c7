import { stripTypeScriptTypes } from "node:module";

// Types are tsc's to check. Node blanks them out in place, so every position stays true.
const withoutTypes = {
  preprocess: (text) => [stripTypeScriptTypes(text)],
  postprocess: (messages) => messages.flat(),
};

const rules = `array-callback-return consistent-return eqeqeq no-constant-condition no-dupe-keys
  no-duplicate-imports no-else-return no-empty no-eval no-fallthrough no-implied-eval
  no-loss-of-precision no-new-func no-self-compare no-shadow no-unreachable no-unsafe-finally
  no-unsafe-optional-chaining no-unused-expressions no-useless-assignment no-useless-escape no-var
  object-shorthand prefer-const prefer-template use-isnan valid-typeof`;

export default [
  { files: ["**/*.ts"], processor: withoutTypes },
  {
    rules: {
      ...Object.fromEntries(rules.split(/\s+/).map((rule) => [rule, "error"])),
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text.",
        })),
      ],
    },
  },
];
