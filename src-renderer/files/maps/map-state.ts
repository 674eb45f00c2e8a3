import { computed, shallowRef } from 'vue'
import type { Reading } from '#core/formats/reading'
import { readingProblems, type ReadingProblem } from '#core/formats/reading-problems'
import type { ReadMap } from '#core/formats/write-back/carry-over'
import { differences, type Differences } from '#core/formats/write-back/differences'
import { THING_KINDS, type AnyThing, type Level } from '#core/level/level'
import { withTweaks } from '#core/tune/tweak'
import { fileState } from '../file-state'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perDocument } from '../../workspace/documents/per-document'

/** A Tiled or LDtk map as its tab last took it. */
export interface OpenMap extends ReadMap, Pick<Reading, 'grid'> {
  /** Which of its file's levels it is. */
  readonly place?: { number: number; name: string }
  readonly problems: readonly ReadingProblem[]
}

/** After a save, other work waits this long, so that the verdict and the odds come first. */
export const REST_MS = 300

const noted = perDocument(() => shallowRef<OpenMap>())

/** Undefined for any other tab, and once a map has been saved as a level file. */
export const mapOf = (document: LevelDocument): OpenMap | undefined =>
  fileState(document).origin?.imported ? noted(document).value : undefined

export function placeOf({ choices }: Reading): OpenMap['place'] {
  const chosen = choices.levels?.find(({ chosen }) => chosen)
  return chosen && { number: Number(chosen.value), name: chosen.label }
}

/** @param level The reading's own, or one like it whose things are the tab's. */
export function noteMap(document: LevelDocument, reading: Reading, level?: Level): void {
  const { objects, grid } = reading
  // That there are other levels is plain from their list.
  const warnings = reading.warnings.filter(({ option }) => option !== 'level')
  noted(document).value = objects && {
    level: level ?? document.level.clone(),
    objects,
    grid,
    place: placeOf(reading),
    problems: readingProblems({ ...reading, warnings }),
  }
}

/** The level with a tab's targets and players, which no map holds. */
export const withOwnSettings = (level: Level, { targets, players }: Level): Level =>
  Object.assign(withTweaks(level, []), { targets, players })

export const editsTo = (map: ReadMap, level: Level): Differences =>
  differences(withOwnSettings(map.level, level), level)

export const isEmpty = ({ tweaks, refused }: Differences): boolean =>
  tweaks.length + refused.length === 0

const MOST_CELLS_COMPARED = 2 ** 16

/** Whether the tab has what its map lacks. Of a large one, any edit counts, to spare comparing. */
export const hasEdits = perDocument((document) =>
  computed(() => {
    const map = mapOf(document)
    if (!map || fileState(document).origin!.state === document.history.state) return false
    const { level } = document
    return level.width * level.height > MOST_CELLS_COMPARED || !isEmpty(editsTo(map, level))
  }),
)

/** The map's objects, by the places that their things have in the tab's lists by now. */
export function objectsNow({ level }: LevelDocument, map: ReadMap): ReadMap['objects'] {
  const places = new Map(THING_KINDS.map((kind) => [kind, placesIn(level[kind], map.level[kind])]))
  return map.objects.map((object) => {
    const { list, indexes } = object
    if (!list || list === 'gold') return object
    return { ...object, indexes: indexes.map((index) => places.get(list)![index]) }
  })
}

/** For each of `old`, its index in `now`, or -1. A recovered tab has other ids, and goes by the order. */
function placesIn(now: readonly AnyThing[], old: readonly AnyThing[]): number[] {
  const byId = new Map(now.map(({ id }, index) => [id, index]))
  const isByOrder = old.length === now.length && !old.some(({ id }) => byId.has(id))
  return old.map(({ id }, index) => (isByOrder ? index : (byId.get(id) ?? -1)))
}
