import { harmlessIfDeadly } from '#core/analysis/solver/replay'
import type { SoftLock } from '#core/analysis/solver/soft-lock'
import { solutionLevel } from '#core/analysis/solver/variants'
import type { Position } from '#core/maze/cell'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { showFloorAt } from '../../edit/floors/show-floor'
import { openRun } from '../../play/run/open-run'
import { shownRunOf } from '../../play/run/shown-run'
import type { Level } from '#core/level/level'

export function showPlace(document: LevelDocument, place: Position): void {
  showFloorAt(document, place)
  useCanvas().showCell(document, place)
}

/** By the level of a run, which outlives a change of seed. */
const fatalPlaces = new WeakMap<Level, Position>()

/** Plays the moves that lose, and marks the door or portal for as long as that run is shown. */
export function playSoftLock(
  document: LevelDocument,
  hero: number,
  { script, place }: SoftLock,
): void {
  const { level, isHarmless } = harmlessIfDeadly(solutionLevel(document.level, hero, script))
  const title = isHarmless ? 'Soft lock, with monsters and traps made harmless' : 'Soft lock'
  fatalPlaces.set(level, place)
  const ending = 'From here, no exit can be reached'
  openRun(document, { level, title, ending, followHero: 0, play: true })
}

export function fatalPlaceOf(document: LevelDocument): Position | undefined {
  const run = shownRunOf(document)
  return run ? fatalPlaces.get(run.level) : undefined
}
