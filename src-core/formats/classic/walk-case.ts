import { clamp } from '../../clamp'
import { Hero } from '../../level/hero'
import { Level } from '../../level/level'
import { DEFAULT_RULES } from '../../level/rules'
import { scriptProblem } from '../../level/script'
import { LIMITS } from '../../limits'
import type { Position } from '../../maze/cell'
import { DIRECTIONS } from '../../maze/directions'
import { reject, sizeProblem } from '../guards'

export interface WalkCase {
  readonly width: number
  readonly height: number
  readonly start: Position
  /** One lowercase letter a move. */
  readonly moves: string
  /** The answer: where the walk ends. */
  readonly end: Position
}

const STEPS = new Map<string, { dx: number; dy: number }>(
  DIRECTIONS.map((direction) => [direction.letter, direction]),
)

export function walkCase(width: number, height: number, start: Position, moves: string): WalkCase {
  let { x, y } = start
  for (const letter of moves) {
    const step = STEPS.get(letter)
    if (!step) continue
    x = clamp(x + step.dx, 0, width - 1)
    y = clamp(y + step.dy, 0, height - 1)
  }
  return { width, height, start, moves, end: { x, y } }
}

/** Why a case cannot be opened as a level, or null if it can. It has an answer either way. */
export const walkCaseProblem = ({ width, height, moves }: WalkCase): string | null =>
  sizeProblem(width, height) ?? scriptProblem('the walk', moves)

/** An open maze whose one hero takes the walk. */
export function walkCaseLevel(walk: WalkCase, name?: string): Level {
  reject(walkCaseProblem(walk))
  const { width, height, start, moves: script } = walk
  return Level.blank(width, height, {
    name,
    heroes: [
      new Hero(start.x, start.y, 'Player', LIMITS.health.max, { behavior: 'script', script }),
    ],
    rules: { maxTurns: Math.max(DEFAULT_RULES.maxTurns, script.length) },
  })
}
