import { propertyValueProblem, tidyJson, type PropertyOwner } from '#core/formats/index'

const startsAsJson = (text: string) => /^\s*[[{"]/.test(text)

/** Text that starts as a list, an object or a quoted string must be one. Anything else is fine. */
export function typedValueProblem(owner: PropertyOwner, text: string): string | null {
  // Version 2 leaves a value less room to nest, and any edit may move the level there.
  return startsAsJson(text) ? propertyValueProblem(owner, text, 2) : null
}

/** `12` and `true` are JSON as they stand; `rusty key` becomes a string. */
export function typedToJson(owner: PropertyOwner, text: string): string {
  return propertyValueProblem(owner, text) ? JSON.stringify(text) : tidyJson(text)
}

/** A string shows without its quotes, unless it would then read back as something else. */
export function jsonToTyped(owner: PropertyOwner, json: string): string {
  if (!json.startsWith('"')) return json
  const text: string = JSON.parse(json)
  const isPlain = !startsAsJson(text) && !/\p{Cc}/u.test(text) && propertyValueProblem(owner, text)
  return isPlain ? text : json
}
