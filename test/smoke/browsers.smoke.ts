import { expect, it, onTestFinished } from 'vitest';
import { linkTo } from '../support/driver.ts';
import { bareBoard } from '../support/mazes.ts';
import { hostSite } from '../support/site.ts';
import { startFirefox } from './firefox.ts';
import { userOf } from './user.ts';
import { startWebKit } from './webkit.ts';

const PAINTED = ['S#...', '.#...', '.#...', '.#...', '....F'];
const LONGEST = /^17 cells \(16 moves\) With 4 added walls/;

it.for([
  { name: 'Firefox', start: startFirefox },
  { name: 'WebKit', start: startWebKit },
])(
  '$name paints, solves, maximizes, shares, reloads and tests Python',
  async ({ name, start }, { annotate }) => {
    const site = await hostSite();
    onTestFinished(site.close);
    const { send, version } = await start();
    await annotate(`${name} ${version}`);
    await send('SetWindowRect', { width: 1280, height: 900 });
    const user = userOf(send);

    await user.visit(site.url + linkTo(bareBoard({ width: 5, height: 5 })));
    await expect.poll(user.result).toMatch(/^9 cells/);
    await user.drag([1, 0], [1, 3]);
    await expect.poll(user.rows).toEqual(PAINTED);
    await expect.poll(() => user.isDrawnAs('wall', [1, 2])).toBe(true);

    // With the last gap closed, the only way out is through a wall.
    await user.drag([1, 4]);
    await expect.poll(user.result).toContain('breaks the wall at row');
    await user.press('Undo');
    await expect.poll(user.rows).toEqual(PAINTED);

    await user.press('Maximize');
    await expect.poll(user.result).toMatch(LONGEST);
    await expect.poll(user.result).toContain('proved the longest');

    await user.press('Share');
    await expect.poll(user.text).toContain('Link to this result copied.');

    await user.reload();
    await expect.poll(user.result).toMatch(LONGEST);

    await user.visit(site.publish('<textarea></textarea>'));
    const link = new URL(await user.paste());
    expect(link.origin + link.pathname).toBe(site.url);
    // Another origin has none of this one's drafts, so the link alone must carry the result.
    const otherSite = await hostSite();
    onTestFinished(otherSite.close);
    await user.visit(otherSite.url + link.hash);
    await expect.poll(user.result).toMatch(LONGEST);
    await user.press('Discard');
    await expect.poll(user.rows).toEqual(PAINTED);

    await user.press('Solve');
    await user.press('Test my code');
    await expect.poll(user.text).toContain('Run the tests');
    await user.type('def solution(map): return 1 // 0');
    await user.press('Run the tests');
    await expect.poll(user.text, { timeout: 90_000 }).toContain('line 1: ZeroDivisionError');
  },
);
