<!-- @component A first visit to a server: a new nickname, or the recovery code of an old one. -->
<script lang="ts">
  import type { OnlineSession, RoomsRequest } from '../../core/generated';
  import { t } from '../../core/i18n';
  import Button from '../../kit/Button.svelte';
  import Screen from '../../kit/Screen.svelte';
  import { online } from '../online.svelte';
  import TextForm from '../TextForm.svelte';
  import { quickGameText, serverName } from '../words';

  const { session }: { session: OnlineSession } = $props();

  let recovering = $state(false);
  const signIn = (request: RoomsRequest): Promise<void> => online.getRecoveryCode(request);
</script>

<Screen title={serverName(session.address)}>
  {#if online.wanted}<h2>{quickGameText(online.wanted)}</h2>{/if}
  {#if recovering}
    <TextForm
      kind="code"
      label={t('online.recovery')}
      hint={t('online.recover.hint')}
      action={t('online.recover')}
      onsubmit={(code) => signIn({ type: 'recover', code })}
    />
  {:else}
    <TextForm
      kind="name"
      isFocused={online.wanted !== undefined}
      label={t('online.nickname')}
      hint={t('online.nickname.hint')}
      action={t('online.signUp')}
      onsubmit={(nickname) => signIn({ type: 'register', nickname })}
    />
  {/if}
  <div class="stack">
    <Button variant="quiet" onclick={() => (recovering = !recovering)}>
      {t(recovering ? 'online.signUp.instead' : 'online.recover.instead')}
    </Button>
    <Button variant="quiet" onclick={() => online.disconnect()}>
      {t(session.address === null ? 'online.stopHosting' : 'online.otherServer')}
    </Button>
  </div>
  {#if session.address !== null && !session.encrypted}<p class="muted">{t('online.unencrypted')}</p>{/if}
</Screen>
