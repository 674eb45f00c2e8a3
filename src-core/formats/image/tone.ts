// A tone is a pixel in one byte: its lightness from 0 to WHITE, plus VIVID for a strong color.

export const WHITE = 127
const VIVID = 128
const MIDDLE = 64
const LIGHT_GRAY = 92
const LEAST_CONTRAST = 16
/** Between a color's strongest and weakest channel. Dark green and maroon have more. */
const LEAST_VIVID_SPREAD = 80

export function toneOf(red: number, green: number, blue: number, alpha: number): number {
  const opacity = alpha / 255
  const lightness = (0.299 * red + 0.587 * green + 0.114 * blue) * opacity + 255 - alpha
  const spread = (Math.max(red, green, blue) - Math.min(red, green, blue)) * opacity
  return (Math.round(lightness) >> 1) | (spread > LEAST_VIVID_SPREAD ? VIVID : 0)
}

const lightnessOf = (tone: number): number => tone & WHITE

interface Judgment {
  /** For each tone, 1 if it is a wall in this picture. */
  isWall: Uint8Array
  hasTwoTones: boolean
  /** As a photograph or a blurred drawing has. */
  hasManyShades: boolean
}

export function judgeTones(tones: Uint8Array): Judgment {
  const counts = new Uint32Array(256)
  for (let pixel = 0; pixel < tones.length; pixel++) counts[tones[pixel]]++
  const used = [...counts.keys()].filter((tone) => counts[tone] > 0)
  const pixels = (test: (tone: number) => boolean) =>
    used.filter(test).reduce((sum, tone) => sum + counts[tone], 0)

  const commonest = [...used].sort((a, b) => counts[b] - counts[a]).slice(0, 8)
  const hasManyShades = pixels((tone) => commonest.includes(tone)) < 0.6 * tones.length
  const [darkest, lightest] = [Math.min, Math.max].map((extreme) =>
    extreme(...used.map(lightnessOf)),
  )
  const isOneSided =
    (darkest >= MIDDLE || lightest < MIDDLE) && lightest - darkest >= LEAST_CONTRAST
  // A fine line that falls between two pixels leaves both of them gray.
  const isLineArt = pixels((tone) => lightnessOf(tone) < LIGHT_GRAY) < 0.3 * tones.length
  const threshold = isOneSided ? (darkest + lightest) / 2 : isLineArt ? LIGHT_GRAY : MIDDLE
  const isDark = (tone: number) => lightnessOf(tone) < threshold
  // Among black walls, red or blue is a mark or a drawn path. Without them, it is the walls.
  const hasPlainWalls = pixels((tone) => isDark(tone) && tone < VIVID) > pixels(isDark) / 3
  const isWall = Uint8Array.from(counts.keys(), (tone) =>
    Number(isDark(tone) && !(hasPlainWalls && tone >= VIVID)),
  )
  return { isWall, hasTwoTones: used.length <= 2, hasManyShades }
}
