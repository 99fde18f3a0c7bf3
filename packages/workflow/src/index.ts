export * from "./deprecated.ts";
export * from "./public.ts";
