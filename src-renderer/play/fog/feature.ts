import { Dots } from '#drawing/dots'
import type { Frame } from '#drawing/frame'
import { pixelOf } from '#drawing/palette'
import type { Feature } from '../../features'
import { runLayer, type ShownRun } from '../run/shown-run'

const MOST_FOGS_JOINED = 8
const FOG = '#0d1016'
/** Thin enough that the designer can still make out what the hero cannot. */
const NEVER_SEEN = pixelOf(FOG, 205)
const REMEMBERED = pixelOf(FOG, 80)

/** Over what the followed hero does not see or, with none followed, what no explorer does. */
function drawFog(frame: Frame, { playback }: ShownRun): void {
  const { followed, timeline } = playback
  const heroes =
    followed === null ? timeline.now.heroesInFog.slice(0, MOST_FOGS_JOINED) : [followed]
  const fogs = heroes.flatMap((hero) => timeline.now.fog(hero) ?? [])
  if (fogs.length === 0) return

  const { width } = frame.level
  const inSight = new Set(fogs.flatMap((fog) => Array.from(fog.inSight)))
  const dots = new Dots(frame)
  dots.sample((cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)]
    if (!fogs.some((fog) => fog.hasSeen(x, y))) return NEVER_SEEN
    return inSight.has(cell) ? 0 : REMEMBERED
  })
  dots.draw()
}

// Over things, and under heroes.
export default { layers: [runLayer(39, drawFog)] } satisfies Feature
