import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Command } from 'commander'
import { InputError } from '#core/input-error'
import { openEditor } from '#node/launch/open-editor'

/** This code runs from the package's out/cli. */
const PACKAGE_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../..', import.meta.url))

export function register(program: Command): void {
  program
    .usage('[file...] | <command> [options]')
    .argument('[file...]', 'with no command, opens the editor with these files')
    .helpCommand(true)
    .action(async (files: string[]) => {
      // A mistyped command looks like a file, and should not open a window.
      const missing = files.find((file) => !existsSync(file))
      if (missing !== undefined) {
        const what = missing === files[0] ? 'command or file' : 'file'
        throw new InputError(`there is no ${what} ${JSON.stringify(missing)}; see --help`)
      }
      const paths = files.map((file) => resolve(file))
      await openEditor(PACKAGE_FOLDER, paths)
    })
}
