// Reading and writing as the package exports them: less than the editor uses, and in types of
// their own, so that the formats' inner workings are neither promised nor needed by a game.
import type { FormatId } from '../formats/format'
import { PROJECT_FILE } from '../formats/project/name'
import { readLevel as readAnyLevel, readLevels as readAnyLevels } from '../formats/read-level'
import { writeLevel as writeAnyLevel } from '../formats/write-level'
import type { Level } from '../level/level'

export interface ReadOptions {
  /** Heads messages, and names a level that has no name. */
  fileName?: string
  /** A format, as for the command's `--from`. By default the content tells. */
  from?: string
  /** Swap open and closed. */
  invert?: boolean
  /** The symbols that are walls, in a text maze. */
  wall?: string
  /**
   * What symbols mean or, in Tiled and LDtk, what the types of object are: `['MRb=monster']` as for
   * the command's `--legend`, or `{ MRb: 'monster' }`.
   */
  legend?: readonly string[] | Readonly<Record<string, string>>
  /** Tiled and LDtk: the layer that holds the walls. */
  layer?: string
  /** An LDtk level or a Walk case: its name, or its number from 1. */
  level?: string | number
  /** A picture: the part to read, in pixels. */
  crop?: { x: number; y: number; width: number; height: number }
  /** A picture: the side of a cell. */
  cellPixels?: number
  /** A picture: the colors that are walls, such as `#c80000`. */
  wallColors?: readonly string[]
  /** The content of a mazewright.json, which says how a project's maps are read. */
  project?: Uint8Array | string
  /** The content of a .tiled-project, for the defaults of its classes. */
  tiledProject?: Uint8Array | string
  /** Gives a tileset or level that the file names by a relative path, or null if there is none. */
  readLinkedFile?: (path: string) => Uint8Array | null
}

export interface Reading {
  level: Level
  format: string
  /** What was guessed or skipped. */
  warnings: string[]
}

export interface WriteOptions {
  /** Tiled: the pixels to a side of a tile. */
  tileSize?: number
}

export interface Writing {
  bytes: Uint8Array
  /** Files to save in the same folder, such as a Tiled map's tileset image. */
  companions: { name: string; bytes: Uint8Array }[]
  /** What the format could not hold. */
  warnings: string[]
}

/** Reads a level in any format. Throws an InputError that names the place and cause of a fault. */
export function readLevel(content: Uint8Array | string, options: ReadOptions = {}): Reading {
  return plain(readAnyLevel(content, inner(options)))
}

/** Every level of a file, such as an LDtk project. Throws as `readLevel` does, if any has a fault. */
export function readLevels(content: Uint8Array | string, options: ReadOptions = {}): Reading[] {
  return Array.from(readAnyLevels(content, inner(options)), ({ reading, error }) => {
    if (error) throw error
    return plain(reading)
  })
}

const nearby = (fileName: string, content?: Uint8Array | string) =>
  content === undefined ? undefined : { fileName, content }

const inner = (options: ReadOptions) => ({
  ...options,
  from: options.from as FormatId | undefined,
  project: nearby(PROJECT_FILE, options.project),
  tiledProject: nearby('the Tiled project', options.tiledProject),
})

function plain({ level, format, warnings }: ReturnType<typeof readAnyLevel>): Reading {
  return { level, format, warnings: warnings.map(({ message }) => message) }
}

/** `format` is as for the command's `--to`. Throws an InputError if the level is not valid. */
export function writeLevel(level: Level, format = 'level', options: WriteOptions = {}): Writing {
  return writeAnyLevel(level, format as FormatId, { tileSize: options.tileSize })
}
