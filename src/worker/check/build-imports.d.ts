// What the plugins in build/ let the page import.

declare module '*?script-text' {
  const text: string;
  export default text;
}

declare module 'virtual:python-files' {
  const files: readonly {
    readonly name: string;
    readonly address: string;
    readonly bytes: number;
  }[];
  export default files;
}
