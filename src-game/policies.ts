import type * as Engine from '#core/simulation/behaviors/policies'

/** A player steers the only hero, so the game is built without the behaviors and their searches. */
export const policyFor: typeof Engine.policyFor = () => null
