import { channels, packPixel } from '#drawing/palette'

/** Evenly spaced colors from the least value to the most, for each theme. */
export interface Scale {
  readonly light: readonly string[]
  readonly dark: readonly string[]
}

const inBothThemes = (...colors: string[]): Scale => ({ light: colors, dark: colors })

/** None sets red against green. `cool` and `warm` also read by lightness alone. */
export const SCALES = {
  cool: {
    light: ['#eaf3d6', '#b4e2c4', '#6bcac6', '#35a3d0', '#2f6fd0'],
    dark: ['#28344a', '#21557c', '#1c85a0', '#3cb9a6', '#aeeab0'],
  },
  warm: {
    light: ['#faebcb', '#fbbd72', '#f4875a', '#d04f74', '#7e2a8c'],
    dark: ['#332c44', '#8c3480', '#d4506c', '#f8905c', '#fde29a'],
  },
  /** For where the least matters as much as the most. */
  opposed: {
    light: ['#d9601c', '#f4b072', '#cfd0d4', '#86b8ea', '#2b6fd0'],
    dark: ['#f07a30', '#b4764c', '#626776', '#4a7cb8', '#5aa6ff'],
  },
  /** For labels that have no order. */
  distinct: inBothThemes('#7cc4ee', '#eeb040', '#38b090', '#d890b8', '#3c80c8', '#dc7434'),
} satisfies Record<string, Scale>

export const SHADES = 256
/** The grid and the shadows of walls show through. */
const ALPHA = 224

const tables = new WeakMap<readonly string[], Uint32Array>()

/** `SHADES` pixels that blend evenly through `colors`. */
export function shadesOf(colors: readonly string[]): Uint32Array {
  if (!tables.has(colors)) tables.set(colors, blend(colors.map(channels)))
  return tables.get(colors)!
}

function blend(stops: number[][]): Uint32Array {
  return Uint32Array.from({ length: SHADES }, (_, shade) => {
    const place = (shade * (stops.length - 1)) / (SHADES - 1)
    const [from, to] = [stops[Math.floor(place)], stops[Math.ceil(place)]]
    const [red, green, blue] = from.map((value, at) => value + (to[at] - value) * (place % 1))
    return packPixel(red, green, blue, ALPHA)
  })
}
