import type { Change } from '#core/edit/change'
import type { Edit } from '#core/edit/history'
import { thingsIn } from '#core/edit/things-in'
import { Region } from '#core/maze/region'
import { ref, watch } from 'vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perDocument } from '../../workspace/documents/per-document'
import { announce } from '../../ui/notices'

export type SelectMode = 'replace' | 'add' | 'subtract'

/** What picking cells does to the selection when no modifier key is held. */
export const selectMode = ref<SelectMode>('replace')

/** Where the selection was on each side of the edits that moved it. */
const moves = new WeakMap<Edit, { before: Region; after: Region }>()

/** Keeps a tab's region in step with its history, its size and its selected things. */
const selectionOf = perDocument((document) => {
  const { state } = document
  let idsOfRegion = state.selectedIds

  function select(region: Region): void {
    state.region = region.within(document.level)
    idsOfRegion = new Set(thingsIn(document.level, state.region).map(({ id }) => id))
    state.selectedIds = idsOfRegion
  }

  function followHistory(position: number, previous: number): void {
    const { edits } = document.history
    const isUndo = position < previous
    const passed = isUndo
      ? edits.slice(position, previous)
      : edits.slice(previous, position).reverse()
    const move = passed.map((edit) => moves.get(edit)).find(Boolean)
    if (move) select(isUndo ? move.before : move.after)
    else if (!state.region.isEmpty) select(state.region)
  }

  watch(() => document.history.position, followHistory, { flush: 'sync' })

  // Picking things elsewhere, as in a list, ends the region: Delete must not take both.
  watch(
    () => state.selectedIds,
    (ids) => ids !== idsOfRegion && (state.region = Region.EMPTY),
    { flush: 'sync' },
  )
  return { select }
})

/** Selects the cells of `region` that are on the level, and the things on them. */
export function selectRegion(document: LevelDocument, region: Region): void {
  selectionOf(document).select(region)
}

export function announceSelection({ state: { region } }: LevelDocument): void {
  const { x, y, width, height } = region.bounds
  announce(region.isEmpty ? 'No cells selected' : `Selected ${width} × ${height} from (${x}, ${y})`)
}

/** An edit, with what is already applied, that takes the selection to `region`. Undo brings it back. */
export function editAndSelect(
  document: LevelDocument,
  label: string,
  changes: readonly Change[],
  region: Region,
  before = document.state.region,
): void {
  document.apply(changes)
  const hasEdit = document.history.state === null
  // The commit would first select the old region anew.
  document.state.region = Region.EMPTY
  document.commit(label)
  selectRegion(document, region)
  if (hasEdit) moves.set(document.history.edits.at(-1)!, { before, after: region })
}

export const hasRegion = ({ state }: LevelDocument): boolean => !state.region.isEmpty

export const hasSelection = (document: LevelDocument): boolean =>
  hasRegion(document) || document.hasSelectedThings
