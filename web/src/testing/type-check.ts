// Holds real values against the types that TypeScript declares for them.
import { fileURLToPath } from "node:url";
import ts from "typescript";

/** A type as it is written in `web/src`, and a value that should have it. */
export type Sample = [type: string, value: unknown];

function programOf(path: string, text: string): ts.Program {
  const { config } = ts.readConfigFile(
    fileURLToPath(new URL("../../tsconfig.json", import.meta.url)),
    ts.sys.readFile,
  );
  const { options } = ts.convertCompilerOptionsFromJson({ ...config.compilerOptions, types: [] }, "");
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === path ? text : ts.sys.readFile(name));
  return ts.createProgram([path], options, host);
}

/** The optional fields that no sample has: the other side may have dropped them. */
function unseenFields(checker: ts.TypeChecker, source: ts.SourceFile): string[] {
  const seen = new Map<string, boolean>();
  const visit = (node: ts.Node): void => {
    ts.forEachChild(node, visit);
    if (!ts.isObjectLiteralExpression(node)) return;
    const given = node.properties.map(({ name }) => (name as ts.StringLiteral).text);
    const declared = checker.getContextualType(node);
    const forms = declared?.isUnion() ? declared.types : [declared];
    const fields =
      forms.find((form) => given.every((name) => form?.getProperty(name)))?.getProperties() ?? [];
    for (const { name } of fields.filter(({ flags }) => flags & ts.SymbolFlags.Optional)) {
      const field = `${name} in {${fields.map((one) => one.name).sort()}}`;
      seen.set(field, seen.get(field) || given.includes(name));
    }
  };
  visit(source);
  return [...seen].flatMap(([field, isSeen]) => (isSeen ? [] : `No sample has ${field}`));
}

/** Each field that is missing, unknown, of another type or never seen. `imports` are lines of code. */
export function mismatches(imports: string, samples: readonly Sample[]): string[] {
  const path = fileURLToPath(new URL("../samples.ts", import.meta.url));
  const lines = samples.map(
    ([type, value], index) => `export const s${index}: ${type} = ${JSON.stringify(value)};`,
  );
  const program = programOf(path, `${lines.join("\n")}\n${imports}`);
  const source = program.getSourceFile(path) as ts.SourceFile;
  const faults = program.getSemanticDiagnostics(source).map(({ start = 0, messageText }) => {
    const [type] = samples[source.getLineAndCharacterOfPosition(start).line] ?? [];
    return `${type}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`;
  });
  return [...new Set(faults), ...unseenFields(program.getTypeChecker(), source)];
}
