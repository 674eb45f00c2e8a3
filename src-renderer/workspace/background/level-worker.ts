import type { Remote } from 'comlink'
import type { LevelDocument } from '../documents/level-document'
import { JobWorker } from './job-worker'
import { LevelFeed } from './level-feed'
import type { LevelMirror } from './level-mirror'

/** A worker that holds a copy of a level. */
export class LevelWorker<Jobs extends LevelMirror> extends JobWorker<Jobs> {
  private readonly feed = new LevelFeed()

  /** Jobs asked for after this see the level as it is now, whatever is edited later. */
  catchUp(document: LevelDocument): void {
    const update = this.feed.updateFor(document)
    this.run((jobs) => (jobs as Remote<LevelMirror>).update(update)).catch((error) =>
      this.end(error),
    )
  }

  override end(reason?: unknown): void {
    super.end(reason)
    this.feed.stop()
  }
}
