import { setLevel } from '#core/edit/describe-changes'
import { walkCaseLevel, walkCaseProblem, type WalkCase } from '#core/formats/classic/walk-case'
import { atOnce } from '#core/work'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import { fileState, setOrigin } from '../../../files/file-state'
import { notify } from '../../../ui/notices'
import { openRun } from '../open-run'

export const answerOf = ({ end }: WalkCase): string => `${end.x} ${end.y}`

/** Makes a case of the tab's Walk file its level, as an edit that can be undone, and runs it. */
export function playCase(document: LevelDocument, walk: WalkCase, number: number): void {
  const problem = walkCaseProblem(walk)
  if (problem) {
    const message = `Case ${number} is too large to be played: ${problem}. Its answer is ${answerOf(walk)}.`
    return notify({ message, tone: 'warning' })
  }

  const { origin } = fileState(document)
  const wasAsOnDisk = !document.isUnsaved
  const level = walkCaseLevel(walk, document.level.name)
  document.edit(`Show Case ${number}`, atOnce(setLevel(document.level, level)))
  // The file holds this case as much as the one before, so there is nothing new to save.
  if (wasAsOnDisk && origin?.imported) {
    const imported = { ...origin.imported, level: String(number) }
    setOrigin(document, { ...origin, state: document.history.state, imported })
  }
  document.state.view = null
  openRun(document, { title: `Case ${number}`, followHero: 0, play: true })
}
