import type { Figure } from '../../sprites/figure'
import { figureOf, goldFigure } from '../../art/figure-of'
import { Raster } from '../../art/raster'
import { defaultSprite } from '../../art/sprites'
import { standingAtStart, type Standing } from '../../art/standing'
import { TerrainArt } from '../../art/terrain'
import { thingFigure } from '../../art/thing-figure'
import { KINDS, THING_KINDS, type ThingKind } from '../../mechanics/kinds'
import type { AnyThing, Level } from '../../level/level'
import { checkFileSize } from '../guards'
import { versionFor } from '../level-file/version'
import { PAPER } from './art'
import { encodePng, figureImage } from './figure-image'

const FEWEST_COLUMNS = 10
/** Games and repainted tilesets rely on the first row: wall, gold, and then these. */
const FIRST_KINDS: readonly ThingKind[] = ['exits', 'monsters', 'heroes']

/** The tiles that a level needs, numbered from 0 as they are asked for. Draw it after asking. */
export class Tileset {
  /** What each tile is: "wall", "floor", "gold", or a kind such as "monster". */
  readonly types: string[] = []
  readonly #figures: Figure[] = []
  readonly #ids = new Map<string, Map<Figure, number>>()
  readonly #terrain: TerrainArt
  readonly #standing: Standing

  /**
   * It starts with a wall, gold, one of each kind and a floor, for placing them in Tiled.
   * @param isStandard Whether it stays at those, so that it is the same for every plain level.
   */
  constructor(
    private readonly level: Level,
    readonly isStandard = false,
  ) {
    this.#terrain = new TerrainArt(level.look, PAPER)
    this.#standing = standingAtStart(level)
    this.wallAt(0, 0)
    this.gold(1)
    const addKind = (kind: ThingKind) =>
      this.#idOf(KINDS[kind].one, figureOf(defaultSprite(kind), { kind }))
    const early = THING_KINDS.filter((kind) => KINDS[kind].since < 3)
    new Set([...FIRST_KINDS, ...early]).forEach(addKind)
    this.floorAt(0, 0)
    // Later kinds follow the floor, which stays the tenth, and only where a level is as late.
    if (versionFor(level) >= 3) THING_KINDS.forEach(addKind)
  }

  /** It lies over the cell's floor. */
  wallAt(x: number, y: number): number {
    return this.#idOf('wall', this.#terrain.wallAt(this.level.maze, x, y))
  }

  floorAt(x: number, y: number): number {
    return this.#idOf('floor', this.#terrain.floorAt(this.level.maze, x, y))
  }

  gold(amount: number): number {
    return this.#idOf('gold', goldFigure(amount))
  }

  thing(kind: ThingKind, thing: AnyThing): number {
    return this.#idOf(KINDS[kind].one, thingFigure(this.level, thing, this.#standing))
  }

  /** A PNG image of the tiles, row after row, each `size` pixels across. */
  draw(size: number) {
    const count = this.#figures.length
    const columns = Math.max(FEWEST_COLUMNS, Math.ceil(Math.sqrt(count)))
    const [width, height] = [columns * size, Math.ceil(count / columns) * size]
    checkFileSize(4 * width * height, `the tileset of ${count} tiles`)
    const sheet = new Raster(width, height)
    this.#figures.forEach((figure, id) => {
      sheet.stamp(figureImage(figure, size), (id % columns) * size, Math.floor(id / columns) * size)
    })
    return { png: encodePng(sheet), width, height, columns }
  }

  #idOf(type: string, figure: Figure): number {
    let ids = this.#ids.get(type)
    if (ids && this.isStandard) return this.types.indexOf(type)
    if (!ids) this.#ids.set(type, (ids = new Map()))
    let id = ids.get(figure)
    if (id === undefined) {
      ids.set(figure, (id = this.#figures.push(figure) - 1))
      this.types.push(type)
    }
    return id
  }
}
