// Caddy in front of a room server, as docs/hosting.md has it, with a certificate from an authority made here.
import { expect } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { createHash, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { caddy } from '../../scripts/lib/site/tools.js';
import { freePort, kill } from '../support/programs';

function makeCertificates(cwd: string) {
  const openssl = (line: string) => execFileSync('openssl', line.split(' '), { cwd, stdio: 'pipe' });
  const make = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2';
  openssl(`${make} -subj /CN=Authority -keyout authority.key -out authority.pem`);
  const leaf = '-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE';
  openssl(
    `${make} -subj /CN=Club ${leaf} -CA authority.pem -CAkey authority.key -keyout club.key -out club.pem`,
  );
  const { publicKey } = new X509Certificate(readFileSync(join(cwd, 'club.pem')));
  return createHash('sha256')
    .update(publicKey.export({ type: 'spki', format: 'der' }))
    .digest('base64');
}

/** Mounts `upstream` under `/club/`. */
export async function startProxy(folder: string, upstream: string) {
  mkdirSync(folder, { recursive: true });
  const [key, port] = [makeCertificates(folder), await freePort()];
  const site = `bind 127.0.0.1\n tls club.pem club.key\n handle_path /club/* {\n reverse_proxy ${upstream}\n }`;
  const options = 'admin off\n auto_https off';
  writeFileSync(join(folder, 'Caddyfile'), `{\n ${options}\n}\nhttps://:${port} {\n ${site}\n}\n`);
  const env = { ...process.env, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  const child = spawn(caddy(), ['run'], { cwd: folder, env, stdio: 'ignore' });
  await expect(async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect').finally(() => socket.destroy());
  }).toPass({ intervals: [50], timeout: 20_000 });
  return {
    url: `https://127.0.0.1:${port}/club/`,
    authority: join(folder, 'authority.pem'),
    /** Has Chromium trust this one key. */
    args: [`--ignore-certificate-errors-spki-list=${key}`],
    stop: () => kill(child),
  };
}
