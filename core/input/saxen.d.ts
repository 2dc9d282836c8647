declare module 'saxen' {
  export class Parser {
    on(event: 'openTag', handle: (name: string, getAttributes: () => Record<string, string>) => void): this;
    on(event: 'closeTag' | 'text' | 'cdata', handle: (nameOrText: string) => void): this;
    /** Throws if the XML is not well formed. */
    parse(xml: string): void;
  }
}
