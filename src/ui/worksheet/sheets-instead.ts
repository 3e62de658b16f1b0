import { type ReactNode } from 'react';

/** What an open dialog wants printed in place of the board's worksheet, by its own button or by the browser's. */
export const sheetsInstead: { current: ReactNode } = { current: null };
