export interface Range {
  readonly min: number
  readonly max: number
}

export const LIMITS = {
  side: { min: 1, max: 4096 },
  gold: { min: 0, max: 1_000_000 },
  wallet: { min: 0, max: 10 ** 15 },
  /** The classic ranges of a monster's damage and a hero's health. */
  damage: { min: 1, max: 10 },
  health: { min: 0, max: 100 },
  /** Those two under the wide ranges, and a thing's other numbers always. */
  amount: { min: 0, max: 1_000_000 },
  positiveAmount: { min: 1, max: 1_000_000 },
  noise: { min: 0, max: 1 },
  turns: { min: 0, max: 10_000_000 },
  seed: { min: 0, max: 2 ** 32 - 1 },
  runs: { min: 1, max: 100_000_000 },
  /** The tuner's budget. */
  tuneRuns: { min: 1000, max: 1_000_000_000 },
  workers: { min: 1, max: 256 },
  /** In each list of a level. */
  things: 100_000,
  /** Saved with a level: each costs a batch whenever it is judged. */
  players: 200,
  targets: 200,
  nameLength: 200,
  /** Of a sign or a signal. */
  textLength: 2000,
  /** In a game: its levels, the words that it replaces, and the length of an intro or the ending. */
  levels: 10_000,
  words: 1000,
  storyLength: 10_000,
  /** A user's picture: its width and height in pixels, and its `data:` URL. */
  pictureSide: 256,
  pictureLength: 400_000,
  fileBytes: 256 * 2 ** 20,
  nesting: 64,
} as const

const grouped = new Intl.NumberFormat('en-US')

export const formatCount = (count: number): string => grouped.format(count)

export const describeRange = ({ min, max }: Range): string =>
  `${formatCount(min)} to ${formatCount(max)}`

// Each "problem" function gives a sentence for the user, or null when the value is fine.
// Constructors, file readers and forms share them, so that all three agree.

export function numberProblem(subject: string, value: number, range: Range): string | null {
  if (value >= range.min && value <= range.max) return null
  return `${subject} is ${value}; it must be ${describeRange(range)}`
}

export function wholeNumberProblem(subject: string, value: number, range: Range): string | null {
  if (Number.isInteger(value)) return numberProblem(subject, value, range)
  return `${subject} is ${value}; it must be a whole number, ${describeRange(range)}`
}

export function nameProblem(
  subject: string,
  name: string,
  most: number = LIMITS.nameLength,
): string | null {
  // A character takes one or two UTF-16 units, so only a middling length needs counting.
  if (name.length <= most || (name.length <= 2 * most && [...name].length <= most)) return null
  return `${subject} is too long; it may have ${formatCount(most)} characters`
}

export function countProblem(plural: string, count: number): string | null {
  if (count <= LIMITS.things) return null
  return `there are ${formatCount(count)} ${plural}; the most is ${formatCount(LIMITS.things)}`
}

export function choiceProblem(
  subject: string,
  value: string,
  choices: readonly string[],
): string | null {
  if (choices.includes(value)) return null
  return `${subject} is ${JSON.stringify(value)}; it must be one of ${choices.join(', ')}`
}

export function refuse(problem: string | null): void {
  if (problem) throw new RangeError(problem)
}
