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

const HERO_COLORS = ['#3d8bf2', '#e88a1c', '#a06be0', '#17a9b8', '#e263a8', '#7fa52a']

/** By the hero's place in the level's list. Its number is shown too, as color is never enough. */
export const heroColor = (index: number): string => HERO_COLORS[index % HERO_COLORS.length]

export function channels(color: string): [red: number, green: number, blue: number] {
  const value = parseInt(color.slice(1, 7), 16)
  return [value >> 16, (value >> 8) & 255, value & 255]
}

/** A pixel of an ImageData seen as a Uint32Array. */
export const packPixel = (red: number, green: number, blue: number, alpha = 255): number =>
  (red | (green << 8) | (blue << 16) | (alpha << 24)) >>> 0

export const pixelOf = (color: string, alpha = 255): number => packPixel(...channels(color), alpha)
