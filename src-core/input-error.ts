/** A fault in what the user gave. Its message names the place and the cause, and is shown as is. */
export class InputError extends Error {
  override name = 'InputError'
}
