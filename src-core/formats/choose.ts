import { projectOf } from './project/apply'
import type { Source } from './source'
import { counted, listed, quote } from '../wording'

/** Where `wanted` is among `names`: exactly, or else in another letter case. -1 if it is not. */
function indexOfName(names: readonly string[], wanted: string): number {
  const exact = names.indexOf(wanted)
  return exact >= 0 ? exact : names.findIndex((name) => name.toLowerCase() === wanted.toLowerCase())
}

/**
 * Which of a file's levels the `level` option means: the first, if it is not given. A reader that
 * asks this, and splits its file through `source.once`, also serves `readLevels`.
 */
export function chooseLevel(source: Source, names: readonly string[]): number {
  const wanted = String(source.options.level ?? 1)
  const isNumber = /^\d+$/.test(wanted) && Number(wanted) <= names.length
  const index = isNumber ? Number(wanted) - 1 : indexOfName(names, wanted)
  source.levelNames = names
  if (source.isOneOfAll) return index
  source.choices.levels = names.map((label, at) => ({
    value: String(at + 1),
    label,
    chosen: at === index,
  }))
  if (index >= 0) return index
  const known = `${counted(names.length, 'level')}: ${listed(names.map(quote))}`
  throw source.needs('level', `there is no level ${quote(wanted)}; the file has ${known}`)
}

/** Likewise, with a warning if the first of several was taken unasked. */
export function chooseLevelOrFirst(source: Source, names: readonly string[]): number {
  if (names.length > 1 && source.options.level === undefined) {
    const found = `the file has ${counted(names.length, 'level')}`
    source.warn(`${found}; this is the first, ${quote(names[0])}`, 'level')
  }
  return chooseLevel(source, names)
}

export interface LayerName {
  name: string
  /** With the groups around it, such as `Cellar/Walls`. */
  path: string
  /** For a choice that is no layer of the file. */
  label?: string
}

export const NO_LAYER: LayerName = {
  name: 'none',
  path: 'none',
  label: 'Only the objects that are walls',
}

const LIKE_WALLS = /wall|colli[sd]|solid|obstacle|block/i
const LIKE_COLLISIONS = /colli[sd]/i
const JUST_WALLS = /^(?:walls?|collisions?)$/i

export const isLikeWalls = ({ name }: LayerName): boolean => LIKE_WALLS.test(name)
export const isLikeCollisions = ({ name }: LayerName): boolean => LIKE_COLLISIONS.test(name)

/**
 * The layer that the `layer` option or the project names. Else the reader's own choice, if it has
 * one; the one named like walls; the first of the `others`; or the only one.
 */
export function chooseLayer(
  source: Source,
  own: readonly LayerName[],
  others: readonly LayerName[] = [],
  readersChoice?: () => LayerName | undefined,
): LayerName {
  const layers = [...own, ...others]
  const paths = layers.map(({ path }) => path)
  const project = source.options.layer === undefined ? projectOf(source) : undefined
  const wanted = source.options.layer ?? project?.walls?.layer
  const chosen = wanted === undefined ? readersChoice?.() : undefined
  const guess = () => (chosen ? layers.indexOf(chosen) : guessLayer(source, layers, own.length))
  const index = wanted === undefined ? guess() : findLayer(layers, wanted)
  const firstWith = new Map(paths.map((path, at) => [path, at] as const).reverse())
  source.choices.layers = layers.map(({ path, label = path }, at) => ({
    // Layers may share a name, and are then told apart by number.
    value: firstWith.get(path) === at ? path : String(at + 1),
    label,
    chosen: at === index,
  }))
  if (index >= 0) return layers[index]
  const problem =
    wanted === undefined
      ? 'it is not clear which layer has the walls'
      : `there is no layer ${quote(wanted)}${project ? `, which ${project.fileName} names on line ${project.walls!.line}` : ''}`
  throw source.needs('layer', `${problem}; the choices are ${listed(paths.map(quote))}`)
}

function findLayer(layers: readonly LayerName[], wanted: string): number {
  const byPath = indexOfName(
    layers.map(({ path }) => path),
    wanted,
  )
  const byName = indexOfName(
    layers.map(({ name }) => name),
    wanted,
  )
  const byNumber = /^\d+$/.test(wanted) && Number(wanted) <= layers.length ? Number(wanted) - 1 : -1
  return [byPath, byName, byNumber].find((index) => index >= 0) ?? -1
}

function guessLayer(source: Source, layers: readonly LayerName[], firstOther: number): number {
  if (layers.length === 1) return 0
  const likely = layers.filter(isLikeWalls)
  const other = layers[firstOther]?.label
  if (likely.length === 0 && other) {
    source.warn(`no layer is named like walls, so they are ${other.toLowerCase()}`, 'layer')
    return firstOther
  }
  if (likely.length === 1) return layers.indexOf(likely[0])
  // A layer of collisions says what the game does, and one of walls may be only their picture.
  const ranked = likely.some(isLikeCollisions) ? likely.filter(isLikeCollisions) : likely
  const likeliest =
    ranked.length === 1 ? ranked : ranked.filter(({ name }) => JUST_WALLS.test(name))
  if (likeliest.length !== 1) return -1
  const rivals = listed(
    likely.filter((layer) => layer !== likeliest[0]).map(({ path }) => quote(path)),
  )
  source.warn(`the walls are those of ${quote(likeliest[0].path)}, not ${rivals}`, 'layer')
  return layers.indexOf(likeliest[0])
}
