using System;

namespace Auteur {
  internal partial struct auteur_status {
    // What a callback threw comes first, since it is the cause of any refusal.
    public void Check() {
      if (code == 0 && Callbacks.Failures == 0) return;
      Callbacks.Rethrow();
      string why = Scratch.Decode(message);
      switch ((StatusCode)code) {
        case StatusCode.Ok: return;
        case StatusCode.BadValue: throw new BadValueException(why);
        case StatusCode.StaleId: throw new StaleIdException(why);
        case StatusCode.Busy: throw new InvalidOperationException(why);
        default: throw new FailedException(why);
      }
    }
  }

  /// <summary>The library refused a call, which has changed nothing.</summary>
  public abstract class AuteurException : Exception {
    internal AuteurException(string message) : base(message) {}
  }
}
