import { promiseTimeout } from '@vueuse/core'
import { proxy } from 'comlink'
import { shallowRef, watch } from 'vue'
import type { WallGrid } from '#core/formats/map-art/map-art'
import { fileState, type ImportOptions } from '../../files/file-state'
import { problemOf } from '../../files/problems'
import { contentOf, linksOf, type Content } from '../../files/work/level-jobs'
import { usePreference } from '../../ui/settings/settings-store'
import { perDocument } from '../../workspace/documents/per-document'
import { watcherSignal } from '../../workspace/background/watcher-signal'
import { mapOf, REST_MS } from '../../files/maps/map-state'
import { ProjectWorker } from '../worker/project-worker'
import { ArtPainter } from './art-painter'

export interface ShownArt {
  /** Left out where there is nothing to draw. */
  painter?: ArtPainter
  problems: string[]
}

let stored: ReturnType<typeof usePreference<number>> | undefined

/** From 0, which shows only what Mazewright understood, to 100. */
export const artStrength = () =>
  (stored ??= usePreference('artStrength', 75, (value) => value >= 0 && value <= 100))

export async function loadArt(
  content: Content,
  { from, level }: ImportOptions,
  grid: WallGrid | undefined,
  signal: AbortSignal,
): Promise<ShownArt> {
  const links = linksOf(content)
  const { art, isBlank } = await new ProjectWorker().runOnce(
    (jobs) => jobs.art(content.data, { from, level, grid }, proxy(links.fetch)),
    signal,
  )
  // The host knows better why it did not give a file.
  const problems = art.problems.map((problem) => {
    const [, cause] = [...links.problems].find(([link]) => problem.includes(`"${link}"`)) ?? []
    return cause ?? problem
  })
  if (!isBlank && !art.fromCells) problems.push("a staggered map's art does not fit square cells")
  return { painter: isBlank || !art.fromCells ? undefined : new ArtPainter(art), problems }
}

/** A tab's art, read anew with its map. The verdict does not wait for it. */
export const artOf = perDocument((document) => {
  const shown = shallowRef<ShownArt>({ problems: [] })
  watch(
    () => mapOf(document),
    async (map, before) => {
      if (!map) return void (shown.value = { problems: [] })
      const signal = watcherSignal()
      const { file, imported } = fileState(document).origin!
      if (before) await promiseTimeout(REST_MS)
      if (signal.aborted) return
      try {
        const options = { ...imported, level: map.place?.number }
        shown.value = await loadArt(await contentOf(file), options, map.grid, signal)
      } catch (error) {
        if (!signal.aborted) shown.value = { problems: [problemOf(error)] }
      }
    },
    { immediate: true },
  )
  return shown
})
