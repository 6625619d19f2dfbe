// Turns the UI's table of layers into settings for ESLint's own `no-restricted-syntax`.
// `no-restricted-imports` would miss `import()` and Vite's globs.

const SOURCE = '*.{js,ts,svelte}';
/** How far below `ui/src` a file may lie. A path's meaning depends on it, so each depth has its own rule. */
const DEPTHS = [1, 2, 3];

const IMPORT =
  ':matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType)';
const GLOB = 'CallExpression[callee.object.type="MetaProperty"][callee.property.name="glob"]';

/** Selects every imported path that fits `pattern`. */
function paths(pattern) {
  const path = `Literal[value=/${pattern.replaceAll('/', '\\x2F')}/]`;
  return `${IMPORT} > ${path}.source, ${GLOB} ${path}`;
}

/** The rule goes by a path's text, so it refuses those whose text does not show where they lead. */
const UNCLEAR = {
  selector: [
    paths('^/|^\\./\\.\\./|[^.]/\\.\\./'),
    'ImportExpression[source.type!="Literal"]',
    `${GLOB} TemplateLiteral`,
  ].join(),
  message:
    'Write an import as a plain string with the shortest relative path, so that its layer can be told.',
};

const UNLISTED = {
  selector: 'Program',
  message: `Add this folder to UI_LAYERS in eslint.config.js, and keep its files at most ${DEPTHS.length} folders deep.`,
};

function forbid(files, ...restrictions) {
  return { files: [files], rules: { 'no-restricted-syntax': ['error', ...restrictions] } };
}

function holdFolder(folder, below) {
  const allowed = [folder, ...below].join('|');
  const message = `"${folder}" may import only the layers before its own in UI_LAYERS (eslint.config.js). Move what is shared to one of those.`;
  return DEPTHS.map((depth) =>
    forbid(
      `ui/src/${folder}/${'*/'.repeat(depth - 1)}${SOURCE}`,
      // A picture imports nothing, so it can close no circle.
      { selector: paths(`^(\\.\\./){${depth}}(?!(${allowed})/|[^/]+\\.svg$)`), message },
      UNCLEAR,
    ),
  );
}

/** Lets each folder of `ui/src` import itself and the layers before its own, and refuses a folder in none. */
export function holdLayers(layers) {
  const folders = layers.flat();
  const twice = folders.find((folder, index) => folders.indexOf(folder) !== index);
  if (twice) throw new Error(`"${twice}" is listed twice in UI_LAYERS.`);
  return [
    // A listed folder's own settings come later, and so replace this one.
    forbid(`ui/src/*/**/${SOURCE}`, UNLISTED),
    ...layers.flatMap((layer, index) =>
      layer.flatMap((folder) => holdFolder(folder, layers.slice(0, index).flat())),
    ),
  ];
}
