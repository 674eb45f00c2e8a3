import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { LevelDocument } from './level-document'

/** The open tabs. */
export const useDocuments = defineStore('documents', () => {
  const all = shallowRef<readonly LevelDocument[]>([])
  const active = shallowRef<LevelDocument | null>(null)

  function add(document: LevelDocument): void {
    all.value = [...all.value, document]
    active.value = document
  }

  /** Asks nothing: the command `file.close` is what asks about unsaved work. */
  function remove(document: LevelDocument): void {
    const index = all.value.indexOf(document)
    all.value = all.value.filter((other) => other !== document)
    if (active.value === document) active.value = all.value[index] ?? all.value.at(-1) ?? null
    document.scope.stop()
  }

  function cycle(step: 1 | -1): void {
    if (!active.value) return
    active.value = all.value.at((all.value.indexOf(active.value) + step) % all.value.length)!
  }

  return { all, active, add, remove, cycle }
})
