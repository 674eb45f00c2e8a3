import type { ThingKind } from '../mechanics/kinds'
import { PNG_URL_START } from '../level/look'
import { heroColor } from '../sprites/colors'
import { placed, type Figure } from '../sprites/figure'
import { emblemShapes, keyStyle, type KeyStyle } from '../sprites/keys'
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
}

function draw(picture: string, kind: ThingKind, tint: string, key: KeyStyle | null): Figure {
  const sprite = spriteNamed(picture) ?? spriteNamed(defaultSprite(kind))!
  const shapes = sprite.draw({ tint, key: key ?? keyStyle('yellow') })
  if (isUserPicture(picture)) return { shapes, png: picture }
  return { shapes, overlay: key && !sprite.showsKey ? placed(emblemShapes(key), 7, 7, 0.7) : [] }
}

const figures = remember((picture: string) =>
  remember((kind: ThingKind) =>
    remember((tint: string) => remember((key: KeyStyle | null) => draw(picture, kind, tint, key))),
  ),
)

/** A picture is empty, the id of a sprite, or a PNG image as a data URL. */
export function figureOf(picture: string, options: FigureOptions = {}): Figure {
  const { kind = 'monsters', key = '', tint = heroColor(0) } = options
  return figures(picture)(kind)(tint)(key ? keyStyle(key) : null)
}

export const goldFigure = (amount: number): Figure =>
  figureOf(amount < 3 ? 'coin' : amount < 10 ? 'coins' : 'hoard')
