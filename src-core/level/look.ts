import { choiceProblem, formatCount, LIMITS } from '../limits'
import { THEMES, type Theme } from '../sprites/themes'

/** Empty for the usual figure, the id of a built-in sprite, or a PNG as a `data:` URL. */
export type Picture = string

export const PNG_URL_START = 'data:image/png;base64,'
/** Nothing in it needs escaping in a page, an SVG or an attribute. */
export const PICTURE_PATTERN = /^(?:[a-z0-9-]{0,40}|data:image\/png;base64,[A-Za-z0-9+/]+={0,2})$/

/** How walls and floor are drawn: by the theme, but for each that has a picture of its own. */
export interface Look {
  readonly theme: Theme
  readonly wall: Picture
  readonly floor: Picture
}

export const DEFAULT_LOOK: Look = { theme: 'plain', wall: '', floor: '' }

export function pictureProblem(subject: string, picture: Picture): string | null {
  if (picture.length > LIMITS.pictureLength) {
    return `${subject} is too large; it may have ${formatCount(LIMITS.pictureLength)} characters`
  }
  if (PICTURE_PATTERN.test(picture)) return null
  return `${subject} is no picture; it must be a sprite's name, such as "ogre", or begin ${PNG_URL_START}`
}

export const lookProblem = ({ theme, wall, floor }: Look): string | null =>
  choiceProblem("the look's theme", theme, THEMES) ??
  pictureProblem("the wall's picture", wall) ??
  pictureProblem("the floor's picture", floor)
