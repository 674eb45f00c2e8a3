import { isPuzzle } from '#core/level/is-puzzle'
import { computed, proxyRefs } from 'vue'
import { useLayout } from '../../shell/layout-store'
import { perDocument } from '../../workspace/documents/per-document'
import { overlayKindOf } from '../../workspace/overlays/shown-overlay'
import { judgedHero } from '../answers/judged-hero'
import { liveAnswer } from '../answers/live-answer'
import { solverOf } from './solver-state'

/** A few seconds' worth. */
const STUDY_WORK = 60_000_000

/** Whether a puzzle is any good. It is kept current while the Solver panel or its overlay shows. */
export const studyOf = perDocument((document) => {
  const isInPanel = computed(
    () => isPuzzle(document.level) && useLayout().isShowing('dock', 'solver'),
  )
  // One long search at a time leaves a core for the next edit.
  const isWanted = () =>
    !solverOf(document).status.isBusy &&
    document.level.heroes.length > 0 &&
    (isInPanel.value || overlayKindOf(document)?.id === 'needless')
  const live = liveAnswer(
    document,
    () => (isWanted() ? judgedHero(document) : null),
    (jobs, hero) => jobs.study(hero, STUDY_WORK),
    { isLong: true },
  )
  return proxyRefs({ isInPanel, live })
})
