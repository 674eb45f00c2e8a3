import { rememberWith } from '#core/remember'
import { heroColor } from '#core/sprites/colors'
import type { Figure } from '#core/sprites/figure'
import { figureOf, goldFigure } from '#core/art/figure-of'
import { MARK_COLORS, markOf } from '#core/art/marks'
import { FAINT, standingAtStart, type Standing } from '#core/art/standing'
import {
  DRAWING_ORDER,
  isSecret,
  labelOfThing,
  placeOfHero,
  thingFigure,
  thingMark,
  thingTrace,
} from '#core/art/thing-figure'
import { Hero } from '#core/level/hero'
import type { AnyThing, ThingKind } from '#core/level/level'
import { forEachInSpan, thingsAt } from '#core/level/thing-index'
import type { Position } from '#core/maze/cell'
import { kindOf } from '#core/mechanics/kinds'
import type { Label } from '#core/sprites/label'
import { goldLabel } from './labels'
import { drawFigure, drawInCorner } from './sprites'
import { Dots } from './dots'
import type { Frame } from './frame'
import { pixelOf } from './palette'

const STAND_IN = Hero.from({ x: 0, y: 0 })

const standingAtRest = rememberWith(({ level }: Frame) => standingAtStart(level))
const standingOf = (frame: Frame): Standing => frame.scene ?? standingAtRest(frame)

export function forEachVisible<Thing extends Position>(
  { visible }: Frame,
  things: readonly Thing[],
  visit: (thing: Thing, x: number, y: number) => void,
): void {
  if (things.length === 0) return
  for (let y = visible.y; y < visible.y + visible.height; y++) {
    forEachInSpan(things, y, visible.x, visible.x + visible.width, visit)
  }
}

function forEachShown(
  frame: Frame,
  kind: ThingKind,
  visit: (thing: AnyThing, x: number, y: number) => void,
): void {
  const { level, scene } = frame
  if (scene && kind === 'heroes') return
  forEachVisible(frame, level.things(kind), (thing, x, y) => {
    const isKept = frame.keepsSecrets && (isSecret(thing) || !standingOf(frame).isThere(thing))
    if (!isKept && !scene?.hides(thing)) visit(thing, x, y)
  })
}

const figureIn = (frame: Frame, thing: AnyThing, at?: Position): Figure =>
  frame.detail === 'sprites'
    ? thingFigure(frame.level, thing, standingOf(frame), at)
    : thingMark(frame.level, thing)

/** A thing, which need not be on the level, on its own cell or another. */
export function drawThing(frame: Frame, thing: AnyThing, x = thing.x, y = thing.y): void {
  const { heroes } = frame.level
  const label =
    thing.kind === 'heroes'
      ? heroLabel(heroes.length, placeOfHero(heroes, thing))
      : frame.scene?.labelOf
        ? frame.scene.labelOf(thing)
        : labelOfThing(thing)
  const at = x === thing.x && y === thing.y ? thing : { x: Math.round(x), y: Math.round(y) }
  drawFigure(frame, figureIn(frame, thing, at), x, y, label)
}

/** Heroes are numbered from 1 where there are several. */
const heroLabel = (count: number, index: number): Label | undefined =>
  count > 1 && index < 999 ? { text: String(index + 1), tone: 'plain' } : undefined

/** Where the hero at `index` of the level's list died. */
export function drawGrave(frame: Frame, index: number, x: number, y: number): void {
  const tint = heroColor(index)
  drawFigure(
    frame,
    frame.detail === 'sprites' ? figureOf('grave', { tint }) : markOf('grave', tint),
    x,
    y,
  )
}

/** The hero at `index` of the level's list, or one who stands in for a player. */
export function drawHero(frame: Frame, index: number, x: number, y: number): void {
  drawThing(frame, frame.level.heroes[index] ?? STAND_IN, x, y)
}

/** Tens of thousands may be in sight, and a rectangle costs far less than an image. */
function drawGoldMark({ context, palette, cell, left, top }: Frame, x: number, y: number): void {
  const inset = Math.round(cell * 0.28)
  const side = cell - 2 * inset
  context.fillStyle = palette.gold
  context.fillRect(left + x * cell + inset, top + y * cell + inset, side, side)
}

