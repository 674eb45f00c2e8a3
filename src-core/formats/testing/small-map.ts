// A Tiled map of 6 × 4 cells of 10 pixels, in pieces.
export const layer = (name: string, tiles = '0'.repeat(24)) =>
  `<layer name="${name}" width="6" height="4"><data encoding="csv">${[...tiles.replaceAll(' ', '')]}</data></layer>`

export const group = (objects: string[], keys = '') =>
  `<objectgroup name="Things" ${keys}>${objects.join('\n')}</objectgroup>`

export const map = (parts: string[], keys = 'tilewidth="10" tileheight="10"') =>
  `<map width="6" height="4" ${keys}>${parts.join('\n')}</map>`

const TYPES: Record<string, string> = { number: 'int', boolean: 'bool', object: 'object' }

/** A value in a list is the id of an object. */
export const property = ([name, value]: [string, unknown]) =>
  `<property name="${name}" type="${TYPES[typeof value] ?? 'string'}" value="${value}"/>`

export const point = (type: string, x: number, y: number, properties = {}, id = 0) =>
  `<object id="${id}" type="${type}" x="${10 * x + 5}" y="${10 * y + 5}"><properties>${Object.entries(properties).map(property).join('')}</properties></object>`
