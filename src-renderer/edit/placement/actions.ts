import { duplicateThings, NO_VACANCY } from '#core/edit/new-things'
import { removeThings, roomProblem, type Removal } from '#core/edit/place'
import { VacantCells } from '#core/edit/place-vacancies'
import type { AnyThing, ThingKind } from '#core/level/level'
import { counted } from '#core/wording'
import { sizeOfThings } from '../../workspace/background/work-size'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { KIND_ORDER } from '../kinds/kinds'
import { nameSome } from '../kinds/wording'
import { pace } from '../long-edits/long-edit'
import { notify, refused } from '../../ui/notices'
import { addNewThings, newThing, presetProblem } from './new-thing'

/** Adds one on the free floor nearest the middle of the view, and selects it. */
export function addInView(document: LevelDocument, kind: ThingKind): boolean {
  const { level } = document
  const view = useCanvas().viewOf(document)
  const at = new VacantCells(level, kind).takeNear({ x: Math.floor(view.x), y: Math.floor(view.y) })
  if (refused(at ? roomProblem(level, kind, 1) : NO_VACANCY) || !at) return false
  const thing = newThing(document, kind, at)
  if (refused(presetProblem(level, thing))) return false
  document.edit(`Add ${nameSome(kind, 1)}`, addNewThings(level, [thing]))
  document.select([thing])
  useCanvas().reveal(document, at)
  return true
}

/** Copies `things`, and nothing else that is selected, onto the free floor near them. */
export function duplicate(document: LevelDocument, things: readonly AnyThing[]) {
  const work = duplicateThings(document.level, things, KIND_ORDER)
  const size = sizeOfThings(things.length)
  return pace(document, { doing: 'Duplicating', size, work }, ({ changes, copies, problem }) => {
    refused(problem)
    document.edit('Duplicate', changes)
    if (copies.length > 0) document.select(copies)
  })
}

/** Runs an edit, and says if it took portals along that lay outside what it was aimed at. */
export function mindingPortals(
  { level }: LevelDocument,
  isAimedAt: (portal: AnyThing) => boolean,
  edit: () => void,
): void {
  const bystanders = level.portals.filter((portal) => !isAimedAt(portal))
  edit()
  const kept = new Set(level.portals.map(({ id }) => id))
  const gone = bystanders.filter(({ id }) => !kept.has(id)).length
  if (gone > 0) notify(`This also removed ${counted(gone, 'portal')} that led there.`)
}

/** Deletes `things`, and nothing else that is selected. */
export function remove(
  document: LevelDocument,
  kind: ThingKind,
  things: readonly AnyThing[],
): void {
  const ids = new Set(things.map(({ id }) => id))
  removeByIds(document, `Delete ${nameSome(kind, ids.size)}`, ids)
}

export function removeByIds(
  document: LevelDocument,
  label: string,
  ids: ReadonlySet<number>,
  removal?: Removal,
): void {
  mindingPortals(
    document,
    ({ id }) => ids.has(id),
    () => document.edit(label, removeThings(document.level, ids, removal)),
  )
}
