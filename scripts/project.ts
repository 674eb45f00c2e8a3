import { homedir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const PROJECT_FOLDER = fileURLToPath(new URL('..', import.meta.url))

export const BUILT_COMMAND = join(PROJECT_FOLDER, 'out/cli/mazewright.js')

/** For the programs that the tests fetch. */
export const CACHE_FOLDER = process.env.XDG_CACHE_HOME || join(homedir(), '.cache')
