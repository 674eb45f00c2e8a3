import { SHADES } from '#core/art/heat'
import type { Maze } from '#core/maze/maze'
import type { Component } from 'vue'
import type { Frame } from '#drawing/frame'
import type { LevelDocument } from '../documents/level-document'
import { shadesOf, type Scale } from './scales'

/** What `shadeAt` gives for a cell that stays clear. */
export const CLEAR = -1

/** A value for each cell of a level, laid over its floor. Cells go by their index. */
export interface Overlay {
  /** Of the level that it was worked out for. */
  readonly size: { readonly width: number; readonly height: number }
  readonly scale: Scale
  /** What the two ends of the scale stand for. Without them the legend shows no scale. */
  readonly ends?: readonly [least: string, most: string]
  /** What the legend says while no value is pointed at. */
  readonly summary: string
  /** A cell's place on the scale, from 0 to 1, or `CLEAR`. Asked often: keep it quick. */
  shadeAt(cell: number): number
  describe(cell: number): string | null
  /** Every shaded cell, where they are so sparse that a zoomed-out view would miss them. */
  readonly cells?: ArrayLike<number>
  /** Draws over the shades. */
  decorate?(frame: Frame, colors: readonly string[]): void
  /** Draws over the things too. */
  annotate?(frame: Frame): void
}

/** An overlay that the user can choose. It gets the command `overlay.ID`. */
export interface OverlayKind {
  id: string
  label: string
  icon: Component
  /** Its place in the menu and, from 1 to 9, its key with Alt. */
  order: number
  /** The overlay or, while there is none, a few words on why. */
  overlayOf(document: LevelDocument): Overlay | string
  /** Whether the level has changed since it was worked out. */
  isStale(document: LevelDocument): boolean
  /** A command for the legend to offer. */
  action?: string
  onChosen?(document: LevelDocument): void
}

/** Gives each cell's pixel, or 0. Walls stay clear, also those built since the overlay was made. */
export function pixelSource(
  { shadeAt }: Overlay,
  colors: readonly string[],
  { cells }: Maze,
): (cell: number) => number {
  const shades = shadesOf(colors)
  return (cell) => {
    const shade = cells[cell] ? shadeAt(cell) : CLEAR
    return shade < 0 ? 0 : shades[Math.round(Math.min(1, shade) * (SHADES - 1))]
  }
}
