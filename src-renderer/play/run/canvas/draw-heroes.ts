import { clamp } from '@vueuse/core'
import { thingsAt } from '#core/level/thing-index'
import type { Position } from '#core/maze/cell'
import { ALIVE, isDead } from '#core/simulation/outcome'
import { heroColor } from '#core/sprites/colors'
import { Dots } from '#drawing/dots'
import type { Frame } from '#drawing/frame'
import { drawGrave, drawHero } from '#drawing/things'
import { pixelOf } from '#drawing/palette'
import { middleOf } from '../../../workspace/canvas/draw-arrow'
import { healthShare } from '../gear'
import { isInSight } from '#drawing/motion'
import { areInLine } from '#drawing/places'
import type { ShownRun } from '../shown-run'
import { isOnItsWay } from './scene'

const LEAST_CELL_WITH_HEALTH = 16

/** The heroes on the grid, and graves where the others died. */
export function drawHeroes(frame: Frame, run: ShownRun): void {
  const { playback, listPlaces } = run
  const { places } = playback.timeline
  const fates = isOnItsWay(playback) ? places.previousFates : places.fates
  if (frame.detail === 'dots') return drawDots(frame, places.cells, fates)

  const living: number[] = []
  const graves = new Map<number, number>()
  for (let hero = 0; hero < fates.length; hero++) {
    // One who takes a portal is first seen where it came from.
    if (!isInSight(frame, places.cells[hero]) && !isInSight(frame, places.previousCells[hero]))
      continue
    if (fates[hero] === ALIVE) living.push(hero)
    else if (isDead(fates[hero])) graves.set(places.cells[hero], hero)
  }
  for (const hero of graves.values()) {
    const { x, y } = frame.level.maze.positionOf(places.cells[hero])
    drawGrave(frame, listPlaces[hero], x, y)
  }
  for (const hero of living) {
    const place = playback.placeOf(hero)
    drawHero(frame, listPlaces[hero], place.x, place.y)
    drawHealth(frame, run, hero, place)
  }
}

function forEachInSight(
  frame: Frame,
  cells: Int32Array,
  visit: (hero: number, x: number, y: number) => void,
): void {
  const { width } = frame.level
  for (let hero = 0; hero < cells.length; hero++) {
    const cell = cells[hero]
    if (isInSight(frame, cell)) visit(hero, cell % width, Math.floor(cell / width))
  }
}

function drawDots(frame: Frame, cells: Int32Array, fates: Uint8Array): void {
  const dots = new Dots(frame)
  const [grave, living] = [pixelOf(frame.palette.ink, 90), pixelOf(heroColor(0))]
  forEachInSight(frame, cells, (hero, x, y) => isDead(fates[hero]) && dots.set(x, y, grave))
  forEachInSight(frame, cells, (hero, x, y) => fates[hero] === ALIVE && dots.set(x, y, living))
  dots.draw()
}

/** A bar over a hero who has been hurt. */
function drawHealth(frame: Frame, { playback }: ShownRun, hero: number, place: Position): void {
  const { context, cell, ratio, palette } = frame
  if (cell < LEAST_CELL_WITH_HEALTH * ratio) return
  const { now, heroes } = playback.timeline
  const { health } = now.hero(hero)
  if (health >= (heroes[hero].maxHealth ?? heroes[hero].health)) return

  const share = healthShare(heroes[hero], health)
  const [middle, center] = middleOf(frame, place)
  const [width, height] = [Math.round(cell * 0.7), Math.round(Math.max(2 * ratio, cell * 0.07))]
  const [left, top] = [Math.round(middle - width / 2), Math.round(center - cell * 0.55)]
  context.fillStyle = '#1b1f2a'
  context.fillRect(left - 1, top - 1, width + 2, height + 2)
  context.fillStyle = share > 1 / 3 ? palette.exit : palette.monster
  context.fillRect(left, top, Math.ceil(width * share), height)
}

/** A step, or a slide. */
function isWalked({ level }: Frame, from: Position, to: Position): boolean {
  const [across, down] = [to.x - from.x, to.y - from.y]
  if (Math.abs(across) + Math.abs(down) < 1.001) return true
  const next = thingsAt(level.ice, from.x + Math.sign(across), from.y + Math.sign(down))
  return areInLine(from, to) && next.length > 0
}

/** The followed hero's last steps, fading with age, and a ring around it. */
export function drawTrail(frame: Frame, { playback, listPlaces }: ShownRun): void {
  const { followed } = playback
  if (followed === null) return
  const { context, cell, ratio } = frame
  const places = [...playback.timeline.trail.slice(0, -1), playback.placeOf(followed)]
  const points = places.map((place) => middleOf(frame, place))
  context.strokeStyle = context.fillStyle = heroColor(listPlaces[followed])
  context.lineWidth = clamp(cell * 0.13, 2 * ratio, 6 * ratio)
  context.lineCap = 'round'
  for (let step = 1; step < points.length; step++) {
    // A portal leaves a gap.
    if (!isWalked(frame, places[step - 1], places[step])) continue
    context.globalAlpha = Math.max(0.15, 0.85 * 0.96 ** (points.length - step))
    context.beginPath()
    context.moveTo(...points[step - 1])
    context.lineTo(...points[step])
    context.stroke()
  }

  context.beginPath()
  context.arc(...points.at(-1)!, Math.max(7 * ratio, cell * 0.62), 0, 2 * Math.PI)
  context.globalAlpha = 0.2
  context.fill()
  context.globalAlpha = 1
  context.lineWidth = 2 * ratio
  context.stroke()
}
