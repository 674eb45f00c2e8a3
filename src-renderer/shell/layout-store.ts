import { defineStore } from 'pinia'
import { reactive } from 'vue'
import { usePreference } from '../settings/settings-store'

export type Area = 'side' | 'dock'

const useArea = (area: Area, panel: string, size: number) =>
  reactive({
    visible: usePreference(`${area}.visible`, true),
    panel: usePreference(`${area}.panel`, panel),
    size: usePreference(`${area}.size`, size, (value) => value > 0),
  })

/** Which panels show, and how big. */
export const useLayout = defineStore('layout', () => {
  const areas = {
    side: useArea('side', 'heroes', 288),
    dock: useArea('dock', 'run', Math.round(Math.min(290, Math.max(190, innerHeight * 0.29)))),
  }

  function showPanel(area: Area, panel: string): void {
    Object.assign(areas[area], { visible: true, panel })
  }

  const isShowing = (area: Area, panel: string) =>
    areas[area].visible && areas[area].panel === panel

  return { ...areas, showPanel, isShowing }
})
