/** A fault in what the user gave. Its message names the cause and is fit to show as it is. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function requireWhole(name: string, value: number, least = 0): number {
  if (!Number.isSafeInteger(value) || value < least) {
    throw new InputError(`${name} must be a whole number from ${least}, not ${String(value)}.`);
  }
  return value;
}

export function requireOneOf(name: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value))
    throw new InputError(`${name} must be one of ${choices.join(', ')}.`);
}
