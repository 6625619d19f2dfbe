// The core writes its refusals in English, nesting a cause inside a sentence. They are translated by finding the
// template that each part was made from, so one catalogue serves the rules, the store and a remote room server.

interface Template {
  pattern: RegExp;
  /** Whether each placeholder stands in quotes, which mark a player's own text. */
  quoted: boolean[];
  english: string;
  translation: string;
}

const PLACEHOLDER = /\{\{(\d+)\}\}/g;
/** Far above any real refusal. It bounds the time that a server's odd message can cost. */
const LONGEST_MESSAGE = 600;

function compile([english, translation]: [string, string]): Template {
  const literals = english.split(/\{\{\d+\}\}/);
  const before = literals.slice(0, -1);
  const escaped = literals.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  // Only a cause or a quotation may hold a colon, so that a short template cannot swallow its context.
  const gaps = before.map((text) => (/(: |")$/.test(text) ? '(.*)' : '((?:(?!: ).)+?)'));
  const pattern = new RegExp(`^${escaped.map((text, index) => text + (gaps[index] ?? '')).join('')}$`, 'is');
  return { pattern, quoted: before.map((text) => text.endsWith('"')), english, translation };
}

const literalLength = ({ english }: Template): number => english.replace(PLACEHOLDER, '').length;

/** `endSentence` gives a phrase the language's full stop. Unknown parts of a message stay as they are. */
export function coreTranslator(
  catalogue: Record<string, string>,
  endSentence: (phrase: string) => string,
): (message: string) => string {
  const templates = Object.entries(catalogue)
    .map(compile)
    .sort((a, b) => literalLength(b) - literalLength(a));

  function fill(text: string): string | undefined {
    const template = templates.find(({ pattern }) => pattern.test(text));
    const values = template?.pattern.exec(text)?.slice(1) ?? [];
    return template?.translation.replace(PLACEHOLDER, (_, index: string) => {
      const value = values[Number(index)] ?? '';
      return template.quoted[Number(index)] ? value : translatePart(value);
    });
  }

  function translatePart(text: string): string {
    const [, context, cause] = /^(.+?): (.+)$/s.exec(text) ?? [];
    return fill(text) ?? (context && cause ? `${translatePart(context)}: ${translatePart(cause)}` : text);
  }

  return (message) => {
    if (message.length > LONGEST_MESSAGE) return message;
    // The app makes a sentence of a server's phrase, with a capital and a full stop.
    const isSentence = templates.some(
      ({ english, pattern }) => english.endsWith('.') && pattern.test(message),
    );
    if (isSentence || !message.endsWith('.')) return translatePart(message);
    const phrase = translatePart(message.slice(0, -1));
    return message.startsWith(phrase)
      ? message
      : endSentence(phrase.charAt(0).toUpperCase() + phrase.slice(1));
  };
}
