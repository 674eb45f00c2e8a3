// A worksheet as plain marks on pages, which become a PDF or SVG. Lengths are in points.
import type { Shape } from '../sprites/figure'

export const PAPERS = {
  a4: { label: 'A4', width: 595.28, height: 841.89 },
  letter: { label: 'Letter', width: 612, height: 792 },
}
export type Paper = keyof typeof PAPERS
export const PAPER_NAMES = Object.keys(PAPERS) as Paper[]

export const PER_PAGE = [1, 2, 4, 6] as const
export type PerPage = (typeof PER_PAGE)[number]

export interface SheetOptions {
  readonly paper: Paper
  readonly perPage: PerPage
  readonly title: string
  readonly thinWalls: boolean
  readonly numbers: boolean
  readonly nameLine: boolean
  readonly answers: boolean
}

export const DEFAULT_SHEET: SheetOptions = {
  paper: 'a4',
  perPage: 1,
  title: '',
  thinWalls: true,
  numbers: true,
  nameLine: true,
  answers: true,
}

/** One line. It shrinks where it would be wider than `room`. */
export interface Text {
  readonly text: string
  readonly x: number
  /** Of its baseline, from the top of the page. */
  readonly y: number
  readonly size: number
  readonly room: number
  readonly isBold?: boolean
  readonly isCentered?: boolean
}

export interface Page {
  readonly width: number
  readonly height: number
  readonly shapes: readonly Shape[]
  readonly texts: readonly Text[]
}

export interface Worksheet {
  readonly title: string
  readonly pages: readonly Page[]
  readonly warnings: readonly string[]
}

export const INK = '#16181d'
