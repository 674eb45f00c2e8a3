/** The steps, in the order of `DIRECTIONS`, and then the wait. */
export const MOVES = ['w', 'a', 'd', 's', '.'] as const
export type Move = (typeof MOVES)[number]
