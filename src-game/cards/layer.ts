import { directionOf } from '#core/maze/directions'
import type { Move } from '#core/maze/move'
import { element, nodesOf } from '../dom'
import type { Game } from '../game'
import { menuCard } from './menu'
import { lossCard, winCard } from './outcomes'
import type { Card } from './parts'
import { endingCard, introCard, levelIntroCard, titleCard } from './story'

const STORY_CARDS = {
  title: titleCard,
  intro: introCard,
  levelIntro: levelIntroCard,
  ending: endingCard,
}
const OUTCOME_CARDS = { won: winCard, lost: lossCard, playing: null }
const SCROLL_PIXELS = 60

/** What lies over the level: the title, a text, the menu, or how a play ended. */
export class CardLayer {
  readonly layer = element('div', { class: 'layer' })
  showsMenu = false

  constructor(private readonly game: Game) {
    this.layer.addEventListener('click', ({ target }) => {
      if (target === this.layer && this.showsMenu) this.toggleMenu()
    })
    game.listen(({ type }) => {
      if (type !== 'setting') this.showsMenu = false
      this.#show()
    })
  }

  /** Whether directions are for the card, and not for the hero. */
  get takesDirections(): boolean {
    return this.showsMenu || this.game.screen !== 'level'
  }

  toggleMenu(): void {
    this.showsMenu = !this.showsMenu
    this.#show()
  }

  /** Does what the card's main button does. */
  proceed(): void {
    if (this.showsMenu) this.toggleMenu()
    else this.game.proceed()
  }

  /** Presses the button that has the focus, or else the main one. */
  confirm(): void {
    const focused = this.layer.querySelector<HTMLElement>('button:focus')
    if (focused) focused.click()
    else this.proceed()
  }

  /** Takes the focus to the nearest button that way, or else scrolls. */
  point(move: Move): void {
    const { dx = 0, dy = 0 } = directionOf(move) ?? {}
    const from = ['button:focus', '[aria-current=true]', '.main']
      .map((selector) => this.layer.querySelector<HTMLElement>(selector))
      .find(Boolean)!
    const middleOf = (button: HTMLElement) => {
      const { x, y, width, height } = button.getBoundingClientRect()
      return [x + width / 2, y + height / 2]
    }
    const [fromX, fromY] = middleOf(from)
    const [nearest] = [...this.layer.querySelectorAll<HTMLElement>('button:enabled')]
      .map((button) => {
        const [x, y] = middleOf(button)
        const [along, aside] = [
          (x - fromX) * dx + (y - fromY) * dy,
          (x - fromX) * dy + (y - fromY) * dx,
        ]
        return { button, along, distance: along + 2 * Math.abs(aside) }
      })
      .filter(({ along }) => along > 4)
      .sort((a, b) => a.distance - b.distance)
    const text = this.layer.querySelector('.prose')
    if (text) text.scrollBy(0, dy * SCROLL_PIXELS)
    else (nearest?.button ?? from).focus()
  }

  #show(): void {
    const { screen, attempt } = this.game
    const [look, card]: [string, Card | null] = this.showsMenu
      ? ['menu', menuCard]
      : screen === 'level'
        ? ['outcome', OUTCOME_CARDS[attempt.state]]
        : [`story ${screen}`, STORY_CARDS[screen]]
    const focusedId = this.layer.querySelector(':focus')?.id
    this.layer.hidden = !card
    this.layer.className = `layer ${look}`
    if (!card) return this.layer.replaceChildren()
    const actions = { proceed: () => this.proceed(), toggleMenu: () => this.toggleMenu() }
    const dialog = element(
      'section',
      { role: 'dialog', tabindex: '-1' },
      ...nodesOf(card(this.game, actions)),
    )
    dialog.setAttribute('aria-label', dialog.querySelector('h2')!.textContent!)
    this.layer.replaceChildren(dialog)
    const [list, current] = ['.levels', '[aria-current=true]'].map((each) =>
      dialog.querySelector<HTMLElement>(each),
    )
    // `scrollIntoView` would move the page around a frame too.
    if (list && current)
      list.scrollTop = current.offsetTop - (list.clientHeight - current.clientHeight) / 2
    const focused = (focusedId && document.getElementById(focusedId)) || dialog
    if (document.hasFocus()) focused.focus({ preventScroll: true })
  }
}
