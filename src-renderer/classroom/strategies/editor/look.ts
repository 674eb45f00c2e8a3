// By the window's own colors, so that it follows the theme.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { EditorView } from '@codemirror/view'
import { tags } from '@lezer/highlight'

const colors = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent-text)' },
  { tag: [tags.string, tags.regexp], color: 'var(--success)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--warning)' },
  { tag: tags.comment, color: 'var(--text-muted)', fontStyle: 'italic' },
])

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: '12px' },
  '&.cm-focused': { outline: '1px solid var(--accent)', outlineOffset: '-1px' },
  '.cm-scroller': {
    fontFamily: 'var(--monospace)',
    lineHeight: '1.5',
  },
  '.cm-scroller::-webkit-scrollbar, ul::-webkit-scrollbar': { width: '8px' },
  '.cm-scroller::-webkit-scrollbar-thumb, ul::-webkit-scrollbar-thumb': {
    borderRadius: '4px',
    background: 'var(--border-strong)',
  },
  '.cm-content': { caretColor: 'var(--text)' },
  // What wraps is set in, so that it is not taken for a line of its own.
  '.cm-line': { paddingLeft: 'calc(6px + 6ch)', textIndent: '-6ch' },
  '.cm-gutters': { border: 'none', background: 'none', color: 'var(--text-muted)' },
  '.cm-failed': {
    background: 'color-mix(in srgb, var(--danger) 16%, transparent)',
    boxShadow: 'inset 3px 0 var(--danger)',
  },
  '.cm-tooltip': { border: '1px solid var(--border-strong)', background: 'var(--surface)' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': {
    background: 'var(--accent-soft)',
    color: 'var(--text)',
  },
})

export const LOOK = [theme, syntaxHighlighting(colors)]
