import { homedir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const PROJECT_FOLDER = fileURLToPath(new URL('..', import.meta.url))

/** For the programs that the tests fetch. */
export const CACHE_FOLDER = process.env.XDG_CACHE_HOME || join(homedir(), '.cache')
