export type Channels = [red: number, green: number, blue: number]

export function channels(color: string): Channels {
  const value = parseInt(color.slice(1, 7), 16)
  return [value >> 16, (value >> 8) & 255, value & 255]
}

/** From 0 to 1. */
export const opacityOf = (color: string): number =>
  color.length > 7 ? parseInt(color.slice(7), 16) / 255 : 1

export const hex = (color: Iterable<number>): string =>
  `#${Array.from(color, (channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`

/** `color`, with a share of `other` stirred in. */
export function mix(color: string, other: string, share: number): string {
  const to = channels(other)
  return hex(channels(color).map((from, at) => from + (to[at] - from) * share))
}

export const darker = (color: string, share = 0.3): string => mix(color, '#1b1f3a', share)
export const lighter = (color: string, share = 0.4): string => mix(color, '#ffffff', share)

export function isLight(color: string): boolean {
  const [red, green, blue] = channels(color)
  return 0.299 * red + 0.587 * green + 0.114 * blue > 165
}

const HERO_COLORS = ['#3d8bf2', '#e88a1c', '#a06be0', '#17a9b8', '#e263a8', '#7fa52a']

/** By the hero's place in the level's list. Its number is shown too, as color is never enough. */
export const heroColor = (index: number): string => HERO_COLORS[index % HERO_COLORS.length]
