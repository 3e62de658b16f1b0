import { createEditor, type PrismEditor } from 'prism-code-editor';
import { defaultKeymap, editHistory, editorCommands } from 'prism-code-editor/commands';
import 'prism-code-editor/languages/clike';
import 'prism-code-editor/languages/python';
import 'prism-code-editor/layout.css';
import 'prism-code-editor/prism/languages/cpp';
import 'prism-code-editor/prism/languages/java';
import 'prism-code-editor/prism/languages/python';
import 'prism-code-editor/prism/languages/typescript';
import { type ReactNode, useEffect, useEffectEvent, useId, useLayoutEffect, useRef } from 'react';
import { type Language } from '../../core/check/program.ts';
import { keyName } from '../shortcuts.ts';
import './code-editor.css';

const PLACEHOLDER = `Paste your solution here, or drop its file.

class Solution:
    def shortestPath(self, grid, k):
        ...`;

interface CodeEditorProps {
  readonly code: string;
  readonly language: Language;
  /** The line that failed, counted from 1. */
  readonly markedLine: number | null;
  readonly onChange: (code: string) => void;
  /** For Ctrl+Enter. */
  readonly onSubmit: () => void;
}

/** The code's own indentation, since Python refuses a mixture. */
function indentationOf(code: string): { insertSpaces: boolean; tabSize: number } {
  const first = /^(\t| {2,})(?=[^\s*])/m.exec(code)?.[1];
  return { insertSpaces: first !== '\t', tabSize: first === '  ' ? 2 : 4 };
}

export function CodeEditor(props: CodeEditorProps): ReactNode {
  const { code, language, markedLine, onChange, onSubmit } = props;
  const frame = useRef<HTMLDivElement>(null);
  const keys = useRef<HTMLParagraphElement>(null);
  const editor = useRef<PrismEditor>(null);
  const keysId = useId();
  const update = useEffectEvent((value: string) => value === code || onChange(value));
  const submit = useEffectEvent(onSubmit);

  useLayoutEffect(() => {
    const commands = editorCommands({
      ...defaultKeymap,
      'Mod+Enter': () => (submit(), true),
    });
    const made = createEditor(frame.current, { language: 'text' }, commands, editHistory());
    // Tab indents, so Escape leads out of the box. Only a second one closes the dialog.
    made.keyCommandMap.Escape = () => (keys.current?.focus(), true);
    made.on('update', (value) => update(value));
    const attributes = {
      'aria-label': 'Your solution',
      'aria-describedby': keysId,
      'data-first': '',
      autocorrect: 'off',
      placeholder: PLACEHOLDER,
    };
    for (const [name, value] of Object.entries(attributes)) made.textarea.setAttribute(name, value);
    editor.current = made;
    return () => made.remove();
  }, [keysId]);

  useLayoutEffect(() => {
    editor.current?.setOptions({ value: code, language, ...indentationOf(code) });
  }, [code, language]);

  useEffect(() => {
    // The first of `lines` holds the text box, so the rest count from 1.
    const line = markedLine ? editor.current?.lines[markedLine] : undefined;
    const box = editor.current?.container;
    if (!line || !box) return undefined;
    line.classList.add('failing-line');
    box.scrollTo({ top: line.offsetTop - box.clientHeight / 2 });
    return () => line.classList.remove('failing-line');
  }, [markedLine, code, language]);

  return (
    <div className="code-editor">
      <div ref={frame} />
      <p ref={keys} id={keysId} className="hint" tabIndex={-1}>
        Tab indents, Escape leaves the box, and {keyName('Mod+Enter')} runs the tests.
      </p>
    </div>
  );
}
