import { labelOfThing } from '#core/art/thing-figure'
import type { AnyThing, Level } from '#core/level/level'
import type { Cost } from '#core/simulation/preview'
import type { Timeline } from '#core/simulation/timeline/timeline'
import { shortRange, type Label } from '#core/sprites/label'
import { recentEvents } from './recent-events'
import type { Scene } from './scene'

/** One that could kill is red, and has a "!". */
function costLabel({ least, most, kills }: Cost): Label {
  if (most === Infinity) return { text: '∞', tone: 'danger' }
  const text = shortRange(least, most)
  return kills === 'no' ? { text, tone: 'plain' } : { text: `${text}!`, tone: 'danger' }
}

interface Options {
  /** While the heroes glide, what they take, kill or fill this turn is still seen. */
  readonly awaitsHeroes?: boolean
  /** What is coming this turn is left for `drawChanges` to draw. */
  readonly isChanging?: boolean
  /** Whose costs the monsters and traps show. */
  readonly hero?: number | null
}

/** The level as a run has it on the turn shown. */
export function sceneOf(timeline: Timeline, level: Level, options: Options = {}): Scene {
  const { now, places } = timeline
  const { awaitsHeroes, isChanging, hero = null } = options
  const { width } = level
  const piles = new Set<number>()
  const awaited = new Set<number>()
  for (const event of awaitsHeroes ? recentEvents(timeline) : []) {
    if (event.type === 'collect') piles.add(event.y * width + event.x)
    else if (event.type === 'take') awaited.add(level.items[event.index].id)
    else if (event.type === 'fill') awaited.add(level.pits[event.index].id)
    else if ('monster' in event) awaited.add(level.monsters[event.index].id)
  }
  const changing = new Set(isChanging ? places.comersAndGoers().map(({ id }) => id) : [])
  const isThere = (thing: AnyThing) => now.positionOf(thing) !== null || awaited.has(thing.id)
  const isOnTheMove = (thing: AnyThing) =>
    thing.kind === 'blocks' ||
    (thing.kind === 'monsters' && (thing.movement !== 'still' || thing.when !== ''))

  return {
    isThere,
    isOn: (thing) => now.isOn(thing),
    stateOf: (thing) => now.stateOf(thing),
    isCleared: (cell) =>
      !piles.has(cell) && now.goldAt(cell % width, Math.floor(cell / width)) === 0,
    hides: (thing) => isOnTheMove(thing) || changing.has(thing.id) || !isThere(thing),
    monsterAt: (x, y) => now.monsterAt(x, y),
    blockAt: (x, y) => level.blocks[places.blockCells.indexOf(y * width + x)],
    labelOf(thing) {
      const cost = hero === null ? null : now.costOf(hero, [thing])
      return cost && (cost.most > 0 || thing.kind === 'monsters')
        ? costLabel(cost)
        : labelOfThing(thing, this)
    },
  }
}
