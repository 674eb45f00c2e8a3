import type { Level } from '#core/level/level'
import { shallowRef, watch, type Ref } from 'vue'
import { useCanvas } from '../canvas/canvas-store'
import { perDocument } from '../documents/per-document'
import { isLarge } from './work-size'

/** Long enough for rough figures to arrive before the stroke's next cell cancels them. */
const STROKE_MILLISECONDS = 200
const PAUSE_MILLISECONDS = 600

/** Whether merely starting work on a level would be felt in a stroke. */
export const isHeavy = ({ maze, heroes, monsters }: Level): boolean =>
  isLarge(maze.cells.length) || heroes.length + monsters.length > 5000

/**
 * The revision that background work should catch up with: each edit at once, and a stroke a few
 * times a second. On a large level it is null, for no work, until the editing pauses.
 */
export const pacedRevision = perDocument((document): Readonly<Ref<number | null>> => {
  const canvas = useCanvas()
  const paced = shallowRef<number | null>(document.revision)
  let pacedAt = 0

  function catchUp(): void {
    paced.value = document.revision
    pacedAt = performance.now()
  }

  watch(
    [() => document.revision, () => canvas.drag !== null],
    ([revision, inStroke], _, onCleanup) => {
      if (revision === paced.value) return
      let wait = inStroke ? pacedAt + STROKE_MILLISECONDS - performance.now() : 0
      if (isHeavy(document.level)) {
        paced.value = null
        if (inStroke) return
        wait = PAUSE_MILLISECONDS
      }
      if (wait <= 0) return catchUp()
      const timer = setTimeout(catchUp, wait)
      onCleanup(() => clearTimeout(timer))
    },
  )
  return paced
})
