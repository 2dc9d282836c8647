// Reads the visible worksheets of an .xlsx file. It is imported only when one arrives.
import { LIMITS } from '../limits.ts';
import type { Rejection } from '../schemas.ts';
import { hideAddresses } from '../text/format.ts';
import { rejectFile } from '../text/problems.ts';
import { resolvePath, unpack } from './archive.ts';
import { type Budget, LimitReached } from './budget.ts';
import { cellSource, type Tab } from './source.ts';
import { listRows, readCells, readStrings, readStyles } from './worksheet.ts';
import { type Attributes, findElements } from './xml.ts';

/** `tabs` are those that are visible and hold something. */
export type Workbook = { tabs: Tab[]; hidden: string[] };

type MainPart = { path: string; workbook?: string | undefined; relationships?: string | undefined };

const USUAL_WORKBOOK = 'xl/workbook.xml';

/** Gives nothing for an archive that is not a workbook. */
export function readWorkbook(bytes: Uint8Array, budget: Budget): Workbook | Rejection | undefined {
  try {
    return readTabs(bytes, budget);
  } catch (error) {
    if (error instanceof LimitReached) throw error;
    return rejectFile('not-text', 'The workbook is damaged. Open it and save it again, or save the sheet as CSV.');
  }
}

/** Throws if the workbook is damaged. */
function readTabs(bytes: Uint8Array, budget: Budget): Workbook | Rejection | undefined {
  const { path, workbook, relationships } = unpackMainPart(bytes, budget);
  if (workbook === undefined) return undefined;
  if (!relationships) throw new Error('The list of parts is missing.');
  const parts = readRelationships(relationships);
  const worksheets = new Map(parts.filter(({ Type }) => Type === 'worksheet').map(({ Id, Target }) => [Id, Target]));
  const sheets = findElements(workbook, 'sheet').filter(({ id }) => worksheets.has(id));
  const visible = sheets.filter(isVisible);
  if (visible.length === 0)
    return rejectFile('empty', 'The workbook has no visible worksheet. Unhide the one with the games.');
  if (sheets.length > LIMITS.tabs)
    throw new LimitReached(`The workbook is past the limit of ${LIMITS.tabs} tabs. Split it.`);

  const findTarget = (wanted: string): string => parts.find(({ Type }) => Type === wanted)?.Target ?? `${wanted}.xml`;
  const tabTargets = visible.map(({ id }) => worksheets.get(id) ?? '');
  const targets = [findTarget('sharedStrings'), findTarget('styles'), ...tabTargets];
  const paths = targets.map((target) => resolvePath(target, path));
  if (new Set(paths).size < paths.length) throw new Error('Two tabs are one part.');
  const [strings = '', styles = '', ...texts] = unpack(bytes, paths, budget);
  const shared = { strings: readStrings(strings), isDateStyle: readStyles(styles), epoch: readEpoch(workbook) };
  const tabs = visible.flatMap((sheet, at) => {
    if (texts[at] === undefined) throw new Error('A sheet is missing.');
    const name = readTabName(sheet);
    const cells = readCells(texts[at], shared, budget);
    const isFilled = cells.values.some((value) => value.trim());
    return isFilled ? { name, source: cellSource(name, () => listRows(cells)) } : [];
  });
  return { tabs, hidden: sheets.filter((sheet) => !isVisible(sheet)).map(readTabName) };
}

function isVisible({ state = 'visible' }: Attributes): boolean {
  return state === 'visible';
}

function readTabName({ name = '' }: Attributes): string {
  return hideAddresses(name.slice(0, LIMITS.nameCharacters).trim());
}

/** The day from which the workbook counts its dates. Old Macs count from 1904. */
function readEpoch(workbook: string): number {
  const is1904 = /^(1|true)$/.test(findElements(workbook, 'workbookPr')[0]?.date1904 ?? '');
  return is1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
}

/** The workbook part and its list of parts, from their usual place or else from where the archive says they are. */
function unpackMainPart(bytes: Uint8Array, budget: Budget): MainPart {
  const withRelationships = (path: string): string[] => [path, path.replace(/[^/]+$/, '_rels/$&.rels')];
  const [usual, usualRelationships, root = ''] = unpack(
    bytes,
    [...withRelationships(USUAL_WORKBOOK), '_rels/.rels'],
    budget,
  );
  if (usual !== undefined) return { path: USUAL_WORKBOOK, workbook: usual, relationships: usualRelationships };
  const path = resolvePath(readRelationships(root).find(({ Type }) => Type === 'officeDocument')?.Target ?? '');
  // A Word file and an .xlsb have a main part too.
  if (!/book[^/]*\.xml$/.test(path)) return { path };
  const [workbook, relationships] = unpack(bytes, withRelationships(path), budget);
  return { path, workbook, relationships };
}

/** The parts of the archive that another part refers to, each with the last word of its type. */
function readRelationships(xml: string): Attributes[] {
  return findElements(xml, 'Relationship').map((part) => ({ ...part, Type: part.Type?.split('/').at(-1) }));
}
