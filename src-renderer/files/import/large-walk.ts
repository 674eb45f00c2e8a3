import { walkCaseLevel, walkCaseProblem, type WalkCase } from '#core/formats/classic/walk-case'
import { fileStem } from '#core/formats/file-name'
import type { Reading } from '#core/formats/reading'
import { Level } from '#core/level/level'

/** A Walk file has its answers even where a dungeon is too large to be shown. */
export function readingOfLargeWalk(cases: WalkCase[], fileName: string, problem: string): Reading {
  const name = fileStem(fileName)
  const shown = cases.find((walk) => !walkCaseProblem(walk))
  return {
    level: shown ? walkCaseLevel(shown, name) : Level.blank(1, 1, { name }),
    format: 'walk',
    warnings: [{ message: `${problem}. The Run panel has every answer` }],
    choices: {},
    cases,
  }
}
