import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { LevelDocument } from './level-document'
import type { Tab } from './tab'

/** The open tabs, each by the level that it shows. */
export const useDocuments = defineStore('documents', () => {
  const tabs = shallowRef<readonly Tab[]>([])
  const activeTab = shallowRef<Tab | null>(null)

  const all = computed((): readonly LevelDocument[] => tabs.value.map(({ shown }) => shown))
  const active = computed({
    get: () => activeTab.value?.shown ?? null,
    set(document: LevelDocument | null) {
      document?.game?.show(document)
      activeTab.value = document?.tab ?? null
    },
  })

  function add({ tab }: LevelDocument): void {
    tabs.value = [...tabs.value, tab]
    activeTab.value = tab
  }

  /** Asks nothing: the command `file.close` is what asks about unsaved work. */
  function remove({ tab }: LevelDocument): void {
    const index = tabs.value.indexOf(tab)
    tabs.value = tabs.value.filter((other) => other !== tab)
    if (activeTab.value === tab) activeTab.value = tabs.value[index] ?? tabs.value.at(-1) ?? null
    tab.scope.stop()
  }

  function cycle(step: 1 | -1): void {
    if (!activeTab.value) return
    const index = tabs.value.indexOf(activeTab.value)
    activeTab.value = tabs.value.at((index + step) % tabs.value.length)!
  }

  return { all, active, add, remove, cycle }
})
