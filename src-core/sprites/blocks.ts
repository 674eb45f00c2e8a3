import { darker, lighter, mix } from './colors'
import { box, circle, flat, limb, line, placed, roundBox, solid, type Shape } from './figure'
import { MATERIALS } from './materials'
import { signalBadge } from './signals'
import { solidMark, type Art, type Dress, type Sprites } from './sprite'

const IN_PLACE = '#3fc47c'

/** On a plate, it takes the plate's color and shows its emblem, or else a tick. */
const tinted = (color: string, { isOn, signal }: Dress) =>
  isOn ? mix(color, signal?.color ?? IN_PLACE, 0.72) : color

const seal = ({ isOn, signal }: Dress): Shape[] =>
  !isOn
    ? []
    : signal
      ? placed(signalBadge({ ...signal, color: lighter(signal.color, 0.55) }, true), 16, 13.5, 0.85)
      : [solid(circle(16, 13.5, 6), '#ffffff', 1.1), line('M13 13.7l2.2 2.2 4-4.6', '#17855e', 2)]

const FOOT = flat(roundBox(2.5, 24, 28, 7, 3), '#00000038')

const BLOCKS: Sprites = {
  crate: {
    label: 'Crate',
    words: 'box',
    showsSignal: true,
    draw(dress) {
      const wood = tinted('#dba35c', dress)
      const seam = darker(wood, 0.5)
      return [
        FOOT,
        solid(roundBox(3, 2.5, 26, 27, 1.5), darker(wood, 0.38)),
        solid(roundBox(3, 2.5, 26, 22, 1.5), wood),
        { path: box(6.5, 6, 19, 15), fill: darker(wood, 0.2), stroke: seam, width: 0.9 },
        line('M6.5 11h19M6.5 16h19M9.5 25.3v3.4M16 25.3v3.4M22.5 25.3v3.4', seam, 0.8),
        { path: 'M6.5 21v-3L22 6h3.5v3L10 21z', fill: wood, stroke: seam, width: 0.9 },
        line('M5 4h22', lighter(wood, 0.5), 1),
        ...seal(dress),
      ]
    },
  },
  boulder: {
    label: 'Boulder',
    words: 'rock snowball',
    showsSignal: true,
    draw(dress) {
      const rock = tinted(lighter(MATERIALS[dress.theme].stone, 0.22), dress)
      return [
        FOOT,
        solid('M10 3.5l11-1 7 6.5 1.5 12-4.5 8H8l-5.5-7L4 10z', darker(rock, 0.32)),
        flat('M10.3 4.2l10.5-1 6.5 6.1.6 7.2-6.4 5.5-11.5.5-6.2-5 .9-7.2z', rock),
        flat('M10.8 5.5l8-.8-4 4-8.3 2.5z', lighter(rock, 0.5)),
        line('M21.5 22l1.5 5.5M10 22.5l-1.5 4M23 9l-2.5 3.5 2 2.5', darker(rock, 0.55), 1),
        ...seal(dress),
      ]
    },
  },
  'stone-block': {
    label: 'Stone block',
    words: 'stone slab cube',
    showsSignal: true,
    draw(dress) {
      const stone = tinted('#c5cbd9', dress)
      return [
        FOOT,
        solid(roundBox(3, 2.5, 26, 27), darker(stone, 0.42)),
        solid(roundBox(3, 2.5, 26, 22), stone),
        line('M5 21V4.5h21', lighter(stone, 0.7), 1.2),
        ...(dress.isOn ? seal(dress) : limb('M16 7.5l6 6-6 6-6-6z', darker(stone, 0.15), 0.6)),
      ]
    },
  },
}

export const BLOCK_ART: Art = {
  sprites: BLOCKS,
  usual: (_, named, theme) => named || (theme === 'cave' ? 'boulder' : ''),
  pose(_, situation) {
    const plate = situation.under<{ sends: string; hidden: boolean }>('plates')
    return plate && !plate.hidden ? { isOn: true, sends: plate.sends } : {}
  },
  mark: solidMark(box(4, 4, 24, 24)),
  color: '#c98f4a',
  height: 5,
}
