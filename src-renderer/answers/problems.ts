import { perDocument } from '../documents/per-document'
import { liveAnswer } from './live-answer'

export const problemsOf = perDocument((document) =>
  liveAnswer(
    document,
    () => 'problems',
    (jobs) => jobs.check(),
  ),
)
