// `.ci/page` installs these two outside the checkout.
const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
    js.configs.recommended,
    { rules: { "max-len": ["error", { code: 120 }], eqeqeq: "error", "prefer-const": "error" } },
    {
        // The page joins these scripts into one, so each uses the others' names. `tsc` checks those.
        ignores: ["page.test.js", "eslint.config.js"],
        languageOptions: { sourceType: "script" },
        rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
    },
    {
        files: ["page.test.js", "eslint.config.js"],
        languageOptions: { sourceType: "commonjs", globals: { ...globals.node, ...globals.browser } },
    },
];
