import { moveAlong, type Move } from '#core/maze/move'
import type { Controls } from './input'

const LEAST_TILT = 0.55
const REPEATS_AFTER_MILLISECONDS = 260

/** By their places in the standard layout. */
const DIRECTION_BUTTONS: Record<number, Move> = { 12: 'w', 13: 's', 14: 'a', 15: 'd' }
const ACTION_BUTTONS = { 0: 'confirm', 1: 'cancel', 2: 'wait', 3: 'restart', 9: 'menu' } as const

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null)
  } catch {
    // A frame may be refused them.
    return []
  }
}

function moveOf({ buttons, axes: [across = 0, down = 0] }: Gamepad): Move | undefined {
  const pressed = Object.entries(DIRECTION_BUTTONS).find(([at]) => buttons[+at]?.pressed)
  return (
    pressed?.[1] ?? (Math.hypot(across, down) > LEAST_TILT ? moveAlong(across, down) : undefined)
  )
}

/** A gamepad sends no events for its buttons, so it is read each frame while there is one. */
export function listenToGamepads(controls: Controls): void {
  let held = { move: undefined as Move | undefined, since: 0 }
  let down = new Set<string>()
  let isReading = false

  function read(): void {
    const [pads, now] = [connectedPads(), performance.now()]
    const move = pads.map(moveOf).find(Boolean)
    const isNew = move !== held.move
    if (isNew) held = { move, since: now }
    if (move && (isNew || now - held.since > REPEATS_AFTER_MILLISECONDS))
      controls.steer(move, !isNew)

    const actions = Object.entries(ACTION_BUTTONS)
      .filter(([at]) => pads.some(({ buttons }) => buttons[+at]?.pressed))
      .map(([, action]) => action)
    for (const action of actions) if (!down.has(action)) controls[action]()
    down = new Set(actions)
    isReading = pads.length > 0
    if (isReading) requestAnimationFrame(read)
  }
  addEventListener('gamepadconnected', () => isReading || read())
  read()
}
