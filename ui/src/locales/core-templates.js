// Finds the sentences that the Rust core can show to a player, for the test that each is translated.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const CRATES = ['core/rules/src', 'core/protocol/src', 'core/app/src', 'server/src'];
/** Files whose words only a programmer or a server's operator reads. */
const NOT_FOR_PLAYERS =
  /bindings\.rs|store\/entry\.rs|library\/stored\.rs|games\/titles\.rs|server\/src\/limits\.rs|cards\/setup\.rs|tests?\.rs/;
/** What comes before a string that is logged, stored or asserted, and never shown. */
const NOT_SHOWN =
  /(must_use|reason) = $|(expect|bad_request|damaged|internal|assert\w*!|panic!|unreachable!|warn!|info!|error!|debug!|ts|allow)\((?:[^;"()]|\([^;"()]*\))*(format!\()?\s*$/;
/** Words and phrases that reach a sentence through its placeholders, or that no one literal holds. */
const PARTS = [
  ...'White Black Yellow Green Red Blue chess Makruk'.split(' '),
  ...'pawn knight bishop rook queen king Bia Ma Khon Ruea Met Khun'.split(' '),
  'game {{0}}, line {{1}}, move {{2}}',
];
/** They read like prose, but are matched, used as a key, or written into PGN. */
const NOT_REFUSALS = ['too long', 'this device', 'The moves ended with {{0}}.'];
const SQL =
  /\b(SELECT|INSERT|UPDATE|DELETE|WHERE|PRAGMA|ORDER BY|AND|OR|IN|VALUES|JOIN|VACUUM|ATTACH|IS|NOT|CREATE|DESC|LIKE|CASE)\b|= ?\?/;
const COMMENT_CHARACTER_OR_STRING = /\/\/.*|'(?:[^'\\]|\\.)'|r#".*?"#|"((?:[^"\\]|\\[^])*)"/g;

/**
 * Rust's `{}`, `{0}` and `{name:?}` become `{{0}}`, `{{1}}` and so on, in the order they stand in.
 * @param {string} literal
 */
function toTemplate(literal) {
  let count = 0;
  const text = literal.replace(/\\\n\s*/g, '').replace(/\\(["'\\])/g, '$1');
  return text.replace(/\{\{|\}\}|\{[^{}]*\}/g, (found) =>
    found === '{{' || found === '}}' ? found.charAt(0) : `{{${count++}}}`,
  );
}

/** @param {string} template */
function isProse(template) {
  const words = template.split(' ').filter((word) => /^\p{L}[\p{Ll}']*[.,:;]?$/u.test(word));
  return (
    words.length >= 2 && !NOT_REFUSALS.includes(template) && !SQL.test(template) && !/[_\\]/.test(template)
  );
}

/** @param {string} source */
function templatesIn(source) {
  const [shipped = ''] = source.split(/#\[cfg\(test\)\]\s*mod \w+ \{/);
  return [...shipped.matchAll(COMMENT_CHARACTER_OR_STRING)]
    .filter(
      (found) => found[1] && !NOT_SHOWN.test(shipped.slice(Math.max(0, found.index - 120), found.index)),
    )
    .map((found) => toTemplate(found[1] ?? ''))
    .filter(isProse);
}

/** @returns {string[]} */
export function coreTemplates() {
  const files = CRATES.flatMap((crate) =>
    readdirSync(join(ROOT, crate), { recursive: true, encoding: 'utf8' }).map((name) =>
      join(ROOT, crate, name),
    ),
  );
  const sources = files.filter(
    (file) => file.endsWith('.rs') && !NOT_FOR_PLAYERS.test(file.replaceAll('\\', '/')),
  );
  return [
    ...new Set([...PARTS, ...sources.sort().flatMap((file) => templatesIn(readFileSync(file, 'utf8')))]),
  ];
}
