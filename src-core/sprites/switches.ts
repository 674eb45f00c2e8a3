import { darker, lighter } from './colors'
import { box, circle, flat, limb, line, OUTLINE, placed, roundBox, shadow, solid } from './figure'
import { EMBLEMS } from './emblems'
import { BRASS, MATERIALS } from './materials'
import { signalEmblem } from './signals'
import { solidMark, type Art, type Dress, type Sprites } from './sprite'

const colorOf = ({ signal }: Dress) => signal?.color ?? BRASS

const emblem = ({ signal }: Dress, color: string, x: number, y: number, scale: number) =>
  signal ? placed([signalEmblem(signal, color)], x, y, scale) : []

const CORNERS = 'M3.5 10V3.5H10M22 3.5h6.5V10M28.5 22v6.5H22M10 28.5H3.5V22'
const DASHES = 'M5 9V5h4M14 5h4M23 5h4v4M27 14v4M27 23v4h-4M18 27h-4M9 27H5v-4M5 18v-4'

/** A plate is round, and a heavy one is square, as is the block that it wants. */
const PLATES: Sprites = {
  plate: {
    label: 'Plate',
    showsSignal: true,
    draw(dress) {
      const { isOn, theme } = dress
      const [color, y] = [colorOf(dress), isOn ? 16.5 : 14.3]
      return [
        ...(isOn ? [flat(circle(16, 16.5, 15.4), `${color}80`)] : []),
        solid(circle(16, 16.5, 12.5), isOn ? color : MATERIALS[theme].stone, 1.1),
        solid(circle(16, 16.8, 9.2), darker(color, 0.5), 1),
        solid(circle(16, y, 9.2), isOn ? lighter(color, 0.45) : color, 1),
        line(`M9.5 ${y - 1.5}a6.8 6.8 0 0 1 5-5.2`, lighter(color, 0.65), 1.2),
        ...emblem(dress, darker(color, 0.72), 16, y, 0.58),
      ]
    },
  },
  'heavy-plate': {
    label: 'Heavy plate',
    showsSignal: true,
    draw(dress) {
      const { isOn, signal } = dress
      const color = colorOf(dress)
      // The floor shows through, so that it is not taken for a block.
      return [
        ...(isOn ? [flat(roundBox(0, 0, 32, 32, 3), `${color}b3`)] : []),
        flat(box(3.5, 3.5, 25, 25), `${darker(color, 0.45)}59`),
        flat(box(3.5, 3.5, 25, 2.5), '#00000026'),
        ...limb(CORNERS, color, 2),
        ...(signal
          ? placed([solid(EMBLEMS[signal.emblem], color, 1.5)], 16, 16.3, 0.72)
          : limb(box(12.5, 12.5, 7, 7), color, 1.5)),
      ]
    },
  },
  'hidden-plate': {
    label: 'Hidden plate',
    showsSignal: true,
    draw: (dress) => [
      flat(box(5, 5, 22, 22), `${colorOf(dress)}${dress.isOn ? 'b3' : '33'}`),
      ...limb(DASHES, colorOf(dress), 1.1),
      ...emblem(dress, OUTLINE, 16, 16, 0.74),
      ...emblem(dress, colorOf(dress), 16, 16, 0.56),
    ],
  },
}

export const PLATE_ART: Art<{ heavy: boolean; hidden: boolean }> = {
  sprites: PLATES,
  usual: ({ heavy, hidden }) => (hidden ? 'hidden-plate' : heavy ? 'heavy-plate' : ''),
  pose: (_, { isOn }) => ({ isOn }),
  isSecret: ({ hidden }) => hidden,
  mark: (color) => [line(box(7, 7, 18, 18), color, 6)],
  color: '#c7a75c',
  height: 0,
}

const LEVERS: Sprites = {
  lever: {
    label: 'Lever',
    showsSignal: true,
    draw(dress) {
      const { isOn, theme } = dress
      const [color, { stone }] = [colorOf(dress), MATERIALS[theme]]
      const handle = [
        ...limb('M0 0v-12', '#e6eaf2', 2),
        solid(circle(0, -14.2, 4), color),
        flat(circle(-1.2, -15.4, 1.2), lighter(color, 0.7)),
      ]
      const lamp = isOn ? lighter(color, 0.25) : darker(stone, 0.7)
      return [
        shadow(14),
        ...placed(handle, 16, 18.5, 1, isOn ? 40 : -40),
        solid('M9.5 19a6.5 6.5 0 0 1 13 0z', '#565c70'),
        solid(roundBox(3.5, 17.5, 25, 12), stone),
        line('M5.5 19.3h21', lighter(stone, 0.55), 1.1),
        solid(roundBox(9.5, 19.8, 13, 8.4), lamp, 0.9),
        ...emblem(dress, isOn ? OUTLINE : color, 16, 24, 0.42),
      ]
    },
  },
  orb: {
    label: 'Orb',
    words: 'crystal lamp beacon',
    showsSignal: true,
    draw(dress) {
      const { isOn, theme } = dress
      const [color, { stone }] = [colorOf(dress), MATERIALS[theme]]
      return [
        shadow(11),
        ...(isOn ? [flat(circle(16, 11.5, 11.5), `${color}66`)] : []),
        solid('M7 29v-3l4-1.5V20l-2-2.5h14L21 20v4.5l4 1.5v3z', stone),
        solid(circle(16, 11, 8), isOn ? lighter(color, 0.35) : darker(color, 0.6)),
        line('M10.6 9.5a5.6 5.6 0 0 1 3.6-3.8', '#ffffffcc', 1.2),
        ...emblem(dress, isOn ? OUTLINE : color, 16, 11.3, 0.48),
      ]
    },
  },
}

export const LEVER_ART: Art = {
  sprites: LEVERS,
  pose: (_, { isOn }) => ({ isOn }),
  mark: solidMark('M2 30v-9h9L3 6l7-4 10 19h10v9z'),
  color: '#d9822b',
  height: 5,
}
