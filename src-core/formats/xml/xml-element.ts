import { SaxesParser } from 'saxes'
import type { InputError } from '../../input-error'
import { LIMITS } from '../../limits'
import { quote } from '../../wording'
import { lineError, TOO_DEEP, tooMany } from '../guards'
import { lineAt } from '../text/lines'

/** More than the largest file that Tiled writes has, and few enough to hold. */
const MOST_ELEMENTS = 6_000_000
const BEFORE_TILES = /<(?:data|chunk)\b[^<>]*>/g
const ATTRIBUTE = /\s([^\s=]+)\s*=\s*("[^"]*"|'[^']*')/g

/** An element of an XML file. Its errors name the line. */
export class XmlElement {
  /** All the text directly within it. */
  text = ''
  /** Where its closing tag begins. */
  #contentEnd: number
  #children?: XmlElement[]

  private constructor(
    private readonly file: string,
    readonly name: string,
    private readonly attributes: Record<string, string>,
    /** Where its opening tag ends. */
    readonly contentStart: number,
  ) {
    this.#contentEnd = contentStart
  }

  static parse(file: string): XmlElement {
    let skipped = file.length - file.trimStart().length
    const parser = new SaxesParser()
    const position = () => skipped + parser.position
    const fail = (problem: string, at = position() - 1) => {
      throw lineError(lineAt(file, at), problem)
    }
    const document = new XmlElement(file, '', {}, 0)
    const open = [document]
    let closed = document
    let count = 0
    parser.on('opentag', ({ name, attributes }) => {
      const parent = open[open.length - 1]
      const element = new XmlElement(file, name, attributes, position())
      if (open.push(element) > LIMITS.nesting + 1) fail(TOO_DEEP)
      // Tiled's oldest encoding has an element for each of millions of cells. They stay `source`.
      if (name === 'tile' && (parent.name === 'data' || parent.name === 'chunk')) return
      if (++count > MOST_ELEMENTS) fail(tooMany('elements', MOST_ELEMENTS))
      parent.#children ??= []
      parent.#children.push(element)
    })
    parser.on('closetag', ({ isSelfClosing }) => {
      closed = open.pop()!
      if (!isSelfClosing) closed.#contentEnd = file.lastIndexOf('<', position() - 1)
    })
    const addText = (text: string) => {
      const element = open[open.length - 1]
      if (/\S/.test(text) || (!element.text && !element.#children)) element.text += text
    }
    parser.on('text', addText)
    parser.on('cdata', addText)
    parser.on('doctype', (doctype) => {
      if (doctype.includes('<!ENTITY'))
        fail('the XML defines an entity; only the standard ones are read')
    })
    parser.on('error', ({ message }) => {
      const cause = message.replace(/^\d+:\d+: |\.$/g, '')
      const from = (mark: string) => file.slice(file.lastIndexOf(mark, position() - 1), position())
      const inner = open[open.length - 1]
      if (cause === 'unexpected close tag')
        fail(`found ${quote(from('<'))}; expected ${quote(`</${closed.name}>`)}`)
      // A bare & runs on to the next semicolon, or to the end of the file.
      const bare = file.slice(inner.contentStart, position()).search(/&(?!#?\w+;)/)
      if (bare >= 0) fail('an & must be written as &amp;', inner.contentStart + bare)
      if (cause.startsWith('unclosed tag'))
        fail(`the file ends before ${quote(`<${inner.name}>`)} is closed`, inner.start)
      if (cause === 'undefined entity')
        fail(`${quote(from('&'))} is not one of XML's standard entities`)
      fail(`the XML is broken at ${quote(from('<'))}: ${cause}`)
    })
    // The library is spared a layer's numbers, which would take it as long as all else in a reading.
    let done = skipped
    for (const { 0: tag, index } of file.matchAll(BEFORE_TILES)) {
      parser.write(file.slice(done, (done = index + tag.length)))
      const element = open[open.length - 1]
      const text = file.slice(done, Math.max(done, file.indexOf('<', done)))
      if (element.contentStart !== done || text.includes('&')) continue
      element.text = text
      skipped += text.length
      done += text.length
    }
    parser.write(file.slice(done)).close()
    return document.#children![0]
  }

  get start(): number {
    return this.file.lastIndexOf('<', this.contentStart - 1)
  }

  /** The edit of the file that gives it this attribute. `text` must need no escape. */
  withAttribute(name: string, text: string): { start: number; end: number; text: string } {
    const tag = this.file.slice(this.start, this.contentStart)
    for (const { 0: whole, 1: key, 2: quoted, index } of tag.matchAll(ATTRIBUTE)) {
      const end = this.start + index + whole.length - 1
      if (key === name) return { start: end - quoted.length + 2, end, text }
    }
    const end = this.start + tag.search(/\s*\/?>$/)
    return { start: end, end, text: ` ${name}="${text}"` }
  }

  /** All between its tags, as written. */
  get source(): string {
    return this.file.slice(this.contentStart, this.#contentEnd)
  }

  attribute(name: string): string | undefined {
    return this.attributes[name]
  }

  children(...names: string[]): XmlElement[] {
    return this.#children?.filter(({ name }) => names.includes(name)) ?? []
  }

  child(name: string): XmlElement | undefined {
    return this.#children?.find((child) => child.name === name)
  }

  error(problem: string): InputError {
    return lineError(lineAt(this.file, this.start), problem)
  }
}
