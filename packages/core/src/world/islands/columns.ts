// A tick goes over its balls and contacts many times, so it keeps each of their fields in one typed
// array. As fields of objects, the numbers would each be boxed, and strewn over the heap.

/** Lengthens every typed array of a table, and keeps what is in it. */
export function growColumns(table: object, length: number): void {
  const columns = table as Record<string, unknown>;
  for (const [name, column] of Object.entries(table)) {
    if (!ArrayBuffer.isView(column)) continue;
    const longer = new (column.constructor as Float64ArrayConstructor)(length);
    longer.set(column as Float64Array);
    columns[name] = longer;
  }
}
