import { copyFragment } from '#core/edit/fragment'
import { copyThings } from '#core/edit/loose-things'
import { originOf } from '#core/edit/origin'
import type { Removal } from '#core/edit/place'
import { Region } from '#core/maze/region'
import { capitalize } from '#core/wording'
import { alreadyDone } from '#core/work'
import { ClipboardPaste, Copy, Scissors, Trash2 } from '@lucide/vue'
import { sizeOfSelection } from '../../workspace/background/work-size'
import { onDocument, type Command } from '../../ui/commands/command'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { pace } from '../long-edits/long-edit'
import { removeByIds } from '../placement/actions'
import { announce } from '../../ui/notices'
import { clipboardText, copyToClipboard, noteCopying, paste } from './clipboard'
import { clearSelection } from './floating'
import { announceSelection, hasRegion, hasSelection, selectRegion } from './select-region'
import {
  copyMarkedText,
  cutMarkedText,
  focusedField,
  markedText,
  typeInField,
} from './text-editing'

let copiesBegun = 0
let copyOnClipboard = 0

function copy(document: LevelDocument, isCut = false): Promise<unknown> {
  const { level, state } = document
  const { region, selectedIds } = state
  const number = ++copiesBegun
  const work = hasRegion(document)
    ? copyFragment(level, state.region)
    : copyThings(level, document.selectedThings)
  const size = sizeOfSelection(document)
  let finishing: Promise<unknown> | undefined
  const copying = pace(document, { doing: 'Copying', size, work }, (fragment) => {
    const origin = originOf(document.history, fragment)
    function cut(): void {
      cutOut(document, region, selectedIds)
      origin.cut = document.history.state ?? undefined
    }
    announce('Copied')
    // A small copy can overtake a large one.
    copyOnClipboard = Math.max(copyOnClipboard, number)
    finishing = Promise.all([
      number === copyOnClipboard && copyToClipboard({ ...fragment, origin }),
      isCut && pace(document, { doing: 'Cutting', size, work: alreadyDone(null) }, cut),
    ])
  })
  const copied = Promise.resolve(copying).then(() => finishing)
  noteCopying(copied)
  return copied
}

/** A long copy leaves time to select something else, which stays selected. */
function cutOut(document: LevelDocument, region: Region, ids: ReadonlySet<number>): void {
  const { state } = document
  const later = { ...state }
  if (later.selectedIds === ids) return remove(document, 'cut')
  if (region.isEmpty) state.selectedIds = ids
  else selectRegion(document, region)
  remove(document, 'cut')
  selectRegion(document, later.region)
  if (later.region.isEmpty) state.selectedIds = later.selectedIds
}

/** What the region holds, or else the selected things. */
function remove(document: LevelDocument, removal: Removal): void {
  const label = capitalize(removal)
  if (hasRegion(document)) clearSelection(document, label, removal)
  else removeByIds(document, label, document.state.selectedIds, removal)
  announce('Removed')
}

/** Acts on text while `applies`, and on the level otherwise. */
const orOnText = (command: Command, applies: () => unknown, run: () => unknown): Command => ({
  ...command,
  keepsTyping: true,
  enabled: () => Boolean(applies()) || command.enabled!(),
  run: () => (applies() ? run() : command.run()),
})

const common: Pick<Command, 'menu' | 'inContextMenu'> = { menu: ['Edit', 5], inContextMenu: true }

export const editCommands = (): Command[] => [
  orOnText(
    onDocument({
      ...common,
      id: 'edit.cut',
      label: 'Cut',
      icon: Scissors,
      keys: ['Ctrl+X'],
      enabled: hasSelection,
      run: (document) => copy(document, true),
    }),
    focusedField,
    cutMarkedText,
  ),
  orOnText(
    onDocument({
      ...common,
      id: 'edit.copy',
      label: 'Copy',
      icon: Copy,
      keys: ['Ctrl+C'],
      enabled: hasSelection,
      run: (document) => copy(document),
    }),
    () => focusedField() || markedText(),
    copyMarkedText,
  ),
  {
    ...common,
    id: 'edit.paste',
    label: 'Paste',
    icon: ClipboardPaste,
    keys: ['Ctrl+V'],
    keepsTyping: true,
    run: () => clipboardText().then<unknown>(focusedField() ? typeInField : paste),
  },
  onDocument({
    ...common,
    id: 'edit.delete',
    label: 'Delete',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    enabled: hasSelection,
    run: (document) => remove(document, 'delete'),
  }),
  orOnText(
    onDocument({
      id: 'edit.selectAll',
      label: 'Select All',
      keys: ['Ctrl+A'],
      menu: ['Edit', 20],
      inContextMenu: true,
      run(document) {
        selectRegion(document, Region.whole(document.level))
        announceSelection(document)
      },
    }),
    focusedField,
    () => focusedField()!.select(),
  ),
]
