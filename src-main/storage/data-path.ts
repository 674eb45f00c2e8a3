import { join } from 'node:path'
import { app } from 'electron'

/** A path in the app's data folder, which `--user-data-dir=FOLDER` moves. */
export const dataPath = (...names: string[]): string => join(app.getPath('userData'), ...names)
