import { thingAt } from '#core/analysis/phrases'
import { isSameCell, type Position } from '#core/maze/cell'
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

/** It makes the moves in `play`. */
export function stepsOfHint(play: Play, script: string): HintStep[] {
  const steps: HintStep[] = []
  for (const move of script.slice(0, MOST_STEPS) as Iterable<Move>) {
    if (!play.canMove) break
    const { x, y } = play.now.hero(play.hero)
    const { does, end, meets } = play.now.preview(play.hero, move)
    const direction = directionOf(move)
    const { dx = 0, dy = 0, name = '' } = (does !== 'nothing' && direction) || {}
    const slides = Math.abs(end.x - x) + Math.abs(end.y - y) > 1 && meets[0]?.kind !== 'portals'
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

/** The first few, up to where the way turns back. */
export function stepsToShow(steps: readonly HintStep[]): HintStep[] {
  const first = steps.slice(0, MOST_SHOWN)
  const turnsBack = first.findIndex(
    ({ from, to }, at) =>
      !isSameCell(from, to) && first.slice(0, at).some((old) => isSameCell(old.from, to)),
  )
  return turnsBack < 0 ? first : first.slice(0, turnsBack)
}
