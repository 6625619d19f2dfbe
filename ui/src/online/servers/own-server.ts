import { attempt } from '../../core/notices.svelte';
import { site } from '../../core/site';
import { call } from '../../core/transport';
import { siteAddress, siteHasRooms } from '../../site/own-rooms';

/** The server that the app was built for, or else the one that the web app came from, if that has rooms. */
export async function findOwnServer(): Promise<{ address: string; isBuiltIn: boolean } | undefined> {
  const builtIn = import.meta.env.CHATUR_SERVER as string | undefined;
  const text = builtIn || (site && (await siteHasRooms()) && siteAddress());
  const found = text ? await attempt(call('online.readLink', { text })) : undefined;
  return found && { address: found.address, isBuiltIn: Boolean(builtIn) };
}
