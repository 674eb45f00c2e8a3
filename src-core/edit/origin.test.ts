import { expect, test } from 'vitest'
import { Level } from '../level/level'
import { Portal } from '../level/things'
import { Region } from '../maze/region'
import { atOnce } from '../work'
import { setLevel } from './describe-changes'
import { copyFragment, renewFragment } from './fragment'
import { History } from './history'
import { noteMove, originOf, relinked, shiftBy } from './origin'
import { clearRegion, moveFragment } from './paste'
import { moveThings, removeThings } from './place'
import { reframe } from './reframe'
import { reorientLevel, turnOf } from './reorient'

const at = (x) => ({ x, y: 0 })
const portal = (from, to) => Portal.from({ ...at(from), to: at(to) })
const ROOM = Region.fromRect({ x: 0, y: 0, width: 2, height: 1 })

function edit(history, changes) {
  history.apply(changes)
  history.commit('Edit')
}

function replace(history, work, move) {
  edit(history, atOnce(setLevel(history.level, atOnce(work))))
  noteMove(history, move)
}

const grow = (history) =>
  replace(history, reframe(history.level, { x: -2, y: 0, width: 14, height: 1 }), shiftBy(at(2)))
const flip = (history) =>
  replace(history, reorientLevel(history.level, 'flipX'), turnOf(history.level, 'flipX'))
const undo = (history) => history.undo()
const otherEnd = ({ level }) => new Set([level.portals[0].id])
const drag = (history) => edit(history, moveThings(history.level, otherEnd(history), at(-1)))
const remove = (history) => edit(history, removeThings(history.level, otherEnd(history)))

test.each([
  ['a resize', [grow], '6>8 8>6 9>7'],
  ['a resize that is undone', [grow, undo], '4>8 8>4 9>5'],
  ['a flip', [flip], '7>8 8>7 9>6'],
  ['a drag of the other end', [drag], '3>8 8>3 9>5'],
  ['deleting the other end', [remove], '9>5'],
  ['undo', [undo], '0>4 4>0 1>5 8>4 9>5'],
])('a cut room keeps its links through %s', (_, steps, expected) => {
  const level = Level.blank(12, 1, { portals: [portal(0, 4), portal(4, 0), portal(1, 5)] })
  const history = new History(level)
  const copy = atOnce(copyFragment(level, ROOM))
  const origin = originOf(history, copy)
  edit(history, clearRegion(level, ROOM, 'cut'))
  origin.cut = history.state
  for (const step of steps) step(history)
  const pasted = atOnce(renewFragment(relinked({ ...copy, origin }, history), history.level))
  edit(history, atOnce(moveFragment(level, Region.EMPTY, pasted, at(8))))
  expect(level.portals.map(({ x, to }) => `${x}>${to.x}`).join(' ')).toBe(expected)
})
