// What build/manual-plugin.js makes of docs/.

declare module 'virtual:manual' {
  export interface ManualPage {
    /** Its file's name, without `.md`. */
    readonly name: string;
    readonly title: string;
    readonly headings: readonly {
      readonly level: number;
      readonly title: string;
      readonly anchor: string;
    }[];
    /** A heading has `data-anchor`, and a link within the manual has `data-topic`. */
    readonly html: string;
  }

  const pages: readonly ManualPage[];
  export default pages;
}
