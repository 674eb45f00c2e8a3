// The user's strategies. They belong to no level, and are stored as they are typed.
import type { ChosenFile, FileVersion } from '#core/host/host'
import type { StrategyPlayer } from '#core/level/player'
import { createGlobalState } from '@vueuse/core'
import { computed, proxyRefs, shallowReactive, shallowRef } from 'vue'
import { host } from '../../workspace/host'
import { usePreference } from '../../ui/settings/settings-store'
import { StrategyJournals, type Stored } from './strategy-journals'

export interface Strategy extends Stored {
  /** The file that it follows, until the app ends. */
  link?: { file: ChosenFile; version: FileVersion }
}

export const isEdited = ({ code, origin }: Strategy): boolean => code !== origin?.code

export const playerOf = ({ name, code, fog }: Strategy): StrategyPlayer => ({
  kind: 'strategy',
  name,
  code,
  fog,
})

/** It is on the shelf only once it is `put` there. */
export const newStrategy = (given: Pick<Strategy, 'name' | 'code'> & Partial<Strategy>): Strategy =>
  shallowReactive({ id: crypto.randomUUID(), made: Date.now(), fog: false, origin: null, ...given })

export const useShelf = createGlobalState(() => {
  // A browser may answer a full disk by clearing its storage, so all are then stored again.
  const journals = new StrategyJournals(() => host.desktop || all.value.forEach(store))
  const all = shallowRef<readonly Strategy[]>([])
  const chosenId = usePreference('strategies.chosen', '')
  /** One that is only being looked at, as from a contest. */
  const visitor = shallowRef<Strategy | null>(null)
  const isLoaded = shallowRef(false)

  const loading = journals
    .load()
    .then((stored) => {
      all.value = [...stored.map(newStrategy), ...all.value]
      // Those of two browser pages may share a name.
      for (const strategy of all.value.toReversed())
        strategy.name = freeName(strategy.name, strategy)
    }, reportError)
    .finally(() => (isLoaded.value = true))

  const current = computed(
    () =>
      visitor.value ?? all.value.find(({ id }) => id === chosenId.value) ?? all.value[0] ?? null,
  )

  function choose(strategy: Strategy): void {
    visitor.value = all.value.includes(strategy) ? null : strategy
    if (!visitor.value) chosenId.value = strategy.id
  }

  /** Names tell the rows of the Players table apart. */
  function freeName(wanted: string, owner: Strategy): string {
    const isTaken = (name: string) => all.value.some((it) => it !== owner && it.name === name)
    let name = wanted
    for (let count = 2; isTaken(name); count++) name = wanted.replace(/(\.\w+)?$/, ` ${count}$1`)
    return name
  }

  function store({ id, made, name, code, fog, origin }: Strategy): void {
    journals.store(id, { id, made, name, code, fog, origin })
  }

  /** Stores a strategy, with any changes. */
  function put(strategy: Strategy, changes: Partial<Strategy> = {}): Strategy {
    Object.assign(strategy, changes, { name: freeName(changes.name ?? strategy.name, strategy) })
    if (!all.value.includes(strategy)) all.value = [...all.value, strategy]
    if (visitor.value === strategy) choose(strategy)
    store(strategy)
    return strategy
  }

  function remove(strategy: Strategy): void {
    if (visitor.value === strategy) visitor.value = null
    all.value = all.value.filter((other) => other !== strategy)
    journals.store(strategy.id, null)
  }

  return proxyRefs({ all, current, isLoaded, loading, choose, put, remove })
})
