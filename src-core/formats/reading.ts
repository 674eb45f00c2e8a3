import { InputError } from '../input-error'
import type { Level } from '../level/level'
import type { Rect } from '../maze/region'
import type { WalkCase } from './classic/walk-case'
import type { FormatId } from './format'
import type { LegendOption, Meaning } from './legend/meanings'
import type { WallGrid } from './map-art/map-art'
import type { ObjectReading } from './objects/object-reading'

/** A file that was found in a map's folder, or in one above it. */
export interface NearbyFile {
  /** For messages. */
  fileName: string
  content: Uint8Array | string
}

export interface ReadOptions {
  /** A name or a path. It heads messages and names the level; the content decides the format. */
  fileName?: string
  from?: FormatId
  /** Swap open and closed. */
  invert?: boolean
  /** The symbols that are walls: one a character, or apart by commas where some are longer. */
  wall?: string
  /** What symbols mean or, in Tiled and LDtk, what the types of object are. */
  legend?: LegendOption
  /** Tiled and LDtk: the layer that holds the walls. */
  layer?: string
  /** An LDtk level or a Walk case: its name, or its number from 1. */
  level?: string | number
  /** A picture: the part to read, in pixels. */
  crop?: Rect
  /** A picture: the side of a cell, or with thin walls the way from one to the next. */
  cellPixels?: number
  /** A picture: the colors that are walls, such as `#c80000`. */
  wallColors?: readonly string[]
  /** The nearest mazewright.json. A level file or a game file takes no notice of it. */
  project?: NearbyFile
  /** The nearest .tiled-project, which has the defaults of a Tiled map's classes. */
  tiledProject?: NearbyFile
  /**
   * Gives a file that this one refers to, or null if it cannot be had. `path` is relative to this
   * file's folder, has `/` between its parts, and ends in one of `LINKED_EXTENSIONS`.
   */
  readLinkedFile?: (path: string) => Uint8Array | null
  /** Called now and then while a large grid is read, with 0 to 1. */
  onProgress?: (share: number) => void
}

export type AsyncReadOptions = Omit<ReadOptions, 'readLinkedFile'>

/** The options that say how to read a file, and are plain data. */
export const CHOICE_OPTIONS = [
  'from',
  'invert',
  'wall',
  'legend',
  'layer',
  'level',
  'crop',
  'cellPixels',
  'wallColors',
] as const

export type ChoiceOption = (typeof CHOICE_OPTIONS)[number]

export interface Warning {
  message: string
  /** Set where the reading was a guess: the option that gives another. */
  option?: ChoiceOption
  /** A guess that is hardly ever wrong, such as S for the start. It is told of, not asked about. */
  isRoutine?: boolean
  /** The level may not be what the file means, and no option would help. */
  isDoubt?: boolean
}

export interface SymbolChoice {
  symbol: string
  count: number
  isWall: boolean
  meaning: Meaning
  /** What the file calls it, as LDtk does its values. */
  name?: string
}

/** A type of Tiled's objects or LDtk's entities. Those that mean `floor` are left out. */
export interface ObjectChoice {
  type: string
  count: number
  meaning: Meaning
}

export interface NamedChoice {
  /** What to pass as the option. */
  value: string
  label: string
  chosen: boolean
}

export interface ColorChoice {
  /** Such as `#c80000`. */
  color: string
  /** Of the pixels, from 0 to 1. */
  share: number
  isWall: boolean
}

export interface PictureChoices {
  width: number
  height: number
  /** The part that was read. */
  crop: Rect
  /** The commonest first. */
  colors: ColorChoice[]
}

/** What there is to choose from in a file, besides `invert`, which any file takes. */
export interface Choices {
  /** The commonest first. */
  symbols?: SymbolChoice[]
  /** The known game by whose convention the symbols were read. */
  convention?: string
  objects?: ObjectChoice[]
  layers?: NamedChoice[]
  levels?: NamedChoice[]
  picture?: PictureChoices
}

export interface Reading {
  level: Level
  format: FormatId
  warnings: Warning[]
  choices: Choices
  /** All the cases of a Walk file. */
  cases?: WalkCase[]
  /** Tiled and LDtk: what became of each object, and where its numbers came from. */
  objects?: ObjectReading[]
  /** Tiled and LDtk: where the cells lie in the map. */
  grid?: WallGrid
}

/** Whether the user should see the reading, and its choices, before it is taken. */
export const isGuess = ({ warnings }: Pick<Reading, 'warnings'>): boolean =>
  warnings.some(({ option, isRoutine }) => option && !isRoutine)

/** The file cannot be read until `option` is given, or given another value. */
export class ChoiceError extends InputError {
  constructor(
    message: string,
    readonly option: ChoiceOption,
    readonly choices: Choices,
    readonly cases?: WalkCase[],
  ) {
    super(message)
  }
}
