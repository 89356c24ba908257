// Requests to the card room. Every failure is an ApiError, which `messageText` turns into a sentence.

import { t } from "../i18n/translate.js";

const TIMEOUT_MS = 10_000;

export class ApiError extends Error {
  /**
   * @param {number} status 0 when no answer came
   * @param {{detail?: unknown, code?: string, template?: string, params?: Record<string, any>}} body
   */
  constructor(status, { detail, code = "", template, params = {} }) {
    super(typeof detail === "string" ? detail : t("The server cannot answer just now."));
    this.status = status;
    this.detail = this.message;
    this.code = code;
    this.template = template;
    this.params = params;
  }

  /** Whether the same request may well succeed a moment later. */
  get isTransient() {
    return [0, 502, 503, 504].includes(this.status);
  }
}

/** @typedef {{token?: string | null, retries?: number, timeout?: number, blob?: boolean}} RequestOptions */

/** @param {string} method @param {string} path @param {unknown} body @param {RequestOptions} options */
async function send(method, path, body, { token, timeout = TIMEOUT_MS, blob = false }) {
  const asIs = body === undefined || body instanceof Blob;
  const headers = new Headers(asIs ? {} : { "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), timeout);
  try {
    const request = { method, headers, body: asIs ? body : JSON.stringify(body) };
    const response = await fetch(path, { ...request, signal: waiting.signal });
    if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => ({})));
    if (response.status === 204) return null;
    return await (blob ? response.blob() : response.json());
  } catch (error) {
    if (error instanceof ApiError) throw error;
    const detail = t("The server cannot be reached. Check your connection.");
    throw new ApiError(0, { detail, code: "offline" });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Sends JSON, or a Blob as it is. Give `retries` only where a repeat does no harm.
 * @param {string} method @param {string} path @param {unknown} [body] @param {RequestOptions} [options]
 * @returns {Promise<any>}
 */
export async function api(method, path, body, options = {}) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await send(method, path, body, options);
    } catch (error) {
      const isTransient = error instanceof ApiError && error.isTransient;
      if (!isTransient || attempt >= (options.retries ?? 0)) throw error;
      await new Promise((wake) => setTimeout(wake, 300 * 2 ** attempt));
    }
  }
}
