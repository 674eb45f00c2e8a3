import type { Level } from '../level/level'
import { perLists } from '../level/per-lists'
import { awaitsSignal, heardIn, meetsNeeds } from '../level/signal'
import { valuesOf } from '../level/thing'
import { thingsAt } from '../level/thing-index'
import type { AnyThing } from '../level/things'
import { sentBy } from '../level/wired'
import { kindOf, kindsWith } from '../mechanics/kinds'
import type { World } from '../mechanics/world'

/** What has become of a level's things, at the start or in a run. */
export interface Standing {
  isThere(thing: AnyThing): boolean
  isOn(thing: AnyThing): boolean
  stateOf(thing: AnyThing): number
}

/** Of what is absent at the start. */
export const FAINT = 0.4

const SENDING = kindsWith('sends')

/** Before the heroes meet anything. A run would tell as much, but costs a copy of the whole grid. */
export function standingAtStart(level: Level): Standing {
  const isOn = startingSwitches(level)
  let signals: Set<string> | undefined
  return {
    isOn,
    stateOf: () => 0,
    isThere(thing) {
      if (!('when' in thing) || !thing.when) return true
      signals ??= startingSignals(level)
      return signals.has(heardIn(thing.when)) === awaitsSignal(thing.when)
    },
  }
}

function startingSwitches(level: Level): Standing['isOn'] {
  const at = <Thing extends AnyThing>(things: readonly Thing[], cell: number) =>
    thingsAt(things, cell % level.width, Math.floor(cell / level.width))
  const hasBlock = (cell: number) => at(level.blocks, cell).length > 0
  const world: Partial<World> = {
    stateOf: () => 0,
    isUsedUp: () => false,
    hasBlock,
    isOccupied: (cell) =>
      hasBlock(cell) ||
      at(level.heroes, cell).length > 0 ||
      at(level.monsters, cell).some(({ when }) => !awaitsSignal(when)),
  }
  return (thing) => {
    const piece = { thing: valuesOf(thing), index: 0, cell: thing.y * level.width + thing.x }
    return kindOf(thing.kind).play.isOn?.(world as World, piece) ?? false
  }
}

const startingSignals = perLists(['signals', 'heroes', 'blocks', ...SENDING], (level) => {
  const isOn = startingSwitches(level)
  const counts = new Map<string, { on: number; all: number }>()
  for (const thing of SENDING.flatMap((kind): readonly AnyThing[] => level[kind])) {
    const sends = sentBy(thing)
    if (!sends) continue
    const { on, all } = counts.get(sends) ?? { on: 0, all: 0 }
    counts.set(sends, { on: on + Number(isOn(thing)), all: all + 1 })
  }
  const needs = new Map(level.signals.map(({ name, needs }) => [name, needs]))
  const signals = new Set<string>()
  for (const [name, { on, all }] of counts) {
    if (meetsNeeds(needs.get(name) ?? 'all', on, all)) signals.add(name)
  }
  return signals
})
