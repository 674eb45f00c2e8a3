import { InputError } from '../../input-error'
import { LIMITS, numberProblem } from '../../limits'
import type { Rect } from '../../maze/region'
import type { Level } from '../../level/level'
import { listed, quote } from '../../wording'
import { reject, sizeProblem } from '../guards'
import { invertCells } from '../invert'
import type { PictureChoices } from '../reading'
import type { Source } from '../source'
import type { Picture } from './decode-png'
import { FEWEST_CELLS, fitMaze, guessMaze, maskOf, type Fit, type Tones } from './fit-maze'
import { cut, inkBounds } from './frame'
import { levelWithMarks } from './marks'
import { countTones, judgeTones } from './tone'
import { MainColors, parseColor } from './wall-colors'

/** In pixels: the widest level at 64 pixels a cell. */
const LONGEST_SIDE = 2 ** 18

/** The maze in a picture by any program, as far as the user has not said how to read it. */
export function readPicture(source: Source, whole: Picture): Level {
  const { width, height } = whole
  const { crop = { x: 0, y: 0, width, height }, cellPixels, wallColors, invert } = source.options
  if (Math.max(width, height) > LONGEST_SIDE) reject(sizeProblem(width, height))
  const choices: PictureChoices = (source.choices.picture = { width, height, crop, colors: [] })
  checkOptions(source, whole, crop)

  const picture = { ...crop, tones: cut(whole.tones, width, crop) }
  const counts = countTones(picture.tones)
  const colors = new MainColors(whole.colors, counts)
  const { isDark, hasTwoTones, hasManyShades } = judgeTones(counts)
  const given = { cellPixels, isCropped: source.options.crop !== undefined }
  const chosen = wallColors && colors.tonesOf(wallColors.map((text) => parseColor(text)!))
  const fit = chosen ? fitMaze(picture, chosen, given) : guessMaze(picture, isDark, given)
  choices.colors = colors.choices(fit?.isWall ?? chosen ?? isDark)

  if (hasManyShades && !chosen && (!fit || fit.grid === 'none' || fit.grid === 'exact')) {
    const problem = 'the image is not a maze: it has many shades, and no grid of dark walls'
    throw source.needs('cellPixels', problem)
  }
  if (!fit) {
    const problem = `no grid was found in the image, and its pixels are too many to be cells`
    throw source.needs('cellPixels', `${problem}: ${sizeProblem(crop.width, crop.height)}`)
  }
  if (!chosen && !invert && (fit.isLight || !hasTwoTones)) {
    const taken = listed(choices.colors.filter(({ isWall }) => isWall).map(({ color }) => color))
    source.warn(
      `${COLOR_NOTES[fit.isLight ? 'light' : 'dark']}${taken && ` (${taken})`}`,
      'wallColors',
    )
  }
  reportGrid(source, whole, picture, fit)
  // `invert` always means light walls, so the swap that it makes later must not undo this guess.
  if (invert && fit.isLight) invertCells(fit.maze)
  return levelWithMarks(source, fit, whole.colors)
}

const COLOR_NOTES = {
  dark: 'the image has more than two colors; dark ones were read as wall',
  light: 'the light parts frame the maze, so they were read as wall',
}

function checkOptions(source: Source, { width, height }: Picture, crop: Rect): void {
  const { cellPixels = 1, wallColors = [] } = source.options
  const sides = [crop.x, crop.y, crop.width - 1, crop.height - 1]
  const isInside = crop.x + crop.width <= width && crop.y + crop.height <= height
  if (!isInside || !sides.every((side) => Number.isInteger(side) && side >= 0)) {
    const asked = `${crop.width} × ${crop.height} pixels at (${crop.x}, ${crop.y})`
    throw source.needs(
      'crop',
      `the crop, ${asked}, is not a part of the ${width} × ${height} image`,
    )
  }
  const problem = numberProblem('the cell size', cellPixels, { min: 1, max: LIMITS.side.max })
  if (problem) throw source.needs('cellPixels', problem)
  const stranger = wallColors.find((text) => parseColor(text) === null)
  if (stranger !== undefined) {
    throw new InputError(`the wall color ${quote(stranger)} must be like #c80000, or like "black"`)
  }
}

function reportGrid(source: Source, whole: Picture, crop: Rect & Tones, fit: Fit): void {
  const { grid, maze, columns, rows } = fit
  const image = `the image of ${whole.width} × ${whole.height} pixels`
  const [x, y] = [columns[0].start, rows[0].start]
  const [width, height] = [columns[maze.width - 1].end - x, rows[maze.height - 1].end - y]
  const isTrimmed = width < crop.width || height < crop.height
  const isFew = maze.width < width && Math.min(maze.width, maze.height) < FEWEST_CELLS
  if (isTrimmed && !source.options.crop) {
    source.choices.picture!.crop = { x, y, width, height }
    // A wall may stray a little from its line.
    const slack = Math.ceil(width / maze.width / 2)
    const ink = inkBounds(maskOf(crop, fit.isWall))
    const left = `only the maze's outer wall and what it holds were read: ${x},${y},${width},${height}`
    if (ink && Math.max(ink.width - width, ink.height - height) > slack) source.warn(left, 'crop')
  }
  if (grid === 'none') {
    source.warn(`no grid was found in ${image}, so each pixel was taken for a cell`, 'cellPixels')
  } else if (grid === 'rough' || (grid === 'exact' && (isFew || isTrimmed))) {
    const size = `${maze.width} × ${maze.height} cells`
    source.warn(`the lines in ${image} were taken for ${size}`, 'cellPixels')
  }
}
