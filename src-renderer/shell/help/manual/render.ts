import type { MarkedToken, Token, Tokens } from 'marked'
import { h, type VNodeChild } from 'vue'
import { splitAt } from './find'
import { known, type Place } from './pages'

export interface Surroundings {
  /** To be marked wherever they stand. */
  words: readonly string[]
  pictures: ReadonlyMap<string, string>
  placeOf(href: string): Place | null
  open(place: Place): void
}

export const marked = (text: string, words: readonly string[]): VNodeChild[] =>
  splitAt(text, words).map((part, index) => (index % 2 ? h('mark', part) : part))

/** Builds elements, never markup: any HTML in a page shows as the text that it is. */
export function render(tokens: Token[], around: Surroundings): VNodeChild[] {
  return known(tokens).map((token) => renderToken(token, around))
}

function renderToken(token: MarkedToken, around: Surroundings): VNodeChild {
  const inner = () => render('tokens' in token ? (token.tokens ?? []) : [], around)
  switch (token.type) {
    case 'space':
    case 'def':
      return null
    case 'heading':
      // The dialog's own title is an h2.
      return h(`h${Math.min(6, token.depth + 2)}`, inner())
    case 'paragraph':
      return h('p', inner())
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
      return h(token.type, inner())
    case 'br':
    case 'hr':
      return h(token.type)
    case 'list':
      return h(
        token.ordered ? 'ol' : 'ul',
        { start: token.start || undefined },
        render(token.items, around),
      )
    case 'list_item':
      return h('li', inner())
    case 'code':
      return h('pre', h('code', marked(token.text, around.words)))
    case 'codespan':
      return h('code', marked(token.text, around.words))
    case 'table':
      return renderTable(token, around)
    case 'image':
      return h('img', { src: around.pictures.get(token.href), alt: token.text })
    case 'link':
      return renderLink(token, inner(), around)
    case 'text':
      return token.tokens ? inner() : marked(token.text, around.words)
    case 'escape':
      return token.text
    default:
      return token.raw
  }
}

function renderTable({ header, rows }: Tokens.Table, around: Surroundings): VNodeChild {
  const cell = ({ header, align, tokens }: Tokens.TableCell) =>
    h(header ? 'th' : 'td', { style: { textAlign: align } }, render(tokens, around))
  const row = (cells: Tokens.TableCell[]) => h('tr', cells.map(cell))
  return h('table', [h('thead', row(header)), h('tbody', rows.map(row))])
}

/** The window opens nothing outside itself, so a link that leaves the manual shows its address. */
function renderLink({ href, text }: Tokens.Link, label: VNodeChild[], around: Surroundings) {
  const place = around.placeOf(href)
  const address = href.replace(/^\.\.\//, '')
  if (!place) return text.includes(address) ? label : [label, ` (${address})`]
  const onClick = (event: Event) => {
    event.preventDefault()
    around.open(place)
  }
  return h('a', { href: `#${place.section.anchor}`, onClick }, label)
}
