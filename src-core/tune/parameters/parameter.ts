import type { Random } from '../../random'
import type { Tweak } from '../tweak'

/** Something that may change, as a number: an amount, the index of a cell, or a cell's state. */
export interface Parameter {
  readonly id: string
  readonly present: number
  /** Only an amount has one: its values have an order, so that a step can be scaled. */
  readonly range?: { readonly min: number; readonly max: number }
  /** For an amount: 1 if more of it helps the hero, and −1 if it harms. */
  readonly favor?: number
  /** Whether it bears on where the players go now. Those are tried more often. */
  readonly isTrodden: boolean
  /** Another value, more often near than far. It may be `current`, or make the level invalid. */
  step(current: number, random: Random): number
  /** What the change counts for: 1 to 2, by its size, and more for what users seldom want changed. */
  cost(value: number): number
  tweak(value: number): Tweak
}

/** The parameters that differ from the level, with their values. */
export type Draft = ReadonlyMap<Parameter, number>

export const valueIn = (draft: Draft, parameter: Parameter): number =>
  draft.get(parameter) ?? parameter.present

export function turned(draft: Draft, parameter: Parameter, value: number): Draft {
  const result = new Map(draft)
  if (value === parameter.present) result.delete(parameter)
  else result.set(parameter, value)
  return result
}

const inOrder = (draft: Draft) => [...draft].sort(([a], [b]) => (a.id < b.id ? -1 : 1))

export const tweaksOf = (draft: Draft): Tweak[] =>
  inOrder(draft).map(([parameter, value]) => parameter.tweak(value))

export const keyOf = (draft: Draft): string =>
  inOrder(draft)
    .map(([{ id }, value]) => `${id}=${value}`)
    .join()

export const costOf = (draft: Draft): number =>
  inOrder(draft).reduce((sum, [parameter, value]) => sum + parameter.cost(value), 0)

export const oneOf = <Item>(items: readonly Item[], random: Random): Item =>
  items[random.below(items.length)]

/** The hero's start and the exits frame a level, so changing them counts for more. */
export const FRAME_COST = 0.5
