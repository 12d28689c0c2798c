import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["generated/", "dist/", "runtime/web/types/", "pipeline/internal/app/viewer/page/three/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" },
  },
  { files: ["runtime/web/test/**", "**/*.mjs", "**/vite.config.js"], languageOptions: { globals: globals.node } },
];
