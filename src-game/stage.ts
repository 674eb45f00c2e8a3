import { clamp } from '#core/clamp'
import { isSameCell, type Position } from '#core/maze/cell'
import type { Rect } from '#core/maze/region'
import { createFrame } from '#drawing/frame'
import { drawChanges, drawMovers } from '#drawing/motion'
import { ARRIVAL, between, Places } from '#drawing/places'
import { sceneOf } from '#drawing/run-scene'
import { drawTerrain } from '#drawing/terrain'
import { drawThings } from '#drawing/things'
import { TileCache } from '#drawing/tile-cache'
import { cellAt, type View, type Viewport } from '#drawing/view'
import { floorOf, viewOf } from './camera'
import { element } from './dom'
import { clipTo, drawFog, drawPlayer, PALETTE } from './draw-play'
import { effectsOf, type Effect } from './effects'
import type { Game, Happening } from './game'
import { say } from './words'

const STEP_MILLISECONDS = 130
/** For a gate to sink, or a monster to appear. */
const CHANGE_MILLISECONDS = 280
const BUMP_REACH = 0.2
const SHAKE = [0, -5, 5, -3, 0].map((pixels) => ({ transform: `translateX(${pixels}px)` }))

const isStill = () => matchMedia('(prefers-reduced-motion: reduce)').matches

/** The canvas. A turn is played at once and its picture catches up, so no key is ever lost. */
export class Stage {
  readonly canvas = element('canvas', { role: 'img', 'aria-label': say('theLevel') })
  #tiles = new TileCache()
  #effects: { effect: Effect; since: number }[] = []
  /** Where the hero's last step began, as it was drawn, and when. */
  #step = { from: { x: 0, y: 0 }, since: -Infinity, isTurn: false }
  #places!: Places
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

  /** How long the last step takes to show. A slide takes longer. */
  get stepMilliseconds(): number {
    return STEP_MILLISECONDS * (this.#step.isTurn ? this.#places.stretch : 1)
  }

  get isHeroLow(): boolean {
    const { hero } = this.game.attempt
    return hero.y + 0.5 > viewOf(this.#floor, hero, this.#viewport).y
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
    return floorOf(level, floor)
  }

  get #view(): View {
    return viewOf(this.#floor, this.#shown ?? this.game.attempt.hero, this.#viewport)
  }

  #hear(happening: Happening): void {
    if (happening.type === 'setting') return this.#drawSoon()
    const { hero, play, level } = this.game.attempt
    const isTurn = happening.type === 'turn'
    const events = isTurn ? this.game.attempt.events : []
    const since = performance.now()
    const shown = this.#shown ?? hero
    const cuts = happening.type === 'start' || events.some(({ type }) => type === 'portal')
    const isFar = Math.hypot(shown.x - hero.x, shown.y - hero.y) > 2.5
    let from = cuts ? hero : !isFar ? shown : isTurn ? happening.from : hero
    if (happening.type === 'start') this.#tiles = new TileCache()
    if (happening.type === 'start' || happening.type === 'undo') this.#effects = []
    if ('toward' in happening) {
      const { toward } = happening
      if (toward.x !== happening.from.x) this.#facesLeft = toward.x < happening.from.x
      if (!cuts && isSameCell(hero, happening.from)) from = between(hero, toward, BUMP_REACH)
    }
    this.#places = new Places(play, level.width)
    this.#step = { from, since: isStill() ? -Infinity : since, isTurn }
    const arrival = since + (isStill() ? 0 : this.stepMilliseconds * ARRIVAL)
    this.#effects.push(...effectsOf(level, events).map((effect) => ({ effect, since: arrival })))
    if (cuts && !isStill()) this.canvas.animate({ opacity: [0, 1] }, 320)
    if (!isStill() && events.some((event) => 'damage' in event && event.damage > 0))
      this.canvas.animate(SHAKE, { duration: 200, delay: arrival - since })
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

    const { level, play } = attempt
    const { isTurn, since, from } = this.#step
    const [age, duration] = [now - since, this.stepMilliseconds]
    const glide = Math.min(1, age / duration)
    const change = clamp((age - duration * ARRIVAL) / CHANGE_MILLISECONDS, 0, 1)
    const moment = {
      level,
      places: this.#places,
      ...(isTurn ? { glide, change } : { glide: 1, change: 1 }),
      isSeen: (cell: number) => !hasFog || attempt.inSight.has(cell),
    }
    this.#shown = between(from, attempt.hero, glide)
    const context = canvas.getContext('2d')!
    const scene = sceneOf(play, level, {
      hero: 0,
      awaitsHeroes: moment.glide < ARRIVAL,
      isChanging: moment.change < 1,
    })
    const content = { context, level, scene, palette: PALETTE, keepsSecrets: true }
    const frame = createFrame(content, this.#view, viewport)

    context.clearRect(0, 0, width, height)
    context.save()
    clipTo(frame, floor)
    drawTerrain(frame, this.#tiles, { grid: false })
    drawThings(frame)
    drawChanges(frame, moment)
    drawMovers(frame, moment)
    if (hasFog) drawFog(frame, attempt)
    context.restore()
    const hops = duration === STEP_MILLISECONDS
    drawPlayer(frame, attempt, this.#shown, glide, { facesLeft: this.#facesLeft, hops })

    this.#effects = this.#effects.filter(({ effect, since }) => now - since < effect.milliseconds)
    for (const { effect, since } of this.#effects) {
      if (now < since) continue
      context.save()
      effect.draw(frame, isStill() ? 0.5 : (now - since) / effect.milliseconds)
      context.restore()
    }
    if (glide < 1 || moment.change < 1 || this.#effects.length > 0) this.#drawSoon()
  }
}
