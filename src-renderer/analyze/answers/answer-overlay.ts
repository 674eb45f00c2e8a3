import type { Remote } from 'comlink'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perDocument } from '../../workspace/documents/per-document'
import type { Overlay, OverlayKind } from '../../workspace/overlays/overlay'
import { overlayKindOf } from '../../workspace/overlays/shown-overlay'
import type { AnswerJobs } from './answers.worker'
import { liveAnswer } from './live-answer'

interface Recipe<Question, Answer> extends Omit<OverlayKind, 'overlayOf' | 'isStale'> {
  question(document: LevelDocument): Question | null
  /** What to say while there is no question. */
  lack?: string
  ask(jobs: Remote<AnswerJobs>, question: Question): Promise<Answer>
  present(answer: Answer, question: Question): Omit<Overlay, 'size'>
}

/** An overlay that a worker keeps current for as long as it is shown. */
export function answerOverlay<Question, Answer>(recipe: Recipe<Question, Answer>): OverlayKind {
  const answerOf = perDocument((document) =>
    liveAnswer(
      document,
      () => (overlayKindOf(document) === kind ? recipe.question(document) : null),
      async (jobs, question) => recipe.present(await recipe.ask(jobs, question), question),
    ),
  )
  const kind: OverlayKind = {
    ...recipe,
    overlayOf(document) {
      const { last, status } = answerOf(document)
      if (status.failure) return `failed: ${status.failure}`
      if (recipe.question(document) === null) return recipe.lack ?? 'no cell is picked'
      return last ? { ...last.answer, size: last.size } : 'working…'
    },
    isStale: (document) => answerOf(document).isStale,
  }
  return kind
}
