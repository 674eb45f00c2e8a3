import * as z from 'zod/mini'
import { CARRIED } from '../../game/game'
import { LIMITS } from '../../limits'
import { oneOf } from '../json/scalars'
import { shortText, textUpTo, upTo } from '../level-file/field-schema'
import { SCHEMAS } from '../level-file/schema'
import { SECTIONS } from '../level-file/sections'

export const FORMAT_NAME = 'mazewright-game'
export const LATEST_VERSION = 1

export const story = z.optional(textUpTo(LIMITS.storyLength))
export const word = textUpTo(LIMITS.textLength)
export const carried = oneOf(CARRIED)

export const HEADER = {
  format: z.literal(FORMAT_NAME, `"${FORMAT_NAME}"`),
  version: z.literal(LATEST_VERSION, '1'),
  title: z.optional(shortText),
  author: z.optional(shortText),
  intro: story,
  ending: story,
}

const levels = Object.entries(SCHEMAS).map(([version, { level }]) =>
  z
    .looseObject({ ...level, intro: story })
    .register(z.globalRegistry, { title: `Level, version ${version}` }),
)

export const GAME = {
  ...HEADER,
  carry: z.optional(z.array(carried)),
  words: z.optional(z.record(shortText, word)),
  playCodes: z.optional(upTo(LIMITS.things, z.string())),
  types: z.optional(SECTIONS.types.schema),
  look: z.optional(SECTIONS.look.schema),
  levels: upTo(LIMITS.levels, z.union(levels)),
}

/** The JSON Schema of the game file, as `resources/game.schema.json` holds it. */
export const gameJsonSchema = (): object => ({
  title: 'Mazewright game',
  ...z.toJSONSchema(z.looseObject(GAME), { io: 'input', reused: 'ref' }),
})
