// All text for people goes through here, so that no control character in a name, a path or an
// argument reaches a terminal.
import { once } from 'node:events'
import { escapeUnprintable } from '#core/text/escape'
import { isolate } from '#core/isolate'
import { listed } from '#core/wording'

const BATCH_CHARACTERS = 2 ** 16

const forPeople = (line: string): string => isolate(escapeUnprintable(line))

export const terminalSafeLines = (text: string): string =>
  text.split('\n').map(forPeople).join('\n')

const ERASE_LINE = '\r\x1b[K'
let hasStatus = false

/** On a terminal: a line that stays until the next, or until anything is printed. */
export function showStatus(text: string): void {
  if (!process.stderr.isTTY) return
  // A line that wraps cannot be erased.
  const shown = escapeUnprintable(text).slice(0, (process.stderr.columns || 80) - 1)
  process.stderr.write(ERASE_LINE + shown)
  hasStatus = true
}

export function clearStatus(): void {
  if (hasStatus) process.stderr.write(ERASE_LINE)
  hasStatus = false
}

function write(stream: NodeJS.WriteStream, content: string | Uint8Array): boolean {
  clearStatus()
  return stream.write(content)
}

/** Resolves when standard output can take more. */
export async function writeOut(content: string | Uint8Array): Promise<void> {
  if (!write(process.stdout, content)) await once(process.stdout, 'drain')
}

/** For any number of lines: it takes them only as fast as they are read. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  let batch = ''
  for (const line of lines) {
    batch += `${forPeople(line)}\n`
    if (batch.length < BATCH_CHARACTERS) continue
    await writeOut(batch)
    batch = ''
  }
  await writeOut(batch)
}

/** On one line. What is escaped for a terminal is an escape in JSON too, so names are unchanged. */
export function printJson(value: unknown): void {
  write(process.stdout, `${escapeUnprintable(JSON.stringify(value))}\n`)
}

/** A line on standard error that is neither a warning nor an error. */
export function printNote(message: string): void {
  write(process.stderr, `${forPeople(message)}\n`)
}

/** The files, if any, that each warning so far was about. */
const warned = new Map<string, Set<string>>()

/** Each is said once. Further files that it is about are counted as the command ends. */
export function printWarningOn(file: string, message: string): void {
  if (warned.size === 0) process.once('exit', printRepeats)
  if (!warned.has(message)) {
    printNote(`warning: ${file && `${file}: `}${message}`)
    warned.set(message, new Set())
  }
  warned.get(message)!.add(file)
}

export const printWarning = (message: string): void => printWarningOn('', message)

function printRepeats(): void {
  for (const [message, [, ...others]] of warned) {
    const start = message.length > 40 ? `${message.slice(0, 40)}…` : message
    if (others.length > 0) printNote(`warning: likewise in ${listed(others)}: ${start}`)
  }
}

export const printError = (message: string): void => printNote(`error: ${message}`)
