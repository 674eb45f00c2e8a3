import { generateLevel, type Recipe } from '#core/generate/generate'
import { generateSet, type SetOptions } from '#core/generate/maze-set'
import type { Level } from '#core/level/level'
import { levelToData } from '#core/level/level-data'
import type { Size } from '#core/maze/region'

export const makeLevels = (
  size: Size,
  recipe: Recipe,
  set: SetOptions | null,
  onProgress: SetOptions['onProgress'],
): Level[] =>
  set ? generateSet(size, recipe, { ...set, onProgress }) : [generateLevel(size, recipe)]

/** The same on a thread, which can be stopped at any moment. */
export const maker = {
  make: async (...order: Parameters<typeof makeLevels>) => makeLevels(...order).map(levelToData),
}
