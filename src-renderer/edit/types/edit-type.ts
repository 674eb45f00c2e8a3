import { lifted } from '#core/level/rules'
import { thingPicture } from '#core/art/thing-figure'
import { setSettings } from '#core/edit/describe-changes'
import { updateThings } from '#core/edit/place'
import { addType, changeType, newType, removeType, thingsOfType, withType } from '#core/edit/types'
import { mergeTypes } from '#core/edit/types-merge'
import { KINDS, type ThingKind } from '#core/mechanics/kinds'
import type { Level } from '#core/level/level'
import type { Rules } from '#core/level/rules'
import { findType, type ThingType } from '#core/level/thing-type'
import type { AnyThing } from '#core/level/things'
import { countProblem } from '#core/limits'
import { capitalize, counted, listed } from '#core/wording'
import { sizeOfThings } from '../../workspace/background/work-size'
import { runCommand } from '../../ui/commands/registry'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { typesFault } from '../fields/value-problems'
import { pace } from '../long-edits/long-edit'
import { usePalette } from '../palette/palette-store'
import { commandToPlace } from '../palette/puzzle-tools'
import { openDialog } from '../../ui/dialogs'
import { notify } from '../../ui/notices'
import TakeTypesDialog from './TakeTypesDialog.vue'
import TypeDialog from './TypeDialog.vue'

const RETYPING = 'Changing the type'

interface Edited {
  type: ThingType
  rules: Rules
}

/** Says so if the level cannot hold `count` types. */
function hasRoomFor(count: number): boolean {
  const problem = countProblem('types', count)
  if (problem) notify({ tone: 'error', message: `No type was added. With it, ${problem}.` })
  return problem === null
}

/** After its model: "Ogre" for Ogre 2. */
function suggestedName(level: Level, model?: AnyThing): string {
  const name = model && 'name' in model ? model.name.replace(/ ?\d+$/, '') : ''
  return model && findType(level.types, model.kind, name) ? '' : name
}

/** Asks for a new type, like the first of `things`, and gives it to all of them as one edit. */
export async function makeType(
  document: LevelDocument,
  kind: ThingKind,
  things: readonly AnyThing[] = [],
): Promise<void> {
  const { level } = document
  const model = things.at(0)
  if (!hasRoomFor(level.types.length + 1)) return
  const start = newType(kind, suggestedName(level, model), model)
  const picture = model ? thingPicture(level, model) : ''
  const props = { document, start: { ...start, picture }, isNew: true, choosesKind: !model }
  const edited = await openDialog<Edited>(TypeDialog, props)
  if (!edited) return
  const { type, rules } = edited
  const ids = new Set(things.map(({ id }) => id))
  const work = updateThings(level, type.list, ids, (thing) => withType(thing, type))
  await pace(document, { doing: RETYPING, size: sizeOfThings(ids.size), work }, (changes) =>
    document.edit(`Add type ${type.name}`, [
      ...setSettings(level, { rules }),
      ...addType(level, type),
      ...changes,
    ]),
  )
  if (model) return
  // It was made to be placed, so the next click does that.
  usePalette().names[type.list] = type.name
  runCommand(commandToPlace(type.list))
}

export async function editType(document: LevelDocument, start: ThingType): Promise<void> {
  const edited = await openDialog<Edited | 'delete'>(TypeDialog, { document, start })
  const { level } = document
  // The file may have been reloaded while the dialog was open.
  const current = findType(level.types, start.list, start.name)
  if (!edited || !current) return
  if (edited === 'delete') return deleteType(document, current)
  const work = changeType(level, current, edited.type)
  const size = sizeOfThings(thingsOfType(level, current).length)
  await pace(document, { doing: RETYPING, size, work }, (changes) => {
    document.edit(`Edit type ${start.name}`, [
      ...setSettings(level, { rules: edited.rules }),
      ...changes,
    ])
  })
}

export function deleteType(document: LevelDocument, type: ThingType) {
  const { one, many } = KINDS[type.list]
  const { length } = thingsOfType(document.level, type)
  const work = removeType(document.level, type)
  return pace(document, { doing: RETYPING, size: sizeOfThings(length), work }, (changes) => {
    document.edit(`Delete type ${type.name}`, changes)
    if (length > 0) notify(`Deleted the type, and kept its ${counted(length, one, many)}.`)
  })
}

/** Asks which types of another level to add. Those that need it lift the classic ranges. */
export async function takeTypes(document: LevelDocument): Promise<void> {
  const taken = await openDialog<ThingType[]>(TakeTypesDialog, { document })
  if (!taken) return
  const { level } = document
  const { types, renamed } = mergeTypes(level.types, taken)
  const rules = typesFault(taken, level.rules) ? lifted(level.rules) : level.rules
  const added = types.length - level.types.length
  if (added === 0) return notify('The level has those types already.')
  if (!hasRoomFor(types.length)) return
  const renamings = taken
    .filter(({ list, name }) => renamed(list, name) !== name)
    .map(({ list, name }) => `${name} came as ${renamed(list, name)}`)
  const notes = [...renamings, ...(rules === level.rules ? [] : ['the classic ranges were lifted'])]
  document.edit(`Take ${counted(added, 'type')}`, setSettings(level, { types, rules }))
  notify(
    `Took ${counted(added, 'type')}.${notes.length > 0 ? ` ${capitalize(listed(notes))}.` : ''}`,
  )
}
