import { execFileSync } from 'node:child_process'

/** Runs one of Tiled's programs in a folder, with no display and none of the user's settings. */
export function runTiled(folder: string, program: string, ...args: string[]): void {
  const homes = { XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder, XDG_RUNTIME_DIR: folder }
  const env = { ...process.env, ...homes, QT_QPA_PLATFORM: 'offscreen' }
  execFileSync(program, args, { cwd: folder, env, stdio: 'pipe' })
}
