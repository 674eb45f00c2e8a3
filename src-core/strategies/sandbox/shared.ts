// The memory that the prelude and the sandbox both read and write: a turn passes no text.

const placesOf = <Name extends string>(...names: Name[]) =>
  Object.fromEntries(names.map((name, place) => [name, place])) as Record<Name, number>

export const INT = placesOf(
  ...(['x', 'y', 'turn', 'width', 'height', 'maxTurns', 'sides', 'keyCount'] as const),
  ...(['takesLog', 'takesMarks', 'asked', 'askedTurn', 'move', 'markCount'] as const),
)
/** These may pass 2³¹. */
export const REAL = placesOf('health', 'gold', 'maxHealth', 'attack', 'defense', 'firstDraw')
export const DRAWS = 32
const LOOPS = 1024

export const SHARED_BYTES = {
  ints: 4 * Object.keys(INT).length,
  reals: 8 * (REAL.firstDraw + DRAWS),
  loops: LOOPS,
}

/** The flag that a loop raises as it is entered, by its place among the code's loops. */
export const flagOfLoop = (place: number): number => place % LOOPS

/** Where a strategy's `return` and `throw` leave their line, and its loops their flags. */
export const [RETURN_LINE, LOOP_FLAGS] = ['$returnLine', '$loopFlags']
