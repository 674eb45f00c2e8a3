import { defineStore } from 'pinia'
import { ref } from 'vue'

export type SelectMode = 'replace' | 'add' | 'subtract'

/** What picking cells does to the selection when no modifier key is held. */
export const useSelectMode = defineStore('selectMode', () => ({ mode: ref<SelectMode>('replace') }))
