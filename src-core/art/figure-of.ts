import { kindOf, type ThingKind } from '../mechanics/kinds'
import { PNG_URL_START } from '../level/look'
import { heroColor } from '../sprites/colors'
import { placed, solid, type Figure, type Shape } from '../sprites/figure'
import { facingTo } from '../sprites/ground'
import { emblemShapes, keyStyle, type KeyStyle } from '../sprites/keys'
import { DOWN, LEFT, RIGHT, UP } from '../sprites/outline'
import { signalBadge, signalStyle, type SignalStyle } from '../sprites/signals'
import type { Dress, Pose } from '../sprites/sprite'
import { remember } from '../remember'
import { defaultSprite, spriteNamed } from './sprites'

export const isUserPicture = (picture: string): boolean => picture.startsWith(PNG_URL_START)

export interface FigureOptions {
  /** Whose default is drawn for a picture that is empty, unknown or broken. */
  kind?: ThingKind
  /** The text of the key that it gives or needs. */
  key?: string
  /** A hero's color. */
  tint?: string
  pose?: Partial<Pose>
}

/** In place of a picture: what a thing leaves on the floor while it is absent. */
export const TRACE = ' trace'

const PLAIN_POSE: Pose = {
  isOn: false,
  sends: '',
  hears: '',
  facing: '',
  ware: '',
  edges: UP | RIGHT | DOWN | LEFT,
  variant: 0,
  theme: 'plain',
}

const styleOf = (signal: string): SignalStyle | null => (signal ? signalStyle(signal) : null)

function badges({ sends, hears, isOn }: Pose): Shape[] {
  return [
    ...(sends ? placed(signalBadge(signalStyle(sends), isOn), 6, 26, 0.72) : []),
    ...(hears ? placed(signalBadge(signalStyle(hears)), 26, 6, 0.72) : []),
  ]
}

const POINTER = solid('M10.5-4.2L15.3 0l-4.8 4.2z', '#ffe45e', 1.1)

/** Points the way that the figure under it faces. */
export const pointerFigure = remember((facing: string): Figure => ({
  shapes: facingTo(facing, [POINTER]),
}))

function draw(
  picture: string,
  kind: ThingKind,
  tint: string,
  key: KeyStyle | null,
  pose: Pose,
): Figure {
  const { art } = kindOf(kind)
  const signal = styleOf(pose.sends || pose.hears)
  const dress: Dress = { ...pose, tint, key: key ?? keyStyle('yellow'), signal }
  if (picture === TRACE) return { shapes: art.trace?.(dress) ?? [] }
  const sprite = spriteNamed(picture) ?? spriteNamed(defaultSprite(kind))!
  const shapes = sprite.draw(dress)
  if (isUserPicture(picture)) {
    const overlay = [...badges(pose), ...(pose.facing ? pointerFigure(pose.facing).shapes : [])]
    return { shapes, png: picture, overlay, fillsCell: art.isArea }
  }
  // An area shows its key in its top left corners only.
  const hasKeyBadge = key && !sprite.showsKey && (pose.edges & (UP | LEFT)) === (UP | LEFT)
  const overlay = [
    ...(hasKeyBadge ? placed(emblemShapes(key), 7, 7, 0.7) : []),
    ...(sprite.showsSignal ? [] : badges(pose)),
  ]
  return { shapes, overlay, fillsCell: art.isArea }
}

const figures = remember((picture: string) =>
  remember((kind: ThingKind) =>
    remember((tint: string) =>
      remember((key: KeyStyle | null) => {
        const byLook = new Map<string, Figure>()
        return (pose?: Partial<Pose>): Figure => {
          const look = pose ? lookOf(pose) : ''
          if (!byLook.has(look))
            byLook.set(look, draw(picture, kind, tint, key, { ...PLAIN_POSE, ...pose }))
          return byLook.get(look)!
        }
      }),
    ),
  ),
)

/** Signals that look alike share it, so that any number of them take few figures. */
function lookOf({
  isOn,
  sends,
  hears,
  facing,
  ware,
  edges,
  variant,
  theme,
}: Partial<Pose>): string {
  const [sent, heard] = [styleOf(sends ?? ''), styleOf(hears ?? '')]
  return `${isOn ?? false} ${sent?.color}${sent?.emblem} ${heard?.color}${heard?.emblem} ${facing} ${ware} ${edges} ${variant} ${theme}`
}

/** A picture is empty, the id of a sprite, or a PNG image as a data URL. */
export function figureOf(picture: string, options: FigureOptions = {}): Figure {
  const { kind = 'monsters', key = '', tint = heroColor(0), pose } = options
  return figures(picture)(kind)(tint)(key ? keyStyle(key) : null)(pose)
}

export const goldFigure = (amount: number): Figure =>
  figureOf(amount < 3 ? 'coin' : amount < 10 ? 'coins' : 'hoard')
