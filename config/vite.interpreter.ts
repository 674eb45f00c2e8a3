import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { normalizePath, type Plugin } from 'vite'
import { patchInterpreter } from '../scripts/interpreter/patch.ts'

const ID = 'virtual:interpreter'
const WASM = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm')
/** This loader asks nothing of Node, so it serves everywhere. */
const LOADER = normalizePath(WASM.replace(/wasm$/, 'browser.mjs'))

/** QuickJS, patched, as a script, so that nothing has to be fetched or found on disk. */
export const interpreter = (): Plugin => ({
  name: 'interpreter',
  enforce: 'pre',
  resolveId: (id) => (id === ID ? `\0${ID}` : null),
  load(id) {
    // Vite would ship the unpatched file that the loader names.
    if (id === LOADER) return readFileSync(id, 'utf8').replaceAll('import.meta.url', '"about:"')
    if (id !== `\0${ID}`) return null
    const base64 = Buffer.from(patchInterpreter(readFileSync(WASM))).toString('base64')
    return `export { default as load } from ${JSON.stringify(LOADER)}\nexport const base64 = '${base64}'`
  },
})
