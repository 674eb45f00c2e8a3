import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

/** Imports point toward src-core: `folder` may not reach anything that matches `group`. */
const mayNotImport = (folder, group) => ({
  files: [`${folder}/**`],
  ignores: ['**/*.test.ts', '**/testing/**'],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group }] }] },
})
const ui = ['vue', 'pinia', '**/src-renderer/**']
const node = ['node:*', '\\#node/*', '**/src-node/**', '**/src-cli/**']
const desktop = ['electron', '**/src-main/**']

export default defineConfig(
  globalIgnores(['out', 'release', 'test-results']),
  js.configs.recommended,
  typescript.configs.recommended,
  vue.configs['flat/recommended'],
  prettier,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    // An optional prop is typed as such; it needs no default of undefined.
    rules: { 'vue/no-v-html': 'error', 'vue/require-default-prop': 'off' },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  mayNotImport('src-core', [...node, ...ui, ...desktop]),
  mayNotImport('src-renderer', [...node, ...desktop]),
  mayNotImport('src-drawing', [...node, ...ui, ...desktop]),
  mayNotImport('src-game', [...node, ...ui, ...desktop]),
  mayNotImport('src-node', ['**/src-cli/**', ...ui, ...desktop]),
  mayNotImport('src-cli', [...ui, ...desktop]),
  mayNotImport('src-main', ['**/src-cli/**', ...ui]),
)
