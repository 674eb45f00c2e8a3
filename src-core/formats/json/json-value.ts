import type * as z from 'zod/mini'
import type { InputError } from '../../input-error'
import { lineError, MOST_ENTRIES, TOO_MANY_ENTRIES } from '../guards'
import { LIMITS } from '../../limits'
import { lineFinder, take } from '../text/lines'
import { quote, shorten } from '../../wording'
import { JsonSyntaxError, parseSpans, spansOfRun, type Spans } from './json-syntax'

type Shape = Record<string, z.ZodMiniType>
type Fields<Of extends Shape> = { [Key in keyof Of]: z.output<Of[Key]> }

/** A value in a JSON file. Its errors name line and key. */
export class JsonValue {
  #entries?: Map<string, JsonValue>

  private constructor(
    private readonly text: string,
    private readonly lineAt: (offset: number) => number,
    private readonly spans: Spans,
    private readonly at: number,
    /** Such as `monsters[2].damage`; empty at the top. */
    readonly path: string,
  ) {}

  /** `firstLine` is where the text begins in its file. */
  static parse(text: string, firstLine = 1): JsonValue {
    const lineAt = lineFinder(text, firstLine)
    try {
      return new JsonValue(text, lineAt, parseSpans(text), 0, '')
    } catch (error) {
      if (!(error instanceof JsonSyntaxError)) throw error
      throw lineError(lineAt(error.offset), error.message)
    }
  }

  /** The same value, with errors that give paths from here on. */
  asTop(): JsonValue {
    return new JsonValue(this.text, this.lineAt, this.spans, this.at, '')
  }

  /** The same object, as if it had no such key. */
  without(key: string): JsonValue {
    const rest = new JsonValue(this.text, this.lineAt, this.spans, this.at, this.path)
    rest.#entries = new Map([...this.entries].filter(([other]) => other !== key))
    return rest
  }

  get start(): number {
    return this.spans[this.at]
  }

  get end(): number {
    return this.spans[this.at + 1]
  }

  get line(): number {
    return this.lineAt(this.start)
  }

  /** As written. */
  get source(): string {
    return this.text.slice(this.start, this.end)
  }

  get isList(): boolean {
    return this.text[this.start] === '['
  }

  get isObject(): boolean {
    return this.text[this.start] === '{'
  }

  /** Undefined for a list or an object. */
  get scalar(): string | number | boolean | null | undefined {
    return this.isList || this.isObject ? undefined : JSON.parse(this.source)
  }

  get entries(): ReadonlyMap<string, JsonValue> {
    return (this.#entries ??= this.#readEntries())
  }

  /** The value of a key, unless it is missing or null. */
  get(key: string): JsonValue | undefined {
    const value = this.entries.get(key)
    return value?.source === 'null' ? undefined : value
  }

  require(key: string): JsonValue {
    const value = this.entries.get(key)
    if (!value) throw this.error(`${this.#pathTo(key)} is missing`)
    return value
  }

  *items(): Generator<JsonValue, void> {
    if (!this.isList) throw this.mustBe('a list')
    const { text, spans } = this
    let index = 0
    const item = (of: Spans, at: number) => {
      if (index === MOST_ENTRIES) throw this.error(TOO_MANY_ENTRIES)
      return new JsonValue(text, this.lineAt, of, at, `${this.path}[${index++}]`)
    }
    for (let at = this.at + 3; at < spans[this.at + 2]; at = spans[at + 2]) {
      const run = spansOfRun(text, spans, at)
      if (run) for (let own = 3; own < run[2]; own = run[own + 2]) yield item(run, own)
      else yield item(spans, at)
    }
  }

  /** The items of the list at a key that may be missing. */
  itemsOf(key: string): Iterable<JsonValue> {
    return this.get(key)?.items() ?? []
  }

  /** A scalar, or an object of them. The schema's error text completes "it must be…". */
  as<Schema extends z.ZodMiniType>(schema: Schema): z.output<Schema> {
    if ('shape' in schema) return this.fields(schema.shape as Shape) as z.output<Schema>
    const items = this.isList ? take(this.items(), LIMITS.things + 1) : null
    const result = schema.safeParse(items?.map((item) => item.#plain) ?? this.#plain)
    if (result.success) return result.data
    const [{ path, message }] = result.error.issues
    throw (items?.[path[0] as number] ?? this).mustBe(message)
  }

  get #plain(): unknown {
    return this.isList || this.isObject ? {} : this.scalar
  }

  /** The scalars at some keys. One that may be missing may also be null. */
  fields<Of extends Shape>(shape: Of): Fields<Of> {
    const fields: Record<string, unknown> = {}
    for (const [key, schema] of Object.entries(shape)) {
      const fallback = this.get(key) ? undefined : schema.safeParse(undefined)
      fields[key] = fallback?.success ? fallback.data : this.require(key).as(schema)
    }
    return fields as Fields<Of>
  }

  /** The edit of the file that puts other text in its place. */
  replacedBy(text: string): { start: number; end: number; text: string } {
    return { start: this.start, end: this.end, text }
  }

  /** Likewise for a number, which stays in quotes if it was. */
  withNumber(number: number): { start: number; end: number; text: string } {
    return this.replacedBy(typeof this.scalar === 'string' ? `"${number}"` : String(number))
  }

  error(problem: string): InputError {
    return lineError(this.line, problem)
  }

  mustBe(expected: string): InputError {
    const found = this.isList ? 'a list' : this.isObject ? 'an object' : shorten(this.source)
    return this.error(`${this.path || 'the file'} is ${found}; it must be ${expected}`)
  }

  #readEntries(): Map<string, JsonValue> {
    if (!this.isObject) throw this.mustBe('an object')
    const entries = new Map<string, JsonValue>()
    const { text, spans } = this
    for (let at = this.at + 3; at < spans[this.at + 2]; at = spans[at + 5]) {
      const spelled = text.slice(spans[at] + 1, spans[at + 1] - 1)
      const key: string = spelled.includes('\\') ? JSON.parse(`"${spelled}"`) : spelled
      const value = new JsonValue(text, this.lineAt, spans, at + 3, this.#pathTo(key))
      if (entries.has(key)) throw value.error(`the key ${quote(key)} is there twice`)
      if (entries.set(key, value).size > MOST_ENTRIES) throw this.error(TOO_MANY_ENTRIES)
    }
    return entries
  }

  #pathTo(key: string): string {
    return this.path ? `${this.path}.${shorten(key)}` : shorten(key)
  }
}
