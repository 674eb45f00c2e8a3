import { isSameCell, type Position } from '#core/maze/cell'
import { moveAlong, type Move } from '#core/maze/move'
import { dangersOf } from './attempt'
import type { CardLayer } from './cards/layer'
import type { Game } from './game'
import { needsOwnTap, routeTo, type Leg } from './route'
import type { Stage } from './stage'

/** By the key's place, whatever the layout. */
// prettier-ignore
const MOVES: Record<string, Move> = {
  ArrowUp: 'w', ArrowLeft: 'a', ArrowDown: 's', ArrowRight: 'd',
  KeyW: 'w', KeyA: 'a', KeyS: 's', KeyD: 'd', Space: '.', Period: '.',
}
const UNDO_KEYS = ['z', 'u', 'backspace']
const LEAST_SWIPE = 24

/** A held direction moves through a card's buttons this often. */
const POINT_MILLISECONDS = 160

/** What keys, gamepads and direction buttons all come down to. */
export function createControls(game: Game, stage: Stage, cards: CardLayer) {
  let lastMove = 0
  const inLevel = (act: () => void) => () => void (cards.takesDirections || act())
  return {
    steer(move: Move, isHeld: boolean): void {
      const pause = cards.takesDirections ? POINT_MILLISECONDS : stage.stepMilliseconds - 20
      if (isHeld && performance.now() - lastMove < pause) return
      lastMove = performance.now()
      if (cards.takesDirections) return cards.point(move)
      if (game.state !== 'playing') return
      // A held key never walks into a fight, a wall or a shop.
      const step = game.attempt.preview(move)
      const stops = step.does === 'nothing' || step.does === 'use' || dangersOf(step).length > 0
      if (!isHeld || !stops || move === '.') game.move(move)
    },
    confirm: () => cards.confirm(),
    cancel: () => (cards.showsMenu ? cards.toggleMenu() : game.undo()),
    wait: inLevel(() => game.move('.')),
    restart: inLevel(() => game.restart()),
    menu: () => cards.toggleMenu(),
  }
}

export type Controls = ReturnType<typeof createControls>

export function listenToKeys(game: Game, cards: CardLayer, controls: Controls): void {
  const actions: Record<string, () => void> = {
    r: () => game.restart(),
    m: () => game.toggle('isMuted'),
    f: () => game.data.fog || game.toggle('hasFog'),
    escape: () => cards.toggleMenu(),
    enter: () => cards.proceed(),
  }

  addEventListener('keydown', (event) => {
    const { code, repeat, altKey, ctrlKey, metaKey, target } = event
    // On a layout without Latin letters, a letter's place stands for it.
    const key = (/^[ -~]+$/.test(event.key) ? event.key : code.replace('Key', '')).toLowerCase()
    const pressesControl =
      (key === 'enter' || key === ' ') &&
      target instanceof Element &&
      target.matches('button, input')
    if (altKey || ((ctrlKey || metaKey) && key !== 'z') || pressesControl) return
    const isForField = target instanceof HTMLInputElement && cards.showsMenu
    const move =
      ctrlKey || metaKey || isForField
        ? undefined
        : (MOVES[code] ?? (key === '.' ? '.' : undefined))
    if (!move && !UNDO_KEYS.includes(key) && !Object.hasOwn(actions, key)) return
    // Or the page around a frame would scroll.
    event.preventDefault()
    if (key === ' ' && cards.takesDirections) return void (repeat || cards.proceed())
    if (move) controls.steer(move, repeat)
    else if (UNDO_KEYS.includes(key)) game.undo()
    else if (!repeat) actions[key]()
  })
}

/** A swipe is a step. A tap walks to its cell, or waits on the hero's own. */
export function listenToPointer(game: Game, stage: Stage, cards: CardLayer): void {
  const { canvas } = stage
  let press: { id: number; x: number; y: number } | null = null
  let timer = 0
  game.listen(() => clearTimeout(timer))

  function follow([{ move }, ...rest]: Leg[]): void {
    const { attempt } = game
    const { health } = attempt.hero
    game.move(move)
    if (rest.length === 0 || attempt.hero.health < health || game.state !== 'playing') return
    // It stops where a gate has changed the way, and before a fight, a push or a purchase.
    const next = attempt.preview(rest[0].move)
    if (needsOwnTap(next) || !isSameCell(next.end, rest[0].end)) return
    timer = window.setTimeout(() => cards.showsMenu || follow(rest), stage.stepMilliseconds)
  }

  function tap(cell: Position): void {
    const { attempt, hasFog, state } = game
    if (state !== 'playing') return
    if (isSameCell(cell, attempt.hero)) return void (attempt.hasMovers && game.move('.'))
    const route = routeTo(attempt, cell, hasFog)
    if (route.length > 0) follow(route)
  }

  // Or the browser makes its own gestures of a touch: a click on the card that a tap brings up, and
  // a fling that swallows the next tap.
  canvas.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false })
  canvas.addEventListener('pointerdown', ({ pointerId, clientX, clientY, button, isPrimary }) => {
    if (button === 0 && isPrimary) press = { id: pointerId, x: clientX, y: clientY }
  })
  canvas.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    if (press?.id !== pointerId) return
    const [across, down] = [clientX - press.x, clientY - press.y]
    if (Math.hypot(across, down) < LEAST_SWIPE) return
    press = null
    game.move(moveAlong(across, down))
  })
  canvas.addEventListener('pointerup', ({ pointerId, clientX, clientY, offsetX, offsetY }) => {
    if (press?.id !== pointerId) return
    const [across, down] = [clientX - press.x, clientY - press.y]
    press = null
    if (Math.hypot(across, down) >= LEAST_SWIPE) game.move(moveAlong(across, down))
    else tap(stage.cellAt({ x: offsetX, y: offsetY }))
  })
  canvas.addEventListener('pointerleave', () => (press = null))
}
