import { hex } from '../../sprites/colors'
import { LEAST_CELL, MARK_COLORS } from '../../art/marks'
import { isPlain, TerrainArt } from '../../art/terrain'
import { isolate } from '../../isolate'
import { AREAS, OVER_AREAS } from '../../art/thing-figure'
import type { Level } from '../../level/level'
import type { Position } from '../../maze/cell'
import { OPEN } from '../../maze/maze'
import { ByteWriter } from '../byte-writer'
import type { Format, Target } from '../format'
import { attributes, escapeXml } from '../xml/escape'
import { COLORS, OVERLAY_OPACITY, PAPER, SOLUTION_WIDTH } from './art'
import { lookColors } from './look-colors'
import { beginPicture } from './picture'
import { forEachFigure, hasTiles, walksOf, type Placed } from './picture-figures'
import { SvgFigures } from './svg-figures'

const GRID_LINE_WIDTH = 0.025
const GOLD_DOT_WIDTH = 0.44
/** Printed by itself it fills one page. Inside another page it leaves that page's root alone. */
const FITS_PAGE = '@media print{svg:root{width:100%;height:100%}}'

export const svgFormat: Format = {
  id: 'svg',
  label: 'SVG image',
  extensions: ['svg'],
  write: writeSvg,
}

function writeSvg(level: Level, target: Target): Uint8Array<ArrayBuffer> {
  const { width, height, maze, terrain } = level
  const size = beginPicture(level, target)
  const out = new ByteWriter().line('<?xml version="1.0" encoding="UTF-8"?>')
  const frame = { width: width * size, height: height * size, viewBox: `0 0 ${width} ${height}` }
  out.line(`<svg xmlns="http://www.w3.org/2000/svg"${attributes(frame)}>`)
  out.line(`<title>${escapeXml(isolate(level.name))}</title>`)
  out.line(`<style>${FITS_PAGE}</style>`)
  const figures = new SvgFigures(out)
  const colors = lookColors(level.look, PAPER)
  out.line(`<rect${attributes({ width, height, fill: colors.floor })}/>`)
  if (hasTiles(level, size)) writeTiles(out, figures, level)
  else {
    if (isPlain(level.look)) writeGridLines(out, level)
    writeWalls(out, level, colors.wall)
  }
  const put = ({ figure, x, y, describe, opacity }: Placed) =>
    figures.put(figure, x, y, describe?.(), opacity)
  forEachFigure(level, size, AREAS, put)
  if (target.overlay) writeOverlay(out, level, target.overlay)
  if (target.solution?.length) writeSolution(out, target.solution)

  const dotsGold = size < LEAST_CELL.sprites
  if (dotsGold)
    writeGold(out, level, (index) => terrain.gold[index] > 0 && maze.cells[index] === OPEN)
  forEachFigure(level, size, OVER_AREAS, put, !dotsGold)
  return out.line('</svg>').finish()
}

/** One path, so that no seams show between the walls. */
function writeWalls(out: ByteWriter, { width, height, maze }: Level, color: string): void {
  out.text(`<path fill="${color}" d="`)
  for (let y = 0; y < height; y++) {
    const runs = runsIn(width, (x) => Number(maze.cells[y * width + x] !== OPEN))
    out.line(runs.map(({ x, length }) => `M${x} ${y}h${length}v1h-${length}z`).join(''))
  }
  out.line('"/>')
}

function writeTiles(
  out: ByteWriter,
  figures: SvgFigures,
  { width, height, maze, look }: Level,
): void {
  const tiles = new TerrainArt(look, PAPER)
  // Every floor goes first, or its edge would show as a seam between two walls.
  for (const layer of ['floor', 'walls']) {
    out.line(`<g id="${layer}">`)
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (layer === 'floor') figures.putTile(tiles.floorAt(maze, x, y), x, y)
        else if (!maze.isOpen(x, y)) figures.putTile(tiles.wallAt(maze, x, y), x, y)
      }
    }
    out.line('</g>')
  }
}

/** The stretches of a row that have one value, other than 0. */
function runsIn(width: number, valueAt: (x: number) => number) {
  const runs: { x: number; length: number; value: number }[] = []
  for (let x = 0, previous = 0; x < width; x++) {
    const value = valueAt(x)
    if (value && value === previous) runs[runs.length - 1].length++
    else if (value) runs.push({ x, length: 1, value })
    previous = value
  }
  return runs
}

function writeGridLines(out: ByteWriter, { width, height }: Level): void {
  const columns = Array.from({ length: width + 1 }, (_, x) => `M${x} 0v${height}`)
  const rows = Array.from({ length: height + 1 }, (_, y) => `M0 ${y}h${width}`)
  const stroke = { stroke: hex(COLORS.gridLine), 'stroke-width': GRID_LINE_WIDTH }
  out.line(`<path${attributes({ ...stroke, d: [...columns, ...rows].join('') })}/>`)
}

function writeOverlay(
  out: ByteWriter,
  { width, height, maze }: Level,
  overlay: NonNullable<Target['overlay']>,
): void {
  const colors = new DataView(overlay.buffer, overlay.byteOffset, overlay.byteLength)
  out.line(`<g opacity="${OVERLAY_OPACITY}" shape-rendering="crispEdges">`)
  for (let y = 0; y < height; y++) {
    const colorAt = (x: number) =>
      maze.isOpen(x, y) && overlay[4 * (y * width + x) + 3]
        ? colors.getUint32(4 * (y * width + x))
        : 0
    for (const { x, length, value } of runsIn(width, colorAt)) {
      const fill = `#${(value >>> 8).toString(16).padStart(6, '0')}`
      const opacity = ((value & 255) / 255).toFixed(2)
      out.line(`<path fill="${fill}" opacity="${opacity}" d="M${x} ${y}h${length}v1h-${length}z"/>`)
    }
  }
  out.line('</g>')
}

function writeSolution(out: ByteWriter, cells: readonly Position[]): void {
  const line = {
    fill: 'none',
    stroke: hex(COLORS.solution),
    'stroke-width': SOLUTION_WIDTH,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  }
  out.line(`<g id="solution"${attributes(line)}>`)
  for (const walk of walksOf(cells)) {
    out.line(`<polyline points="${walk.map(({ x, y }) => `${x + 0.5},${y + 0.5}`).join(' ')}"/>`)
  }
  out.line('</g>')
}

/** Dots along dashed lines, a line to a run of piles, keep a level full of gold small. */
function writeGold(
  out: ByteWriter,
  { width, height }: Level,
  hasGold: (index: number) => boolean,
): void {
  const rows = Array.from({ length: height }, (_, y) =>
    runsIn(width, (x) => Number(hasGold(y * width + x)))
      .map(({ x, length }) => `M${x}.5 ${y}.5h${length - 0.5}`)
      .join(''),
  ).filter(Boolean)
  if (rows.length === 0) return
  const dots = {
    stroke: MARK_COLORS.gold,
    'stroke-width': GOLD_DOT_WIDTH,
    'stroke-linecap': 'round',
    'stroke-dasharray': '.001 .999',
  }
  out.text(`<path id="gold"${attributes(dots)} d="`)
  for (const row of rows) out.line(row)
  out.line('"/>')
}
