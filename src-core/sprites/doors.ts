import { darker, isLight, lighter } from './colors'
import { both, box, circle, flat, limb, line, OUTLINE, placed, solid, type Shape } from './figure'
import { emblemShapes, type KeyStyle } from './keys'
import { solidMark, type Art, type Sprites } from './sprite'

const KEYHOLE = `${circle(0, -0.6, 2)}M-.9 0l-.8 4.4h3.4L.9 0z`

/** In the key's shape, and in a shade that sets it off from the door. */
function lock(key: KeyStyle, y: number): Shape[] {
  const isPale = isLight(key.color)
  const plate = emblemShapes(key, isPale ? darker(key.color, 0.75) : '#fff8e6', 1.1)
  if (key.emblem.length === 1) return placed(plate, 16, y, 1.05)
  return placed([...plate, flat(KEYHOLE, isPale ? key.color : OUTLINE)], 16, y, 0.92)
}

const DOORS: Sprites = {
  door: {
    label: 'Door',
    showsKey: true,
    draw: ({ key }) => [
      solid(box(1, 1, 30, 30), '#7f879b'),
      line('M2.5 2.5h27', '#aab1c2', 1.2),
      solid('M4 31V12c0-5 5-8 12-8s12 3 12 8v19z', key.color),
      line('M10 6.5V30M16 5.2V30M22 6.5V30', darker(key.color, 0.22), 1),
      flat(box(4.6, 26, 22.8, 2.2), darker(key.color, 0.45)),
      ...lock(key, 16.5),
    ],
  },
  'great-door': {
    label: 'Great door',
    showsKey: true,
    draw: ({ key }) => [
      solid(box(1, 1, 30, 30), '#e2ae2f'),
      line('M2.5 2.5h27', '#ffe696', 1.2),
      solid('M5 31V9l4-4h14l4 4v22z', key.color),
      line('M16 5.5V30.5'),
      ...both(
        line('M7.5 28.5V10l2.5-2.5h3.5', lighter(key.color, 0.45), 1),
        flat(
          circle(3.3, 5, 0.9) + circle(3, 13, 0.9) + circle(3, 21, 0.9) + circle(3, 28.5, 0.9),
          '#7a4f06',
        ),
      ),
      ...lock(key, 17.5),
    ],
  },
  gate: {
    label: 'Gate',
    words: 'bars portcullis grate',
    showsKey: true,
    draw: ({ key }) => [
      flat(box(1, 1, 30, 30), '#1b1f2a59'),
      ...limb('M3 9.5h26M3 24h26', darker(key.color, 0.25), 1.6),
      ...limb('M3 3v26.5M9.5 3v26.5M16 3v26.5M22.5 3v26.5M29 3v26.5', key.color, 2),
      solid(box(1, 1, 30, 3.5), '#7f879b'),
      ...placed(emblemShapes(key, key.color, 1.8), 16, 16.5, 0.9),
    ],
  },
}

export const DOOR_ART: Art<{ spends: boolean }> = {
  sprites: DOORS,
  usual: ({ spends }, named) => named || (spends ? '' : 'great-door'),
  leaves: 'rising',
  mark: (color) => [...solidMark('M1 1h30v30H1z')(color), line('M16 11v10', OUTLINE, 8)],
  color: '#b9793d',
  height: 3,
}
