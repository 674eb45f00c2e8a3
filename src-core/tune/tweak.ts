import { followType, presetOf } from '../edit/types'
import type { ThingKind } from '../mechanics/kinds'
import { Level, type AnyThing } from '../level/level'
import { Terrain } from '../level/terrain'
import { findType } from '../level/thing-type'
import { thingLabel } from '../level/things'
import { formatCount } from '../limits'
import { cellName, type Position } from '../maze/cell'
import { CLOSED, OPEN } from '../maze/maze'
import { withNumber, wordsOfNumber } from '../sweep/subject'

interface FromTo<Value> {
  readonly from: Value
  readonly to: Value
}

interface OfThing {
  readonly list: ThingKind
  readonly index: number
}

/** One change that the tuner makes. Places and indexes are those of the level before any of them. */
export type Tweak =
  | ({ readonly change: 'number'; readonly key: string } & OfThing & FromTo<number>)
  | ({
      readonly change: 'type'
      readonly list: ThingKind
      readonly type: string
      readonly key: string
    } & FromTo<number>)
  | ({ readonly change: 'gold'; readonly at: Position } & FromTo<number>)
  | ({ readonly change: 'place' } & OfThing & FromTo<Position>)
  | ({ readonly change: 'gold-place' } & FromTo<Position>)
  | { readonly change: 'wall'; readonly at: Position; readonly to: 'wall' | 'floor' }

/** Types first, so that a thing can override its own, and amounts before their piles move. */
const ORDER = ['type', 'number', 'gold', 'place', 'gold-place', 'wall']

/** The level with these changes, which may be invalid. It shares the grids that they leave alone. */
export function withTweaks(level: Level, tweaks: readonly Tweak[]): Level {
  const has = (...changes: string[]) => tweaks.some(({ change }) => changes.includes(change))
  const maze = has('wall') ? level.maze.clone() : level.maze
  const gold = has('gold', 'gold-place') ? level.terrain.gold.slice() : level.terrain.gold
  const result = new Level(new Terrain(maze, level.monsters, gold), level)
  const cellOf = ({ x, y }: Position) => maze.indexOf(x, y)
  const update = (list: ThingKind, changed: (thing: AnyThing, index: number) => AnyThing) =>
    Object.assign(result, { [list]: result.things(list).map(changed) })
  const set = ({ list, index }: OfThing, values: object) =>
    update(list, (thing, place) => (place === index ? thing.with(values) : thing))

  for (const tweak of [...tweaks].sort(
    (a, b) => ORDER.indexOf(a.change) - ORDER.indexOf(b.change),
  )) {
    switch (tweak.change) {
      case 'type': {
        const before = findType(result.types, tweak.list, tweak.type)!
        const after = {
          ...before,
          values: { ...before.values, ...withNumber(presetOf(before), tweak.key, tweak.to) },
        }
        result.types = result.types.map((type) => (type === before ? after : type))
        update(tweak.list, (thing) =>
          thing.type === before.name ? followType(thing, before, after) : thing,
        )
        break
      }
      case 'number':
        set(tweak, withNumber(result[tweak.list][tweak.index], tweak.key, tweak.to))
        break
      case 'place':
        set(tweak, tweak.to)
        break
      case 'gold':
        gold[cellOf(tweak.at)] = tweak.to
        break
      case 'gold-place':
        gold[cellOf(tweak.to)] = gold[cellOf(tweak.from)]
        gold[cellOf(tweak.from)] = 0
        break
      case 'wall':
        maze.cells[cellOf(tweak.at)] = tweak.to === 'wall' ? CLOSED : OPEN
    }
  }
  return result
}

/** @param level As it was before the change. */
export function describeTweak(level: Level, tweak: Tweak): string {
  const span = ({ from, to }: FromTo<number>) => `${formatCount(from)} → ${formatCount(to)}`
  switch (tweak.change) {
    case 'type':
      return `every ${tweak.type}: ${wordsOfNumber(tweak.list, tweak.key)} ${span(tweak)}`
    case 'number': {
      const thing = level[tweak.list][tweak.index]
      return `${thingLabel(thing)} at ${cellName(thing)}: ${wordsOfNumber(tweak.list, tweak.key)} ${span(tweak)}`
    }
    case 'gold':
      return `gold at ${cellName(tweak.at)}: ${span(tweak)}`
    case 'place':
      return `${thingLabel(level[tweak.list][tweak.index])} moves ${cellName(tweak.from)} → ${cellName(tweak.to)}`
    case 'gold-place':
      return `gold moves ${cellName(tweak.from)} → ${cellName(tweak.to)}`
    case 'wall':
      return `${cellName(tweak.at)} becomes ${tweak.to === 'wall' ? 'a wall' : 'floor'}`
  }
}
