// One of the site's own files, whole.

async function fetchBytes(url: string | URL, cache: RequestCache): Promise<ArrayBuffer | undefined> {
  const response = await fetch(url, { cache });
  return response.ok ? response.arrayBuffer() : undefined;
}

/**
 * Gives nothing if the file cannot be had. A download that fails is made once more, past the browser's cache:
 * the service worker may have joined it there, and when a file outgrows a private window's cache, Chromium
 * fails all but one of those that share it.
 */
export function download(url: string | URL): Promise<ArrayBuffer | undefined> {
  return fetchBytes(url, 'default')
    .catch(() => fetchBytes(url, 'no-store'))
    .catch(() => undefined);
}
