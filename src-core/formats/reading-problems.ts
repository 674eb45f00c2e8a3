// What went wrong or was guessed on the way from a file to its level, as `check` lists it.
import type { Position } from '../maze/cell'
import { quote } from '../wording'
import type { ObjectReading } from './objects/object-reading'
import type { Reading } from './reading'

export interface ReadingProblem {
  readonly kind: 'unplaced' | 'guess' | 'unreadable'
  readonly severity: 'error' | 'warning'
  readonly message: string
  readonly place: Position | null
  readonly object?: ObjectReading
}

/** Without these, a verdict is that of another level than the designer's. */
const VITAL = ['hero', 'exit', 'key', 'door', 'gate']

export function readingProblems({ warnings, objects = [] }: Reading): ReadingProblem[] {
  const ofObjects = objects.flatMap((object): ReadingProblem[] => {
    const { name, type, meaning = '', x, y, unplaced, doubts } = object
    const subject = `the ${meaning} ${quote(name || type)} at (${x}, ${y})`
    const about = { place: { x, y }, object }
    if (unplaced) {
      const severity = VITAL.includes(meaning) ? 'error' : 'warning'
      return [
        { kind: 'unplaced', severity, message: `${subject} was left out, ${unplaced}`, ...about },
      ]
    }
    return doubts.map((doubt) => ({
      kind: 'guess',
      severity: 'warning',
      message: `${subject}: ${doubt}`,
      ...about,
    }))
  })
  const guesses = warnings
    .filter(({ option, isRoutine, isDoubt }) => isDoubt || (option && !isRoutine))
    .map(({ message }): ReadingProblem => ({
      kind: 'guess',
      severity: 'warning',
      message,
      place: null,
    }))
  return [...ofObjects, ...guesses]
}