export function drawGold(frame: Frame, amount: number, x: number, y: number): void {
  if (frame.detail !== 'sprites') return drawGoldMark(frame, x, y)
  drawFigure(frame, goldFigure(amount), x, y, goldLabel(amount))
}

function drawAllGold(frame: Frame): void {
  const { level, scene, visible } = frame
  const { gold, maze } = level.terrain
  for (let y = visible.y; y < visible.y + visible.height; y++) {
    for (let x = visible.x; x < visible.x + visible.width; x++) {
      const index = y * maze.width + x
      if (gold[index] && maze.cells[index] && !scene?.isCleared(index))
        drawGold(frame, gold[index], x, y)
    }
  }
}

const COVERED_KINDS = ['exits', 'items'] as const

/** A figure hides the gold, exit or loot that it stands on, so those show again in its corners. */
function markWhatIsUnder(frame: Frame, thing: AnyThing): void {
  const { level, scene } = frame
  const { kind, x, y } = thing
  const isOnTop = kind === 'monsters' || kind === 'heroes' || kind === 'blocks'
  const amount = isOnTop || kind === 'items' ? level.terrain.goldAt(x, y) : 0
  if (amount > 0 && !scene?.isCleared(y * level.width + x))
    drawFigure(frame, figureOf('cornerCoin'), x, y, goldLabel(amount))
  if (!isOnTop && kind !== 'doors') return
  for (const covered of COVERED_KINDS) {
    const [under] = thingsAt<AnyThing>(level.things(covered), x, y)
    if (under && !scene?.hides(under) && standingOf(frame).isThere(under))
      drawInCorner(frame, figureIn(frame, under), x, y)
  }
}

function drawTraces(frame: Frame, kind: ThingKind): void {
  const { level, scene } = frame
  if (frame.detail !== 'sprites' || !kindOf(kind).art.trace) return
  forEachVisible(frame, level.things(kind), (thing, x, y) => {
    if (scene?.hides(thing) ?? !standingOf(frame).isThere(thing))
      drawFigure(frame, thingTrace(level, thing)!, x, y)
  })
}

/** Gold and every kind of thing but, in a run, those that move. At rest, what is absent is faint. */
export function drawThings(frame: Frame, kinds = DRAWING_ORDER): void {
  if (frame.detail === 'dots') return drawDots(frame, kinds)
  const { context, scene } = frame
  const standing = standingOf(frame)
  const opacity = context.globalAlpha
  for (const kind of kinds) drawTraces(frame, kind)
  for (const kind of kinds) {
    if (kind === 'items') drawAllGold(frame)
    forEachShown(frame, kind, (thing) => {
      const isFaint = !scene && !standing.isThere(thing)
      if (isFaint) context.globalAlpha = opacity * FAINT
      drawThing(frame, thing)
      if (isFaint) context.globalAlpha = opacity
      else if (frame.detail === 'sprites') markWhatIsUnder(frame, thing)
    })
  }
}

function drawDots(frame: Frame, kinds: readonly ThingKind[]): void {
  const { level, scene, palette } = frame
  const dots = new Dots(frame)
  // At rest, gold is part of the terrain's tiles.
  if (scene && kinds.includes('items')) {
    const { gold, maze } = level.terrain
    const coin = pixelOf(palette.gold)
    dots.sample((index) => (gold[index] && maze.cells[index] && !scene.isCleared(index) ? coin : 0))
  }
  for (const kind of kinds) {
    const pixel = pixelOf(MARK_COLORS[kind])
    const put = (_: AnyThing, x: number, y: number) => dots.set(x, y, pixel)
    const monsterAt = kind === 'monsters' && scene?.monsterAt
    // A dot need not know which of a crowd it is, and looking at each would take most of a frame.
    if (!monsterAt) forEachShown(frame, kind, put)
    else forEachVisible(frame, level.monsters, (thing, x, y) => monsterAt(x, y) && put(thing, x, y))
  }
  dots.draw()
}
