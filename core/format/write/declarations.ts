import type { AllowedChild, Declaration } from '../binary/transcript';
import type { TemplatePiece } from '../piece';
import type { Template } from '../template';

const COMMENT = /\/\*[^]*?\*\/|(?:\/\/|#).*/g;
const GUID = /<[^>]*>/g;
const DIMENSION = /\[\s*([^\s\]]+)\s*\]/g;
const CHILD = /([^\s,<[\]]+)\s*(?:<\s*([^\s>]*)\s*>)?/g;

/** A template keeps only the product of an array's sizes, and no GUIDs of its children. Its text has them. */
export function declarationIn({ text, guid, allowed }: TemplatePiece, template: Template): Declaration {
  const plain = text.replace(COMMENT, ' ');
  const statements = plain
    .slice(plain.indexOf('{') + 1, plain.lastIndexOf('}'))
    .split(';')
    .map((statement) => statement.replace(/^(?:[\s,]|<[^>]*>)+/, ''))
    .filter(Boolean);
  const members = statements
    .filter((statement) => !statement.startsWith('['))
    .map((statement, index) => {
      const { type, name } = template.members[index];
      const dimensions = Array.from(statement.replace(GUID, '').matchAll(DIMENSION), ([, size]) => size);
      return { type: type.name, name, dimensions };
    });
  const restriction = statements.find((statement) => statement.startsWith('[')) ?? '';
  return { name: template.name, guid, members, children: allowed && childrenIn(restriction) };
}

function childrenIn(restriction: string): AllowedChild[] {
  return Array.from(restriction.matchAll(CHILD), (match) => ({ name: match[1], guid: match.at(2)?.toUpperCase() }));
}
