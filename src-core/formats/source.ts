import { InputError } from '../input-error'
import { LIMITS } from '../limits'
import type { WalkCase } from './classic/walk-case'
import { fileStem } from './file-name'
import { checkFileSize } from './guards'
import { JsonValue } from './json/json-value'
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
      typeof this.content === 'string'
        ? normalizeText(this.content)
        : decodeText(this.content, (message) => this.warn(message))
    if (!/\S/.test(this.#text)) throw new InputError('the file is empty')
    return this.#text
  }

  get json(): JsonValue {
    return (this.#json ??= JsonValue.parse(this.text))
  }

  /** Whether the text is meant as a JSON object, perhaps under a title, and not as a grid in braces. */
  get isJsonObject(): boolean {
    return JSON_OPENING.test(this.text.trimStart().slice(0, 500))
  }

  /** For a level that has no name of its own. */
  get levelName(): string {
    return fitName(fileStem(this.options.fileName ?? '')) || 'Untitled'
  }

  warn(message: string, option?: ChoiceOption): void {
    this.warnings.push(option ? { message, option } : { message })
  }

  needs(option: ChoiceOption, message: string): ChoiceError {
    return new ChoiceError(message, option, this.choices, this.cases)
  }

  reportProgress(done: number, total: number): void {
    this.options.onProgress?.(done / total)
  }
}

/** Cuts a name that another program allowed down to the length that a level allows. */
export const fitName = (name: string): string =>
  [...name.slice(0, 2 * LIMITS.nameLength)].slice(0, LIMITS.nameLength).join('')
