import * as z from 'zod/mini'
import { BEHAVIORS } from '../../level/hero'
import { DEFAULT_RULES, TIE_RULES, WANDER_RULES } from '../../level/rules'
import { LIMITS, nameProblem } from '../../limits'
import { anyText, numberIn, oneOf, orElse, wholeNumberIn } from '../json/scalars'

export const FORMAT_NAME = 'mazewright-level'
export const VERSION = 1

const side = wholeNumberIn(LIMITS.side)
const coordinate = wholeNumberIn({ min: 0, max: LIMITS.side.max - 1 })
// Zod's own length check counts UTF-16 units, not characters.
const name = anyText
  .check(z.refine((text) => !nameProblem('', text), `at most ${LIMITS.nameLength} characters`))
  .register(z.globalRegistry, { maxLength: LIMITS.nameLength })

export const goldAmount = wholeNumberIn(LIMITS.gold)

export const HEADER = {
  format: z.literal(FORMAT_NAME, `"${FORMAT_NAME}"`),
  version: z.literal(VERSION, String(VERSION)),
  name: z.optional(name),
  width: side,
  height: side,
}

export const EXIT = { x: coordinate, y: coordinate }
export const MONSTER = { ...EXIT, name, damage: wholeNumberIn(LIMITS.damage) }
export const HERO = {
  ...EXIT,
  name,
  health: wholeNumberIn(LIMITS.health),
  behavior: orElse(oneOf(BEHAVIORS), 'random'),
  script: orElse(
    anyText.check(z.regex(/^[wasdWASD.\s]*$/, 'made of w, a, s, d and . to wait')),
    '',
  ),
  noise: orElse(numberIn(LIMITS.noise), 0),
}

export const RULES = {
  wander: orElse(oneOf(WANDER_RULES), DEFAULT_RULES.wander),
  tie: orElse(oneOf(TIE_RULES), DEFAULT_RULES.tie),
  maxTurns: orElse(wholeNumberIn(LIMITS.turns), DEFAULT_RULES.maxTurns),
}

const upTo = (most: number, item: z.ZodMiniType) => z.array(item).check(z.maxLength(most))
const things = (shape: z.core.$ZodShape) => z.optional(upTo(LIMITS.things, z.looseObject(shape)))

export const LEVEL = {
  ...HEADER,
  cells: upTo(LIMITS.side.max, z.string().check(z.regex(/^[01]+$/))),
  gold: z.optional(upTo(LIMITS.side.max, upTo(LIMITS.side.max, goldAmount))),
  monsters: things(MONSTER),
  heroes: things(HERO),
  exits: things(EXIT),
  rules: z.optional(z.object(RULES)),
}

/** The JSON Schema of the level file, as `resources/level.schema.json` holds it. */
export const levelJsonSchema = (): object => ({
  title: 'Mazewright level',
  ...z.toJSONSchema(z.looseObject(LEVEL), { io: 'input' }),
})
