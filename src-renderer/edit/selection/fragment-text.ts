// A copy as text, so that it outlives the window and can be pasted in another.
import { wholeFragment, type Fragment } from '#core/edit/fragment'
import { writeLevel } from '#core/formats/index'
import { fieldsOf, KINDS } from '#core/mechanics/kinds'
import { Level, THING_KINDS, type AnyThing } from '#core/level/level'
import { NO_PROPERTIES, valuesOf } from '#core/level/thing'
import { LIMITS } from '#core/limits'
import { Region } from '#core/maze/region'
import * as z from 'zod/mini'

/** The custom property that marks a level file as a copy, and holds what a level cannot. */
const MARK = 'mazewrightCopy'

const whole = z.int().check(z.gte(0), z.lte(LIMITS.things))
const triples = z.array(z.tuple([whole, whole, whole]))
const markSchema = z.object({
  /** Row, first column, and the column after the last. */
  spans: triples,
  thingsOnly: z.boolean(),
  /** The portal's place in the list, and its target. */
  outward: triples,
})

/** A plain room is rows of the Maze format, which any editor takes. Anything more is a level file. */
export function fragmentToText({ level, shape, thingsOnly = false, outward }: Fragment): string {
  const isPlain = THING_KINDS.every((kind) => level.things(kind).every(isClassic))
  if (isPlain && !thingsOnly) return `${level.maze}\n`
  const mark: z.infer<typeof markSchema> = { spans: [], thingsOnly, outward: [] }
  shape.forEachSpan((...span) => mark.spans.push(span))
  level.portals.forEach(({ id }, index) => {
    const to = outward?.get(id)
    if (to) mark.outward.push([index, to.x, to.y])
  })
  const properties = new Map([[MARK, JSON.stringify(mark)]])
  const { bytes } = writeLevel(new Level(level.terrain, { ...level, properties }), 'level')
  return new TextDecoder().decode(bytes)
}

/** Whether version 1 of the level file could hold it. */
const isClassic = (thing: AnyThing) =>
  KINDS[thing.kind].since === 1 &&
  fieldsOf(thing.kind).every(
    ([key, { since, initial }]) => since === 1 || valuesOf(thing)[key] === initial,
  )

/** Null for a level that is no copy. */
export function fragmentOf(marked: Level): Fragment | null {
  const { data: mark } = markSchema.safeParse(JSON.parse(marked.properties.get(MARK) ?? 'null'))
  if (!mark) return null
  const level = new Level(marked.terrain, { ...marked, properties: NO_PROPERTIES })
  const shape = Region.fromSpans(mark.spans).within(level)
  if (shape.isEmpty) return wholeFragment(level)
  const outward = new Map(mark.outward.map(([index, x, y]) => [level.portals[index]?.id, { x, y }]))
  return { level, shape, thingsOnly: mark.thingsOnly, outward }
}
