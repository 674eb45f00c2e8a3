import type { AnyThing, Level } from '../../level/level'
import { SETTING_KEYS } from '../../level/settings'
import { valuesOf } from '../../level/thing'
import { thingLabel } from '../../level/things'
import { cellName, isSameCell } from '../../maze/cell'
import { isSameValue } from '../../mechanics/fields'
import { fieldsOf, THING_KINDS, type ThingKind } from '../../mechanics/kinds'
import type { Tweak } from '../../tune/tweak'
import { counted } from '../../wording'
import { addTo } from '../../groups'

export interface Refusal {
  text: string
  reason: string
}

export interface Differences {
  tweaks: Tweak[]
  /** What is neither a number nor a place. */
  refused: Refusal[]
}

const ONLY_NUMBERS = 'only numbers and places are written'
const asText = (value: unknown) => JSON.stringify(value instanceof Map ? [...value] : value)

/** How a level that was edited differs from the one that was read. */
export function differences(before: Level, after: Level): Differences {
  const found: Differences = { tweaks: [], refused: [] }
  const refuse = (text: string) => found.refused.push({ text, reason: ONLY_NUMBERS })
  if (before.width !== after.width || before.height !== after.height) {
    refuse('the level has another size')
    return found
  }
  let walls = 0
  before.maze.cells.forEach((cell, index) => (walls += Number(cell !== after.maze.cells[index])))
  if (walls > 0) refuse(`the walls differ in ${counted(walls, 'cell')}`)
  for (const key of SETTING_KEYS) {
    if (asText(before[key]) !== asText(after[key])) refuse(`a change of the level's ${key}`)
  }
  for (const list of THING_KINDS) compareThings(before, after, list, found.tweaks, refuse)
  compareGold(before, after, found.tweaks, refuse)
  return found
}

function compareThings(
  before: Level,
  after: Level,
  list: ThingKind,
  tweaks: Tweak[],
  refuse: (text: string) => void,
): void {
  const [old, now]: (readonly AnyThing[])[] = [before[list], after[list]]
  const byId = new Map(now.map((thing) => [thing.id, thing]))
  // Ids do not outlive a reading, so a level that was read twice goes by the order.
  const isByOrder = old.length === now.length && !old.some(({ id }) => byId.has(id))
  const left = new Set(now)
  old.forEach((thing, index) => {
    const other = isByOrder ? now[index] : byId.get(thing.id)
    const subject = `${thingLabel(thing)} at ${cellName(thing)}`
    if (!other) return refuse(`${subject} is gone`)
    left.delete(other)
    if (other === thing) return
    for (const [key, field] of fieldsOf(list)) {
      const [from, to] = [valuesOf(thing)[key], valuesOf(other)[key]]
      if (isSameValue(from, to)) continue
      if (field.type === 'whole' && typeof from === 'number' && typeof to === 'number') {
        tweaks.push({ change: 'number', list, index, key, from, to })
      } else refuse(`${subject} has another ${field.label.toLowerCase()}`)
    }
    if (asText(thing.properties) !== asText(other.properties))
      refuse(`${subject} has other keys of your own`)
    if (isSameCell(thing, other)) return
    const [from, to] = [thing, other].map(({ x, y }) => ({ x, y }))
    tweaks.push({ change: 'place', list, index, from, to })
  })
  for (const thing of left) refuse(`${thingLabel(thing)} at ${cellName(thing)} is new`)
}

/** A pile that is gone has moved, if there is a new one of its amount. */
function compareGold(before: Level, after: Level, tweaks: Tweak[], refuse: (text: string) => void) {
  const [old, now] = [before.terrain.gold, after.terrain.gold]
  const gone: number[] = []
  const added = new Map<number, number[]>()
  const place = (cell: number) => before.maze.positionOf(cell)
  old.forEach((from, cell) => {
    const to = now[cell]
    if (from === to) return
    if (from > 0 && to > 0) tweaks.push({ change: 'gold', at: place(cell), from, to })
    else if (from > 0) gone.push(cell)
    else addTo(added, to, cell)
  })
  let lost = 0
  for (const cell of gone.reverse()) {
    const to = added.get(old[cell])?.pop()
    if (to === undefined) lost++
    else tweaks.push({ change: 'gold-place', from: place(cell), to: place(to) })
  }
  const gained = [...added.values()].reduce((sum, cells) => sum + cells.length, 0)
  if (lost > 0) refuse(`gold is gone from ${counted(lost, 'cell')}`)
  if (gained > 0) refuse(`gold is new on ${counted(gained, 'cell')}`)
}
