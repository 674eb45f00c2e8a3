import { DEFAULT_STROKE, FIGURE_SIDE, type Figure } from '#core/sprites/figure'
import { isolate } from '#core/isolate'

export type Child = Node | string | false | null | undefined

/** Strings become text, never markup. */
export const nodesOf = (children: Child[]): (Node | string)[] =>
  children.flatMap((child) => (typeof child === 'string' ? isolate(child) : child || []))

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag)
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value)
  made.append(...nodesOf(children))
  return made
}

export function button(attributes: Record<string, string>, run: () => void, ...children: Child[]) {
  const made = element('button', { type: 'button', ...attributes }, ...children)
  made.addEventListener('click', (event) => {
    // After a click or a tap, Space is for the game again.
    if (event.detail > 0) made.blur()
    run()
  })
  return made
}

function svgElement(tag: string, attributes: Record<string, string | number | undefined>) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag)
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) made.setAttribute(name, String(value))
  }
  return made
}

export function figureIcon({ shapes, png }: Figure): SVGElement {
  const icon = svgElement('svg', {
    viewBox: `0 0 ${FIGURE_SIDE} ${FIGURE_SIDE}`,
    'aria-hidden': 'true',
  })
  if (png) icon.append(svgElement('image', { href: png, width: FIGURE_SIDE, height: FIGURE_SIDE }))
  for (const { path, fill = 'none', stroke, width = DEFAULT_STROKE, matrix } of png ? [] : shapes) {
    const transform = matrix && `matrix(${matrix})`
    icon.append(svgElement('path', { d: path, fill, stroke, 'stroke-width': width, transform }))
  }
  return icon
}

const SPEAKER = 'M6 12.5h4.5L17 7v18l-6.5-5.5H6z'
const SYMBOLS = {
  undo: 'M12 7l-6 6 6 6M6 13h13a6 6 0 0 1 0 12h-4',
  wait: 'M9 6h14M9 26h14M11 6c0 11 10 9 10 20M21 6c0 11-10 9-10 20',
  restart: 'M25 6v6h-6M24.5 12A9.5 9.5 0 1 0 25.3 18',
  sound: `${SPEAKER}M21 12a6 6 0 0 1 0 8M24.5 9a10.5 10.5 0 0 1 0 14`,
  muted: `${SPEAKER}M21.5 13l6 6M27.5 13l-6 6`,
  w: 'M8 20l8-8 8 8',
  a: 'M20 8l-8 8 8 8',
  d: 'M12 8l8 8-8 8',
  s: 'M8 12l8 8 8-8',
  locked: 'M8 14h16v12H8zM11 14v-3a5 5 0 0 1 10 0v3M16 19v2',
  unseen: 'M11 12a5 5 0 1 1 7 4.5c-1.5.8-2 1.5-2 3M16 25v.1',
  star: 'M16 5l3.4 7.2 7.6 1-5.6 5.4 1.4 7.8L16 22.6l-6.8 3.8 1.4-7.8L5 13.2l7.6-1z',
  menu: 'M7 9h18M7 16h18M7 23h18',
}

export const symbolIcon = (name: keyof typeof SYMBOLS): SVGElement =>
  figureIcon({ shapes: [{ path: SYMBOLS[name], stroke: 'currentColor', width: 2.4 }] })
