import fc from 'fast-check'
import { tidyJson } from '../json/json-syntax'

const TRICKY = [...'<>&"\'\\/ \t\n\r\x00\x1b\x9b\u00a0\u2028é龍🐉a7', '&amp;', ']]>', '\ud800']

export const awkwardName = fc.string({ unit: fc.constantFrom(...TRICKY), maxLength: 6 })

const key = fc.oneof(awkwardName, fc.constantFrom('__proto__', 'constructor', 'loot', '7'))
const value = fc.oneof(
  fc.json({ maxDepth: 2 }),
  awkwardName.map((text) => JSON.stringify(text)),
  fc.constantFrom('76561198000000001234', '1.50', '0.25', '-0', '1e400', '7', 'true', '"7"'),
)

export const awkwardProperties = fc
  .array(fc.tuple(key, value.map(tidyJson)), { maxLength: 3 })
  .map((entries) => new Map(entries))
