// A tone is a pixel in one byte: its lightness from 0 to WHITE, plus VIVID for a strong color.
import { InputError } from '../../input-error'

export const WHITE = 127
const VIVID = 128
const MIDDLE = 64
const LEAST_CONTRAST = 16

export function toneOf(red: number, green: number, blue: number, alpha: number): number {
  const opacity = alpha / 255
  const lightness = (0.299 * red + 0.587 * green + 0.114 * blue) * opacity + 255 - alpha
  const spread = (Math.max(red, green, blue) - Math.min(red, green, blue)) * opacity
  return (Math.round(lightness) >> 1) | (spread > 100 ? VIVID : 0)
}

export const lightnessOf = (tone: number): number => tone & WHITE

/** For each tone, 1 if it is a wall in this picture. Also whether other tones are in doubt. */
export function judgeTones(tones: Uint8Array): { isWall: Uint8Array; isClear: boolean } {
  const counts = new Uint32Array(256)
  for (let pixel = 0; pixel < tones.length; pixel++) counts[tones[pixel]]++
  const used = [...counts.keys()].filter((tone) => counts[tone] > 0)
  const pixels = (test: (tone: number) => boolean) =>
    used.filter(test).reduce((sum, tone) => sum + counts[tone], 0)

  const commonest = [...used].sort((a, b) => counts[b] - counts[a]).slice(0, 8)
  if (pixels((tone) => commonest.includes(tone)) < 0.6 * tones.length) {
    throw new InputError(
      'the image is not a maze: it has many shades, not dark walls on light floor',
    )
  }
  const [darkest, lightest] = [Math.min, Math.max].map((extreme) =>
    extreme(...used.map(lightnessOf)),
  )
  const isOneSided =
    (darkest >= MIDDLE || lightest < MIDDLE) && lightest - darkest >= LEAST_CONTRAST
  const isDark = (tone: number) =>
    lightnessOf(tone) < (isOneSided ? (darkest + lightest) / 2 : MIDDLE)
  // Among black walls, red or blue is a mark or a drawn path. Without them, it is the walls.
  const hasPlainWalls = pixels((tone) => isDark(tone) && tone < VIVID) > pixels(isDark) / 3
  const isWall = Uint8Array.from(counts.keys(), (tone) =>
    Number(isDark(tone) && !(hasPlainWalls && tone >= VIVID)),
  )
  return { isWall, isClear: used.length <= 2 }
}
