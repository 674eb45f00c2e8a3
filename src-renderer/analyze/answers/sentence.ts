import { capitalize } from '#core/wording'

/** A message with its capital. One that starts with a name keeps the name's own case. */
export const sentence = (message: string): string =>
  message.replace(/^(no|nothing|every|there|the|soft lock:|only|whichever) /, capitalize)
