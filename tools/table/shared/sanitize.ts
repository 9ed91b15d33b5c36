const TAGS = new Set(
  `a abbr aside b blockquote br caption code dd del details div dl dt em figcaption figure footer h1 h2 h3 h4 h5 h6 header
  hr i img ins li mark ol p pre s section small span strong sub summary sup table tbody td tfoot th thead tr u ul`.split(
    /\s+/,
  ),
);
const ATTRIBUTES = /^(alt|class|colspan|height|href|id|open|rowspan|src|start|style|title|width|(aria|data)-[\w-]+)$/;
const SAFE_ADDRESS = /^(https?:|mailto:|data:image\/|[^:&]*([/?#]|$))/i;
const TOKEN =
  /<!--.*?-->|<(?:script|style)\b.*?(?:<\/(?:script|style)\s*>|$)|<(\/?)([a-z][\w-]*)((?:"[^"]*"|'[^']*'|[^"'>])*)>|[<>]|&(?!#?\w+;)/gis;
const ENTITIES: Record<string, string | undefined> = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };

function keptAttributes(text: string): string {
  let kept = "";
  for (const [, given, ...values] of text.matchAll(/([^\s=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g)) {
    const [name, value] = [given.toLowerCase(), values.join("")];
    const isSafe = ATTRIBUTES.test(name) && (!["href", "src"].includes(name) || SAFE_ADDRESS.test(value));
    if (isSafe) kept += ` ${name}="${value.replaceAll('"', "&quot;")}"`;
  }
  return kept;
}

/** Keeps the markup of ordinary prose. Any other tag is dropped, and a stray `<`, `>` or `&` is escaped. */
export function sanitize(html: string): string {
  return html.replace(TOKEN, (token, slash: string, tag: string | undefined, attributes: string) => {
    if (!tag) return ENTITIES[token] ?? "";
    const name = tag.toLowerCase();
    return TAGS.has(name) ? `<${slash}${name}${slash ? "" : keptAttributes(attributes)}>` : "";
  });
}
