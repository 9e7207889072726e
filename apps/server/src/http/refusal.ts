import type { HttpRefusal } from '@oscurilandia/protocol';
import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';

/** Thrown by a route, to be answered as `{ error, message }`. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: HttpRefusal['error'];

  constructor(status: number, code: HttpRefusal['error'], message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export function answerErrors(logger: Logger): ErrorRequestHandler {
  return (err: Error & { status?: number }, _request, response, _next) => {
    const { status = 503, message } = err;
    let body: HttpRefusal;
    if (err instanceof Refusal) body = { error: err.code, message };
    // Express and its body parser give a status to what is the client's fault.
    else if (status < 500) body = { error: status === 404 ? 'not-found' : 'bad-request', message };
    else {
      logger.warn({ err }, 'A request failed');
      body = { error: 'unavailable', message: 'The server cannot do that right now. Try again in a moment.' };
    }
    // During an upgrade, a file that one node lacks is on another. A cache in front must not keep the 404.
    response.status(status).set('Cache-Control', 'no-store').json(body);
  };
}
