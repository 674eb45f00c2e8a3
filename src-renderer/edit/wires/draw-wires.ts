import { circuitsOf, type Circuit } from '#core/edit/circuits'
import { effectOn } from '#core/edit/signal-sentence'
import type { AnyThing } from '#core/level/level'
import { goesAway, heardBy, sentBy } from '#core/level/wired'
import type { Position } from '#core/maze/cell'
import { OUTLINE } from '#core/sprites/figure'
import { signalStyle } from '#core/sprites/signals'
import type { Frame } from '#drawing/frame'
import { drawTag } from '../../workspace/canvas/draw-tag'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { drawLink, middleOf } from '../../workspace/canvas/draw-arrow'

/** More would hide the level, and slow the frame. */
const MOST_WIRES = 200
/** Past this, a signal's wires meet at its first sender and its first hearer. */
const MOST_PAIRS = 9

/** Says what a wire does, just over the thing that it does it to. */
export function drawEffect(frame: Frame, at: Position, text: string): void {
  const [x, y] = middleOf(frame, at)
  drawTag(frame, text, x, y - frame.cell * 0.46 - 7 * frame.ratio, OUTLINE)
}

function* pairsOf({ senders, hearers }: Circuit): Generator<[Position, Position]> {
  const isFew = senders.length * hearers.length <= MOST_PAIRS
  for (const hearer of hearers) {
    for (const sender of isFew || hearer === hearers[0] ? senders : senders.slice(0, 1))
      yield [sender, hearer]
  }
}

export function signalsOf(things: readonly AnyThing[]): Set<string> {
  const names = new Set<string>()
  for (const thing of things) names.add(heardBy(thing)).add(sentBy(thing))
  names.delete('')
  return names
}

/** Those of the selected things and, if asked, all others faintly. */
export function drawWires(frame: Frame, document: LevelDocument, showsAll: boolean): void {
  const circuits = circuitsOf(frame.level)
  if (frame.scene || circuits.size === 0) return
  const chosen = signalsOf(document.state.region.isEmpty ? document.selectedThings : [])
  const { x, y, width, height } = frame.visible
  const mayShow = (a: Position, b: Position) =>
    Math.max(a.x, b.x) >= x &&
    Math.min(a.x, b.x) < x + width &&
    Math.max(a.y, b.y) >= y &&
    Math.min(a.y, b.y) < y + height
  let left = MOST_WIRES
  for (const name of new Set([...chosen, ...(showsAll ? circuits.keys() : [])])) {
    const look = { color: signalStyle(name).color, isStrong: chosen.has(name), head: true }
    for (const [from, to] of pairsOf(circuits.get(name)!)) {
      if (mayShow(from, to) && left-- > 0) drawLink(frame, from, to, look)
    }
    if (left <= 0) return
  }
  if (frame.detail !== 'sprites') return
  for (const hearer of [...chosen]
    .flatMap((name) => circuits.get(name)!.hearers)
    .slice(0, MOST_WIRES))
    drawEffect(frame, hearer, effectOn(hearer.kind, goesAway(hearer)))
}
