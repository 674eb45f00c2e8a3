import { addTo } from '../../groups'
import { LIMITS } from '../../limits'
import { DIRECTIONS } from '../../maze/directions'
import { legendOf, type Sense } from '../legend/legend'
import type { Recognized } from '../legend/recognize'
import type { Source } from '../source'
import { linesOf, take } from '../text/lines'
import { warnOfSkipped } from '../text/prose'
import { SymbolGrid } from './symbol-grid'

const MOST_LABELS = 200
const ENDS: Record<string, Sense> = { AA: { meaning: 'hero' }, ZZ: { meaning: 'exit' } }

/**
 * A maze of `#` and `.` in which two capitals beside a way out name a portal, but AA the start and
 * ZZ the goal. Each label becomes one symbol. Undefined unless all the text but a title or note is of that kind.
 */
export function readLabeledMaze(source: Source): (Recognized & { grid: SymbolGrid }) | undefined {
  if (!source.text.includes('Z')) return
  const lines = take(linesOf(source.text), LIMITS.side.max + 1)
  const isRow = lines.map(({ text }) => !/[^#. A-Z]/.test(text))
  const [start, end] = [isRow.indexOf(true), isRow.lastIndexOf(true) + 1]
  if (start < 0 || isRow.slice(start, end).includes(false)) return
  const rows = lines
    .slice(start, end)
    .map(({ text }) => text.trimEnd())
    .filter(Boolean)
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0)
  if (Math.max(width, lines.length) > LIMITS.side.max) return

  const at = (x: number, y: number) => rows[y]?.[x] ?? ' '
  const labels = new Map<string, { x: number; y: number }[]>()
  let [letters, labeled] = [0, 0]
  for (const [y, row] of rows.entries()) {
    for (const { index: x } of row.matchAll(/[A-Z]/g)) {
      if (++letters > 4 * MOST_LABELS) return
      const way = DIRECTIONS.find(
        ({ dx, dy }) => at(x + dx, y + dy) === '.' && /[A-Z]/.test(at(x - dx, y - dy)),
      )
      if (!way) continue
      const pair = [at(x - way.dx, y - way.dy), at(x, y)]
      const label = (way.dx + way.dy > 0 ? pair : pair.reverse()).join('')
      // A portal takes its letter's cell, so that going through it is one step.
      const cell = label in ENDS ? { x: x + way.dx, y: y + way.dy } : { x, y }
      addTo(labels, label, cell)
      labeled += 2
    }
  }
  const isPaired = [...labels].every(([label, { length }]) => length === (label in ENDS ? 1 : 2))
  if (labeled !== letters || !isPaired || !labels.has('AA') || !labels.has('ZZ')) return

  warnOfSkipped(source, [...lines.slice(0, start), ...lines.slice(end)])
  const grid = new SymbolGrid(width, rows.length)
  const marks = [...labels].flatMap(([label, cells]) => cells.map((cell) => ({ label, ...cell })))
  rows.forEach((row, y) => {
    const cells = [...row.replace(/[A-Z]/g, ' ')]
    for (const mark of marks) if (mark.y === y) cells[mark.x] = mark.label
    grid.setRow(y, cells)
  })
  const legend = legendOf(['#', ' '], 'wall')
  for (const name of labels.keys()) {
    legend.set(name, ENDS[name] ?? { meaning: 'portal', values: { name }, leadsPast: true })
  }
  return { name: 'a maze with labeled portals', grid, legend }
}
