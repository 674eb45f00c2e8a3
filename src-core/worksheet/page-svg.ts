import { DEFAULT_STROKE } from '../sprites/figure'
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
  const paths = shapes.map(({ path, fill = 'none', stroke = 'none', width, matrix }) => {
    const transform = `matrix(${(matrix ?? [1, 0, 0, 1, 0, 0]).map((entry) => +entry.toFixed(4))})`
    const paint = { fill, stroke, 'stroke-width': width ?? DEFAULT_STROKE }
    return `<path${attributes({ ...paint, transform, d: path })}/>`
  })
  return [
    `<svg xmlns="http://www.w3.org/2000/svg"${attributes(frame)}>`,
    `<rect${attributes({ width, height, fill: '#fff' })}/>`,
    '<g stroke-linecap="round" stroke-linejoin="round">',
    ...paths,
    `</g><g${attributes({ fill: INK, 'font-family': FONT_FAMILY })}>`,
    ...texts.map(textElement),
    '</g></svg>',
  ].join('\n')
}
