import { lifted } from '#core/level/rules'
import { describeThing } from '#core/art/describe'
import { heroColor } from '#core/sprites/colors'
import { figureOf } from '#core/art/figure-of'
import type { Figure } from '#core/sprites/figure'
import { makeRoomInRules } from '#core/edit/arrivals'
import type { Change } from '#core/edit/change'
import { nextThing, plainThing } from '#core/edit/new-things'
import { addThings } from '#core/edit/place'
import { NextNames } from '#core/edit/place-names'
import { addType, sampleOf } from '#core/edit/types'
import type { Level, AnyThing, ThingKind } from '#core/level/level'
import { thingProblem } from '#core/level/thing-fault'
import { findType, type ThingType } from '#core/level/thing-type'
import { makeThing } from '#core/level/things'
import type { Position } from '#core/maze/cell'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { typeFigure } from '../kinds/type-figure'
import { usePalette } from '../palette/palette-store'

/** What is picked in the palette. A plain thing repeats the selected one of its kind, or else the last. */
export function newThing(document: LevelDocument, kind: ThingKind, at: Position): AnyThing {
  const { level } = document
  const preset = usePalette().picked(level.types, kind)
  if (preset) {
    const type = preset.picture !== '' || level.types.includes(preset) ? preset.name : ''
    const cell = { x: at.x, y: at.y }
    const thing = makeThing(kind, { name: preset.name, to: cell, ...preset.values, ...cell, type })
    if (thing.kind !== 'heroes') return thing
    return thing.with({ name: new NextNames(level.heroes).free(thing.name) })
  }
  const isPlain = ({ type }: AnyThing) => !type
  const model = document.selected(kind).findLast(isPlain) ?? level.things(kind).findLast(isPlain)
  return model ? nextThing(level, kind, at, model) : plainThing(level, kind, at)
}

/** Adds things of one kind, with the type of what is picked if the level lacks it. */
export function addNewThings(level: Level, things: readonly AnyThing[]): Change[] {
  const [{ kind, type }] = things
  const preset = usePalette().picked(level.types, kind)
  const isNewType = preset?.name === type && !findType(level.types, kind, type)
  return [
    ...(isNewType ? addType(level, preset) : []),
    ...makeRoomInRules(level, things),
    ...addThings(level, kind, things),
  ]
}

/** How a thing of the preset looks, or a plain one of the kind. A hero's color follows `heroes`. */
export function presetFigure(
  kind: ThingKind,
  preset?: ThingType,
  heroes: Level['heroes'] = [],
): Figure {
  if (preset) return typeFigure(preset, heroes)
  return figureOf('', { kind, tint: heroColor(heroes.length) })
}

/** Such as "Ogre, damage 7". */
export const describePreset = (preset: ThingType): string =>
  preset.list === 'portals' || preset.list === 'exits'
    ? preset.name
    : describeThing(sampleOf(preset))

/** A type can hold values that do not go together, or not with the level's rules. */
export const presetProblem = ({ rules }: Level, thing: AnyThing): string | null =>
  thingProblem(thing, lifted(rules))
