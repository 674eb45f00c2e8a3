import { clamp, useWindowSize } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, reactive, type Ref } from 'vue'
import { betweenDrags, hiddenInRuns, hiddenWhile, WIDE_WINDOW } from '../workspace/canvas/make-room'
import { fileState } from '../files/file-state'
import { usePreference } from '../ui/settings/settings-store'

export type Area = 'side' | 'dock'

const TALL_WINDOW = 740

/** Until there is a run to read, the dock shows only its buttons, or in a tall window three heroes. */
const idleDock = (windowHeight: number) => (windowHeight < 1100 ? 38 : 128)
const runDock = (windowHeight: number) => clamp(windowHeight * 0.18, 164, 290)
const tableDock = (windowHeight: number) => clamp(windowHeight * 0.22, 190, 290)

/** Until the user gives an area a size, it has the usual one for the window. */
function useArea(area: Area, panel: string, visible: Ref<boolean>, usualSize: () => number) {
  const chosenSize = usePreference(`${area}.size`, 0, (value) => value > 0)
  return reactive({
    visible,
    panel: usePreference(`${area}.panel`, panel),
    size: computed({
      get: () => chosenSize.value || Math.round(usualSize()),
      set: (size) => (chosenSize.value = size),
    }),
  })
}

/** Which panels show, and how big. */
export const useLayout = defineStore('layout', () => {
  const { width, height } = useWindowSize()
  const hasRun = betweenDrags((document) => document.state.scene ?? fileState(document).cases)
  const dock: ReturnType<typeof useArea> = useArea(
    'dock',
    'run',
    usePreference('dock.visible', true),
    () => {
      const sizeFor = dock.panel !== 'run' ? tableDock : hasRun.value ? runDock : idleDock
      return Math.min(height.value * 0.36, sizeFor(height.value))
    },
  )

  const isWide = () => width.value >= WIDE_WINDOW
  const showsCode = (): boolean => side.panel === 'code'
  const needsSide = () => isWide() || showsCode()
  /** Balance, the Solver or the like is open. */
  const showsAnalysis = computed(() => dock.visible && dock.panel !== 'run')
  /** Whether a game's levels have a row of their own, with their pictures. */
  const hasTallStrip = computed(() => !showsAnalysis.value && height.value >= TALL_WINDOW)
  const besideAnalysis = hiddenWhile(showsAnalysis, usePreference('side.visible', true), needsSide)
  const sideVisible = hiddenInRuns(besideAnalysis, needsSide)
  const side: typeof dock = useArea('side', 'heroes', sideVisible, () =>
    showsCode() ? 480 : isWide() ? 288 : 272,
  )
  const areas = { side, dock }

  function showPanel(area: Area, panel: string): void {
    Object.assign(areas[area], { visible: true, panel })
  }

  const isShowing = (area: Area, panel: string) =>
    areas[area].visible && areas[area].panel === panel

  return { ...areas, showsAnalysis, hasTallStrip, showPanel, isShowing }
})
