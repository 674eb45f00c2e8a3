// Edits that were made to one reading of a map, brought over to a later one.
import type { AnyThing, Level } from '../../level/level'
import { valuesOf } from '../../level/thing'
import { levelProblem } from '../../level/validity'
import { isSameCell, type Position } from '../../maze/cell'
import type { ThingKind } from '../../mechanics/kinds'
import { describeTweak, withTweaks, type Tweak } from '../../tune/tweak'
import type { ObjectReading } from '../objects/object-reading'
import type { Refusal } from './differences'

export interface ReadMap {
  readonly level: Level
  readonly objects: readonly ObjectReading[]
}

const GONE = 'the map no longer has it'
const CLASH = 'the map has changed it too'

/** What `after` already has is left out. An object is known by its id, and anything else by its cell. */
export function carryOver(
  before: ReadMap,
  after: ReadMap,
  edits: readonly Tweak[],
): { tweaks: Tweak[]; refused: Refusal[] } {
  const byId = new Map(after.objects.map((object) => [object.id, object]))
  const goldAt = ({ x, y }: Position) =>
    x < after.level.width && y < after.level.height
      ? after.level.terrain.gold[after.level.maze.indexOf(x, y)]
      : 0

  function indexNow(list: ThingKind, index: number): number {
    const old = before.objects.find((one) => one.list === list && one.indexes.includes(index))
    const things: readonly AnyThing[] = after.level[list]
    if (old?.id === undefined) {
      const place = before.level[list][index]
      return things[index] && isSameCell(things[index], place)
        ? index
        : things.findIndex((thing) => isSameCell(thing, place))
    }
    const now = byId.get(old.id)
    return (now?.list === list ? now.indexes[old.indexes.indexOf(index)] : undefined) ?? -1
  }

  function pileNow(place: Position): Position {
    const { id } = before.objects.find((one) => one.list === 'gold' && isSameCell(one, place)) ?? {}
    const { x, y } = (id !== undefined && byId.get(id)) || place
    return { x, y }
  }

  function follow(tweak: Tweak): Tweak | string | null {
    const settle = (isDone: boolean, isAsBefore: boolean, moved: object) =>
      isDone ? null : isAsBefore ? { ...tweak, ...moved } : CLASH
    if (tweak.change === 'number' || tweak.change === 'place') {
      const index = indexNow(tweak.list, tweak.index)
      const thing = after.level[tweak.list][index]
      if (!thing) return GONE
      if (tweak.change === 'place')
        return settle(isSameCell(thing, tweak.to), isSameCell(thing, tweak.from), { index })
      const value = valuesOf(thing)[tweak.key]
      return settle(value === tweak.to, value === tweak.from, { index })
    }
    if (tweak.change !== 'gold' && tweak.change !== 'gold-place') return tweak
    const at = pileNow(tweak.change === 'gold' ? tweak.at : tweak.from)
    if (goldAt(at) === 0) return GONE
    if (tweak.change === 'gold')
      return settle(goldAt(at) === tweak.to, goldAt(at) === tweak.from, { at })
    return settle(
      isSameCell(at, tweak.to),
      isSameCell(at, tweak.from) && goldAt(tweak.to) === 0,
      {},
    )
  }

  const tweaks: Tweak[] = []
  const refused: Refusal[] = []
  for (const edit of edits) {
    const now = follow(edit)
    if (typeof now === 'string')
      refused.push({ text: describeTweak(before.level, edit), reason: now })
    else if (now) tweaks.push(now)
  }
  const reason = tweaks.length > 0 && levelProblem(withTweaks(after.level, tweaks))
  if (!reason) return { tweaks, refused }
  const all = tweaks.map((tweak) => ({ text: describeTweak(after.level, tweak), reason }))
  return { tweaks: [], refused: [...refused, ...all] }
}
