import { setSettings } from '#core/edit/describe-changes'
import { isPuzzle } from '#core/level/is-puzzle'
import { behaviorPlayer, playerName } from '#core/level/player'
import {
  findInvalidTarget,
  isShare,
  PAR_PLAYER,
  type Measure,
  type Target,
} from '#core/level/target'
import { EXPERT, USUAL_PLAYERS } from '#core/players/table'
import { headlineOf } from '#core/simulation/batch/headline'
import { balanceOf } from '../balance/balance-state'
import { needsExpert } from '../balance/guests'
import type { LevelDocument } from '../../workspace/documents/level-document'

/** Without noise, most players win always or never, and no rate between can be met. */
const USUAL_NOISE = 0.2
const FIRST_VALUES: Record<Measure, number> = {
  escape: 0.6,
  cleared: 0.6,
  survival: 0.6,
  gold: 10,
  turns: 50,
  par: 30,
}

const setTargets = (document: LevelDocument, label: string, targets: Target[]): void =>
  document.edit(label, setSettings(document.level, { targets }))

/** For the chosen player; or else a puzzle's par, or for the first usual player that has none. */
export function addTarget(document: LevelDocument): void {
  const { targets, players } = document.level
  const chosen = balanceOf(document).player
  const isHard = isPuzzle(document.level) || needsExpert(document).value
  const usual = [...(isHard ? [EXPERT] : []), ...USUAL_PLAYERS].map((player) =>
    player.kind === 'behavior' ? behaviorPlayer(player.behavior, USUAL_NOISE) : player,
  )
  const names = [...(chosen && chosen.kind !== 'people' ? [chosen] : []), ...usual].map(playerName)
  const measures: Measure[] = [headlineOf(document.level), 'survival', 'gold', 'turns']
  const par: Target = { player: PAR_PLAYER, measure: 'par', value: FIRST_VALUES.par }
  const played = measures.flatMap((measure) =>
    names.map((player) => ({ player, measure, value: FIRST_VALUES[measure] })),
  )
  const target = [...(isPuzzle(document.level) && !chosen ? [par] : []), ...played].find(
    (one) => !findInvalidTarget([...targets, one], players),
  )
  if (target) setTargets(document, 'Add a Target', [...targets, target])
}

function changed({ level: { targets } }: LevelDocument, index: number, change: Partial<Target>) {
  const before = targets[index]
  const { measure = before.measure } = change
  const keepsValue = measure === before.measure || (isShare(measure) && isShare(before.measure))
  const after = {
    ...before,
    value: keepsValue ? before.value : FIRST_VALUES[measure],
    ...change,
    ...(measure === 'par' && { player: PAR_PLAYER }),
  }
  return targets.map((target, at) => (at === index ? after : target))
}

export const changeProblem = (document: LevelDocument, index: number, change: Partial<Target>) =>
  findInvalidTarget(changed(document, index, change), document.level.players)?.problem ?? null

export const changeTarget = (document: LevelDocument, index: number, change: Partial<Target>) =>
  setTargets(document, 'Change a Target', changed(document, index, change))

export function removeTarget(document: LevelDocument, index: number): void {
  const others = document.level.targets.filter((_, at) => at !== index)
  setTargets(document, 'Remove a Target', others)
}
