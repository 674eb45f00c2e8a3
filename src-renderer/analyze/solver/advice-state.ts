import type { Advice } from '#core/analysis/solver/advice'
import type { Play } from '#core/simulation/timeline/play'
import { computed, proxyRefs, shallowRef } from 'vue'
import { GLANCE_WORK, glanceAt, searchIn } from '../answers/live-answer'
import { isHeavy } from '../../workspace/background/pace'
import { watchWork } from '../../workspace/background/watch-work'
import { perDocument } from '../../workspace/documents/per-document'
import { playOf } from '../../play/playing/play-session'
import type { Playback } from '../../play/run/playback'
import { stepsToShow, type HintStep } from '../answers/hint-steps'

const HINT_WORK = 30_000_000

/** A moment of play: the moves that led to it. */
interface Moment {
  readonly play: Playback<Play>
  readonly moves: string
}

const follows = (moment: Moment | null, earlier: Moment | null | undefined): boolean =>
  !!moment && moment.play === earlier?.play && moment.moves.startsWith(earlier.moves)

/** In play: whether the level can still be won, and a hint when one is asked for. */
export const adviceOf = perDocument((document) => {
  const now = computed((): Moment | null => {
    const play = playOf(document)
    const timeline = play?.timeline
    return play && timeline?.canMove
      ? { play, moves: timeline.script.slice(0, timeline.turn) }
      : null
  })
  const isNow = (moment?: Moment | null) =>
    follows(now.value, moment) && now.value!.moves === moment!.moves
  const asked = shallowRef<Moment | null>(null)
  const hint = shallowRef<(Moment & Advice & { steps: HintStep[] }) | null>(null)
  const loss = shallowRef<(Moment & Advice) | null>(null)

  /** What is lost stays lost, until a move is taken back. */
  const lost = computed(() => (follows(now.value, loss.value) ? loss.value : null))
  /** A hint holds for as long as it is followed. */
  const hinted = computed(() => {
    if (!follows(now.value, hint.value)) return null
    const { moves, script, steps } = hint.value!
    const made = now.value!.moves.slice(moves.length)
    if (made && !(script?.startsWith(made) && made.length < steps.length)) return null
    return {
      ...hint.value!,
      script: script && script.slice(made.length),
      steps: steps.slice(made.length),
    }
  })
  const isAsking = computed(() => isNow(asked.value) && !isNow(hint.value) && !lost.value)

  const question = computed<(Moment & { isHint: boolean }) | null>((before) => {
    const isHint = isAsking.value
    if (!now.value || lost.value || (!isHint && isHeavy(document.level))) return null
    return isNow(before) && before!.isHint === isHint ? before! : { ...now.value, isHint }
  })

  watchWork(
    () => question.value,
    async ({ play, moves, isHint }, signal) => {
      const {
        hero,
        now: { seed },
        heroes,
      } = play.timeline
      const { x, y } = heroes[hero]
      const arrival = document.game && { ...heroes[0] }
      const walk = {
        seed,
        hero,
        moves,
        arrival,
        standIn: document.level.heroes[hero] ? null : { x, y },
      }
      const options = { work: isHint ? HINT_WORK : GLANCE_WORK, shortens: isHint }
      let advice = await glanceAt(document, (jobs) => jobs.advise(walk, options))
      if (!isHint && !advice.isLost && advice.script === null)
        advice = await searchIn(document, signal, (jobs) => jobs.advise(walk, { work: HINT_WORK }))
      if (advice.isLost) loss.value = { play, moves, ...advice }
      else if (isHint) hint.value = { play, moves, ...advice }
    },
  )

  const steps = computed(() => stepsToShow(hinted.value?.steps ?? []))

  function ask(): void {
    hint.value = null
    asked.value = now.value
  }

  return proxyRefs({
    canAsk: computed(() => now.value !== null && !lost.value),
    lost,
    hinted,
    isAsking,
    steps,
    ask,
  })
})
