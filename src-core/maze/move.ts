/** The steps, in the order of `DIRECTIONS`, and then the wait. */
export const MOVES = ['w', 'a', 'd', 's', '.'] as const
export type Move = (typeof MOVES)[number]

/** In place of a side, which is a step's place in `MOVES`. */
export const WAIT = 4

const SIDES_BY_CODE = new Int8Array(128)
MOVES.forEach((move, side) => (SIDES_BY_CODE[move.charCodeAt(0)] = side))

export const sideOf = (move: string): number => SIDES_BY_CODE[move.charCodeAt(0)]

/** The script of these sides and waits. */
export const scriptOf = (sides: Uint8Array): string =>
  new TextDecoder().decode(sides.map((side) => MOVES[side].charCodeAt(0)))

/** The step that goes most nearly this way. */
export function moveAlong(across: number, down: number): Move {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'd' : 'a'
  return down > 0 ? 's' : 'w'
}
