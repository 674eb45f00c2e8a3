import { InputError } from '../input-error'
import { LIMITS } from '../limits'
import type { WalkCase } from './classic/walk-case'
import { fileStem } from './file-name'
import { checkFileSize } from './guards'
import { JsonValue } from './json/json-value'
import { legendEntries } from './legend/meanings'
import type { WallGrid } from './map-art/map-art'
import type { MapObject } from './objects/classify'
import type { ObjectReading } from './objects/object-reading'
import {
  ChoiceError,
  type ChoiceOption,
  type Choices,
  type ReadOptions,
  type Warning,
} from './reading'
import { decodeText, normalizeText } from './text/decode'
import { lineFinder } from './text/lines'
import { XmlElement } from './xml/xml-element'

const JSON_OPENING =
  /^[^\S\n]*\{\s*(?:\}|"[^"\n]*"\s*:|['“]?[$\w]{2,}['”]?\s*:|(?:"[a-z]*)?(?![^]))/m

/** A file that is being read: its content, the user's options, and what the reader has noted. */
export class Source {
  readonly warnings: Warning[] = []
  readonly choices: Choices = {}
  cases?: WalkCase[]
  objects?: ObjectReading[]
  grid?: WallGrid
  /** The same objects, as they can be edited. */
  mapObjects?: MapObject[]
  /** Of all the file's levels, once `chooseLevel` has been asked. */
  levelNames?: readonly string[]
  /** Set where every level is read in turn, so that none is offered as a choice. */
  isOneOfAll = false
  #known = new Map<unknown, unknown>()

  constructor(
    readonly content: Uint8Array | string,
    readonly options: ReadOptions = {},
  ) {
    checkFileSize(content.length, 'the file')
  }

  /** The same file, to be read with other options. What `once` has worked out is kept. */
  with(options: ReadOptions): Source {
    const other = new Source(this.content, { ...this.options, ...options })
    other.#known = this.#known
    return other
  }

  /**
   * Works something out once for all the levels of a file, such as where each begins. `work` is
   * the key, so it is a function of a module. It must not depend on the level, and warns only once.
   */
  once<Result>(work: (source: Source) => Result): Result {
    if (!this.#known.has(work)) this.#known.set(work, work(this))
    return this.#known.get(work) as Result
  }

  /** With `\n` ending each line. */
  get text(): string {
    return this.once(textOf)
  }

  lineAt(offset: number): number {
    return this.once(linesOf)(offset)
  }

  get json(): JsonValue {
    return this.once(jsonOf)
  }

  get xml(): XmlElement {
    return this.once(xmlOf)
  }

  /** Whether the text is meant as a JSON object, perhaps under a title, and not as a grid in braces. */
  get isJsonObject(): boolean {
    const start = this.text.trimStart().slice(0, 500)
    return JSON_OPENING.test(start) && !/^\[\s*\{/.test(start)
  }

  /** Whether the user has said what some symbols mean, which asks for a text maze. */
  get hasLegend(): boolean {
    return this.options.wall !== undefined || legendEntries(this.options.legend).length > 0
  }

  /** For a level that has no name of its own. */
  get levelName(): string {
    return fitName(fileStem(this.options.fileName ?? '')) || 'Untitled'
  }

  warn(message: string, option?: ChoiceOption, isRoutine?: boolean): void {
    this.warnings.push({ message, ...(option && { option }), ...(isRoutine && { isRoutine }) })
  }

  /** Warns that the level may not be what the file means, where no option would help. */
  doubt(message: string): void {
    this.warnings.push({ message, isDoubt: true })
  }

  needs(option: ChoiceOption, message: string): ChoiceError {
    return new ChoiceError(message, option, this.choices, this.cases)
  }

  reportProgress(done: number, total: number): void {
    this.options.onProgress?.(done / total)
  }
}

function textOf({ content }: Source): string {
  const text = withoutQuotes(
    typeof content === 'string' ? normalizeText(content) : decodeText(content),
  )
  if (!/\S/.test(text)) throw new InputError('the file is empty')
  return text
}

const linesOf = ({ text }: Source) => lineFinder(text)
const jsonOf = ({ text }: Source) => JsonValue.parse(text)
const xmlOf = ({ text }: Source) => XmlElement.parse(text)

/** A grid that was copied out of a program, or out of a spreadsheet's cell, as one string. */
function withoutQuotes(text: string): string {
  const [, , inside] = /^\s*("""|'''|["'`])([^"'`]*)\1[\s;]*$/.exec(text) ?? []
  if (inside === undefined) return text
  return inside.includes('\n') ? inside : inside.replace(/(?:\\r)?\\n/g, '\n')
}

/** Cuts a name that another program allowed down to the length that a level allows. */
export const fitName = (name: string): string =>
  [...name.slice(0, 2 * LIMITS.nameLength)].slice(0, LIMITS.nameLength).join('')
