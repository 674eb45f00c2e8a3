// Starts a student's program, and sees to it that nothing of it is left.
import { spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process'
import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import spawn from 'cross-spawn'

export type Program = ChildProcessWithoutNullStreams

const IS_WINDOWS = process.platform === 'win32'
const DATA_FILE = /\.(json|txt|csv|ya?ml|toml|ini|cfg|dat|bin|log|pkl|mazewright)$/i
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const

const isFile = (path: string) => existsSync(path) && statSync(path).isFile()

/** What a script's `#!` line names, if Windows saved it so that the system would misread it. */
function interpreterOf(path: string): string[] {
  const [file, start] = [openSync(path, 'r'), Buffer.alloc(256)]
  readSync(file, start)
  closeSync(file)
  const [, line] = /^\ufeff?#!(.+)\r\n/.exec(start.toString()) ?? []
  return line?.trim().split(/\s+/) ?? []
}

/** It runs in the folder of its own file, so the paths that it was given are made absolute. */
function placed([first, ...rest]: readonly string[]): { words: string[]; cwd?: string } {
  const isPath = (IS_WINDOWS || first.includes('/')) && isFile(first)
  const own = rest.find((word) => isFile(word) && !DATA_FILE.test(word)) ?? (isPath ? first : null)
  const cwd = own ? dirname(resolve(own)) : process.cwd()
  const given = rest.map((word) =>
    cwd !== process.cwd() && existsSync(word) ? resolve(word) : word,
  )
  if (!isPath) return { words: [first, ...given], cwd }
  return { words: [...(IS_WINDOWS ? [] : interpreterOf(first)), resolve(first), ...given], cwd }
}

const running = new Set<Program>()
const killAll = () => running.forEach(kill)

function onSignal(signal: NodeJS.Signals): void {
  killAll()
  process.kill(process.pid, signal)
}

function watchEnds(how: 'on' | 'off'): void {
  process[how]('exit', killAll)
  for (const signal of STOP_SIGNALS) process[how](signal, onSignal)
}

export function launch(command: readonly string[]): Program {
  const { words, cwd } = placed(command)
  // Python would hold its answers back until it has a few thousand.
  const env = { ...process.env, PYTHONUNBUFFERED: '1', PYTHONIOENCODING: 'utf-8' }
  // Detached, it leads a group, which holds whatever it starts.
  const options = { cwd, env, windowsHide: true, detached: !IS_WINDOWS }
  const program = spawn(words[0], words.slice(1), options) as Program
  if (running.add(program).size === 1) watchEnds('on')
  return program
}

/** With all that it has started. */
export function kill(program: Program): void {
  if (!running.delete(program)) return
  if (running.size === 0) watchEnds('off')
  const { pid } = program
  if (pid === undefined) return
  try {
    if (!IS_WINDOWS) process.kill(-pid, 'SIGKILL')
    else if (program.exitCode === null) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f'])
  } catch {
    // It has ended by itself.
  }
}
