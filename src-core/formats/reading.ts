import { InputError } from '../input-error'
import type { Level } from '../level/level'
import type { WalkCase } from './classic/walk-case'
import type { FormatId } from './format'

export interface ReadOptions {
  /** A name or a path. It heads messages and names the level; the content decides the format. */
  fileName?: string
  from?: FormatId
  /** Swap open and closed. */
  invert?: boolean
  /** The symbols that are walls: one a character, or apart by commas where some are longer. */
  wall?: string
  /** Tiled and LDtk: the layer that holds the walls. */
  layer?: string
  /** An LDtk level or a Walk case: its name, or its number from 1. */
  level?: string | number
  /**
   * Gives a file that this one refers to, or null if it cannot be had. `path` is relative to this
   * file's folder, has `/` between its parts, and ends in one of `LINKED_EXTENSIONS`.
   */
  readLinkedFile?: (path: string) => Uint8Array | null
  /** Called now and then while a large grid is read, with 0 to 1. */
  onProgress?: (share: number) => void
}

export type ChoiceOption = 'from' | 'invert' | 'wall' | 'layer' | 'level'

export interface Warning {
  message: string
  /** Set where the reading was a guess: the option that gives another. */
  option?: ChoiceOption
}

export interface SymbolChoice {
  symbol: string
  count: number
  isWall: boolean
}

export interface NamedChoice {
  /** What to pass as the option. */
  value: string
  label: string
  chosen: boolean
}

/** What there is to choose from in a file, besides `invert`, which any file takes. */
export interface Choices {
  /** The commonest first. `wallOption` turns some of them into the `wall` option. */
  symbols?: SymbolChoice[]
  layers?: NamedChoice[]
  levels?: NamedChoice[]
}

export interface Reading {
  level: Level
  format: FormatId
  warnings: Warning[]
  choices: Choices
  /** All the cases of a Walk file. */
  cases?: WalkCase[]
}

/** Whether the user should see the reading, and its choices, before it is taken. */
export const isGuess = ({ warnings }: Pick<Reading, 'warnings'>): boolean =>
  warnings.some(({ option }) => option)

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

/** The `wall` option that names just these symbols. */
export const wallOption = (symbols: readonly string[]): string =>
  symbols.some((symbol) => [...symbol].length > 1) ? `${symbols.join(',')},` : symbols.join('')
