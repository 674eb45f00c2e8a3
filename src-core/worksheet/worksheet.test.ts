import { readFileSync } from 'node:fs'
import { PDFDocument } from '@cantoo/pdf-lib'
import { expect, test } from 'vitest'
import { readLevel } from '../formats/index'
import { generateSet } from '../generate/maze-set'
import { Level } from '../level/level'
import { Maze } from '../maze/maze'
import { findAnswer, withEnds } from './answer'
import { thinWalls } from './draw-walls'
import { layOutWorksheet } from './lay-out'
import { pageSvg } from './page-svg'
import { writePdf } from './pdf'
import { DEFAULT_SHEET, PAPER_NAMES, PAPERS, PER_PAGE } from './sheet'
import { readTypeface } from './typeset'

const length = { min: 30, max: 30 }
const mazes = generateSet(
  { width: 15, height: 11 },
  { algorithm: 'wilson', seed: 1 },
  { count: 7, length },
)
const sheet = (options, levels = mazes) => layOutWorksheet(levels, { ...DEFAULT_SHEET, ...options })
const words = ({ texts }) => texts.map(({ text }) => text)
const tower = () => readLevel(readFileSync('resources/samples/warlock-tower.mazewright')).level

test('the puzzles come first, and the answers at the back', () => {
  expect(sheet({ perPage: 4, title: 'Friday' }).pages.map(words)).toEqual([
    ['Friday', '1 of 4', 'Name', 'Maze 1', 'Maze 2', 'Maze 3', 'Maze 4'],
    ['Friday', '2 of 4', 'Name', 'Maze 5', 'Maze 6', 'Maze 7'],
    ['Friday: answers', '3 of 4', ...[1, 2, 3, 4].map((n) => `Maze ${n} (30 steps)`)],
    ['Friday: answers', '4 of 4', ...[5, 6, 7].map((n) => `Maze ${n} (30 steps)`)],
  ])
  const bare = sheet({ perPage: 6, numbers: false, nameLine: false, answers: false })
  expect(bare.pages.map(words)).toEqual([[], []])
})

test.each(PAPER_NAMES)(
  'every maze lies within the margins of %s, apart from the others',
  (paper) => {
    for (const perPage of PER_PAGE) {
      const [{ shapes }] = sheet({ paper, perPage, nameLine: false }).pages
      const walls = shapes.filter(({ path }) => path.startsWith('M0.5 0.5'))
      const boxes = walls.map(({ matrix: [cell, , , , x, y] }) => [
        x,
        y,
        x + 15 * cell,
        y + 11 * cell,
      ])
      expect(boxes).toHaveLength(perPage)
      for (const [left, top, right, bottom] of boxes) {
        const { width, height } = PAPERS[paper]
        expect(Math.min(left, top, width - right, height - bottom)).toBeGreaterThanOrEqual(36)
        expect(
          boxes.filter(([l, t, r, b]) => l < right && left < r && t < bottom && top < b),
        ).toHaveLength(1)
      }
    }
  },
)

test('thin walls join the middles of wall cells, and leave the gaps', () => {
  const maze = new Maze(3, 3, Uint8Array.of(0, 1, 0, 0, 1, 0, 0, 0, 0))
  expect(thinWalls(maze, 0.2).map(({ path }) => path)).toEqual(['M0.5 2.5h2M0.5 0.5v2M2.5 0.5v2'])
})

test('the answer to a tower fetches the keys and takes the stairs', () => {
  const level = tower()
  const answer = findAnswer(level)
  const key = level.items.find(({ key }) => key === 'red')
  expect(answer).toContainEqual({ x: key.x, y: key.y })
  expect(level.exits[0]).toMatchObject(answer.at(-1))
  const [{ x, y, to }] = level.portals
  expect(pageSvg(sheet({}, [level]).pages[1])).toContain(`L${x}.5 ${y}.5M${to.x}.5 ${to.y}.5`)
})

test('what cannot be printed is named', () => {
  const shut = mazes[0].clone()
  shut.maze.cells.fill(0, 15, 150)
  expect(sheet({}, [shut]).warnings).toEqual([expect.stringContaining('"Maze 1"')])
  expect(() => sheet({}, [Level.blank(900, 9)])).toThrow('under 0.4 mm')
})

test('a maze with no hero and no exit is marked where its answer starts and ends', () => {
  const { level } = readLevel(new TextEncoder().encode('#####\n#.#.#\n#...#\n#####\n'))
  const marked = withEnds(level)
  expect([marked.heroes, marked.exits]).toMatchObject([
    [{ x: 1, y: 1 }],
    [findAnswer(level).at(-1)],
  ])
  expect(sheet({}, [level]).pages).toEqual(sheet({}, [marked]).pages)
})

test('a PDF has its pages and its title, in Latin, Greek and Cyrillic', async () => {
  const title = 'Łódź Λαβύρινθος Лабиринт Việt\n<b>'
  const worksheet = sheet({ title, paper: 'letter', perPage: 6 }, [...mazes, tower()])
  const { bytes, warnings } = await writePdf(worksheet)
  const pdf = await PDFDocument.load(bytes)
  expect(pdf.getPages().map((page) => page.getSize())).toEqual(
    Array(4).fill({ width: 612, height: 792 }),
  )
  expect([pdf.getTitle(), warnings]).toEqual([title, []])
  // Not every drawing program reads a color of eight digits.
  expect(worksheet.pages.map(pageSvg).join()).not.toMatch(/<b>|"#\w{8}"/)
})

test('other scripts take a font, or are refused', async () => {
  const printed = (title, options) => writePdf(sheet({ title }, [mazes[0]]), options)
  await expect(printed('A 迷路')).rejects.toThrow(/no "迷"; .* --font/)
  await expect(printed('מבוך 12')).rejects.toThrow('right to left')
  await expect(printed('\u20bf')).rejects.toThrow('--font')
  const inter = 'node_modules/@fontsource-variable/inter/files/inter-latin-ext-wght-normal.woff2'
  const font = readTypeface(readFileSync(inter))
  expect((await printed('\u20bf', { font })).warnings).toEqual([])
  expect(() => readTypeface(Uint8Array.of(1, 2, 3), 'a.ttf')).toThrow('a.ttf is not a')
})
