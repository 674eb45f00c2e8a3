import { InputError } from '../input-error'
import { floorLabel } from '../level/floors'
import type { Level } from '../level/level'
import type { Position } from '../maze/cell'
import { overlap, Region } from '../maze/region'
import type { Work } from '../work'
import { applyChange, invertChanges, type Change } from './change'
import { copyFragment, footprint, keepOnLevel, type Fragment } from './fragment'
import { moveFragment } from './paste'
import { contentsOf, type Contents } from './region-contents'
import { reorientFragment, type Reorientation } from './reorient'

/**
 * Cells that were moved, turned or pasted, and may be again. The level always holds them where they
 * show, so saving, running and recovery need not know of floats. Only `changes` remembers what they
 * cover, and each new move starts by taking those back.
 */
export interface Float {
  /** Where it was lifted from. Empty for a paste. */
  readonly source: Region
  readonly fragment: Fragment
  /** Its corner before it is nudged onto the level, so that four turns at an edge bring it home. */
  readonly corner: Position
  /** From the level as it was before the lift, to the level as it is. */
  readonly changes: readonly Change[]
}

export interface LaidFloat extends Float {
  readonly region: Region
  readonly covered: Contents
}

export function* liftRegion(level: Level, source: Region): Work<Float> {
  const fragment = yield* copyFragment(level, source)
  return { source, fragment, corner: source.bounds, changes: [] }
}

/** Flips or rotates it about its middle. */
export function* turnFloat(level: Level, float: Float, how: Reorientation): Work<Float> {
  const fragment = yield* reorientFragment(float.fragment, how)
  const { width, height } = fragment.level
  const before = float.fragment.level
  if (width !== before.width && (width > level.width || height > level.height)) {
    const sizes = `${width} × ${height}, and the level is ${level.width} × ${level.height}`
    throw new InputError(`the rotated selection would be ${sizes}; resize the level first`)
  }
  // Rounding toward zero brings a second rotation back to the same cells.
  const corner = {
    x: float.corner.x + Math.trunc((before.width - width) / 2),
    y: float.corner.y + Math.trunc((before.height - height) / 2),
  }
  if (width !== before.width && before.floors.length > 0 && !float.source.isEmpty) {
    const old = {
      ...keepOnLevel(level, float.fragment, float.corner),
      width: before.width,
      height: before.height,
    }
    const turned = { ...keepOnLevel(level, fragment, corner), width, height }
    const hit = level.floors.findIndex((floor) => overlap(floor, turned) && !overlap(floor, old))
    if (hit >= 0) {
      const name = floorLabel(level.floors, hit)
      throw new InputError(`the rotated selection would cover ${name}; rotate one floor at a time`)
    }
  }
  return { ...float, fragment, corner }
}

/** A step of a float: its `changes` give back what it covered, and put it down anew. */
export interface FloatStep {
  readonly laid: LaidFloat
  readonly changes: Change[]
}

/** Puts `float` down on its corner. */
export function* layFloat(shown: Level, float: Float): Work<FloatStep> {
  const { source, fragment } = float
  const lifting = invertChanges(float.changes)
  const level = lifting.length > 0 ? shown.clone() : shown
  for (const change of lifting) applyChange(level, change)
  yield
  const at = keepOnLevel(level, fragment, float.corner)
  const region = footprint(fragment, at).within(level)
  const covered = contentsOf(level, region.subtract(source))
  const changes = yield* moveFragment(level, source, fragment, at)
  // This also counts those that it left with nowhere to lead.
  covered.portals = portalsLostIn(changes)
  return { laid: { ...float, changes, region, covered }, changes: [...lifting, ...changes] }
}

function portalsLostIn(changes: readonly Change[]): number {
  for (const change of changes) {
    if (change.type !== 'things' || change.kind !== 'portals') continue
    const kept = new Set(change.added.map(([, { id }]) => id))
    return change.removed.filter(([, { id }]) => !kept.has(id)).length
  }
  return 0
}
