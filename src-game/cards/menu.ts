import { unpackLevel } from '#core/publish/game-data'
import type { Word } from '#core/publish/words'
import { button, element, symbolIcon } from '../dom'
import type { Game } from '../game'
import { controlsHint } from '../notices'
import type { Setting } from '../progress'
import { drawThumbnail } from '../thumbnail'
import { numeral, say, sayTurns } from '../words'
import { codeBox, heading, note, row, type Card } from './parts'

/** Each picture is drawn as it scrolls into sight, as there may be a thousand. */
function levelMap(game: Game): HTMLElement {
  const { data, progress, hasFog } = game
  const places = new Map<Element, number>()
  const watcher = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue
      watcher.unobserve(target)
      drawThumbnail(
        target as HTMLCanvasElement,
        unpackLevel(data.levels[places.get(target)!].packed),
      )
    }
  })

  const tiles = data.levels.map(({ packed, stamp, par }, index) => {
    const isOpen = game.isOpen(index, progress)
    const best = isOpen ? progress.best[stamp.version] : undefined
    const isOnPar = best !== undefined && par.turns !== undefined && best <= par.turns
    const picture = isOpen && (!hasFog || best !== undefined) && element('canvas')
    if (picture) {
      places.set(picture, index)
      watcher.observe(picture)
    }
    const number = numeral(index + 1)
    const isNamed = isOpen && packed.name !== '' && packed.name !== number
    const result = [
      best !== undefined && `✓ ${sayTurns(best)}`,
      isOpen ? par.turns !== undefined && say('par', { count: par.turns }) : say('locked'),
    ]
    const tile = button(
      { 'aria-current': String(index === game.index), class: isOnPar ? 'perfect' : '' },
      () => game.goTo(index),
      element(
        'span',
        { class: 'picture' },
        picture || symbolIcon(isOpen ? 'unseen' : 'locked'),
        isOnPar && symbolIcon('star'),
      ),
      element('span', { class: 'name' }, isNamed ? `${number}. ${packed.name}` : number),
      element('small', {}, result.filter(Boolean).join(' · ')),
    )
    tile.disabled = !isOpen
    return tile
  })
  return element('div', { class: 'levels' }, ...tiles)
}

export const menuCard: Card = (game, { proceed }) => {
  const { data, progress, screen, shown } = game
  const toggle = (setting: Setting, word: Word) =>
    button(
      { 'aria-pressed': String(progress[setting]), id: setting },
      () => game.toggle(setting),
      say(progress[setting] ? 'on' : 'off', { setting: say(word) }),
    )
  return [
    heading(data.title),
    levelMap(game),
    note(`${controlsHint()} ${shown.health ? say('costHint') : ''}`),
    !game.canSave && note(say('noStorage')),
    row(
      !data.fog && toggle('hasFog', 'fog'),
      toggle('hasPad', 'directionButtons'),
      data.story && screen !== 'title' && button({}, () => game.showTitle(), say('titleScreen')),
      button(
        { class: 'main', title: say('escapeKey') },
        proceed,
        say(screen === 'level' ? 'resume' : 'back'),
      ),
    ),
    codeBox(game),
  ]
}
