import { clamp, useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'
import { useSettings } from '../../ui/settings/settings-store'

const PIXELS_A_WHEEL_LINE = 16
/** A wheel's notch sends far more than a pinch does; this evens them out. */
const MOST_ZOOM_DELTA = 25

interface WheelActions {
  zoom(factor: number, event: WheelEvent): void
  pan(right: number, down: number): void
}

/** Turns the wheel and a trackpad into zooms and pans. */
export function useWheel(target: Ref<HTMLElement | null>, { zoom, pan }: WheelActions): void {
  const settings = useSettings()
  useEventListener(
    target,
    'wheel',
    (event) => {
      event.preventDefault()
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_WHEEL_LINE
      const [right, down] = [event.deltaX * unit, event.deltaY * unit]
      // A pinch arrives as the wheel with Ctrl.
      if (event.ctrlKey || event.metaKey || (settings.wheelZooms && !event.shiftKey))
        zoom(Math.exp(-clamp(down, -MOST_ZOOM_DELTA, MOST_ZOOM_DELTA) / 100), event)
      else if (event.shiftKey && right === 0) pan(down, 0)
      else pan(right, down)
    },
    { passive: false },
  )
}
