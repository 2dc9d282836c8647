// Walks the XML of a workbook's parts.
import { Parser } from 'saxen';

export type Attributes = Record<string, string | undefined>;
type OnElement = (name: string, attributes: Attributes, text: string, parent: string) => void;

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
/** A cell's value, text and formula. */
const TEXT_ELEMENTS = ['v', 't', 'f'];
/** A cell's 32,767 characters, each written as an entity. */
const LONGEST_TEXT = 10 * 32_767;

const DEEPEST = 100;

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Calls `onElement` as each element closes, with the text directly inside it. Names lose their prefixes. */
export function walkXml(xml: string, onElement: OnElement): void {
  const open: { name: string; attributes: Attributes; text: string }[] = [];
  const addText = (text: string, decode: (text: string) => string): void => {
    const element = open.at(-1);
    if (!element || !TEXT_ELEMENTS.includes(element.name)) return;
    if (element.text.length + text.length > LONGEST_TEXT) throw new Error('No cell holds this much.');
    element.text += decode(text);
  };
  const parser = new Parser();
  parser.on('openTag', (name, getAttributes) => {
    open.push({ name: withoutPrefix(name), attributes: getAttributes(), text: '' });
    if (open.length > DEEPEST) throw new Error('Too deep.');
  });
  parser.on('text', (text) => addText(text, decodeEntities));
  parser.on('cdata', (text) => addText(text, String));
  parser.on('closeTag', () => {
    const { name = '', attributes = {}, text = '' } = open.pop() ?? {};
    onElement(name, attributes, text, open.at(-1)?.name ?? '');
  });
  if (xml) parser.parse(xml.trim());
}

/** saxen's own decoder cuts an emoji's number to 16 bits. `_x000D_` is the workbook format's own escape. */
function decodeEntities(text: string): string {
  return text.replace(/&#(x?[\da-f]+);|&(\w+);|_x([\da-f]{4})_/gi, (whole, number, name, escaped) => {
    if (name) return ENTITIES[name] ?? whole;
    // With a 0 before it, Number reads both `65` and `x41`.
    return String.fromCodePoint(Number(number ? `0${number}` : `0x${escaped}`));
  });
}

export function findElements(xml: string, wanted: string, within?: string): Attributes[] {
  const found: Attributes[] = [];
  walkXml(xml, (name, attributes, _, parent) => {
    if (name !== wanted || (within && parent !== within)) return;
    const plain: Attributes = {};
    for (const [key, value = ''] of Object.entries(attributes))
      plain[withoutPrefix(key)] = decodeEntities(value.slice(0, 1000));
    found.push(plain);
  });
  return found;
}
