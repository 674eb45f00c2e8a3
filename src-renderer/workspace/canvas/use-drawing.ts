import { useDevicePixelRatio, useResizeObserver } from '@vueuse/core'
import { computed, onScopeDispose, ReactiveEffect, shallowRef, type Ref } from 'vue'
import { useSettings } from '../../ui/settings/settings-store'
import type { Size } from '#core/maze/region'
import { paletteFor, type Palette } from '#drawing/palette'
import type { Viewport } from '#drawing/view'

export type Draw = (context: CanvasRenderingContext2D, viewport: Viewport, palette: Palette) => void

/**
 * Keeps a canvas at one pixel to each device pixel, and calls `draw` at most once a frame, whenever
 * reactive state that it read has changed. CSS must give the canvas its size.
 */
export function useDrawing(
  target: Ref<HTMLCanvasElement | null>,
  draw: Draw,
): Ref<Viewport | null> {
  const settings = useSettings()
  const { pixelRatio } = useDevicePixelRatio()
  const sizes = shallowRef<{ css: Size; exact?: ResizeObserverSize } | null>(null)

  const viewport = computed(() => {
    if (!sizes.value) return null
    const { css, exact } = sizes.value
    const ratio = pixelRatio.value
    // The browser knows how the box was snapped to pixels, unless the ratio is only emulated.
    const snapped = (length: number, pixels = NaN) =>
      (Math.abs(pixels - length * ratio) < 2 ? pixels : Math.round(length * ratio)) / ratio
    const width = snapped(css.width, exact?.inlineSize)
    return { width, height: snapped(css.height, exact?.blockSize), ratio }
  })

  const effect = new ReactiveEffect(() => {
    if (!target.value || !viewport.value) return
    const canvas = target.value
    const width = Math.round(viewport.value.width * viewport.value.ratio)
    const height = Math.round(viewport.value.height * viewport.value.ratio)
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
    draw(canvas.getContext('2d')!, viewport.value, paletteFor(settings.isDark))
  })

  let request = 0
  function drawNow(): void {
    cancelAnimationFrame(request)
    request = 0
    effect.run()
  }
  effect.scheduler = () => (request ||= requestAnimationFrame(drawNow))
  onScopeDispose(() => cancelAnimationFrame(request))

  useResizeObserver(target, ([entry]) => {
    sizes.value = { css: entry.contentRect, exact: entry.devicePixelContentBoxSize?.[0] }
    // Waiting for the next frame would show this one stretched.
    drawNow()
  })
  return viewport
}
