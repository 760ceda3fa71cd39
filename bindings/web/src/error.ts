/** Why a call was refused. `disposed` and `notLoaded` are this package's own. */
export type StatusCode = "badValue" | "staleId" | "failed" | "disposed" | "busy" | "notLoaded";

/** A refused call, which has changed nothing. */
export class AuteurError extends Error {
  override readonly name = "AuteurError";

  constructor(
    readonly code: StatusCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
