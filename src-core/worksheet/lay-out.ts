import { rememberWith } from '../remember'
import { line, type Shape } from '../sprites/figure'
import { isPuzzle } from '../level/is-puzzle'
import type { Level } from '../level/level'
import type { Rect } from '../maze/region'
import { counted, listed, quote } from '../wording'
import { findAnswer, withEnds, type Stop } from './answer'
import { drawLevel } from './draw-level'
import { INK, PAPERS, type Page, type SheetOptions, type Text, type Worksheet } from './sheet'

/** Half an inch, which every printer reaches. */
const MARGIN = 36
const HEADER = 40
const FOOTER = 14
const CAPTION = 14
const NAME_LINE = 200
const COLUMNS = { 1: 1, 2: 1, 4: 2, 6: 2 }

interface Entry {
  readonly level: Level
  readonly caption: string
  readonly answer: Stop[] | null
}

/** "Maze 3" needs no second number. */
function captionOf({ name }: Level, number: number, { numbers, title }: SheetOptions): string {
  const own = name === title || name === 'Untitled' ? '' : name
  if (!numbers) return /^(Maze|Dungeon) \d+$/.test(own) ? '' : own
  return own.endsWith(` ${number}`) ? own : `${number}. ${own}`.trim()
}

function layOutPage(
  entries: readonly Entry[],
  options: SheetOptions,
  { heading, footing, hasNameLine }: { heading: string; footing: string; hasNameLine: boolean },
): Page {
  const { width, height } = PAPERS[options.paper]
  const inner = width - 2 * MARGIN
  const baseline = MARGIN + 18
  const room = inner - (hasNameLine ? NAME_LINE + 16 : 0)
  const texts: Text[] = [
    { text: heading, x: MARGIN, y: baseline, size: 18, room, isBold: true },
    { text: footing, x: width / 2, y: height - MARGIN, size: 9, room, isCentered: true },
  ]
  const shapes: Shape[][] = []
  if (hasNameLine) {
    const x = width - MARGIN - NAME_LINE
    texts.push({ text: 'Name', x, y: baseline, size: 11, room: 36 })
    shapes.push([line(`M${x + 36} ${baseline + 1}H${width - MARGIN}`, INK, 0.6)])
  }

  const top = MARGIN + (heading || hasNameLine ? HEADER : 0)
  const columns = COLUMNS[options.perPage]
  const across = inner / columns
  const down = (height - MARGIN - FOOTER - top) / (options.perPage / columns)
  entries.forEach(({ level, caption, answer }, at) => {
    const [x, y] = [MARGIN + (at % columns) * across, top + Math.floor(at / columns) * down]
    const middle = x + across / 2
    texts.push({
      text: caption,
      x: middle,
      y: y + 11,
      size: 11,
      room: across - 12,
      isCentered: true,
    })
    const space: Rect = { x, y: y + CAPTION, width: across, height: down - CAPTION }
    // Where things slide and are pushed, a wall must be seen to fill its cell.
    const hasThinWalls = options.thinWalls && !isPuzzle(level)
    shapes.push(drawLevel(withEnds(level), space, hasThinWalls, answer))
  })
  return { width, height, shapes: shapes.flat(), texts: texts.filter(({ text }) => text !== '') }
}

const answerOf = rememberWith(findAnswer)

export const countPages = (levels: number, { perPage, answers }: SheetOptions): number =>
  Math.ceil(levels / perPage) * (answers ? 2 : 1)

/**
 * One page of a worksheet, from 0: the puzzles come first, and then their answers in the same
 * places. The levels must not change, since their answers are remembered.
 *
 * @throws InputError for a level that is too large for its place.
 */
export function worksheetPage(levels: readonly Level[], options: SheetOptions, page: number): Page {
  const { perPage, title } = options
  const puzzlePages = Math.ceil(levels.length / perPage)
  const isAnswers = page >= puzzlePages
  const first = (page % puzzlePages) * perPage
  const entries = levels.slice(first, first + perPage).map((level, at) => {
    const numbers = options.numbers && levels.length > 1
    const caption = captionOf(level, first + at + 1, { ...options, numbers })
    if (!isAnswers) return { level, caption, answer: null }
    const answer = answerOf(level)
    const note = answer ? counted(answer.length - 1, 'step') : 'no way found'
    return { level, answer, caption: caption ? `${caption} (${note})` : note }
  })
  const pages = countPages(levels.length, options)
  return layOutPage(entries, options, {
    heading: isAnswers ? (title ? `${title}: answers` : 'Answers') : title,
    footing: options.numbers && pages > 1 ? `${page + 1} of ${pages}` : '',
    hasNameLine: options.nameLine && !isAnswers,
  })
}

export function layOutWorksheet(
  levels: readonly Level[],
  options: SheetOptions,
  onProgress?: (share: number) => void,
): Worksheet {
  const length = countPages(levels.length, options)
  const pages = Array.from({ length }, (_, page) => {
    onProgress?.(page / length)
    return worksheetPage(levels, options, page)
  })
  const unsolved = options.answers ? levels.filter((level) => !answerOf(level)) : []
  const names = listed(unsolved.map(({ name }) => quote(name)))
  const warnings = names ? [`no way to an exit was found in ${names}, so no answer is drawn`] : []
  return { title: options.title, pages, warnings }
}
