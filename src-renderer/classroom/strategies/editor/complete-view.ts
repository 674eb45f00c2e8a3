import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete'
import { TYPE_DEFINITIONS } from '../starters'

const [, VIEW] = /interface View \{(.*?)^\}/ms.exec(TYPE_DEFINITIONS)!
const MEMBER = /(?:\/\*\* (.*) \*\/\s+)?^ {2}(\w+):? ?(.*)/gm

const OPTIONS = Array.from(VIEW.matchAll(MEMBER), ([, comment, label, type]) => ({
  label,
  info: comment ? `${comment} ${type}` : type,
}))

/** Offers what the type definitions say of the view. */
export function completeView(context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/\bview\.\w*/)
  return typed && { from: typed.from + 'view.'.length, options: OPTIONS, validFor: /^\w*$/ }
}
