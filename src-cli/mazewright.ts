/// <reference types="vite/types/importMeta.d.ts" />
import { Command, CommanderError } from 'commander'
import { InputError } from '#core/input-error'
import { errorCode, explainDiskError } from '#node/disk-error'
import { description, version } from '../package.json'
import { EXIT_STATUS } from './exit-status'
import { clearStatus, printError, terminalSafeLines } from './terminal'

/** Each file in commands/ adds its command with `register`. */
const commands = import.meta.glob<(program: Command) => void>(
  ['./commands/*.ts', '!./commands/*.test.ts'],
  { eager: true, import: 'register' },
)

function fail(error: unknown): void {
  // Commander has printed its own message, or the help or version that was asked for.
  if (error instanceof CommanderError && error.exitCode === 0) return
  process.exitCode = EXIT_STATUS.badInput
  // An error loses its class on the way from a worker.
  const { name, message } = Object(error)
  if (error instanceof InputError || name === 'InputError') printError(message)
  else if (!(error instanceof CommanderError)) printError(`something unexpected happened: ${error}`)
}

function failAndExit(error: unknown): never {
  fail(error)
  process.exit()
}

// A reader such as `head` that has seen enough closes the pipe, which is no fault.
process.stdout.on('error', (error) => {
  if (errorCode(error) === 'EPIPE') process.exit()
  failAndExit(explainDiskError(error, 'write', 'standard output'))
})
process.stderr.on('error', () => {})
process.on('uncaughtException', failAndExit)
process.on('exit', clearStatus)

const program = new Command('mazewright')
  .description(description)
  .version(version)
  .exitOverride()
  .showHelpAfterError('(add --help to see what it takes)')
  .configureOutput({ outputError: (text, write) => write(terminalSafeLines(text)) })

for (const register of Object.values(commands)) register(program)
program.parseAsync().catch(fail)
