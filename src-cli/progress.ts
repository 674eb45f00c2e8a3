import { clearStatus, printNote, showStatus } from './terminal'

const LOGGED_MILLISECONDS = 1000

export interface Progress {
  show(text: string): void
  clear(): void
}

/** One line that keeps changing on a terminal. Elsewhere nothing or, if `isLogged`, a line a second. */
export function progressLine(isLogged = false): Progress {
  let nextLogged = 0
  return {
    show(text) {
      if (process.stderr.isTTY) showStatus(text)
      else if (isLogged && performance.now() >= nextLogged) {
        printNote(text)
        nextLogged = performance.now() + LOGGED_MILLISECONDS
      }
    },
    clear: clearStatus,
  }
}
