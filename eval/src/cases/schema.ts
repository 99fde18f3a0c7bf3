import * as z from "zod";

const files = z.record(z.string(), z.string());

/** Lines are named by their text, so that an edit above them cannot move an answer. */
const place = z.strictObject({ file: z.string(), from: z.string(), to: z.string().optional() });

const edit = z.strictObject({ file: z.string(), old: z.string(), new: z.string() });

const variant = {
  why: z.string(),
  files: files.default({}),
  edits: z.array(edit).default([]),
  reported: z.string().optional(),
};

const fault = z.strictObject({
  ...variant,
  kind: z.literal("fault"),
  at: z.array(place).min(1),
  terms: z.array(z.string().min(1)).default([]),
  excused: z.array(place).default([]),
});

const clean = z.strictObject({ ...variant, kind: z.enum(["twin", "tempting"]) });

/** One file under cases/<pass>/: a project, and the cases that are variants of it. eval/README.md explains the keys. */
export const familySchema = z.strictObject({
  stack: z.string(),
  spec: z.string().optional(),
  slice: z.string().optional(),
  base: files,
  change: files.default({}),
  test: z.string().optional(),
  proof: z.string().optional(),
  cases: z.record(z.string(), z.discriminatedUnion("kind", [fault, clean])),
});

export const stacksSchema = z.record(z.string(), z.strictObject({ test: z.string(), files }));

export type Files = z.infer<typeof files>;
export type Place = z.infer<typeof place>;
export type Edit = z.infer<typeof edit>;
export type Family = z.infer<typeof familySchema>;
export type Variant = Family["cases"][string];
export type Stack = z.infer<typeof stacksSchema>[string];
