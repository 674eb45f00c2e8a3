import type { Problem } from '#core/analysis/check'
import { harmlessIfDeadly, SOLVER_SEED } from '#core/analysis/solver/replay'
import type { SoftLock } from '#core/analysis/solver/soft-lock'
import { atBest, solutionLevel } from '#core/analysis/solver/variants'
import type { Position } from '#core/maze/cell'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { showFloorAt } from '../../edit/floors/show-floor'
import { openRun } from '../../play/run/open-run'
import { shownRunOf } from '../../play/run/shown-run'
import type { Level } from '#core/level/level'
import { moves, rolls } from '#core/mechanics/monster'

export function showPlace(document: LevelDocument, place: Position): void {
  showFloorAt(document, place)
  useCanvas().showCell(document, place)
}

/** By the level of a run, which outlives a change of seed. */
const fatalPlaces = new WeakMap<Level, Position>()

/** Plays the moves that lose, and marks the place of the last for as long as that run is shown. */
export function playSoftLock(
  document: LevelDocument,
  hero: number,
  { script, place }: SoftLock,
): void {
  const { level, isHarmless } = harmlessIfDeadly(
    solutionLevel(document.levelOnArrival, hero, script),
  )
  const terms = [
    ...(isHarmless ? ['monsters and traps made harmless'] : []),
    ...(document.level.monsters.some(moves) ? ['monsters standing still'] : []),
  ]
  const title = terms.length > 0 ? `Soft lock, with ${terms.join(', and ')}` : 'Soft lock'
  fatalPlaces.set(level, place)
  const ending = 'From here, no exit can be reached'
  openRun(document, { level, title, ending, followHero: 0, play: true })
}

/** Plays the script that a problem comes with. */
export function playProblem(document: LevelDocument, problem: Problem): void {
  const { kind, place, hero = 0, script = '', seed = SOLVER_SEED } = problem
  if (kind === 'soft-lock') return playSoftLock(document, hero, { script, place: place! })
  const level = solutionLevel(atBest(document.levelOnArrival), hero, script)
  const title = `A win that skips what is needed${document.level.monsters.some(rolls) ? ', with the best rolls' : ''}`
  openRun(document, { level, title, seed, followHero: 0, play: true })
}

export function fatalPlaceOf(document: LevelDocument): Position | undefined {
  const run = shownRunOf(document)
  return run ? fatalPlaces.get(run.level) : undefined
}
