import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {
        rules: {
            eqeqeq: "error",
            "max-len": ["error", 120],
            "no-var": "error",
            "prefer-const": "error",
        },
    },
    {
        files: ["web/*.js"],
        languageOptions: { sourceType: "script", ecmaVersion: 2022, globals: globals.browser },
        rules: {
            strict: ["error", "global"],
            // The scripts of a page share one scope. tsc sees them all, so it is the one to find an unknown name.
            "no-undef": "off",
            "no-restricted-properties": [
                "error",
                ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map(property => ({
                    property,
                    message: "What a student wrote must stay text: use element() or textContent.",
                })),
            ],
        },
    },
    {
        // Some of their functions run in the page.
        files: ["tests/**/*.mjs"],
        languageOptions: { globals: { ...globals.node, ...globals.browser } },
    },
];
