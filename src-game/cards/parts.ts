import { button, element, type Child } from '../dom'
import type { Game } from '../game'
import { say } from '../words'

/** What a card holds. `proceed` is for its main button. */
export type Card = (game: Game, actions: { proceed(): void; toggleMenu(): void }) => Child[]

export const row = (...children: Child[]) => element('div', { class: 'row' }, ...children)
export const note = (text: string) => element('p', { class: 'note' }, text)
export const heading = (text: string) => element('h2', { dir: 'auto' }, text)

export const mainButton = (text: string, run: () => void) =>
  button({ class: 'main', title: say('enterKey') }, run, text)

export const byline = ({ data: { story } }: Game): Child =>
  story?.author &&
  element('p', { class: 'byline', dir: 'auto' }, say('by', { author: story.author }))

/** A frame may refuse the clipboard, so the code is also there to be selected. */
export function codeBox({ code }: Game): Child {
  if (!code) return null
  const field = element('input', { readonly: '', value: code, 'aria-label': say('playCode') })
  field.addEventListener('focus', () => field.select())
  async function copy(): Promise<void> {
    field.focus()
    const isCopied =
      document.execCommand('copy') ||
      (await navigator.clipboard?.writeText(code!).then(
        () => true,
        () => false,
      ))
    copier.textContent = say(isCopied ? 'copied' : 'copyByHand')
  }
  const copier = button({}, copy, say('copyCode'))
  return element('div', { class: 'code' }, note(say('sendCode')), row(field, copier))
}
