// How a strategy is shown things. A kind that is not named here is shown by its record.
import type { Level } from '../level/level'
import { valuesOf } from '../level/thing'
import type { AnyThing, ThingTypes } from '../level/things'
import type { Position } from '../maze/cell'
import { worstDamage } from '../mechanics/fight'
import { byKind, fieldsOf, kindOf, THING_KINDS, type ThingKind } from '../mechanics/kinds'
import { RunView } from '../simulation/run-view'
import { variantOf } from '../simulation/variant'

export type ShownKind = Exclude<ThingKind, 'heroes'>
export type Shown = Position & Record<string, unknown>

export const SHOWN_KINDS = THING_KINDS.filter((kind) => kind !== 'heroes')

/** Of the things on a cell, the first here shows. */
// prettier-ignore
const SYMBOLS: Partial<Record<ThingKind, string>> = {
  monsters: 'M', blocks: 'B', doors: 'D', gates: 'G', levers: 'L', signs: 'S', shops: '&', pits: 'U',
  portals: 'O', exits: '>', traps: '^', arrows: 'A', plates: '_', ice: '~', items: 'I',
}
const ORDER = Object.keys(SYMBOLS)

export const rankOf = ({ kind }: AnyThing): number =>
  ORDER.includes(kind) ? ORDER.indexOf(kind) : 0.5

export const symbolOf = ({ kind }: AnyThing): string =>
  SYMBOLS[kind] ?? (kindOf(kind).play.isWall ? 'X' : '*')

/** These show less than their records, or show it otherwise. */
const SHAPES: { [Kind in ShownKind]?: (thing: ThingTypes[Kind]) => object } = {
  exits: () => ({}),
  monsters(monster) {
    const { name, damage, health, defense, movement } = monster
    return {
      name,
      damage,
      maxDamage: worstDamage(monster),
      health: health || null,
      defense,
      movement,
    }
  },
  items: ({ name, key, health, attack, defense }) => ({
    name,
    key: key || null,
    health,
    attack,
    defense,
  }),
  doors: ({ key, spends }) => ({ key, spends }),
  traps: ({ damage }) => ({ damage }),
  portals: ({ to }) => ({ to: { x: to.x, y: to.y } }),
}
const FOR_DESIGNERS = ['type', 'needed', 'hidden']

/** Null while it is not there. */
export function show(run: RunView, thing: AnyThing): Shown | null {
  const at = run.positionOf(thing)
  if (!at) return null
  const shape = SHAPES[thing.kind as ShownKind] as ((thing: AnyThing) => object) | undefined
  const shown: Shown = { x: at.x, y: at.y, ...shape?.(thing) }
  for (const [key, { since, initial }] of fieldsOf(thing.kind)) {
    const value = valuesOf(thing)[key]
    if (FOR_DESIGNERS.includes(key) || (shape && (since < 3 || value === initial))) continue
    shown[key] = Array.isArray(value) ? [...value] : value
  }
  const { isOn, stateBits } = kindOf(thing.kind).play
  if (isOn && !shape) shown.on = run.isOn(thing)
  else if (stateBits) shown.state = run.stateOf(thing)
  return shown
}

export const moves = (thing: AnyThing): boolean =>
  thing.kind === 'monsters' && thing.movement !== 'still'

/** Whether it can change while the hero is on another cell. */
export function changesAfar(thing: AnyThing): boolean {
  if (valuesOf(thing).when || thing.kind === 'blocks' || moves(thing)) return true
  const { isOn, stateBits, vanishes } = kindOf(thing.kind).play
  return !(thing.kind in SHAPES) && !!(isOn ?? stateBits ?? vanishes)
}

/** A worker's run plays a copy of the level, and knows only that copy's things. */
export function withThingsOf(run: RunView, level: Level): Level {
  const { pieces } = RunView.runStateOf(run).board
  return variantOf(
    level,
    byKind((kind) => pieces[kind].map(({ thing }) => thing)) as Partial<Level>,
  )
}

export const thingsOf = (level: Level): AnyThing[] =>
  SHOWN_KINDS.flatMap((kind): readonly AnyThing[] => level[kind])
