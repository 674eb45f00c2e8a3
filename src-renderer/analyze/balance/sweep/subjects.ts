import { KINDS, THING_KINDS } from '#core/mechanics/kinds'
import type { AnyThing, Level, ThingKind } from '#core/level/level'
import type { Player } from '#core/level/player'
import { valuesOf } from '#core/level/thing'
import type { ThingType } from '#core/level/thing-type'
import {
  NOISE,
  numberIn,
  numberKeys,
  wordsOfNumber,
  presentValue,
  subjectOfType,
  type SweepSubject,
} from '#core/sweep/subject'
import { capitalize } from '#core/wording'
import type { LevelDocument } from '../../../workspace/documents/level-document'

/** A number to sweep, as the menu offers it. `value` lasts through edits. */
export interface SubjectOption {
  readonly value: string
  readonly label: string
  readonly subject: SweepSubject
  /** What the number is now; undefined where its things differ. */
  readonly present: number | undefined
  /** The type whose number it is, which changes with its things. */
  readonly type?: ThingType
}

const SWEPT_KINDS = [
  ...new Set<ThingKind>(['heroes', 'monsters', 'traps', 'items', ...THING_KINDS]),
]

/** Beyond these, a thing is offered once it is selected. */
const MOST_LISTED = 40

/** The numbers of a thing that have a say in this level. A selected thing offers all of its own. */
function keysOf(thing: AnyThing, hasDuels: boolean): string[] {
  const inUse = (...keys: string[]) => keys.filter((key) => numberIn(valuesOf(thing), key))
  switch (thing.kind) {
    case 'heroes':
      return [
        'health',
        ...(hasDuels ? ['attack', 'defense'] : inUse('defense')),
        ...inUse('maxHealth', 'gold'),
      ]
    case 'monsters': {
      const duel = thing.health === null ? [] : ['health', 'defense']
      return [
        'damage',
        ...inUse('maxDamage', 'bounty'),
        ...duel,
        ...(/chase|stalk/.test(thing.movement) ? ['sight'] : []),
      ]
    }
    default:
      return inUse(...numberKeys(thing.kind))
  }
}

/** Such as "Ogre's damage", with its place if another has that name. */
function labelOf(things: readonly AnyThing[], index: number, key: string): string {
  const nameOf = (thing: AnyThing) => valuesOf(thing).name || capitalize(KINDS[thing.kind].one)
  const { x, y, kind } = things[index]
  const name = nameOf(things[index])
  const isShared = things.some((other, at) => at !== index && nameOf(other) === name)
  return `${name}'s ${wordsOfNumber(kind, key)}${isShared ? ` at (${x}, ${y})` : ''}`
}

function option(level: Level, value: string, label: string, subject: SweepSubject): SubjectOption {
  return { value, label, subject, present: presentValue(level, subject) }
}

function typeOptions(level: Level, type: ThingType): SubjectOption[] {
  const { name, list: kind } = type
  return numberKeys(kind).flatMap((key) => {
    const subject = subjectOfType(level, type, key)
    const label = `Every ${name}'s ${wordsOfNumber(kind, key)}`
    if (subject.indexes.length === 0 || key === 'noise') return []
    return [{ ...option(level, `${kind} ${name} ${key}`, label, subject), type }]
  })
}

function noiseOptions(level: Level, player: Player | null): SubjectOption[] {
  if (player && player.kind !== 'behavior') return []
  const players = player ? [player] : level.heroes
  if (players.every(({ behavior }) => behavior === 'script' || behavior === 'random')) return []
  const subject = { ...NOISE, indexes: [...players.keys()] }
  const offered = option(level, 'noise', "The heroes' noise", subject)
  if (!player) return [offered]
  return [{ ...offered, label: `The ${player.behavior}'s noise`, present: player.noise }]
}

/** With a player, only the first hero plays. */
export function subjectOptions(
  document: LevelDocument,
  chosen: string,
  player: Player | null,
): SubjectOption[] {
  const { level } = document
  const { selectedIds } = document.state
  const hasDuels = level.monsters.some(({ health }) => health !== null)
  const [chosenId, chosenKey] = chosen.split(' ')

  const options = SWEPT_KINDS.flatMap((kind) => {
    const things: readonly AnyThing[] = level[kind]
    const chosenIndex = things.findIndex(({ id }) => id === Number(chosenId))
    const listed = new Set([
      ...Array(Math.min(things.length, MOST_LISTED)).keys(),
      things.findIndex(({ id }) => selectedIds.has(id)),
      chosenIndex,
    ])
    listed.delete(-1)
    const singles = [...listed].flatMap((index) => {
      // A number that was set to 0 stays on offer while it is chosen.
      const keys = [
        ...keysOf(things[index], hasDuels),
        ...(selectedIds.has(things[index].id) ? numberKeys(kind) : []),
        ...(index === chosenIndex ? [chosenKey] : []),
      ].filter((key) => key !== 'noise' || (!player && things.length > 1))
      return [...new Set(keys)].map((key) => {
        const subject = { kind, key, indexes: [index] }
        return option(level, `${things[index].id} ${key}`, labelOf(things, index, key), subject)
      })
    })
    const types = level.types.filter(({ list }) => list === kind).slice(0, MOST_LISTED)
    const groups = types.flatMap((type) => typeOptions(level, type))
    if (things.length > 1 && 'damage' in things[0]) {
      const subject = { kind, key: 'damage', indexes: [...things.keys()] }
      groups.unshift(option(level, kind, `All ${kind}' damage`, subject))
    }
    return [...groups, ...singles]
  })
  const plays = ({ subject }: SubjectOption) =>
    !player || subject.kind !== 'heroes' || subject.indexes.includes(0)
  return [...options.filter(plays), ...noiseOptions(level, player)]
}
