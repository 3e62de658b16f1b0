/** Published programs also name these from the working folder, as in `./dev/stdin`. */
export const STREAM_PATHS: readonly RegExp[] = ['stdin', 'stdout', 'stderr'].map(
  (name, descriptor) =>
    new RegExp(String.raw`^(\.{0,2}/)*(dev/${name}|(dev|proc/self)/fd/${descriptor})$`),
);

/** The standard stream that a path leads to on a judge's machine, if any. */
export function descriptorOf(path: unknown): number | null {
  const descriptor = STREAM_PATHS.findIndex((pattern) => pattern.test(String(path)));
  return descriptor < 0 ? null : descriptor;
}
