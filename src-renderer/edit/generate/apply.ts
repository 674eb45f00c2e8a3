import type { Change } from '#core/edit/change'
import { setLevel } from '#core/edit/describe-changes'
import { pasteFragment } from '#core/edit/paste'
import { mergeTypes } from '#core/edit/types-merge'
import { THING_KINDS, Level } from '#core/level/level'
import type { Rules } from '#core/level/rules'
import { settingsOf } from '#core/level/settings'
import type { Position } from '#core/maze/cell'
import { mapAll, type Work } from '#core/work'
import { sizeOf } from '../../workspace/background/work-size'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { pace } from '../long-edits/long-edit'
import { mindingPortals } from '../placement/actions'

export function replaceSelection(document: LevelDocument, generated: Level, at: Position) {
  const { region } = document.state
  const shape = region.translate(-at.x, -at.y)
  const work = pasteFragment(document.level, { level: generated, shape }, at)
  const isReplaced = ({ x, y }: Position) => region.contains(x, y)
  return pace(document, { doing: 'Generating', size: sizeOf(generated), work }, (changes) =>
    mindingPortals(document, isReplaced, () => document.edit('Generate', changes)),
  )
}

/** A turn limit or a range is only ever raised. */
const rulesFor = ({ rules }: Level, own: Rules): Rules => ({
  ...own,
  maxTurns: Math.max(own.maxTurns, rules.maxTurns),
  ranges: rules.ranges === 'wide' ? 'wide' : own.ranges,
  zeroHealth: rules.zeroHealth,
})

/** The level keeps its settings, but for those that the generated things were fitted to. */
function* takeOver(current: Level, generated: Level, isFitted: boolean): Work<Change[]> {
  const { types, renamed } = mergeTypes(current.types, generated.types)
  const isBare = current.look.theme === 'plain' && !current.look.wall && !current.look.floor
  const next = new Level(generated.terrain, {
    ...generated,
    ...settingsOf(current),
    floors: generated.floors,
    signals: generated.signals,
    types,
    look: isBare ? generated.look : current.look,
    rules: isFitted ? rulesFor(generated, current.rules) : current.rules,
  })
  for (const kind of generated.types.length > 0 ? THING_KINDS : []) {
    const things = yield* mapAll(next.things(kind), (thing) =>
      thing.with({ type: renamed(kind, thing.type) }),
    )
    Object.assign(next, { [kind]: things })
  }
  return yield* setLevel(current, next)
}

export function replaceLevel(document: LevelDocument, generated: Level, isFitted: boolean) {
  const { level, state } = document
  const work = takeOver(level, generated, isFitted)
  return pace(
    document,
    { doing: 'Generating', size: sizeOf(level) + sizeOf(generated), work },
    (changes) => {
      if (generated.width !== level.width || generated.height !== level.height) state.view = null
      document.edit('Generate', changes)
    },
  )
}
