import { thingAt } from '#core/analysis/phrases'
import { advise, type Advice, type AdviceOptions } from '#core/analysis/solver/advice'
import type { Level } from '#core/level/level'
import { isSameCell, stepsApart, type Position } from '#core/maze/cell'
import { directionOf } from '#core/maze/directions'
import type { Move, Play } from '#core/simulation/timeline/play'

/** A move of a hint, as the engine played it. */
export interface HintStep {
  readonly from: Position
  readonly to: Position
  /** Both are 0 for a wait. */
  readonly dx: number
  readonly dy: number
  readonly slides: boolean
  readonly words: string
}

/** Past these, a hint must be asked for again. */
const MOST_STEPS = 2000
const MOST_SHOWN = 8
/** How long a hint may wait for other heroes to get out of its way. */
const MOST_WAITS = 3

/** It makes the moves in `play`. */
function stepsOfHint(play: Play, script: string): HintStep[] {
  const steps: HintStep[] = []
  for (const move of script.slice(0, MOST_STEPS) as Iterable<Move>) {
    if (!play.canMove) break
    const { x, y } = play.now.hero(play.hero)
    const { does, end, meets } = play.now.preview(play.hero, move)
    const direction = directionOf(move)
    const { dx = 0, dy = 0, name = '' } = (does !== 'nothing' && direction) || {}
    const slides = stepsApart(end, { x, y }) > 1 && meets[0]?.kind !== 'portals'
    const words =
      does === 'nothing'
        ? 'Wait'
        : does === 'use'
          ? `Go ${name}, into ${thingAt(meets[0])}`
          : `${does === 'push' ? 'Push' : 'Go'} ${name}`
    steps.push({ from: { x, y }, to: end, dx, dy, slides, words })
    play.move(move)
  }
  return steps
}

/** The solver plans for a hero alone, so among others a way is offered only if it wins with them there. */
export function findHint(
  level: Level,
  play: Play,
  options: AdviceOptions,
): Advice & { steps: HintStep[] } {
  const { hero, turn } = play
  const waited: HintStep[] = []
  for (; waited.length <= MOST_WAITS && play.canMove; waited.push(...stepsOfHint(play, '.'))) {
    const advice = advise(level, play.now, hero, options)
    if (advice.script === null && waited.length === 0) return { ...advice, steps: [] }
    if (advice.script === null) break
    const steps = [...waited, ...stepsOfHint(play, advice.script)]
    const { fate } = play.now.hero(hero)
    const isCutShort = advice.script.length > MOST_STEPS
    const holds =
      fate === 'escaped' || (fate === 'alive' && (isCutShort || play.now.end === 'cleared'))
    if (holds || level.heroes.length === 1) {
      const script = ('.'.repeat(waited.length) + advice.script).slice(
        0,
        isCutShort ? Infinity : steps.length,
      )
      return { ...advice, script: holds ? script : advice.script, steps }
    }
    play.seek(turn + waited.length)
  }
  return { isLost: false, reason: null, script: null, needsLuck: false, steps: [] }
}

/** The first few, up to where the way turns back. */
export function stepsToShow(steps: readonly HintStep[]): HintStep[] {
  const first = steps.slice(0, MOST_SHOWN)
  const turnsBack = first.findIndex(
    ({ from, to }, at) =>
      !isSameCell(from, to) && first.slice(0, at).some((old) => isSameCell(old.from, to)),
  )
  return turnsBack < 0 ? first : first.slice(0, turnsBack)
}
