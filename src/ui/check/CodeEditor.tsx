import { type ReactNode, useEffect, useRef } from 'react';

interface CodeEditorProps {
  readonly code: string;
  readonly placeholder: string;
  /** The line that crashed, counted from 1. */
  readonly markedLine: number | null;
  readonly onChange: (code: string) => void;
  /** For Ctrl+Enter. */
  readonly onSubmit: () => void;
}

/** A plain text box with line numbers, so that the line of a crash can be found. */
export function CodeEditor(props: CodeEditorProps): ReactNode {
  const { code, placeholder, markedLine, onChange, onSubmit } = props;
  const box = useRef<HTMLTextAreaElement>(null);
  const gutter = useRef<HTMLPreElement>(null);
  useEffect(() => {
    const mark = gutter.current?.querySelector('mark');
    if (mark) box.current?.scrollTo({ top: mark.offsetTop - box.current.clientHeight / 2 });
  }, [markedLine]);
  const numbers = code.split('\n').map((_, index) => `${index + 1}\n`);
  const marked = markedLine === null ? numbers.length : markedLine - 1;
  return (
    <div className="code-editor">
      <pre ref={gutter} aria-hidden>
        {numbers.slice(0, marked).join('')}
        {marked < numbers.length && <mark>{numbers[marked]}</mark>}
        {numbers.slice(marked + 1).join('')}
      </pre>
      <textarea
        ref={box}
        aria-label="Your solution"
        data-first
        value={code}
        placeholder={placeholder}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        autoComplete="off"
        autoCorrect="off"
        onChange={(event) => onChange(event.target.value)}
        onScroll={(event) => gutter.current?.scrollTo({ top: event.currentTarget.scrollTop })}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) onSubmit();
        }}
      />
    </div>
  );
}
