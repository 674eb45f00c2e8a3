import { speechesOf, type Speech } from '#drawing/speech'
import { element, figureIcon } from './dom'
import type { Game } from './game'
import type { Stage } from './stage'

/** A signal speaks in mid-walk, so the next step must not sweep its text away unread. */
const readingMilliseconds = ({ text, speaker }: Speech) =>
  speaker ? 0 : Math.min(8000, 1500 + 45 * text.length)

const bubble = ({ text, speaker }: Speech) =>
  element(
    'div',
    { class: speaker ? 'speech' : 'speech told' },
    speaker && figureIcon(speaker.figure),
    element('p', { dir: 'auto' }, speaker?.name && element('strong', {}, speaker.name), text),
  )

/** What signs and signals say. It holds up no move, and lies where the hero is not. */
export function createSpeech(game: Game, stage: Stage): HTMLElement {
  const box = element('div', { class: 'speeches', role: 'status' })
  const clear = () => box.replaceChildren()
  let [timer, readBy] = [0, 0]
  box.addEventListener('click', clear)

  game.listen(({ type }) => {
    if (type === 'setting' || type === 'bump') return
    const { level, events, play } = game.attempt
    const speaks =
      game.state === 'playing' && (type === 'turn' || (type === 'start' && play.turn === 0))
    const speeches = speaks ? speechesOf(level, events) : []
    clearTimeout(timer)
    if (speeches.length > 0) {
      box.classList.toggle('high', stage.isHeroLow)
      readBy = performance.now() + Math.max(...speeches.map(readingMilliseconds))
      box.replaceChildren(...speeches.map(bubble))
    } else if (!speaks || type !== 'turn' || readBy <= performance.now()) clear()
    else timer = window.setTimeout(clear, readBy - performance.now())
  })
  return box
}
