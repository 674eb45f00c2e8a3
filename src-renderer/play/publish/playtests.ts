import { setSettings } from '#core/edit/describe-changes'
import { findInvalidPlayer } from '#core/level/player'
import { levelOfPlay, peopleOf, withCodes } from '#core/players/people'
import type { PersonsPlay } from '#core/playtest/sort-plays'
import { capitalize } from '#core/wording'
import { balanceOf, showView } from '../../analyze/balance/balance-state'
import { pasteGameCodes } from '../../game/review/play-codes'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { openRun } from '../run/open-run'
import { openDialog } from '../../ui/dialogs'
import { notify } from '../../ui/notices'
import PlaytestDialog from './PlaytestDialog.vue'

export async function showPlaytests(document: LevelDocument): Promise<void> {
  if (document.game) return pasteGameCodes(document.game)
  const chosen = await openDialog<{ codes: string[]; replay?: PersonsPlay }>(PlaytestDialog, {
    document,
  })
  if (!chosen) return
  const { codes, replay } = chosen
  const { level } = document
  if (codes.length !== (peopleOf(level)?.codes.length ?? 0)) {
    const players = withCodes(level.players, codes)
    const invalid = findInvalidPlayer(players)
    if (invalid) return notify({ message: capitalize(invalid.problem), tone: 'error' })
    const targets = level.targets.filter(({ player }) => codes.length > 0 || player !== 'people')
    const label = codes.length > 0 ? 'Add play codes' : 'Remove play codes'
    document.edit(label, setSettings(level, { players, targets }))
    if (codes.length > 0) {
      showView(document, 'players')
      balanceOf(document).choosePlayer('people')
    }
  }
  if (!replay) return
  const title = `Person ${replay.person}`
  openRun(document, {
    level: levelOfPlay(level, replay),
    seed: replay.seed,
    title,
    followHero: 0,
    play: true,
  })
}
