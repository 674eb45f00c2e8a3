import { computed, onScopeDispose, shallowReactive, shallowRef, watch } from 'vue'
import type { LevelDocument } from '../documents/level-document'
import { perDocument } from '../documents/per-document'
import { pixelSource, type Overlay, type OverlayKind } from './overlay'

/** An overlay that is refreshed sooner than this never fades, so a click does not make it blink. */
const GRACE_MILLISECONDS = 250

export const overlayKinds = shallowRef<readonly OverlayKind[]>([])

/** For a feature's `start`. */
export function offerOverlays(kinds: readonly OverlayKind[]): void {
  overlayKinds.value = [...overlayKinds.value, ...kinds].sort((a, b) => a.order - b.order)
}

const stateOf = perDocument((document) => {
  const state = shallowReactive({
    /** Undefined until the user has chosen an overlay, or none. */
    chosen: undefined as OverlayKind | null | undefined,
    suggested: null as OverlayKind | null,
  })
  const kind = computed(() => (state.chosen === undefined ? state.suggested : state.chosen))
  const content = computed(() => kind.value?.overlayOf(document) ?? '')
  return { state, kind, content }
})

export const overlayKindOf = (document: LevelDocument): OverlayKind | null =>
  stateOf(document).kind.value

export function chooseOverlay(document: LevelDocument, kind: OverlayKind | null): void {
  stateOf(document).state.chosen = kind
  kind?.onChosen?.(document)
}

/** Shows an overlay for as long as the calling component lives, unless the user has chosen. */
export function suggestOverlay(document: LevelDocument, kind: OverlayKind): void {
  const { state } = stateOf(document)
  state.suggested = kind
  onScopeDispose(() => (state.suggested = null))
}

export function shownOverlay(document: LevelDocument): Overlay | null {
  const content = stateOf(document).content.value
  if (typeof content === 'string') return null
  const { width, height } = document.level
  return content.size.width === width && content.size.height === height ? content : null
}

export function overlaySummary(document: LevelDocument): string {
  const content = stateOf(document).content.value
  return typeof content === 'string' ? content : content.summary
}

export const overlayLooksStale = perDocument((document) => {
  const looksStale = shallowRef(false)
  watch(
    () => overlayKindOf(document)?.isStale(document),
    (isStale, _, onCleanup) => {
      looksStale.value = false
      if (!isStale) return
      const timer = setTimeout(() => (looksStale.value = true), GRACE_MILLISECONDS)
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )
  return looksStale
})

/**
 * The overlay now shown, in the colors for paper, as `WriteOptions` takes it. Undefined if there is
 * none. It visits every cell: to learn only whether there is one, ask `shownOverlay`.
 */
export function overlayColors(document: LevelDocument): Uint8Array<ArrayBuffer> | undefined {
  const overlay = shownOverlay(document)
  if (!overlay) return
  const { maze } = document.level
  const pixelAt = pixelSource(overlay, overlay.scale.light, maze)
  const pixels = new Uint32Array(maze.cells.length)
  for (let cell = 0; cell < pixels.length; cell++) pixels[cell] = pixelAt(cell)
  return new Uint8Array(pixels.buffer)
}
