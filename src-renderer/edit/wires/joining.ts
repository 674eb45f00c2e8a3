import { circuitsOf, signalNamed } from '#core/edit/circuits'
import { effectOn, signalSentence } from '#core/edit/signal-sentence'
import { addWire, senseOfWire, takesOver } from '#core/edit/wires'
import type { AnyThing, Level } from '#core/level/level'
import { canHear, canSend, goesAway, heardBy, type Hearer, type Sender } from '#core/level/wired'
import type { Position } from '#core/maze/cell'
import { KINDS } from '#core/mechanics/kinds'
import { signalStyle } from '#core/sprites/signals'
import type { Frame } from '#drawing/frame'
import { announce, notify } from '../../ui/notices'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { drawLink } from '../../workspace/canvas/draw-arrow'
import { stackAt } from '../../workspace/canvas/thing-at'
import { drawEffect } from './draw-wires'

/** A wire that is about to be drawn. */
export interface Joint {
  readonly sender: Sender
  readonly hearer: Hearer
}

/** It may be drawn from either end. */
export function jointTo(
  level: Level,
  from: AnyThing,
  cell: Position,
  mayBeSelf = false,
): Joint | null {
  const others = stackAt(level, cell).filter(({ id }) => mayBeSelf || id !== from.id)
  const [hearer, sender] = [others.find(canHear), others.find(canSend)]
  if (canSend(from) && hearer) return { sender: from, hearer }
  return canHear(from) && sender ? { sender, hearer: from } : null
}

/** To drop a lever on a gate, where it cannot stand, can only mean that it should open it. */
export function jointByDrop(document: LevelDocument, cell: Position): Joint | null {
  const [thing] = document.state.selectedIds.size === 1 ? document.selectedThings : []
  const joint = thing && jointTo(document.level, thing, cell)
  if (!joint) return null
  const isSwitch = joint.sender.kind === 'levers' || joint.sender.kind === 'plates'
  return isSwitch || joint.hearer.kind === 'gates' ? joint : null
}

export const sentenceOf = (level: Level, name: string): string =>
  signalSentence(circuitsOf(level).get(name)!, signalNamed(level, name))

export function drawJoint(frame: Frame, { sender, hearer }: Joint, isOpposite = false): void {
  const name = sender.sends || heardBy(hearer)
  const color = name ? signalStyle(name).color : frame.palette.accent
  drawLink(frame, sender, hearer, { color, isStrong: true, head: true })
  const effect = effectOn(hearer.kind, senseOfWire(sender, hearer) !== isOpposite)
  drawEffect(
    frame,
    hearer,
    isFlip({ sender, hearer }) && !isOpposite ? `${effect} instead` : effect,
  )
}

const isFlip = ({ sender, hearer }: Joint) =>
  sender.sends !== '' && sender.sends === heardBy(hearer)

/** Senders that were selected one by one are wired together. */
export function join(document: LevelDocument, joint: Joint, isOpposite = false): void {
  const { level, state } = document
  const { sender, hearer } = joint
  const isOfSeveral = state.region.isEmpty && state.selectedIds.has(sender.id)
  const others = (isOfSeveral ? document.selectedThings : [])
    .filter(canSend)
    .filter(({ id }) => id !== sender.id && id !== hearer.id)
  if (takesOver(level, sender, hearer))
    notify(`The ${KINDS[hearer.kind].one} hears one signal, so it has left the one that it had.`)
  // Where others join a wire that is there, that is all that is meant.
  const onlyJoins = isFlip(joint) && others.some(({ sends }) => sends !== sender.sends)
  const goes = (onlyJoins ? goesAway(hearer) : senseOfWire(sender, hearer)) !== isOpposite
  document.edit(
    isFlip(joint) && !onlyJoins ? 'Flip wire' : 'Add wire',
    addWire(level, [sender, ...others], hearer, goes),
  )
  document.select([hearer])
  announce(sentenceOf(level, heardBy(document.selectedThings[0])))
}
