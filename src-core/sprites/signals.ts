import { remember } from '../remember'
import { EMBLEMS, type EmblemName } from './emblems'
import { circle, flat, OUTLINE, placed, solid, type Shape } from './figure'
import { colorIn, hashOf } from './keys'

/** What wired things share. The emblem is one of `EMBLEMS`. */
export interface SignalStyle {
  readonly color: string
  readonly emblem: EmblemName
}

/** Neighbors are far apart in hue, and each shows on a light floor and on a dark one. */
// prettier-ignore
const COLORS = ['#f5902a', '#2cb8d8', '#e868b4', '#74bd3a', '#a57cf5', '#e3bd22', '#ee5a5a', '#5b93f5']
/** One more than the colors, so that 72 signals in a row all differ. */
// prettier-ignore
const SIGNS: EmblemName[] = ['triangle', 'circle', 'diamond', 'cross', 'star', 'square', 'moon', 'heart', 'drop']

/** Names in a series ("a", "b"; "gate", "gate 2") count up, so that they never look alike. */
function placeOf(name: string): number {
  if (/^[a-z]$/i.test(name)) return parseInt(name, 36) - 10
  const [, stem, number = '1'] = /^(.*?) ?(\d{1,6})?$/s.exec(name)!
  return (stem ? hashOf(stem) >>> 4 : COLORS.length * SIGNS.length - 1) + Number(number)
}

const styleOf = remember((color: string) =>
  remember((emblem: EmblemName): SignalStyle => ({ color, emblem })),
)

/** It goes by the name alone, and a color in the name is its color. Equal styles are one object. */
export const signalStyle = remember((name: string): SignalStyle => {
  const place = placeOf(name)
  return styleOf(colorIn(name) ?? COLORS[place % COLORS.length])(SIGNS[place % SIGNS.length])
})

/** A round badge, which no key is. It is drawn around (0, 0), and 8 from it. */
export const signalBadge = (style: SignalStyle, isLit = false): Shape[] => [
  isLit
    ? solid(circle(0, 0, 7.4), style.color)
    : { path: circle(0, 0, 7.4), fill: OUTLINE, stroke: style.color, width: 1.3 },
  ...placed([signalEmblem(style, isLit ? OUTLINE : style.color)], 0, -0.2, 0.58),
]

export const signalEmblem = ({ emblem }: SignalStyle, color: string): Shape =>
  flat(EMBLEMS[emblem], color)
