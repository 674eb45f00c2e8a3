import { setSettings } from '#core/edit/describe-changes'
import { playerName, playerNamed, type Player } from '#core/level/player'
import { isPlayed } from '#core/level/target'
import { balanceOf, showView } from '../balance/balance-state'
import type { LevelDocument } from '../../workspace/documents/level-document'

/** Adds a row, or replaces the one of that name, as one edit, and chooses it. */
export function addPlayer(document: LevelDocument, player: Player): void {
  const { level } = document
  const name = playerName(player)
  const place = level.players.findIndex((other) => playerName(other) === name)
  const players = [...level.players]
  players[place < 0 ? players.length : place] = player
  document.edit(place < 0 ? 'Add Player' : 'Change Player', setSettings(level, { players }))
  showView(document, 'players')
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
