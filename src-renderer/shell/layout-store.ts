import { clamp, useElementSize, useWindowSize } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, reactive, shallowRef, type Ref } from 'vue'
import { betweenDrags, hiddenWhile } from '../workspace/canvas/make-room'
import { fileState } from '../files/file-state'
import { usePreference } from '../ui/settings/settings-store'

export type Area = 'side' | 'dock'

/** In CSS pixels, as their styles make them. `bars` are the tool's options and the status bar. */
const SIZES = { rail: 41, palette: 150, tallTop: 111, bars: 63, hintBar: 31, leastDock: 144 }

/** Until there is a run to read, the dock shows only its buttons, or in a tall window three heroes. */
const idleDock = (windowHeight: number) => (windowHeight < 1100 ? 38 : 128)
const runDock = (windowHeight: number) => clamp(windowHeight * 0.18, 164, 290)
const tableDock = (windowHeight: number) => clamp(windowHeight * 0.22, 190, 290)

/** Until the user gives an area a size, it has the usual one for the window. */
function useArea(area: Area, panel: Ref<string>, visible: Ref<boolean>, usualSize: () => number) {
  const chosenSize = usePreference(`${area}.size`, 0, (value) => value > 0)
  return reactive({
    visible,
    panel,
    size: computed({
      get: () => chosenSize.value || Math.floor(usualSize()),
      set: (size) => (chosenSize.value = size),
    }),
  })
}

/**
 * Which panels show, and how big. The level gets half the window, and what would leave it less gives way in turn:
 * the pictures of a game's levels, the palette, the side panel, and the dock's height. What the user asks for stays.
 */
export const useLayout = defineStore('layout', () => {
  const { width, height } = useWindowSize()
  /** It takes a second row where its tabs need one. */
  const topBar = shallowRef<HTMLElement | null>(null)
  const top = useElementSize(topBar, undefined, { box: 'border-box' }).height
  const dockPanel = usePreference<string>('dock.panel', 'run')
  const sidePanel = usePreference<string>('side.panel', 'heroes')
  const isRunning = betweenDrags(({ state }) => state.scene)
  const hasRun = betweenDrags((document) => document.state.scene ?? fileState(document).cases)

  /** The height that the level can spare, with panels of this width beside it. */
  function spareHeight(beside: number, above = top.value): number {
    const half = (width.value * height.value) / 2 / Math.max(1, width.value - SIZES.rail - beside)
    return height.value - above - SIZES.bars - (isRunning.value ? SIZES.hintBar : 0) - half
  }

  function usualDock(): number {
    const sizeFor = dock.panel !== 'run' ? tableDock : hasRun.value ? runDock : idleDock
    return Math.min(sizeFor(height.value), Math.max(spareHeight(0), SIZES.leastDock))
  }
  const dock = useArea('dock', dockPanel, usePreference('dock.visible', true), usualDock)
  /** By the usual sizes, so that no panel goes while one is being resized. */
  const fits = (beside: number, above?: number) =>
    spareHeight(beside, above) >= (dock.visible ? usualDock() : 0)

  /** Balance, the Solver or the like is open. */
  const showsAnalysis = computed(() => dock.visible && dock.panel !== 'run')
  const showsCode = () => sidePanel.value === 'code'
  const usualSide = () => (showsCode() ? 480 : clamp(Math.round(width.value * 0.18), 272, 288))
  const wantsSide = usePreference('side.visible', true)
  // Editing alone needs it in any window.
  const isCrowded = computed(() => (showsAnalysis.value || hasRun.value) && !fits(usualSide()))
  const side = useArea('side', sidePanel, hiddenWhile(isCrowded, wantsSide, showsCode), usualSide)

  const panelsWidth = () =>
    (wantsSide.value ? usualSide() : 0) + (isRunning.value ? 0 : SIZES.palette)
  const hasRoomForPalette = computed(() => fits(panelsWidth()))
  /** Whether a game's levels have a row of their own, with their pictures. */
  const hasTallStrip = computed(() => fits(panelsWidth(), SIZES.tallTop))
  const areas = { side, dock }

  function showPanel(area: Area, panel: string): void {
    Object.assign(areas[area], { visible: true, panel })
  }

  const isShowing = (area: Area, panel: string) =>
    areas[area].visible && areas[area].panel === panel

  return { ...areas, topBar, showsAnalysis, hasRoomForPalette, hasTallStrip, showPanel, isShowing }
})
