import { InputError } from '../input-error'
import type { Level } from '../level/level'
import { levelProblem } from '../level/validity'
import type { Companion, FormatId, Target, WriteOptions } from './format'
import { FORMATS } from './formats'
import { reject } from './guards'
import { propertiesProblem } from './level-file/properties'

export interface Writing {
  bytes: Uint8Array<ArrayBuffer>
  /** To be saved in the same folder. */
  companions: Companion[]
  /** What the format could not hold. */
  warnings: string[]
}

/** @throws InputError if the result could not be opened again, naming the limit. */
export function writeLevel(
  level: Level,
  format: FormatId = 'level',
  options: WriteOptions = {},
): Writing {
  const write = FORMATS.find(({ id }) => id === format)?.write
  if (!write) throw new InputError(`the format ${format} cannot be written`)
  reject(levelProblem(level) ?? propertiesProblem(level))
  const target: Target = { ...options, warnings: [], companions: [] }
  return { bytes: write(level, target), companions: target.companions, warnings: target.warnings }
}
