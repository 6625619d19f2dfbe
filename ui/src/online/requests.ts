// Requests to the room server, which the core passes on.
import type { RoomsReply, RoomsRequest, RoomsTerms } from '../core/generated';
import { attempt } from '../core/notices.svelte';
import { serverSentence } from '../core/refusals';
import { call } from '../core/transport';

/** `Type` is the reply that the protocol promises for this request. A refusal is thrown. */
export async function ask<Type extends RoomsReply['type']>(
  request: RoomsRequest,
): Promise<Extract<RoomsReply, { type: Type }> & { terms: RoomsTerms[] }> {
  const answer = await call('online.ask', { request });
  if ('refusal' in answer) throw new Error(serverSentence(answer.refusal));
  return { ...(answer.reply as Extract<RoomsReply, { type: Type }>), terms: answer.terms };
}

/** Says whether it was done. If not, the player has been told why. */
export async function tell(request: RoomsRequest): Promise<boolean> {
  return (await attempt(ask(request))) !== undefined;
}

/** A refusal needs no remark: it means that the game has begun, and that is on its way to the screen. */
export async function cancelSeek(): Promise<void> {
  await attempt(call('online.ask', { request: { type: 'cancel-seek' } }));
}
