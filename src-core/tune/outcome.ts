import { BEHAVIORS } from '../mechanics/hero'
import { isShare } from '../level/target'
import { counted, listed } from '../wording'
import { CHANGES, usualChanges, type Changeable } from './parameters/parameters'
import { describeStanding, type Standing } from './standing'
import type { Tuning } from './tune'

/** Only a limit of time leaves fewer. */
const FEW_RUNS = 400

/** A rate between never and always, wanted of a behavior that has no noise. */
const needsNoise = ({ player, measure, value, estimate }: Standing): boolean =>
  isShare(measure) &&
  Number.isInteger(estimate.mean) &&
  !Number.isInteger(value) &&
  BEHAVIORS.some((name) => name === player && name !== 'random' && name !== 'script')

function adviceOn(missed: readonly Standing[], change: readonly Changeable[]): string {
  const steady = missed.find(needsNoise)?.player
  if (steady) return `Without noise a player's runs end much alike; try ${steady}:0.2`
  const others = CHANGES.filter((one) => !change.includes(one))
  return others.length > 0 ? `It may help to let ${listed(others)} change too` : ''
}

/** What a tuning came to, in a sentence. The search proves nothing, so a miss is "not found". */
export function describeOutcome(
  { results: [best], hadChoices, isCutShort, hasRefusedLuck, fresh, tried }: Tuning,
  change: readonly Changeable[] = usualChanges(best.standings),
  luckOption = 'allow luck',
): string {
  const isChanged = best.changes.length > 0
  const doubt =
    fresh.runs > 0 && fresh.runs < FEW_RUNS
      ? `, to judge by only ${counted(fresh.runs, 'run')}`
      : ''
  if (best.isMet) return `every target is met${isChanged ? '' : ' already'}${doubt}`
  const missed = best.standings.filter(({ isMet }) => !isMet)
  const advice = [
    hasRefusedLuck &&
      `Changes after which a win needs luck were refused; to have them, ${luckOption}`,
    isCutShort ? 'More time may help' : !hasRefusedLuck && adviceOn(missed, change),
  ]
    .filter(Boolean)
    .join('. ')
  const lead = !hadChoices
    ? 'there is nothing to change'
    : !isCutShort
      ? 'no way was found to meet every target'
      : tried > 0
        ? `no way was found to meet every target in the ${counted(tried, 'level')} tried`
        : 'there was no time to try any change'
  return `${lead}: ${isChanged ? 'at the closest, ' : ''}${missed.map(describeStanding).join('; ')}${doubt}${advice && `. ${advice}`}`
}
