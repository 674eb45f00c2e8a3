import { opacityOf } from '../../sprites/colors'
import { DEFAULT_STROKE, FIGURE_SIDE, type Figure, type Shape } from '../../sprites/figure'
import { isolate } from '../../isolate'
import type { ByteWriter } from '../byte-writer'
import { attributes, escapeXml } from '../xml/escape'
import { pixelsOfPicture } from './user-picture'

/** A tile reaches a little under the next ones, or a seam would show at most scales. */
const TILE_SIDE = 1.03
const SYMBOL = {
  viewBox: `0 0 ${FIGURE_SIDE} ${FIGURE_SIDE}`,
  'stroke-linejoin': 'round',
  'stroke-linecap': 'round',
}

/** Puts figures on cells of side 1. Each is written once, where it is first used. */
export class SvgFigures {
  readonly #ids = new Map<Figure, string>()
  readonly #pictureIds = new Map<string, string>()

  constructor(private readonly out: ByteWriter) {}

  put(figure: Figure, x: number, y: number, title = '', opacity = 1): void {
    const id = this.#ids.get(figure) ?? this.#define(figure)
    const end = title ? `><title>${escapeXml(isolate(title))}</title></use>` : '/>'
    const side = figure.fillsCell ? TILE_SIDE : 1
    const faint = opacity < 1 ? ` opacity="${opacity}"` : ''
    this.out.line(
      `<use href="#${id}" x="${x}" y="${y}" width="${side}" height="${side}"${faint}${end}`,
    )
  }

  putTile(tile: Figure, x: number, y: number): void {
    const id = this.#ids.get(tile) ?? this.#define(tile)
    this.out.line(
      `<use href="#${id}" x="${x}" y="${y}" width="${TILE_SIDE}" height="${TILE_SIDE}"/>`,
    )
  }

  #define(figure: Figure): string {
    const id = `f${this.#ids.size}`
    this.#ids.set(figure, id)
    const { png, shapes, overlay = [], fillsCell } = figure
    const body = png && pixelsOfPicture(png) ? this.#picture(png, fillsCell) : elements(shapes)
    this.out.line(`<symbol${attributes({ id, ...SYMBOL })}>${body}${elements(overlay)}</symbol>`)
    return id
  }

  #picture(png: string, fillsCell = false): string {
    const key = `${fillsCell}${png}`
    const known = this.#pictureIds.get(key)
    if (known) return `<use href="#${known}"/>`
    const id = `p${this.#pictureIds.size}`
    this.#pictureIds.set(key, id)
    const image = {
      id,
      width: FIGURE_SIDE,
      height: FIGURE_SIDE,
      preserveAspectRatio: fillsCell ? 'none' : 'xMidYMid',
      // The first is for drawing programs, the second for browsers.
      'image-rendering': 'optimizeSpeed',
      style: 'image-rendering:pixelated',
      href: png,
    }
    return `<image${attributes(image)}/>`
  }
}

const elements = (shapes: readonly Shape[]): string => shapes.map(pathElement).join('')

/** Not every drawing program reads a color of eight digits. */
const paint = (name: 'fill' | 'stroke', color: string) => ({
  [name]: color.slice(0, 7),
  ...(opacityOf(color) < 1 && { [`${name}-opacity`]: opacityOf(color).toFixed(2) }),
})

export function pathElement({ path, fill, stroke, width = DEFAULT_STROKE, matrix }: Shape): string {
  return `<path${attributes({
    d: path,
    ...(fill ? paint('fill', fill) : { fill: 'none' }),
    ...(stroke && { ...paint('stroke', stroke), 'stroke-width': width }),
    ...(matrix && { transform: `matrix(${matrix.map((entry) => +entry.toFixed(4)).join(' ')})` }),
  })}/>`
}
