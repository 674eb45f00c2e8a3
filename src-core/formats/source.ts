import { InputError } from '../input-error'
import { LIMITS } from '../limits'
import type { WalkCase } from './classic/walk-case'
import { fileStem } from './file-name'
import { checkFileSize } from './guards'
import { JsonValue } from './json/json-value'
import { legendEntries } from './legend/meanings'
import {
  ChoiceError,
  type ChoiceOption,
  type Choices,
  type ReadOptions,
  type Warning,
} from './reading'
import { decodeText, normalizeText } from './text/decode'

const JSON_OPENING =
  /^[^\S\n]*\{\s*(?:\}|"[^"\n]*"\s*:|['“]?[$\w]{2,}['”]?\s*:|(?:"[a-z]*)?(?![^]))/m

/** A file that is being read: its content, the user's options, and what the reader has noted. */
export class Source {
  readonly warnings: Warning[] = []
  readonly choices: Choices = {}
  cases?: WalkCase[]
  #text?: string
  #json?: JsonValue

  constructor(
    readonly content: Uint8Array | string,
    readonly options: ReadOptions = {},
  ) {
    checkFileSize(content.length, 'the file')
  }

  /** Decoded on first use, with `\n` ending each line. */
  get text(): string {
    if (this.#text !== undefined) return this.#text
    this.#text =
      typeof this.content === 'string' ? normalizeText(this.content) : decodeText(this.content)
    this.#text = withoutQuotes(this.#text)
    if (!/\S/.test(this.#text)) throw new InputError('the file is empty')
    return this.#text
  }

  get json(): JsonValue {
    return (this.#json ??= JsonValue.parse(this.text))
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

  needs(option: ChoiceOption, message: string): ChoiceError {
    return new ChoiceError(message, option, this.choices, this.cases)
  }

  reportProgress(done: number, total: number): void {
    this.options.onProgress?.(done / total)
  }
}

/** A grid that was copied out of a program, or out of a spreadsheet's cell, as one string. */
function withoutQuotes(text: string): string {
  const [, , inside] = /^\s*("""|'''|["'`])([^"'`]*)\1[\s;]*$/.exec(text) ?? []
  if (inside === undefined) return text
  return inside.includes('\n') ? inside : inside.replace(/(?:\\r)?\\n/g, '\n')
}

/** Cuts a name that another program allowed down to the length that a level allows. */
export const fitName = (name: string): string =>
  [...name.slice(0, 2 * LIMITS.nameLength)].slice(0, LIMITS.nameLength).join('')
