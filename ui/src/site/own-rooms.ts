// `chatur rooms --site` serves the web app and its rooms at one address.

/** Where the app was loaded from. */
export const siteAddress = (): string => new URL('.', location.href).href;

/** Any other host has no such page, or answers with the app's. */
export async function siteHasRooms(): Promise<boolean> {
  const answer = await fetch('health').then((response) => response.text(), String);
  return answer === 'ok\n';
}
