import { Lexer, type MarkedToken, type Token } from 'marked'

/** A heading and what follows it, up to the next. */
export interface Section {
  heading: string
  anchor: string
  tokens: MarkedToken[]
  /** Without markup, for finding words. */
  text: string
}

export interface Page {
  /** Its file's name, such as `rules.md`. */
  name: string
  title: string
  sections: Section[]
}

export interface Place {
  page: Page
  section: Section
}

/** Marked's own type also allows the tokens of extensions, and there are none. */
export const known = (tokens: Token[] = []) => tokens as MarkedToken[]

function textOf(token: MarkedToken): string {
  const all = (tokens: Token[]) => known(tokens).map(textOf).join('')
  if (token.type === 'list') return token.items.map((item) => `${all(item.tokens)} `).join('')
  if (token.type === 'table')
    return [token.header, ...token.rows]
      .map((row) => `${row.map((cell) => all(cell.tokens)).join(' · ')}. `)
      .join('')
  if (token.type === 'image') return ''
  if ('tokens' in token && token.tokens) return all(token.tokens)
  return 'text' in token ? token.text : ' '
}

/** As GitHub makes them, so that one link works there and here. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-')

export function readPage(name: string, markdown: string): Page {
  const sections: Section[] = []
  const uses = new Map<string, number>()
  for (const token of known(Lexer.lex(markdown))) {
    if (token.type === 'html' && token.text.startsWith('<!--')) continue
    if (token.type === 'heading' || sections.length === 0) {
      const heading = token.type === 'heading' ? textOf(token) : name
      const anchor = anchorOf(heading)
      const used = uses.get(anchor) ?? 0
      uses.set(anchor, used + 1)
      sections.push({ heading, anchor: used ? `${anchor}-${used}` : anchor, tokens: [], text: '' })
    }
    const section = sections.at(-1)!
    section.tokens.push(token)
    if (token.type !== 'heading') section.text += ` ${textOf(token)}`.replace(/\s+/g, ' ')
  }
  return { name, title: sections[0].heading, sections }
}

/** Where a link on the page `from` leads. Null for one that leaves the manual. */
export function placeOfLink(pages: readonly Page[], from: Page, href: string): Place | null {
  const [name, anchor] = href.split('#')
  const page = name ? pages.find((other) => other.name === name) : from
  const section = anchor
    ? page?.sections.find((other) => other.anchor === anchor)
    : page?.sections[0]
  return page && section ? { page, section } : null
}
