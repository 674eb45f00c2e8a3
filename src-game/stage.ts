import type { Position } from '#core/maze/cell'
import type { Rect } from '#core/maze/region'
import { createFrame, pixelsOf } from '#drawing/frame'
import { drawTerrain } from '#drawing/terrain'
import { drawThings } from '#drawing/things'
import { paletteFor } from '#drawing/palette'
import { TileCache } from '#drawing/tile-cache'
import { cellAt, type View, type Viewport } from '#drawing/view'
import { viewOf } from './camera'
import { costLabel } from './costs'
import { element } from './dom'
import { between, drawFog, drawMovers, drawPlayer, sceneOf } from './draw-play'
import { effectsOf, type Effect } from './effects'
import type { Game, Happening } from './game'

export const STEP_MILLISECONDS = 130
const BUMP_REACH = 0.2
const PALETTE = { ...paletteFor(false), backdrop: '#14161f' }
const SHAKE = [0, -5, 5, -3, 0].map((pixels) => ({ transform: `translateX(${pixels}px)` }))

const isStill = () => matchMedia('(prefers-reduced-motion: reduce)').matches

/** The canvas. A turn is played at once and its picture catches up, so no key is ever lost. */
export class Stage {
  readonly canvas = element('canvas', { role: 'img', 'aria-label': 'The level' })
  #tiles = new TileCache()
  #effects: { effect: Effect; since: number }[] = []
  /** Where the hero's last step began, as it was drawn, and when. */
  #step = { from: { x: 0, y: 0 }, since: -Infinity, isTurn: false }
  #facesLeft = false
  #isDue = false
  #shown?: Position

  constructor(private readonly game: Game) {
    game.listen((happening) => this.#hear(happening))
    new ResizeObserver(() => this.#draw()).observe(this.canvas)
  }

  cellAt(point: Position): Position {
    return cellAt(point, this.#view, this.#viewport)
  }

  get #viewport(): Viewport {
    return {
      width: this.canvas.clientWidth,
      height: this.canvas.clientHeight,
      ratio: devicePixelRatio,
    }
  }

  get #floor(): Rect {
    const { level, floor } = this.game.attempt
    return level.floors[floor] ?? { x: 0, y: 0, width: level.width, height: level.height }
  }

  get #view(): View {
    return viewOf(this.#floor, this.#shown ?? this.game.attempt.hero, this.#viewport)
  }

  #hear(happening: Happening): void {
    const { attempt } = this.game
    const { hero } = attempt
    const since = performance.now()
    const shown = this.#shown ?? hero
    const leaps = happening.type === 'start' || Math.hypot(shown.x - hero.x, shown.y - hero.y) > 2.5
    let from = leaps ? hero : shown
    if (happening.type === 'start') this.#tiles = new TileCache()
    if (happening.type === 'start' || happening.type === 'undo') this.#effects = []
    if ('toward' in happening) {
      const { toward } = happening
      if (toward.x !== happening.from.x) this.#facesLeft = toward.x < happening.from.x
      if (happening.isBlocked) from = between(hero, toward, BUMP_REACH)
    }
    const events = happening.type === 'turn' ? attempt.events : []
    this.#effects.push(...effectsOf(attempt.level, events).map((effect) => ({ effect, since })))
    if (!isStill()) {
      if (happening.type !== 'setting')
        this.#step = { from, since, isTurn: happening.type === 'turn' }
      if (happening.type === 'start' || events.some(({ type }) => type === 'portal')) {
        this.#step.from = hero
        this.canvas.animate({ opacity: [0, 1] }, 320)
      }
      if (events.some((event) => 'damage' in event && event.damage > 0))
        this.canvas.animate(SHAKE, 200)
    }
    this.#drawSoon()
  }

  #drawSoon(): void {
    if (this.#isDue) return
    this.#isDue = true
    requestAnimationFrame(() => {
      this.#isDue = false
      this.#draw()
    })
  }

  #draw(): void {
    const { canvas, game } = this
    const { attempt, hasFog } = game
    const [now, viewport, floor] = [performance.now(), this.#viewport, this.#floor]
    const [width, height] = [viewport.width, viewport.height].map((side) =>
      Math.round(side * viewport.ratio),
    )
    if (width === 0 || height === 0) return
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })

    const glide = Math.min(1, (now - this.#step.since) / STEP_MILLISECONDS)
    this.#shown = between(this.#step.from, attempt.hero, glide)
    const context = canvas.getContext('2d')!
    const content = { context, level: attempt.level, scene: sceneOf(attempt), palette: PALETTE }
    const frame = {
      ...createFrame(content, this.#view, viewport),
      labelOf: costLabel.bind(null, attempt),
    }

    context.clearRect(0, 0, width, height)
    context.save()
    context.beginPath()
    context.rect(...pixelsOf(frame, floor.x, floor.y, floor.width, floor.height))
    context.clip()
    drawTerrain(frame, this.#tiles, { grid: false })
    drawThings(frame)
    drawMovers(frame, attempt, this.#step.isTurn ? glide : 1, hasFog)
    if (hasFog) drawFog(frame, attempt)
    context.restore()
    drawPlayer(frame, attempt, this.#shown, glide, this.#facesLeft)

    this.#effects = this.#effects.filter(({ effect, since }) => now - since < effect.milliseconds)
    for (const { effect, since } of this.#effects) {
      context.save()
      effect.draw(frame, isStill() ? 0.5 : (now - since) / effect.milliseconds)
      context.restore()
    }
    if (glide < 1 || this.#effects.length > 0) this.#drawSoon()
  }
}
