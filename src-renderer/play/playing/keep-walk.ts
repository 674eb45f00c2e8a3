import { setSettings, setThings } from '#core/edit/describe-changes'
import { counted } from '#core/wording'
import { Play } from '#core/simulation/timeline/play'
import { watch } from 'vue'
import { useDocuments } from '../../workspace/documents/documents-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { changeSeed } from '../run/open-run'
import { activeRun, closeRun, type ShownRun } from '../run/shown-run'
import { dismiss, notify } from '../../ui/notices'

/** The play that a run shows, once the player has taken a turn. */
export function walkOf(run: ShownRun | null): Play | null {
  const timeline = run?.playback.timeline
  return timeline instanceof Play && timeline.script ? timeline : null
}

/** One edit, after which the tab's seed replays the walk. A stand-in joins the level. */
export function keepAsScript(document: LevelDocument, run: ShownRun): void {
  const walk = walkOf(run)!
  const { hero, rules } = walk.kept()
  const { level } = document
  const { seed } = walk.now
  const [own, played] = [level, run.level].map(({ heroes }) => heroes[walk.hero])
  closeRun(document)
  changeSeed(document, seed)
  document.edit('Keep Walk as Script', [
    ...setThings(level, 'heroes', run.level.heroes.with(walk.hero, hero)),
    ...setSettings(level, { rules }),
  ])
  document.select([hero])
  const moves = counted(hero.script.length, 'move')
  const brought = own && own !== played ? ', and starts with what it arrived with' : ''
  notify(
    `${hero.name} now follows a script of ${moves}${brought}. Run replays it with seed ${seed}.`,
  )
}

/** After an edit the walk may go otherwise, so it is given to the hero with no promise. */
function keepAfterEdit(document: LevelDocument, walk: Play): void {
  const { level } = document
  const { id, behavior, script } = walk.kept().hero
  const heroes = level.heroes.map((hero) =>
    hero.id === id ? hero.with({ behavior, script }) : hero,
  )
  changeSeed(document, walk.now.seed)
  document.edit('Keep Walk as Script', [
    ...setThings(level, 'heroes', heroes),
    ...setSettings(level, {
      rules: { ...level.rules, maxTurns: Math.max(level.rules.maxTurns, script.length) },
    }),
  ])
}

/** A walk that was left, or ended by an edit, can be kept until the next edit, run or change of tab. */
export function offerLeftWalks(): void {
  const documents = useDocuments()
  watch(
    [() => documents.active, () => documents.active?.revision, activeRun],
    ([document, revision], [lastDocument, lastRevision, lastRun], onCleanup) => {
      const walk = walkOf(lastRun)
      if (!walk || !document || document !== lastDocument) return
      const isEdited = revision !== lastRevision
      const hero = document.level.heroes.find(({ id }) => id === walk.heroes[walk.hero].id)
      // The edit may be the one that kept it.
      if (isEdited && (!hero || hero.script === walk.script)) return
      const moves = counted(walk.script.length, 'move')
      const keep = () =>
        isEdited ? keepAfterEdit(document, walk) : keepAsScript(document, lastRun!)
      const offer = {
        message: isEdited ? `The edit ended a walk of ${moves}.` : `You left a walk of ${moves}.`,
        action: { label: 'Keep as Script', run: keep },
      }
      notify(offer)
      onCleanup(() => dismiss(offer))
    },
  )
}
