import { useLocalStorage, usePreferredDark, usePreferredReducedMotion } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed } from 'vue'

/** A preference that outlives the window. A stored value of the wrong kind gives the default. */
export function usePreference<Value>(
  name: string,
  fallback: Value,
  isValid: (value: Value) => boolean = () => true,
) {
  const read = (text: string): Value => {
    try {
      const value = JSON.parse(text)
      return typeof value === typeof fallback && isValid(value) ? value : fallback
    } catch {
      return fallback
    }
  }
  return useLocalStorage(`mazewright.${name}`, fallback, {
    serializer: { read, write: JSON.stringify },
    writeDefaults: false,
  })
}

export const THEMES = ['system', 'light', 'dark'] as const
export const INTERFACE_ZOOMS = [0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2]

export const useSettings = defineStore('settings', () => {
  const theme = usePreference<(typeof THEMES)[number]>('theme', 'system', (value) =>
    THEMES.includes(value),
  )
  const systemIsDark = usePreferredDark()
  const motion = usePreferredReducedMotion()
  return {
    theme,
    isDark: computed(() =>
      theme.value === 'system' ? systemIsDark.value : theme.value === 'dark',
    ),
    reducedMotion: computed(() => motion.value === 'reduce'),
    /** A factor, which the host applies to the whole window. */
    interfaceZoom: usePreference('interfaceZoom', 1, (value) => INTERFACE_ZOOMS.includes(value)),
    wheelZooms: usePreference('wheelZooms', false),
    showGrid: usePreference('showGrid', true),
    showMoves: usePreference('showMoves', false),
    showMinimap: usePreference('showMinimap', true),
  }
})
