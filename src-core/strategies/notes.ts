import { STRATEGY_LIMITS } from './limits'

export const MARK_COLORS = ['blue', 'green', 'yellow', 'orange', 'red', 'purple', 'gray'] as const

export interface Mark {
  readonly x: number
  readonly y: number
  readonly color: (typeof MARK_COLORS)[number]
  readonly text: string
}

/** What a strategy logged and marked while its view showed `turn`. */
export interface Notes {
  readonly turn: number
  readonly log: string[]
  readonly marks: Mark[]
}

/** The marks in a list that a stranger wrote. */
function readMarks(list: unknown): Mark[] {
  if (!Array.isArray(list)) return []
  return list
    .slice(0, STRATEGY_LIMITS.marks)
    .filter((mark) => Number.isInteger(mark?.x) && Number.isInteger(mark?.y))
    .map(({ x, y, color, text }) => ({
      x,
      y,
      color: MARK_COLORS.includes(color) ? color : MARK_COLORS[0],
      text:
        typeof text === 'object' ? '' : `${text ?? ''}`.slice(0, STRATEGY_LIMITS.markTextLength),
    }))
}

/** Takes a run's notes turn by turn, up to the limits, and says so where it cuts. */
export class Notebook {
  private log: string[] = []
  private marks: Mark[] = []
  private turnRoom: number = STRATEGY_LIMITS.logLength
  private runRoom: number = STRATEGY_LIMITS.runLogLength
  private markRoom: number = STRATEGY_LIMITS.runMarks

  get hasRoom(): boolean {
    return Math.min(this.turnRoom, this.runRoom) >= 0
  }

  write(text: string): void {
    const room = Math.min(this.turnRoom, this.runRoom)
    if (room < 0) return
    this.log.push(...text.slice(0, room).split(/\r?\n/))
    const used = Math.min(text.length, room) + 1
    this.turnRoom -= used
    this.runRoom -= used
    if (this.runRoom < 0) this.log.push('(the log is full: the rest of this run is left out)')
    else if (this.turnRoom < 0) this.log.push('(the rest of this turn is left out)')
  }

  mark(list: unknown): void {
    if (this.markRoom < 0) return
    const marks = readMarks(list)
    this.markRoom -= marks.length
    if (this.markRoom >= 0) this.marks = marks
    else this.log.push('(there are too many marks: those of the rest of this run are left out)')
  }

  /** Null for a turn with nothing in it. */
  endTurn(turn: number): Notes | null {
    const { log, marks } = this
    ;[this.log, this.marks, this.turnRoom] = [[], [], STRATEGY_LIMITS.logLength]
    return log.length + marks.length > 0 ? { turn, log, marks } : null
  }
}
