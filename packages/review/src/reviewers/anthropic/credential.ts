/** The credential in the environment. A CI job on a fork has the variable, but empty. */
export function credential(): { apiKey: string } | { authToken: string } | undefined {
  const apiKey = process.env.ANTHROPIC_API_KEY?.trim();
  const authToken = process.env.ANTHROPIC_AUTH_TOKEN?.trim();
  return apiKey ? { apiKey } : authToken ? { authToken } : undefined;
}
