import { expect, test } from 'vitest'
import { cellAt, fitView, project, revealCell, visibleCells, zoomView } from './view'

const viewports = [1, 1.5, 2].map((ratio) => ({ width: 801, height: 503, ratio }))

test.each(viewports)('a fitted level is all in sight, on whole pixels, at ratio $ratio', (port) => {
  const level = { width: 37, height: 21 }
  const view = fitView(level, port)
  expect(visibleCells(level, view, port)).toEqual({ x: 0, y: 0, ...level })
  expect(Object.values(project(view, port)).every(Number.isInteger)).toBe(true)
  expect(revealCell(view, port, { x: 36, y: 20 })).toBe(view)
})

test.each(viewports)('zooming keeps the cell under the pointer, at ratio $ratio', (port) => {
  const view = { x: 50.3, y: 40.6, zoom: 9 }
  // Well inside a cell: on its edge, snapping to whole pixels may tip it either way.
  const point = { x: 700, y: 94 }
  expect(cellAt(point, zoomView(view, port, 3.3, point), port)).toEqual(cellAt(point, view, port))
})

test('revealing a far cell brings it into sight', () => {
  const view = revealCell({ x: 5, y: 5, zoom: 32 }, viewports[0], { x: 900, y: 5 })
  const { x, width } = visibleCells({ width: 1000, height: 10 }, view, viewports[0])
  expect([x <= 900, 900 < x + width, view.y]).toEqual([true, true, 5])
})
