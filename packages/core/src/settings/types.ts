// Apart from the schemas, so that the library's declarations do not need zod.

/** The contents of `.jig/config.yaml`. */
export interface Settings {
  exclude?: string[];
  checklint?: ChecklintSettings;
  code_health?: CodeHealthSettings;
  docs?: DocsSettings;
  gate?: GateSettings;
  review?: ReviewSettings;
}

export interface ChecklintSettings {
  also?: ("plans" | "ci")[];
  shell?: boolean;
  strict?: boolean;
  timeout?: number;
}

export interface CodeHealthSettings {
  base?: string;
  all?: boolean;
  ecosystem?: string;
  advisory?: boolean;
  fail_on?: string[];
  timeout?: number;
}

export interface DocsSettings {
  include?: string[];
}

export interface GateSettings {
  tools?: string[];
  passes?: string[];
  strict?: boolean;
  require_model?: boolean;
}

export interface ReviewSettings {
  reviewer?: "auto" | "anthropic" | "claude" | "rules";
  model?: string;
  second_look?: boolean;
  max_turns?: number;
  max_tokens?: number;
  timeout?: number;
}
