// What PNG, SVG and the Tiled tileset draw. The colors are told apart by color-blind readers, and
// the shapes on a black-and-white printer.
import type { ObjectKind } from '../objects/object-kind'

export type Color = readonly [red: number, green: number, blue: number]
type Point = readonly [x: number, y: number]

/** In a cell of side 1. Shapes keep clear of its corners, by which a cell is read back. */
export type Shape = { color: Color } & ({ center: Point; radius: number } | { corners: Point[] })

export const COLORS = {
  wall: [30, 33, 41],
  floor: [255, 255, 255],
  gridLine: [226, 228, 233],
  solution: [204, 82, 150],
  hero: [0, 114, 178],
  monster: [213, 94, 0],
  exit: [0, 158, 115],
  gold: [240, 180, 30],
} as const satisfies Record<string, Color>

export const SOLUTION_WIDTH = 0.24
/** An overlay never gets so dark that it could be taken for a wall. */
export const OVERLAY_OPACITY = 0.65

const GOLD_RIM: Color = [176, 122, 0]

const disc = (color: Color, x: number, y: number, radius: number): Shape => ({
  color,
  center: [x, y],
  radius,
})

/** `corners` is as in SVG: "x,y x,y …". */
const polygon = (color: Color, corners: string): Shape => ({
  color,
  corners: corners.split(' ').map((corner) => corner.split(',').map(Number) as [number, number]),
})

/** In the order in which they are drawn. */
export const MARKS: Record<ObjectKind, Shape[]> = {
  exit: [
    polygon(COLORS.exit, '.1,.1 .9,.1 .9,.9 .1,.9'),
    polygon(COLORS.floor, '.22,.42 .5,.42 .5,.24 .8,.5 .5,.76 .5,.58 .22,.58'),
  ],
  gold: [disc(GOLD_RIM, 0.5, 0.5, 0.22), disc(COLORS.gold, 0.5, 0.5, 0.17)],
  monster: [
    polygon(COLORS.monster, '.14,.1 .36,.3 .64,.3 .86,.1 .86,.62 .66,.9 .34,.9 .14,.62'),
    polygon(COLORS.floor, '.26,.44 .45,.54 .3,.62'),
    polygon(COLORS.floor, '.74,.44 .55,.54 .7,.62'),
  ],
  hero: [
    disc(COLORS.hero, 0.5, 0.5, 0.42),
    disc(COLORS.floor, 0.5, 0.37, 0.12),
    polygon(COLORS.floor, '.3,.74 .34,.58 .42,.53 .58,.53 .66,.58 .7,.74'),
  ],
}

/** The longer side of a picture, unless a cell size is given: eight inches at 300 dots each. */
const USUAL_PIXELS = 2400
const LARGEST_USUAL_CELL = 64

export const usualCellSize = (width: number, height: number): number =>
  Math.max(1, Math.min(LARGEST_USUAL_CELL, Math.floor(USUAL_PIXELS / Math.max(width, height))))
