import { pathElement } from '../formats/image/svg-figures'
import { attributes, escapeXml } from '../formats/xml/escape'
import { isolate } from '../isolate'
import { INK, type Page, type Text } from './sheet'

export const FONT_FAMILY = 'Helvetica, Arial, sans-serif'

/** An SVG cannot measure its text. Chinese and the like take a full em, and the rest about half. */
const roughWidth = (text: string): number =>
  [...text].reduce((sum, letter) => sum + (letter < '\u2e80' ? 0.58 : 1), 0)

function textElement({ text, x, y, size, room, isBold, isCentered }: Text): string {
  const style = {
    'font-size': Math.min(size, room / roughWidth(text)),
    'font-weight': isBold ? 'bold' : 'normal',
    'text-anchor': isCentered ? 'middle' : 'start',
  }
  return `<text${attributes({ x, y, ...style })}>${escapeXml(isolate(text))}</text>`
}

export function pageSvg({ width, height, shapes, texts }: Page): string {
  const frame = { width: `${width}pt`, height: `${height}pt`, viewBox: `0 0 ${width} ${height}` }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg"${attributes(frame)}>`,
    `<rect${attributes({ width, height, fill: '#fff' })}/>`,
    '<g stroke-linecap="round" stroke-linejoin="round">',
    ...shapes.map(pathElement),
    `</g><g${attributes({ fill: INK, 'font-family': FONT_FAMILY })}>`,
    ...texts.map(textElement),
    '</g></svg>',
  ].join('\n')
}
