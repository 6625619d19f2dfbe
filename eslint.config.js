import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { holdLayers } from './scripts/lib/layers.js';

/** A folder of `ui/src` may import those on earlier lines, and none on its own line or a later one. */
const UI_LAYERS = [
  ['locales', 'styles'],
  ['core'],
  ['kit'],
  ['board'],
  ['game'],
  ['site'],
  // The features.
  ['cards', 'data', 'editor', 'library', 'licences', 'memory', 'practice', 'puzzles', 'rules', 'settings'],
  ['online', 'play', 'progress', 'review'],
  ['home'],
];

export default defineConfig(
  globalIgnores([
    'target',
    'test-results',
    'src-tauri/gen',
    'dist',
    'ui/dist',
    'web/generated',
    'ui/src/core/generated.ts',
  ]),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['ui/src/**/*.{ts,svelte}', 'web/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  holdLayers(UI_LAYERS),
  // The messages are tested against the code that reads them, and nothing imports a test.
  { files: ['ui/src/locales/*.test.ts'], rules: { 'no-restricted-syntax': 'off' } },
);
