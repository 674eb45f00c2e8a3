import { expose, transfer } from 'comlink'
import { DEFAULT_CHECK_WORK, reviewLevel, type Judgment } from '#core/analysis/check'
import { planWriteBackAsync, readLevelsAsync, type ReadOptions } from '#core/formats/index'
import type { ArtOptions } from '#core/formats/map-art/map-art'
import { isBlank, readMapArt } from '#core/formats/map-art/read-art'
import { readingProblems } from '#core/formats/reading-problems'

type Fetch = (link: string) => Promise<Uint8Array | null>

export interface Judged {
  number: number
  /** What its file calls it, if that has several. */
  label?: string
  /** Why there can be no verdict. */
  fault?: string
  judgment?: Judgment | null
  heroes?: string[]
}

const jobs = {
  async art(content: Uint8Array | string, options: ReadOptions & ArtOptions, fetch: Fetch) {
    const art = await readMapArt(content, options, fetch)
    const grids = art.layers.flatMap((layer) => (Array.isArray(layer) ? [] : layer.tiles.buffer))
    return transfer({ art, isBlank: isBlank(art) }, grids as ArrayBuffer[])
  },

  async judge(
    content: Uint8Array,
    options: ReadOptions,
    fetch: Fetch,
    tell: (one: Judged) => void,
  ) {
    for await (const { number, label, reading, error } of readLevelsAsync(
      content,
      options,
      fetch,
    )) {
      const fault = error ?? readingProblems(reading).find(({ severity }) => severity === 'error')
      if (fault) await tell({ number, label, fault: fault.message })
      else {
        const { judgment } = reviewLevel(reading!.level, { work: DEFAULT_CHECK_WORK / 10 })
        await tell({
          number,
          label,
          judgment,
          heroes: reading!.level.heroes.map(({ name }) => name),
        })
      }
    }
  },

  plan: planWriteBackAsync,
}

export type ProjectJobs = typeof jobs

expose(jobs)
