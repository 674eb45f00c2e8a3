import { setSettings } from '#core/edit/describe-changes'
import { findInvalidPlayer, playerName, playerNamed, type Player } from '#core/level/player'
import { isPlayed } from '#core/level/target'
import { tablePlayers } from '#core/players/table'
import { balanceOf } from './balance-state'
import { refused } from '../../ui/notices'
import type { LevelDocument } from '../../workspace/documents/level-document'

/** Chooses its row, which is added first if the table has none. */
export function playAs(document: LevelDocument, player: Player): void {
  const { level } = document
  const name = playerName(player)
  if (!tablePlayers(level).map(playerName).includes(name)) {
    const players = [...level.players, player]
    if (refused(findInvalidPlayer(players)?.problem ?? null)) return
    document.edit('Add Player', setSettings(level, { players }))
  }
  balanceOf(document).choosePlayer(name)
}

/** Its targets go with it. */
export function removePlayer(document: LevelDocument, player: Player): void {
  const { level } = document
  const isOther = (other: Player) => playerName(other) !== playerName(player)
  const players = level.players.filter(isOther)
  const targets = level.targets.filter(
    (it) => !isPlayed(it) || isOther(playerNamed(it.player, level.players)),
  )
  const label =
    targets.length < level.targets.length ? 'Remove Player and Targets' : 'Remove Player'
  document.edit(label, setSettings(level, { players, targets }))
}
