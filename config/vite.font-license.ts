import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Plugin } from 'vite'

/** Vite's list of licenses has only that of the package around the worksheets' font. */
export const fontLicense = (): Plugin => ({
  name: 'font-license',
  generateBundle() {
    const path = createRequire(import.meta.url).resolve('@expo-google-fonts/arimo/LICENSE_FONT')
    this.emitFile({ type: 'asset', fileName: 'ARIMO-LICENSE.txt', source: readFileSync(path) })
  },
})
