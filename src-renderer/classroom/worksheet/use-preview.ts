import { InputError } from '#core/input-error'
import type { Level } from '#core/level/level'
import { capitalize } from '#core/wording'
import type { SheetOptions } from '#core/worksheet/sheet'
import { shallowRef, watch, type Ref } from 'vue'
import { SheetWorker } from './sheet-worker'

/** A page's picture, or why there is none. The last one stays until the next is ready. */
export function usePreview(levels: Ref<readonly Level[]>, form: SheetOptions, page: Ref<number>) {
  const shown = shallowRef<{ picture?: Blob; refusal?: string }>({})
  let worker: SheetWorker
  watch(
    levels,
    (levels, _, onCleanup) => {
      const started = (worker = new SheetWorker(levels))
      onCleanup(() => started.end())
    },
    { immediate: true, flush: 'sync' },
  )
  watch(
    [levels, form, page],
    async (_, __, onCleanup) => {
      let isWanted = true
      onCleanup(() => (isWanted = false))
      const [options, index] = [{ ...form }, page.value]
      try {
        const picture = await worker.run((jobs) => jobs.picture(options, index))
        if (isWanted) shown.value = { picture }
      } catch (error) {
        if (!isWanted) return
        if (!(error instanceof InputError)) throw error
        shown.value = { refusal: `${capitalize(error.message)}.` }
      }
    },
    { immediate: true },
  )
  return shown
}
