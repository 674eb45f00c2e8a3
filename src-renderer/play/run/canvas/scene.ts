import { fightCost } from '#core/mechanics/fight'
import type { AnyThing } from '#core/level/level'
import { leastHealth } from '#core/level/rules'
import type { EventType } from '#core/simulation/events'
import { computed, watchEffect } from 'vue'
import { labelOfThing, shortNumber } from '#drawing/labels'
import type { Scene } from '#drawing/frame'
import { useDocuments } from '../../../workspace/documents/documents-store'
import { ARRIVAL } from '../places'
import type { Playback } from '../playback'
import { recentEvents } from '../recent-events'
import { activeRun, type ShownRun } from '../shown-run'

export const isOnItsWay = (playback: Playback): boolean => playback.glide < ARRIVAL

/** A duel's damage says little, so its label is what it would now cost the followed hero. */
function costLabels({ playback: { timeline, followed }, level }: ShownRun): Scene['labelOf'] {
  if (followed === null) return undefined
  const hero = timeline.now.hero(followed)
  return (thing) => {
    if (thing.kind !== 'monsters' || thing.health === null) return labelOfThing(thing)
    const cost = fightCost(thing, hero)
    const text = cost === Infinity ? '∞' : cost === 0 ? '0' : `−${shortNumber(cost)}`
    return { text, tone: hero.health - cost < leastHealth(level.rules) ? 'danger' : 'plain' }
  }
}

function sceneOf(run: ShownRun, awaitsHeroes: boolean): Scene {
  const { timeline, width } = run.playback
  const { now } = timeline
  // What a hero takes stays in sight until the hero has glided up to it.
  const awaited = awaitsHeroes ? recentEvents(timeline) : []
  const cellsOf = (...types: EventType[]) =>
    new Set(awaited.filter(({ type }) => types.includes(type)).map(({ x, y }) => y * width + x))
  const [piles, items] = [cellsOf('collect'), cellsOf('take')]
  const foeIds = new Set(
    awaited.flatMap((event) => ('monster' in event ? [run.level.monsters[event.index].id] : [])),
  )

  function hides(thing: AnyThing): boolean {
    const { x, y, kind } = thing
    if (kind === 'doors') return !now.doorAt(x, y)
    if (kind === 'items') return !now.itemAt(x, y) && !items.has(y * width + x)
    if (kind !== 'monsters') return false
    if (thing.movement !== 'still') return true
    return now.monsterAt(x, y)?.id !== thing.id && !foeIds.has(thing.id)
  }

  return {
    isCleared: (cell) =>
      !piles.has(cell) && now.goldAt(cell % width, Math.floor(cell / width)) === 0,
    hides,
    monsterAt: (x, y) => now.monsterAt(x, y),
    labelOf: costLabels(run),
  }
}

/** Tells the canvas what the active tab's run has taken off the level. */
export function keepSceneCurrent(): void {
  const documents = useDocuments()
  const run = computed(activeRun)
  const awaitsHeroes = computed(() => !!run.value && isOnItsWay(run.value.playback))
  watchEffect(() => {
    if (documents.active) {
      documents.active.state.scene = run.value && sceneOf(run.value, awaitsHeroes.value)
    }
  })
}
