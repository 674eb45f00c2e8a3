import { expect } from 'vitest'
import { writeLevel } from '#core/formats/index'
import { runCli } from './run-cli'

export const levelFile = (level) => writeLevel(level, 'level').bytes

/** Runs a command on a level, which it is given on standard input. */
export const runOn = (level, command, ...args) =>
  runCli([command, '-', ...args], { input: levelFile(level) })

export const jsonFrom = (...args) => JSON.parse(runOn(...args, '--json').stdout)

export const printed = (status, ...lines) => ({
  status,
  stdout: `${lines.join('\n')}\n`,
  stderr: '',
})

export const refused = (message) => ({
  status: 2,
  stdout: '',
  stderr: expect.stringContaining(message),
})
