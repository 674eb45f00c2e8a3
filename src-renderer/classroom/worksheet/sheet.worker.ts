import { writeLevel } from '#core/formats/write-level'
import { setFileStem } from '#core/generate/maze-set'
import type { Level } from '#core/level/level'
import { levelFromPack, type PackedLevel } from '#core/level/level-data'
import { layOutWorksheet, worksheetPage } from '#core/worksheet/lay-out'
import { pageSvg } from '#core/worksheet/page-svg'
import { writePdf } from '#core/worksheet/pdf'
import type { Page, SheetOptions } from '#core/worksheet/sheet'
import { atOnce } from '#core/work'
import { expose, transfer } from 'comlink'
import { zipSync } from 'fflate'
import { letterOnCanvas } from './lettering'

type OnProgress = (share: number) => void

const levels: Level[] = []

const pictureOf = (page: Page) => new Blob([pageSvg(page)], { type: 'image/svg+xml' })

const jobs = {
  add(packs: PackedLevel[]): void {
    levels.push(...packs.map((pack) => atOnce(levelFromPack(pack))))
  },

  picture: (options: SheetOptions, page: number) => pictureOf(worksheetPage(levels, options, page)),

  pictures(options: SheetOptions, onProgress: OnProgress) {
    const { pages, warnings } = layOutWorksheet(levels, options, onProgress)
    return { pictures: pages.map(pictureOf), warnings }
  },

  async pdf(options: SheetOptions, onProgress: OnProgress) {
    const worksheet = layOutWorksheet(levels, options, (share) => onProgress(share / 2))
    const pdf = await writePdf(worksheet, {
      letter: letterOnCanvas,
      onProgress: (share) => onProgress((1 + share) / 2),
    })
    return transfer(pdf, [pdf.bytes.buffer])
  },

  zip() {
    const files = levels.map((level) => [
      `${setFileStem(level, levels.length)}.mazewright`,
      writeLevel(level).bytes,
    ])
    const bytes = zipSync(Object.fromEntries(files))
    return transfer(bytes, [bytes.buffer])
  },
}

export type SheetJobs = typeof jobs

expose(jobs)
