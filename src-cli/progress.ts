import { Option } from 'commander'
import { clearStatus, printNote, showStatus } from './terminal'

const LOGGED_MILLISECONDS = 1000

export const progressOption = (): Option =>
  new Option('--progress', 'tell how far it is, also where standard error is no terminal')

/** One line that keeps changing on a terminal. Elsewhere nothing or, if `isLogged`, a line a second. */
export function progressLine(isLogged = false) {
  let nextLogged = 0
  return {
    show(text: string): void {
      if (process.stderr.isTTY) showStatus(text)
      else if (isLogged && performance.now() >= nextLogged) {
        printNote(text)
        nextLogged = performance.now() + LOGGED_MILLISECONDS
      }
    },
    clear: clearStatus,
  }
}
