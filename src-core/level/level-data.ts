import { byKind, THING_KINDS, type ThingKind } from '../mechanics/kinds'
import { Maze } from '../maze/maze'
import type { Work } from '../work'
import { Level, type ThingLists } from './level'
import { packThings, unpackThings, type PackedThings } from './packed-things'
import { settingsOf, type LevelSettings } from './settings'
import { Terrain } from './terrain'
import type { RecordOf } from './thing'
import { makeThing } from './things'

type RecordLists = { [Kind in ThingKind]: readonly RecordOf<Kind>[] }

/** A level in a form that survives a structured clone, for workers. It shares the level's arrays. */
export interface LevelData extends LevelSettings, RecordLists {
  width: number
  height: number
  cells: Uint8Array
  gold: Uint32Array
}

export function levelToData(level: Level): LevelData {
  const { width, height, maze, terrain } = level
  const lists = byKind((kind) => level[kind]) as ThingLists
  return { ...settingsOf(level), width, height, ...lists, cells: maze.cells, gold: terrain.gold }
}

/** What `data` lacks, as that of an earlier release's journal does, gets its default. */
export function levelFromData(data: LevelData): Level {
  const lists = byKind((kind) =>
    (data[kind] ?? []).map((fields) => makeThing(kind, fields)),
  ) as ThingLists
  return levelWith(data, lists)
}

function levelWith(data: Omit<LevelData, ThingKind>, lists: ThingLists): Level {
  const maze = new Maze(data.width, data.height, data.cells)
  return new Level(new Terrain(maze, lists.monsters, data.gold), { ...data, ...lists })
}

/** Like `LevelData`, and many times quicker to copy where there are many things. */
export type PackedLevel = Omit<LevelData, ThingKind> & Record<ThingKind, PackedThings>

export const packLevel = (level: Level): PackedLevel => ({
  ...levelToData(level),
  ...byKind((kind) => packThings(kind, level[kind])),
})

export function* levelFromPack(pack: PackedLevel): Work<Level> {
  const lists = {} as ThingLists
  for (const kind of THING_KINDS)
    Object.assign(lists, { [kind]: yield* unpackThings(kind, pack[kind]) })
  return levelWith(pack, lists)
}
