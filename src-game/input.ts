import type { Position } from '#core/maze/cell'
import type { Move } from '#core/maze/move'
import { dangersAt } from './costs'
import type { Game } from './game'
import { routeTo } from './route'
import { STEP_MILLISECONDS, type Stage } from './stage'

/** By the key's place, whatever the layout. */
// prettier-ignore
const MOVES: Record<string, Move> = {
  ArrowUp: 'w', ArrowLeft: 'a', ArrowDown: 's', ArrowRight: 'd',
  KeyW: 'w', KeyA: 'a', KeyS: 's', KeyD: 'd', Space: '.', Period: '.',
}
const LEAST_SWIPE = 24

const moveAlong = (across: number, down: number): Move =>
  Math.abs(across) > Math.abs(down) ? (across > 0 ? 'd' : 'a') : down > 0 ? 's' : 'w'

export interface Cards {
  readonly showsMenu: boolean
  toggleMenu(): void
  /** Does what the card's main button does. */
  proceed(): void
}

export function listenToKeys(game: Game, cards: Cards): void {
  const actions: Record<string, () => void> = {
    z: () => game.undo(),
    u: () => game.undo(),
    backspace: () => game.undo(),
    r: () => game.restart(),
    m: () => game.toggle('isMuted'),
    f: () => game.data.fog || game.toggle('hasFog'),
    escape: () => cards.toggleMenu(),
    enter: () => cards.proceed(),
  }
  let lastMove = 0

  function walk(move: Move, isHeld: boolean): void {
    const { attempt } = game
    const ahead = attempt.ahead(move)
    // A held key walks at the pace of the steps, and never into a fight or a wall.
    const waits = performance.now() - lastMove < STEP_MILLISECONDS - 20
    if (isHeld && (waits || !attempt.canEnter(ahead) || dangersAt(attempt, ahead).length > 0))
      return
    lastMove = performance.now()
    game.move(move)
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
    const move =
      ctrlKey || metaKey || cards.showsMenu
        ? undefined
        : (MOVES[code] ?? (key === '.' ? '.' : undefined))
    if (!move && !Object.hasOwn(actions, key)) return
    // Or the page around a frame would scroll.
    event.preventDefault()
    if (move) walk(move, repeat)
    else if (!repeat || key === 'z' || key === 'u' || key === 'backspace') actions[key]()
  })
}

/** A swipe is a step. A tap walks to its cell, or waits on the hero's own. */
export function listenToPointer(game: Game, stage: Stage): void {
  const { canvas } = stage
  let press: { id: number; x: number; y: number } | null = null
  let timer = 0
  game.listen(() => clearTimeout(timer))

  function follow([move, ...rest]: Move[]): void {
    const { attempt } = game
    const { health } = attempt.hero
    game.move(move)
    if (rest.length === 0 || attempt.hero.health < health) return
    // It stops beside a fight, whose cost is then shown. Another tap takes it on.
    if (dangersAt(attempt, attempt.ahead(rest[0])).length > 0) return
    timer = window.setTimeout(() => follow(rest), STEP_MILLISECONDS)
  }

  function tap(cell: Position): void {
    const { x, y } = game.attempt.hero
    if (cell.x === x && cell.y === y) return void (game.attempt.hasMovers && game.move('.'))
    const route = routeTo(game.attempt, cell, game.hasFog)
    if (route) return follow(route)
    // With no safe way it takes a step toward the cell, but no fight or trap that was not tapped.
    const move = moveAlong(cell.x - x, cell.y - y)
    if (dangersAt(game.attempt, game.attempt.ahead(move)).length === 0) game.move(move)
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
