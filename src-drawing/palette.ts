import { rememberWith } from '#core/remember'
import { channels } from '#core/sprites/colors'
import { isPlain } from '#core/art/terrain'
import { lookColors } from '#core/formats/image/look-colors'
import type { Look } from '#core/level/look'

/** The canvas's colors, as #rrggbb. Tiles mix them a pixel at a time, so they are not CSS. */
const LIGHT = {
  backdrop: '#e2e5ea',
  floor: '#f7f2e6',
  wall: '#677085',
  wallLight: '#8590a7',
  wallJoint: '#5c6579',
  wallFace: '#414859',
  /** Grid lines and outlines, drawn thin or translucent. */
  ink: '#1d2330',
  gold: '#e9b52a',
  monster: '#cf3f4a',
  exit: '#1b9468',
  accent: '#3a5fd9',
}

export type Palette = typeof LIGHT

const DARK: Palette = {
  backdrop: '#111317',
  floor: '#272a33',
  wall: '#667089',
  wallLight: '#828da8',
  wallJoint: '#5b647c',
  wallFace: '#41485b',
  ink: '#e4e7ee',
  gold: '#d9ab2e',
  monster: '#ee5d68',
  exit: '#35c08d',
  accent: '#8fa9ff',
}

export const paletteFor = (isDark: boolean): Palette => (isDark ? DARK : LIGHT)

const DARKEST_LIGHT_FLOOR = 128

const lookPalettes = rememberWith((look: Look) =>
  rememberWith((palette: Palette): Palette => {
    const colors = lookColors(look, palette)
    const isDark = Math.max(...channels(colors.floor)) < DARKEST_LIGHT_FLOOR
    return { ...paletteFor(isDark), ...colors, backdrop: palette.backdrop }
  }),
)

/** A look keeps its colors in a dark window, so what is drawn on it goes by its floor. */
export const paletteOfLook = (palette: Palette, look: Look): Palette =>
  isPlain(look) ? palette : lookPalettes(look)(palette)

/** A pixel of an ImageData seen as a Uint32Array. */
export const packPixel = (red: number, green: number, blue: number, alpha = 255): number =>
  (red | (green << 8) | (blue << 16) | (alpha << 24)) >>> 0

export const pixelOf = (color: string, alpha = 255): number => packPixel(...channels(color), alpha)
