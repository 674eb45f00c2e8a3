import { strictEqual } from 'node:assert'
import { spawnSync } from 'node:child_process'
import { writeLevel } from '#core/formats/index'
import type { Level } from '#core/level/level'
import { BUILT_COMMAND } from '../scripts/project'

const REPORT_USE = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`

/** Runs the built command on a level, with `--json`, and gives what the whole process took. */
export function runCommand(command: string, level: Level, ...flags: (string | number)[]) {
  const args = ['--import', REPORT_USE, BUILT_COMMAND, command, '-', '--json', ...flags.map(String)]
  const options = { input: writeLevel(level).bytes, encoding: 'utf8' } as const
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options)
  strictEqual(status, 0, stderr)
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1)!)
  return { json: stdout, seconds: (userCPUTime + systemCPUTime) / 1e6, mebibytes: maxRSS / 1024 }
}
