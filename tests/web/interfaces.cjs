// Prints the interfaces that a file exports, as the compiler understands them, with JSON Schema's names for types.
// The client's own TypeScript 7 is a native program, so the first argument names a TypeScript 5.
const [compiler, file] = process.argv.slice(2);
const ts = require(compiler);
const program = ts.createProgram([file], { strict: true, lib: ["lib.es5.d.ts"], types: [] });
const checker = program.getTypeChecker();

function describe(field) {
  const type = checker.getNonNullableType(checker.getTypeOfSymbol(field));
  const kinds = {
    string: checker.isTypeAssignableTo(type, checker.getStringType()),
    integer: checker.isTypeAssignableTo(type, checker.getNumberType()),
    boolean: checker.isTypeAssignableTo(type, checker.getBooleanType()),
    array: checker.isArrayType(type),
  };
  return {
    optional: Boolean(field.flags & ts.SymbolFlags.Optional),
    type: Object.keys(kinds).find((kind) => kinds[kind]) ?? "object",
  };
}

const interfaces = {};
for (const exported of checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))) {
  if (exported.flags & ts.SymbolFlags.Interface) {
    const fields = checker.getDeclaredTypeOfSymbol(exported).getProperties();
    interfaces[exported.name] = Object.fromEntries(fields.map((field) => [field.name, describe(field)]));
  }
}
console.log(JSON.stringify(interfaces));
