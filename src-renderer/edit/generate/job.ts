import { reframe } from '#core/edit/reframe'
import { thingsIn } from '#core/edit/things-in'
import { generateInside, generateLevel, type Recipe } from '#core/generate/generate'
import { generateSet, type SetOptions } from '#core/generate/maze-set'
import type { Level } from '#core/level/level'
import { Monster } from '#core/level/monster'
import { LIMITS } from '#core/limits'
import { Maze } from '#core/maze/maze'
import { Region, type Rect } from '#core/maze/region'
import { atOnce } from '#core/work'

/** Where to generate, in a form that can be sent to a worker. */
export interface Site extends Rect {
  /** For a selection: the cells of the site as they are, and the spans to generate in. */
  readonly inside?: { cells: Uint8Array; spans: Int32Array; mostMonsters: number }
}

export interface Job {
  readonly site: Site
  readonly recipe: Recipe
  readonly set?: SetOptions
}

/** The selection and a cell more all around, which shows where doors are needed. */
export function siteAround(level: Level, region: Region): Site {
  const { x, y, width, height } = region.bounds
  const grown = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 }
  const frame = Region.fromRect(grown).within(level).bounds
  const replaced = thingsIn(level, region).filter((thing) => thing instanceof Monster)
  const inside = {
    cells: atOnce(reframe(level, frame)).maze.cells,
    spans: region.translate(-frame.x, -frame.y).spans,
    mostMonsters: LIMITS.things - level.monsters.length + replaced.length,
  }
  return { ...frame, inside }
}

/** @throws InputError if the levels cannot be made. */
export const runJob = ({ site, recipe, set }: Job): Level[] =>
  set ? generateSet(site, recipe, set) : [generateAt(site, recipe)]

function generateAt(site: Site, recipe: Recipe): Level {
  if (!site.inside || recipe.algorithm === 'dungeon') return generateLevel(site, recipe)
  const { cells, spans, mostMonsters } = site.inside
  return generateInside(
    new Maze(site.width, site.height, cells),
    new Region(spans),
    recipe,
    mostMonsters,
  )
}
