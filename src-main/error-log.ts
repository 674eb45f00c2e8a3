import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { app } from 'electron'
import { dataPath } from './storage/data-path'

const LOG_BYTES = 2 ** 20

export const errorLogPath = (): string => dataPath('errors.log')

export function logError(error: unknown): void {
  const text = error instanceof Error ? error.stack : String(error)
  const entry = `${new Date().toISOString()} Mazewright ${app.getVersion()}\n${text}\n\n`
  const path = errorLogPath()
  try {
    mkdirSync(dirname(path), { recursive: true })
    appendFileSync(path, entry)
    if (statSync(path).size > LOG_BYTES) renameSync(path, `${path}.old`)
  } catch {
    console.error(entry)
  }
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error)

export function logUnexpectedErrors(show: (message: string) => void): void {
  const report = (error: unknown) => {
    logError(error)
    show(messageOf(error))
  }
  process.on('uncaughtException', report)
  process.on('unhandledRejection', report)
}
