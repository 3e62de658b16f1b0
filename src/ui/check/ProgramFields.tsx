import { type ReactNode } from 'react';
import { JUDGE_NAMES, JUDGES, type JudgeName } from '../../core/check/judges.ts';
import { inferLanguage, LANGUAGE_TITLES, LANGUAGES } from '../../core/check/program.ts';
import { type CodeDraft } from '../../state/storage/code-draft.ts';
import { automaticJudge, judgeOf } from './program-of.ts';
import { SelectField } from '../controls/SelectField.tsx';

const RULES: Record<JudgeName, string> = {
  foobar:
    'It calls solution(map) or answer(map), allows one break, and expects the length in cells.',
  leetcode: 'It calls shortestPath(grid, k), and expects the length in moves, or -1.',
  baekjoon: 'The program reads N M and the rows, may break one wall, and prints the cells, or -1.',
  'baekjoon-k':
    'The program reads N M K and the rows, may break K walls, and prints the cells, or -1.',
};

const automatic = (label: string | null): string => (label ? `Auto: ${label}` : 'Auto');

interface ProgramFieldsProps {
  readonly draft: CodeDraft;
  readonly onChange: (changes: Partial<CodeDraft>) => void;
}

/** The judge and the language. Each is worked out from the code until the user chooses one. */
export function ProgramFields({ draft, onChange }: ProgramFieldsProps): ReactNode {
  const { source } = draft;
  const [inferred, judge] = [automaticJudge(source), judgeOf(draft)];
  return (
    <>
      <div className="fields wrapping">
        <SelectField
          label="Judge"
          value={draft.judge}
          choices={[null, ...JUDGE_NAMES]}
          nameOf={(name) =>
            name ? JUDGES[name].title : automatic(inferred && JUDGES[inferred].title)
          }
          onChange={(name) => onChange({ judge: name })}
        />
        <SelectField
          label="Language"
          value={draft.language}
          choices={[null, ...LANGUAGES]}
          nameOf={(name) =>
            name
              ? LANGUAGE_TITLES[name]
              : automatic(source.trim() && LANGUAGE_TITLES[inferLanguage(source)])
          }
          onChange={(language) => onChange({ language })}
        />
      </div>
      <p className="hint rules">
        {judge ? RULES[judge] : 'The judge is the site that set the problem, and its rules apply.'}
      </p>
    </>
  );
}
