import * as z from "zod/mini";

/** An optional setting. Its description and default reach the JSON Schema and the manual; its reader applies the default. */
export function setting<T extends z.ZodMiniType>(
  schema: T,
  description: string,
  fallback?: z.infer<T>,
): z.ZodMiniOptional<T> {
  const optional = z.optional(schema);
  z.globalRegistry.add(optional, { description, ...(fallback === undefined ? {} : { default: fallback }) });
  return optional;
}
