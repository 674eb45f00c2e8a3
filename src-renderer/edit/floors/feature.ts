import type { Change } from '#core/edit/change'
import {
  addFloor,
  deleteFloor,
  duplicateFloor,
  markFloor,
  renameFloor,
  reorderFloor,
} from '#core/edit/floors'
import { noteMove, shiftBy } from '#core/edit/origin'
import { floorIndexAt } from '#core/level/floors'
import { Region } from '#core/maze/region'
import type { Work } from '#core/work'
import { ArrowLeft, ArrowRight, CopyPlus, Pencil, Plus, SquareDashed, Trash2 } from '@lucide/vue'
import { sizeOf } from '../../workspace/background/work-size'
import { onDocument, type Command } from '../../ui/commands/command'
import type { LevelDocument } from '../../workspace/documents/level-document'
import type { Feature } from '../../features'
import { pace } from '../long-edits/long-edit'
import { mindingPortals } from '../placement/actions'
import { editAndSelect, hasRegion, selectRegion } from '../selection/select-region'
import { openDialog } from '../../ui/dialogs'
import { drawFloorNames, veilBetweenFloors } from './draw-floors'
import FloorBar from './FloorBar.vue'
import FloorNameDialog from './FloorNameDialog.vue'
import { floorInView, followSelectionToFloors, showFloor } from './show-floor'

type Look = Pick<Command, 'id' | 'label' | 'icon' | 'keys'>

const menu: Command['menu'] = ['Level', 10, 'Floors']

const hasFloor = ({ level }: LevelDocument, index: number) => index in level.floors

/** Acts on the floor in view. With a `step`, only if there is a floor that far from it. */
const floorCommand = (
  look: Look,
  run: (document: LevelDocument, index: number) => unknown,
  step = 0,
) =>
  onDocument({
    ...look,
    menu,
    enabled: (document) =>
      floorInView(document) >= 0 && hasFloor(document, floorInView(document) + step),
    run: (document) => run(document, floorInView(document)),
  })

const reorderCommand = (look: Look, step: number) =>
  floorCommand(
    look,
    (document, index) =>
      document.edit('Reorder floors', reorderFloor(document.level, index, index + step)),
    step,
  )

/** While all are shown, either key leads to the first. */
function stepCommand(look: Look, step: number): Command {
  const target = (document: LevelDocument) =>
    floorInView(document) < 0 ? 0 : floorInView(document) + step
  return onDocument({
    ...look,
    menu,
    repeats: true,
    enabled: (document) => hasFloor(document, target(document)),
    run: (document) => showFloor(document, target(document)),
  })
}

async function rename(document: LevelDocument, index: number): Promise<void> {
  const { level } = document
  const name = await openDialog<string>(FloorNameDialog, { name: level.floors[index].name })
  if (name !== undefined) document.edit('Rename floor', renameFloor(level, index, name))
}

/** Then shows the floor at `shown`, or the last. */
function editFloors(
  document: LevelDocument,
  label: string,
  work: Work<Change[]>,
  shown: number,
  gone?: number,
) {
  const { level } = document
  // A new floor can double the level.
  return pace(
    document,
    { doing: 'Changing the floors', size: 2 * sizeOf(level), work },
    (changes) => {
      const staying = level.floors.find((_, index) => index !== gone)
      mindingPortals(
        document,
        (portal) => floorIndexAt(level.floors, portal) === gone,
        () => editAndSelect(document, label, changes, Region.EMPTY),
      )
      if (staying) {
        // Deleting a floor can crop the level.
        const [{ x, y }] = level.floors
        noteMove(document.history, shiftBy({ x: x - staying.x, y: y - staying.y }))
      }
      showFloor(document, Math.min(shown, level.floors.length - 1))
    },
  )
}

const duplicate = (document: LevelDocument, index: number) =>
  editFloors(document, 'Duplicate floor', duplicateFloor(document.level, index), index + 1)

const remove = (document: LevelDocument, index: number) =>
  editFloors(document, 'Delete floor', deleteFloor(document.level, index), index, index)

export default {
  start: followSelectionToFloors,
  tabBars: [FloorBar],
  layers: [
    { order: 1, draw: veilBetweenFloors },
    { order: 75, draw: drawFloorNames },
  ],
  commands: () => [
    onDocument({
      id: 'floor.add',
      label: 'Add Floor',
      icon: Plus,
      keys: ['Shift+F'],
      menu,
      run: (document) => editFloors(document, 'Add floor', addFloor(document.level), Infinity),
    }),
    onDocument({
      id: 'floor.mark',
      label: 'Make the Selection a Floor',
      menu,
      enabled: hasRegion,
      run: (document) =>
        document.edit('Make floor', markFloor(document.level, document.state.region.bounds)),
    }),
    floorCommand(
      { id: 'floor.select', label: 'Select Floor', icon: SquareDashed },
      (document, index) => selectRegion(document, Region.fromRect(document.level.floors[index])),
    ),
    floorCommand({ id: 'floor.rename', label: 'Rename Floor…', icon: Pencil }, rename),
    floorCommand({ id: 'floor.duplicate', label: 'Duplicate Floor', icon: CopyPlus }, duplicate),
    reorderCommand({ id: 'floor.earlier', label: 'Move Floor Earlier', icon: ArrowLeft }, -1),
    reorderCommand({ id: 'floor.later', label: 'Move Floor Later', icon: ArrowRight }, 1),
    floorCommand({ id: 'floor.delete', label: 'Delete Floor', icon: Trash2 }, remove),
    stepCommand({ id: 'floor.next', label: 'Next Floor', keys: ['PageUp'] }, 1),
    stepCommand({ id: 'floor.previous', label: 'Previous Floor', keys: ['PageDown'] }, -1),
  ],
} satisfies Feature
