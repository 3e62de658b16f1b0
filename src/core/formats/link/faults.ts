import { InputError } from '../../errors.ts';

export function damagedLink(): InputError {
  return new InputError('This link is damaged: it was cut short or altered. Ask for it again.');
}

export function linkFromNewerVersion(): InputError {
  return new InputError(
    'This link is from a newer version of Mazebreak. Update, then open it again.',
  );
}
